package game

import (
	"cmp"
	"fmt"
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// Kind returns the encounter that a meeting is of.
func (s *State) Kind(m *encounter.Meeting) *content.Encounter { return m.Kind(s.Content) }

// Foremost returns whoever the party must deal with next, or nil.
func (s *State) Foremost() *encounter.Meeting {
	if id, found := s.foremost(); found {
		return s.meeting(id)
	}
	return nil
}

// Choices returns what the party can try with an occupant. One that pounces leaves it no time, and
// those who only joined its fight have nothing to say.
func (s *State) Choices(m *encounter.Meeting) []content.Choice {
	if m.Pounces || m.Band.Strangers() {
		return nil
	}
	return s.storied(m, m.Choices(s.Kind(m), s.Content.Parleys.Get(content.Truce).Choices))
}

// A MeetingID names an occupant from one step to the next. One that leaves keeps its place in its chamber's list.
type MeetingID struct {
	Chamber string `json:"chamber,omitempty"`
	Meeting int    `json:"meeting,omitempty"`
}

// occupant finds the first that is still in a chamber and is such.
func occupant(c *encounter.Chamber, such func(MeetingID, *encounter.Meeting) bool) (MeetingID, bool) {
	for i := range c.Meetings {
		if id := (MeetingID{c.ID, i}); c.Meetings[i].Present() && such(id, &c.Meetings[i]) {
			return id, true
		}
	}
	return MeetingID{}, false
}

// foremost is [State.Foremost] by its ID. Hostiles come first, and then passers, who will not stay.
func (s *State) foremost() (MeetingID, bool) {
	here, passers := s.Here(), s.PassersHere()
	switch {
	case passers != nil && (passers.Hostile() || here == nil || here.Clear()):
		return passing, true
	case here != nil && here.ForemostAt() >= 0:
		return MeetingID{here.ID, here.ForemostAt()}, true
	}
	return MeetingID{}, false
}

func (s *State) meeting(id MeetingID) *encounter.Meeting {
	if id == passing {
		return &s.Passers.Meeting
	}
	return &s.Chambers[id.Chamber].Meetings[id.Meeting]
}

// opening is how a fight with a meeting would start.
func (s *State) opening(id MeetingID) combat.Opening {
	if id == passing {
		return s.Passers.Opening()
	}
	return s.meeting(id).Opening()
}

// editMeeting returns a meeting and its chamber, which this step may change. The zero ID has no meeting.
func (p *play) editMeeting(id MeetingID) (*encounter.Chamber, *encounter.Meeting) {
	switch id {
	case MeetingID{}:
		return p.ground(), nil
	case passing:
		if p.Passers == p.before.Passers {
			p.Passers = new(*p.Passers)
		}
		return p.ground(), p.meeting(id)
	}
	return p.edit(p.Chambers[id.Chamber]), p.meeting(id)
}

// ground returns the party's chamber for this step to change or, if it is in none, a bare one that is not kept.
func (p *play) ground() *encounter.Chamber {
	if here := p.Here(); here != nil {
		return p.edit(here)
	}
	return &encounter.Chamber{Depth: p.Depth()}
}

// meetNext has the party notice what it can in its chamber, and introduces whoever it faces.
func (p *play) meetNext() {
	if p.Here() == nil {
		return
	}
	here := p.edit(p.Here())
	for i := range here.Meetings {
		if m := &here.Meetings[i]; m.Present() && m.Hidden && p.Kind(m).Hides == content.Lurking {
			p.notice(m)
		}
	}
	if m := here.Foremost(); m != nil {
		p.introduce(m)
	}
}

// notice is the party's one chance to see a lurker before it strikes.
func (p *play) notice(m *encounter.Meeting) {
	if p.daunts(m.Band, combat.Ambush) {
		m.Hidden = false // it has thought better of springing
		return
	}
	m.Hidden, m.Pounces = false, true
	if keenest := p.Party.BestAt(content.IQ); keenest != nil {
		help := p.Party.Help(content.Scout, scoutsHelp)
		face, chance := p.roller().Roll(100, dice.Bookkeeping), SearchChance(keenest)+help
		m.Pounces = face > chance
		roll := event.Under(face, chance,
			fmt.Sprintf("To notice: 30 + 2 × IQ %d%s", keenest.Hero.IQ, event.Term(help, "for a scout")))
		if m.Pounces {
			p.log.Tell(event.Bad, "Nobody sees it until it is too late.", roll)
		} else {
			p.log.Tell(event.Good, keenest.Name+" sees it just in time.", roll)
		}
	}
}

// introduce shows an occupant to the party, the first time that they meet.
func (p *play) introduce(m *encounter.Meeting) {
	m.Hidden = false
	if !m.Met {
		m.Met = true
		p.log.Tell(event.Story, cmp.Or(m.Sight, "The party comes upon "+m.Describe(p.Content)+"."))
		p.tellRepute(m)
		p.recordMeeting(m)
	}
}

func leaveBe(p *play, f *form) func() {
	id, found := p.foremost()
	f.Need(found, "There is nobody here to leave be.")
	return func() {
		_, m := p.editMeeting(id)
		p.log.Tellf(event.Plain, "The party keeps its distance from %s.", p.Kind(m).The())
		if m.Passed = true; id == passing {
			p.Passers = nil
		}
		p.meetNext()
	}
}

func approach(p *play, f *form) func() {
	id, found := occupant(f.here(), func(_ MeetingID, m *encounter.Meeting) bool { return m.Passed })
	f.Need(found, "There is nobody here to approach.")
	return func() {
		_, m := p.editMeeting(id)
		m.Passed = false
		p.log.Tellf(event.Plain, "The party turns back to %s.", p.Kind(m).The())
	}
}

// keeper finds an occupant, other than one, that minds a chamber's treasure being reached for and has yet
// to say so in this step.
func (p *play) keeper(c *encounter.Chamber, besides MeetingID) (MeetingID, bool) {
	return occupant(c, func(id MeetingID, m *encounter.Meeting) bool {
		calmed := p.Kind(m).Disposition == content.Hostile && !m.Hostile()
		return id != besides && !calmed && len(p.Kind(m).OnLoot) > 0 && !slices.Contains(p.disturbed, id)
	})
}

// disturb plays an occupant's answer to the party's reaching for its treasure, or crossing its chamber.
func (p *play) disturb(id MeetingID, crossing bool) {
	_, m := p.editMeeting(id)
	answer := p.Kind(m).OnLoot
	if crossing {
		m.Crossed, answer = true, p.Kind(m).OnCross
	}
	m.Passed, p.disturbed = false, append(p.disturbed, id)
	p.introduce(m)
	p.apply(answer, id, p.Party.BestAt(content.DX))
}

// wakeKeeper has a second keeper answer effects that would have handed the party its treasure.
func (p *play) wakeKeeper(effects []content.Effect, c *encounter.Chamber, giver MeetingID) {
	yields := slices.ContainsFunc(effects, func(e content.Effect) bool { return e.Do == content.Yield })
	if id, found := p.keeper(c, giver); found && yields && c.Treasure.Waiting() && !p.Party.Helpless() {
		p.disturb(id, false)
	}
}

// cross lets an occupant answer the party's walking on through its chamber, once.
func (p *play) cross(c *encounter.Chamber) {
	if id, found := occupant(c, func(_ MeetingID, m *encounter.Meeting) bool {
		return len(p.Kind(m).OnCross) > 0 && !m.Crossed && m.Disposition != content.Friendly
	}); found {
		p.disturb(id, true)
	}
}

// pounce has a hidden hostile fall on a party that has lain down beside it, and reports whether there was one.
func (p *play) pounce(c *encounter.Chamber) bool {
	id, found := occupant(c, func(_ MeetingID, m *encounter.Meeting) bool { return m.Hidden && m.Hostile() })
	if found {
		_, m := p.editMeeting(id)
		m.Pounces = true
		p.introduce(m)
	}
	return found
}
