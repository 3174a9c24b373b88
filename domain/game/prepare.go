package game

import (
	"fmt"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

// MaxLoneChambers is how many lone chambers a game keeps. One more pushes out the oldest unlocked one.
const MaxLoneChambers = 100

// IsLone reports whether a chamber has no level around it.
func (s *State) IsLone(c *encounter.Chamber) bool { return slices.Contains(s.Prep.Chambers, c.ID) }

func generateChamber(p *play, f *form) func() {
	kind, depth := optionalRow(f, field.ChamberType), readOr(f, field.Depth, p.Depth())
	f.roomForLone(1)
	return func() {
		if kind == nil {
			kind = dice.Pick(&p.Streams.Prep, p.Content.Chambers)
		}
		c := encounter.GenerateLone(p.Content, kind, depth, &p.Streams.Prep)
		var before []*encounter.Chamber
		for _, id := range p.Prep.Chambers {
			before = append(before, p.Chambers[id])
		}
		c.Freshen(p.Content, before, &p.Streams.Prep)
		p.keepAsLone(c)
		p.Prep.Depth, p.cues = depth, append(p.cues, Cue{Kind: ChamberMade, Chamber: c.ID})
	}
}

// spareLone lists the lone chambers that a new one may push out, oldest first.
func (s *State) spareLone() []string {
	return slices.DeleteFunc(slices.Clone(s.Prep.Chambers), func(id string) bool {
		return s.Chambers[id].Locked || id == s.Place.Lone
	})
}

// roomForLone refuses n more lone chambers, unless there are places or spare ones for them to take.
func (f *form) roomForLone(n int) {
	room := max(0, MaxLoneChambers-len(f.state.Prep.Chambers)) + len(f.state.spareLone())
	f.Need(n <= room, "A game keeps %d lone chambers, and too many of these are locked.", MaxLoneChambers)
}

// roomForLocked refuses to replace a level whose locked chambers could not all be kept as lone ones.
func (f *form) roomForLocked(depth int) {
	locked := 0
	if level := f.state.Levels[depth]; level != nil {
		for _, room := range level.Rooms {
			if f.state.Chambers[room.Chamber].Locked {
				locked++
			}
		}
	}
	f.roomForLone(locked)
}

func (p *play) keepAsLone(c *encounter.Chamber) {
	if spare := p.spareLone(); len(p.Prep.Chambers) >= MaxLoneChambers && len(spare) > 0 {
		p.discard(p.Chambers[spare[0]])
	}
	p.Prep.Made++
	c.ID = fmt.Sprint("lone-", p.Prep.Made)
	p.Chambers[c.ID], p.Prep.Chambers = c, with(p.Prep.Chambers, c.ID)
	p.log.Notef("Prepared: %s (%s, depth %d).", c.Name, p.Content.Chambers.Get(c.Type).Name, c.Depth)
}

// unlocked reads a chamber that the dice may change.
func (f *form) unlocked() *encounter.Chamber {
	c := f.chamber()
	f.Need(!c.Locked, "%s is locked against rerolls.", c.Name)
	return c
}

func reroll(p *play, f *form) func() {
	c, part := f.unlocked(), read(f, field.Part)
	f.Need(part != field.PlanPart || p.IsLone(c), "Its plan is part of the level.")
	f.Need(part != field.PuzzlePart || c.Puzzle != nil, "Only a Puzzle Room has a puzzle.")
	return func() {
		c, s := p.edit(c), &p.Streams.Prep
		switch part {
		case field.PlanPart:
			c.Plan = encounter.RollPlan(p.Content.Chambers.Get(c.Type).Size, s)
		case field.NamePart:
			c.RollName(p.Content, s)
		case field.TextPart:
			c.RollText(p.Content, s)
		case field.NotesPart:
			c.RollNotes(p.Content, s)
		case field.TreasurePart:
			c.RollTreasure(p.Content, s)
		case field.PuzzlePart:
			c.RollPuzzle(p.Content, s)
		}
		p.label = "reroll the " + string(part)
		p.log.Notef("Rerolled the %s of %s.", part, c.Name)
	}
}

func rewriteChamber(p *play, f *form) func() {
	c := f.chamber()
	name, text, notes := readOr(f, field.Name, c.Name), read(f, field.ReadAloud), read(f, field.Notes)
	return func() {
		c := p.edit(c)
		c.Name, c.Text, c.Notes = name, text, notes
		p.log.Notef("Rewrote %s.", c.Name)
	}
}

func lockChamber(p *play, f *form) func() {
	c, lock := f.chamber(), read(f, field.Locked)
	return func() {
		p.edit(c).Locked = lock
		if lock {
			p.log.Notef("Locked %s against rerolls.", c.Name)
		} else {
			p.log.Notef("Unlocked %s.", c.Name)
		}
	}
}

func discardChamber(p *play, f *form) func() {
	c := f.unlocked()
	f.Need(p.IsLone(c), "It is part of the level.")
	f.Need(c != p.Here(), "The party is in it.")
	return func() { p.discard(c) }
}

func (p *play) discard(c *encounter.Chamber) {
	delete(p.Chambers, c.ID)
	p.setSpoils(c.ID, nil)
	p.Prep.Chambers, p.Trail = without(p.Prep.Chambers, c.ID), without(p.Trail, c.ID)
	p.log.Notef("Discarded %s.", c.Name)
}

// meeting reads an occupant that is still in a chamber.
func (f *form) meeting(c *encounter.Chamber) MeetingID {
	at := read(f, field.Meeting)
	f.Need(at < len(c.Meetings) && c.Meetings[at].Present(), "That encounter is no longer there.")
	return MeetingID{c.ID, at}
}

// notInFight refuses a change to the encounters of a chamber that is being fought over.
func (f *form) notInFight(c *encounter.Chamber) {
	f.Need(f.state.Fight == nil || c != f.state.Here(), "Not during the fight in it.")
}

func rollEncounter(p *play, f *form) func() {
	c := f.unlocked()
	f.notInFight(c)
	return func() {
		c := p.edit(c)
		c.RollMeetings(p.Content, p.namedBoss(c), p.cup.From(&p.Streams.Prep), &p.Streams.Prep)
		p.noteChecks(c)
		p.restaged(c)
	}
}

// namedBoss returns the boss who holds a level's Boss Chamber, or nil.
func (s *State) namedBoss(c *encounter.Chamber) *content.Encounter {
	if c.Type != content.BossChamber || s.IsLone(c) {
		return nil
	}
	return s.Content.Encounters.Get(s.Content.ThemeAt(c.Depth).Boss)
}

// restaged lets the party meet the new occupants of a chamber, if it is standing there.
func (p *play) restaged(c *encounter.Chamber) {
	if c == p.Here() {
		p.meetNext()
	}
}

func (p *play) noteChecks(c *encounter.Chamber) {
	var found []string
	for i := range c.Meetings {
		found = append(found, fmt.Sprintf("%s (%s)", p.Kind(&c.Meetings[i]).The(), c.Meetings[i].Disposition))
	}
	if len(found) == 0 {
		found = []string{"no encounter"}
	}
	p.log.Note(fmt.Sprintf("%s holds %s.", c.Name, event.List(found)), c.Checks...)
}

func pickEncounter(p *play, f *form) func() {
	c, kind, beside := f.chamber(), row(f, field.Encounter), field.Beside.In(f.Args)
	f.notInFight(c)
	most := field.Meeting.Most + 1
	f.Need(!beside || len(c.Meetings) < most, "A chamber holds %d encounters at most.", most)
	return func() {
		c := p.edit(c)
		c.Checks = nil
		if !beside {
			c.Meetings = nil
		}
		c.Place(p.Content, kind, &p.Streams.Prep)
		p.noteChecks(c)
		p.restaged(c)
	}
}

func setDisposition(p *play, f *form) func() {
	c := f.chamber()
	id, disposition := f.meeting(c), read(f, field.Disposition)
	f.notInFight(c)
	return func() {
		c, m := p.editMeeting(id)
		m.Disposition, m.Pounces = disposition, false
		p.tellRuling(m.Met, "The mood of %s is now %s.", p.Kind(m).The(), disposition)
		p.restaged(c)
	}
}

func dismissMeeting(p *play, f *form) func() {
	c := f.chamber()
	id := f.meeting(c)
	f.notInFight(c)
	return func() {
		c, m := p.editMeeting(id)
		m.Ending = encounter.Gone
		p.tellRuling(m.Met, "There is no more sign of %s in %s.", p.Kind(m).The(), c.Name)
		p.restaged(c)
	}
}
