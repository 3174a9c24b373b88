package game

import (
	"fmt"

	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

// meeting reads the place of an encounter that is still in a chamber.
func (f *form) meeting(c *encounter.Chamber) *encounter.Meeting {
	at := read(f, field.Meeting)
	if !f.Need(at < len(c.Meetings) && c.Meetings[at].Present(), "That encounter is no longer there.") {
		return nil
	}
	return &c.Meetings[at]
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
	m, disposition := f.meeting(c), read(f, field.Disposition)
	f.notInFight(c)
	return func() {
		c, m, _ := p.editMeeting(c, m)
		m.Disposition, m.Pounces = disposition, false
		p.tellRuling(m.Met, "The mood of %s is now %s.", p.Kind(m).The(), disposition)
		p.restaged(c)
	}
}

func dismissMeeting(p *play, f *form) func() {
	c := f.chamber()
	m := f.meeting(c)
	f.notInFight(c)
	return func() {
		c, m, _ := p.editMeeting(c, m)
		m.Ending = encounter.Gone
		p.tellRuling(m.Met, "There is no more sign of %s in %s.", p.Kind(m).The(), c.Name)
		p.restaged(c)
	}
}
