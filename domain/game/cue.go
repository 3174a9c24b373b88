package game

// A Cue is something that a step did which its sender may want to turn to, or away from.
type Cue struct {
	Kind    CueKind
	Chamber string // of ChamberMade and ChamberLeft
	Depth   int    // of LevelOpened
}

// A CueKind is what a cue is of.
type CueKind int

// The kinds of cue.
const (
	Moved       CueKind = iota // the party is somewhere else, or its surroundings are new
	Landed                     // on a level, other than by walking
	Interrupted                // whatever the sender was in the middle of is over
	ChamberMade
	ChamberLeft
	LevelOpened
	StallOpened
	PartyFounded
	HomebrewChanged
	FightBegun
	TurnTaken
	FightEnded
)

func (p *play) cue(kinds ...CueKind) {
	for _, kind := range kinds {
		p.cues = append(p.cues, Cue{Kind: kind})
	}
}
