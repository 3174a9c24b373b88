package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// A Result is a finished step.
type Result struct {
	State  *State
	Events []event.Event
	Label  string // names the step on the undo button; for a new game, its title
	Cues   []Cue
	Hero   creature.ID // one that the seat has just made, and should play
	Final  bool        // it cannot be undone
	// Prepared says that it was preparation, which a rewind keeps.
	Prepared bool
}

// Step carries out a command on a copy of the state. The error is a [refuse.Reason], or the
// cup's [dice.MissingError] when a typed face is needed; either way nothing has changed. With
// the second comes a result that has only the events before that die.
func Step(s *State, seat Seat, c command.Command, cup *dice.Cup) (Result, error) {
	p := &play{State: s.clone(), before: s, seat: seat, cup: cup, log: event.Log{Cup: cup}}
	deed, err := p.consider(c)
	if err != nil {
		return Result{}, err
	}
	p.label = cmp.Or(p.label, rules[c.Verb].label)
	p.prepared = Outlasts(c.Verb)
	deed()
	p.settle()
	p.loseTrail()
	p.recordFortunes(c.Verb)
	if err := cup.Err(); err != nil {
		return Result{Events: p.log.Events}, err
	}
	if p.movesOn(rules[c.Verb]) {
		p.Beats++
	}
	p.sealScore()
	p.teach()
	p.noteBlows()
	return p.result(), nil
}

// Allows says why a seat cannot send a command now, if it cannot. It asks the rule itself, and
// neither rolls nor changes anything.
func Allows(s *State, seat Seat, c command.Command) error {
	_, err := (&play{State: s, before: s, seat: seat}).consider(c)
	return err
}

// A play is one step being made.
type play struct {
	*State        // the working copy
	before *State // what it was copied from
	seat   Seat
	cup    *dice.Cup
	log    event.Log
	label  string
	cues   []Cue
	hero   creature.ID
	final  bool

	prepared   bool
	closed     *Fight          // the last to have ended in this step
	missed     []creature.ID   // those whom an attack has missed in this step
	mourned    []creature.ID   // the heroes whose deaths in this step have been recorded
	disturbed  []MeetingID     // those that have answered the party in this step
	mishaps    int             // traps sprung, other harm done and passers met, any of which stops a trip
	warned     []dungeon.Point // the tiles whose signs the party has noticed in this step
	discovered bool            // the move being made has entered a chamber for the first time
	scattering bool            // wanderers have scattered in this step
}

func (p *play) result() Result {
	p.Format = Format
	for i := range p.log.Events {
		if e := &p.log.Events[i]; e.Public {
			p.Told++
			e.Number = p.Told
		} else if e.Reader != "" {
			e.Number = p.Told
		}
	}
	return Result{
		State: p.State, Events: p.log.Events, Label: p.label, Cues: p.cues, Hero: p.hero,
		Final: p.final, Prepared: p.prepared,
	}
}

// Harmless reports whether the step between two states rolled nothing and revealed nothing, so that
// taking it back gives a player no advantage.
func Harmless(before, after *State) bool {
	// Whether hidden intents changed is itself a secret.
	intentsTold := before.Streams.Whims != after.Streams.Whims && !after.Rules.HiddenIntents
	return before.Streams.Play == after.Streams.Play && before.Streams.Prep == after.Streams.Prep &&
		before.Place.At == after.Place.At && before.Place.Depth == after.Place.Depth && before.Fights == after.Fights &&
		before.Passers == after.Passers && !intentsTold &&
		before.round() == after.round() && len(before.Progress.Fired) == len(after.Progress.Fired) &&
		before.Won == after.Won && before.Time == after.Time && // which may have moved a secret clock
		maps.Equal(before.Chambers, after.Chambers) && maps.Equal(before.Levels, after.Levels) &&
		maps.Equal(before.Known, after.Known)
}

// round is that of the fight, or 0.
func (s *State) round() int {
	if s.Fight == nil {
		return 0
	}
	return s.Fight.Round
}

// settle plays on after a deed, until somebody has a choice to make.
func (p *play) settle() {
	for !p.Library {
		p.Party.AntiMagic = p.InDungeon() && p.Level().In(dungeon.AntiMagic, p.Place.At)
		if p.strike() {
			continue
		}
		if p.Fight != nil {
			p.battle().Advance()
			if p.Fight.Outcome == "" {
				return
			}
			p.closeFight()
			continue
		}
		p.seeOffPassers()
		p.gatherSpoils()
		if !p.followStory() && !p.endure() && (!p.Rules.AutoGM || !p.actAsGM()) {
			return
		}
	}
}

// roller rolls the dice of play.
func (p *play) roller() dice.Roller { return p.cup.From(&p.Streams.Play) }

// gmRolls is the purpose of one of the table's dice.
func gmRolls(what string, needs int) dice.Purpose {
	return dice.Purpose{Who: "The GM", What: what, Needs: int16(needs), Hand: dice.Table}
}

// battle returns the fight, which must be on, ready to be played.
func (p *play) battle() *combat.Battle {
	b := p.Battle()
	b.Dice, b.Log, b.Words, b.Whims = p.roller(), &p.log, &p.Streams.Words, &p.Streams.Whims
	b.Missed = &p.missed
	return b
}

// arena is [play.battle] for what can also befall a creature between fights.
func (p *play) arena() *combat.Battle {
	if p.Fight != nil {
		return p.battle()
	}
	return &combat.Battle{
		Fight: &combat.Fight{}, Party: &p.Party, Content: p.Content,
		Dice: p.roller(), Log: &p.log, Words: &p.Streams.Words,
	}
}

// edit returns a chamber that this step's play may change.
func (p *play) edit(c *encounter.Chamber) *encounter.Chamber {
	return own(p.Chambers, c.ID, (*encounter.Chamber).Clone, p.before.Chambers, p.Written.Chambers)
}

// own copies a part that others share, the first time that a step asks to change it.
func own[K comparable, T any](parts map[K]*T, key K, clone func(*T) *T, others ...map[K]*T) *T {
	if slices.ContainsFunc(others, func(other map[K]*T) bool { return other[key] == parts[key] }) {
		parts[key] = clone(parts[key])
	}
	return parts[key]
}

// must is for an action whose own check has already passed.
func must(err error) {
	if err != nil {
		panic("game: an allowed action was refused: " + err.Error())
	}
}

// tellRuling writes a GM's correction in the journal, for everyone if the party would see it happen.
func (p *play) tellRuling(public bool, format string, args ...any) {
	p.log.Add(event.Event{Text: fmt.Sprintf(format, args...), Tone: event.Ruling, Public: public})
}

// actAsGM makes the one choice that a GM would make now, and reports whether there was one.
func (p *play) actAsGM() bool {
	if p.Party.Lost() {
		return false
	}
	id, found := p.foremost()
	if !found || !p.meeting(id).Hostile() {
		return false
	}
	p.sizeUp(id)
	if m := p.meeting(id); len(p.Choices(m)) > 0 || p.Daunted(m) {
		return false
	}
	p.fightMeeting(id, p.opening(id))
	return true
}

// A Cue is something that a step did which its sender may want to turn to, or away from.
type Cue struct {
	Kind    CueKind
	Chamber string        // of ChamberMade, ChamberLeft and RoomDrawn
	Depth   int           // of LevelOpened
	Entry   string        // the ID of what was written, removed or screened; of homebrew, only if it is one row
	Failed  []creature.ID // of CheckMade, if several tried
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
	CheckMade
	RulingMade
	RoomDrawn
	RowWritten
	EntryWritten
	EntryRemoved
	ChoiceWritten
	EffectWritten
	HandoutScreened
	EveningEnded
)

func (p *play) cue(kinds ...CueKind) {
	for _, kind := range kinds {
		p.cues = append(p.cues, Cue{Kind: kind})
	}
}
