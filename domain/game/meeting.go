package game

import (
	"fmt"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

// Kind returns the encounter that a meeting is of.
func (s *State) Kind(m *encounter.Meeting) *content.Encounter {
	return s.Content.Encounters.Get(m.Encounter)
}

// Foremost returns the occupant of the party's chamber that it must deal with next, or nil.
func (s *State) Foremost() *encounter.Meeting {
	if here := s.Here(); here != nil {
		return here.Foremost()
	}
	return nil
}

// Choices returns what the party can try with an occupant. One that pounces leaves it no time, and
// those who only joined its fight have nothing to say.
func (s *State) Choices(m *encounter.Meeting) []content.Choice {
	if m.Pounces || m.Band.Strangers() {
		return nil
	}
	return m.Choices(s.Kind(m), s.Content.Parleys.Get(content.Truce).Choices)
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

// foremost is [State.Foremost] by its ID.
func (s *State) foremost() (MeetingID, bool) {
	if here := s.Here(); here != nil && here.ForemostAt() >= 0 {
		return MeetingID{here.ID, here.ForemostAt()}, true
	}
	return MeetingID{}, false
}

// editMeeting returns a meeting and its chamber, which this step may change.
func (p *play) editMeeting(id MeetingID) (*encounter.Chamber, *encounter.Meeting) {
	c := p.edit(p.Chambers[id.Chamber])
	return c, &c.Meetings[id.Meeting]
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
	m.Hidden, m.Pounces = false, true
	if keenest := p.Party.BestAt(content.IQ); keenest != nil {
		face, chance := p.roller().Roll(100, dice.Bookkeeping), SearchChance(keenest)
		m.Pounces = face > chance
		roll := event.Under(face, chance, fmt.Sprintf("To notice: 30 + 2 × IQ %d", keenest.Hero.IQ))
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
		p.log.Tell(event.Story, m.Sight)
	}
}

// CheckChance is the percent chance that a hero passes a choice's check at a depth.
func CheckChance(choice content.Choice, hero *creature.Creature, depth int) int {
	return min(max(20+3*hero.Hero.Attribute(choice.Check)+hero.Level-2*depth+choice.Ease, 5), 95)
}

// Spokesman returns who acts for the party in a choice: the best at its check, or else the cleverest.
func (s *State) Spokesman(choice content.Choice) *creature.Creature {
	if choice.Check != "" {
		return s.Party.BestAt(choice.Check)
	}
	return s.Party.BestAt(content.IQ)
}

func choose(p *play, f *form) func() {
	here, m := f.here(), p.Foremost()
	f.Need(m != nil, "There is nobody here to deal with.")
	if !f.Need(!p.Party.Helpless(), "Nobody in the party can move.") {
		return nil
	}
	for _, choice := range p.Choices(m) {
		if choice.ID != f.Get(field.Choice) {
			continue
		}
		f.Need(p.Party.Gold >= choice.Gold*here.Depth, "Needs %d gold.", choice.Gold*here.Depth)
		if choice.Item != "" {
			item := p.Content.Items.Get(choice.Item)
			f.Need(p.Party.Inventory[item.ID] > 0, "The pack holds no %s.", item.Name)
			f.magicFor(item)
		}
		id, _ := p.foremost()
		return func() { p.take(choice, id) }
	}
	f.Need(false, "That choice is not open now.")
	return nil
}

func (p *play) take(choice content.Choice, id MeetingID) {
	c, m := p.editMeeting(id)
	p.label = choice.Label
	m.Chosen = with(without(m.Chosen, choice.ID), choice.ID)
	hero, effects := p.Spokesman(choice), choice.Then
	line := fmt.Sprintf("The party chooses “%s”.", choice.Label)
	if price := choice.Gold * c.Depth; price > 0 {
		p.Party.Gold -= price
		line += fmt.Sprintf(" It costs %d gold.", price)
	}
	if choice.Item != "" {
		p.Party.Stow(choice.Item, -1)
	}
	var rolls []event.Roll
	if choice.Check != "" {
		chance := CheckChance(choice, hero, c.Depth)
		face := p.rollFor(hero, "tries “"+choice.Label+"”", chance)
		sum := fmt.Sprintf("%s's check: 20 + 3 × %s %d + level %d − 2 × depth %d%s, within 5..95", hero.Name,
			choice.Check.Name(), hero.Hero.Attribute(choice.Check), hero.Level, c.Depth,
			event.Term(choice.Ease, "for the task"))
		rolls = append(rolls, event.Under(face, chance, sum))
		if face > chance {
			effects = choice.Else
		}
	}
	p.log.Tell(event.Plain, line, rolls...)
	p.apply(effects, id, hero)
}

// rollFor asks for a hero's open d100.
func (p *play) rollFor(hero *creature.Creature, what string, chance int) int {
	why := dice.Purpose{Who: hero.Name, What: what, Needs: int16(chance), Hand: dice.Party, By: int32(hero.ID)}
	return p.roller().Roll(100, why)
}

func leaveBe(p *play, f *form) func() {
	f.here()
	id, found := p.foremost()
	f.Need(found, "There is nobody here to leave be.")
	return func() {
		_, m := p.editMeeting(id)
		m.Passed = true
		p.log.Tellf(event.Plain, "The party keeps its distance from %s.", p.Kind(m).The())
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
