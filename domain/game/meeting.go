package game

import (
	"fmt"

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
	return m.Choices(s.Kind(m), s.Content.Truce)
}

// editMeeting returns a chamber and one of its meetings that this step may change, and its place.
func (p *play) editMeeting(c *encounter.Chamber, m *encounter.Meeting) (*encounter.Chamber, *encounter.Meeting, int) {
	for at := range c.Meetings {
		if &c.Meetings[at] == m {
			c = p.edit(c)
			return c, &c.Meetings[at], at
		}
	}
	panic("game: the meeting is not in the chamber")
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
	if !f.Need(m != nil, "There is nobody here to deal with.") || !f.Need(!p.Party.Helpless(), "Nobody in the party can move.") {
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
		return func() { p.take(choice, here, m) }
	}
	f.Need(false, "That choice is not open now.")
	return nil
}

func (p *play) take(choice content.Choice, c *encounter.Chamber, m *encounter.Meeting) {
	c, m, _ = p.editMeeting(c, m)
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
		rolls = append(rolls, event.Under(face, chance, fmt.Sprintf("%s's check: 20 + 3 × %s %d + level %d − 2 × depth %d%s, within 5..95",
			hero.Name, choice.Check.Name(), hero.Hero.Attribute(choice.Check), hero.Level, c.Depth, event.Term(choice.Ease, "for the task"))))
		if face > chance {
			effects = choice.Else
		}
	}
	p.log.Tell(event.Plain, line, rolls...)
	p.apply(effects, c, m, hero)
}

// rollFor asks for a hero's open d100.
func (p *play) rollFor(hero *creature.Creature, what string, chance int) int {
	return p.roller().Roll(100, dice.Purpose{Who: hero.Name, What: what, Needs: int16(chance), Hand: dice.Party, By: int32(hero.ID)})
}

func leaveBe(p *play, f *form) func() {
	here, m := f.here(), p.Foremost()
	f.Need(m != nil, "There is nobody here to leave be.")
	return func() {
		_, m, _ := p.editMeeting(here, m)
		m.Passed = true
		p.log.Tellf(event.Plain, "The party keeps its distance from %s.", p.Kind(m).The())
		p.meetNext()
	}
}

func approach(p *play, f *form) func() {
	here := f.here()
	for i := range here.Meetings {
		if m := &here.Meetings[i]; m.Present() && m.Passed {
			return func() {
				_, m, _ := p.editMeeting(here, m)
				m.Passed = false
				p.log.Tellf(event.Plain, "The party turns back to %s.", p.Kind(m).The())
			}
		}
	}
	f.Need(false, "There is nobody here to approach.")
	return nil
}
