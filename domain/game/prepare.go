package game

import (
	"cmp"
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
	for c.ID = ""; c.ID == "" || p.Written.KindOf(c.ID) != ""; { // the adventure may have come with some
		p.Prep.Made++
		c.ID = fmt.Sprint("lone-", p.Prep.Made)
	}
	p.house(c)
	p.Prep.Chambers = with(p.Prep.Chambers, c.ID)
	p.log.Notef("Prepared: %s (%s, depth %d).", c.Name, p.Content.Chambers.Get(c.Type).Name, c.Depth)
}

// unlocked reads a chamber that the dice may change.
func (f *form) unlocked() *encounter.Chamber {
	c := f.chamber()
	f.Need(!c.Locked, "%s is locked against rerolls.", c.Name)
	return c
}

// unkept reads a chamber of which the dice may change a row.
func (f *form) unkept(row encounter.Row) *encounter.Chamber {
	c := f.unlocked()
	f.Need(!c.Keeps(row), "That row of %s is locked against rerolls.", c.Name)
	return c
}

func reroll(p *play, f *form) func() {
	part := read(f, field.Part)
	c := f.unkept(encounter.Row(part))
	f.Need(part != field.PlanPart || p.IsLone(c), "Its plan is part of the level.")
	f.Need(part != field.PuzzlePart || c.Puzzle != nil, "Only a Puzzle Room has a puzzle.")
	return func() {
		if part == field.PlanPart {
			plan := encounter.RollPlan(p.Content.Chambers.Get(c.Type).Size, &p.Streams.Prep)
			c = p.revise(c.ID, func(c *encounter.Chamber) { c.Plan = plan })
		} else {
			c = p.rollRow(c, encounter.Row(part))
		}
		p.label = "reroll the " + string(part)
		p.log.Notef("Rerolled the %s of %s.", part, c.Name)
	}
}

func rewriteChamber(p *play, f *form) func() {
	c := f.chamber()
	name, text, notes := readOr(f, field.Name, c.Name), read(f, field.ReadAloud), f.notes(field.Notes)
	return func() {
		p.revise(c.ID, func(c *encounter.Chamber) {
			c.Retell(text)
			c.Name, c.Notes = name, string(notes)
		})
		p.log.Notef("Rewrote %s.", name)
	}
}

func lockChamber(p *play, f *form) func() {
	c, lock := f.chamber(), read(f, field.Locked)
	return func() {
		p.revise(c.ID, func(c *encounter.Chamber) { c.Locked = lock })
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
	p.evict(c.ID)
	p.mend()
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
	c := f.unkept(encounter.OccupantsRow)
	f.notInFight(c)
	return func() {
		c := p.rerolling(c, func() {
			p.populate(c, p.namedBoss(c), p.cup.From(&p.Streams.Prep), &p.Streams.Prep)
		}, encounter.OccupantsRow)
		p.noteChecks(c)
		p.restaged(c)
	}
}

// populate rolls who is in a chamber, and writes that into the adventure.
func (p *play) populate(c *encounter.Chamber, boss *content.Encounter, r dice.Roller,
	s *dice.Stream) *encounter.Chamber {
	draft := c.Clone()
	draft.RollMeetings(p.Content, boss, r, s)
	p.takeHoard(c, draft)
	return p.takeRows(draft, encounter.OccupantsRow)
}

// takeHoard gives a chamber the treasure that a draft's new occupant has brought with it, if there is one.
func (p *play) takeHoard(c, draft *encounter.Chamber) {
	if !c.Treasure.Waiting() && draft.Treasure.Waiting() && !slices.Contains(c.Kept, encounter.TreasureRow) {
		p.takeRows(draft, encounter.TreasureRow)
	}
}

// namedBoss returns the boss who holds a level's Boss Chamber, or nil.
func (s *State) namedBoss(c *encounter.Chamber) *content.Encounter {
	if c.Type != content.BossChamber || s.IsLone(c) {
		return nil
	}
	return s.Site().Boss(s.Content, c.Depth)
}

// restaged lets the party meet the new occupants of a chamber, if it is standing there.
func (p *play) restaged(c *encounter.Chamber) {
	if here := p.Here(); here != nil && here.ID == c.ID {
		p.meetNext()
	}
}

// restage changes a meeting: as preparation until the party has been in its chamber, and after that as play.
func (p *play) restage(id MeetingID, change func(*encounter.Meeting)) *encounter.Meeting {
	if c := p.Chambers[id.Chamber]; c != nil && !c.Entered {
		p.prepared = true
		p.revise(c.ID, func(c *encounter.Chamber) { change(&c.Meetings[id.Meeting]) })
	} else {
		_, m := p.editMeeting(id)
		change(m)
	}
	return p.meeting(id)
}

func (p *play) noteChecks(c *encounter.Chamber) {
	var found []string
	for i := range c.Meetings {
		m := &c.Meetings[i]
		if m.Ending == encounter.Gone { // driven out before the party came
			continue
		}
		kind, facts := cmp.Or(p.Content.Encounters.Get(m.Encounter), p.Kind(m)), string(m.Disposition)
		if m.Sort(p.Content) != "" {
			facts = m.Band.Person().Name + ", " + facts
		}
		found = append(found, fmt.Sprintf("%s (%s)", kind.The(), facts))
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
		draft := c.Clone()
		if !beside {
			draft.Meetings = nil
		}
		draft.Place(p.Content, kind, &p.Streams.Prep)
		c := p.rerolling(c, func() {
			p.takeHoard(c, draft)
			p.revise(c.ID, func(c *encounter.Chamber) {
				if c.Checked, c.Checks = true, nil; !beside {
					c.Meetings = nil
				}
				c.Meetings = append(c.Meetings, draft.Meetings[len(draft.Meetings)-1])
			})
		}, encounter.OccupantsRow)
		p.noteChecks(c)
		p.restaged(c)
	}
}

func setDisposition(p *play, f *form) func() {
	c := f.chamber()
	id, disposition := f.meeting(c), read(f, field.Disposition)
	f.notInFight(c)
	return func() {
		m := p.restage(id, func(m *encounter.Meeting) { m.Disposition, m.Pounces = disposition, false })
		p.tellRuling(m.Met, "The mood of %s is now %s.", p.Kind(m).The(), disposition)
		p.restaged(c)
	}
}

func dismissMeeting(p *play, f *form) func() {
	c := f.chamber()
	id := f.meeting(c)
	f.notInFight(c)
	return func() {
		m := p.restage(id, func(m *encounter.Meeting) { m.Ending = encounter.Gone })
		p.tellRuling(m.Met, "There is no more sign of %s in %s.", p.Kind(m).The(), c.Name)
		p.restaged(c)
	}
}
