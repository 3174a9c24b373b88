package game

import (
	"fmt"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

// Spokesman returns who acts for the party in a choice: the best at its check, or else the cleverest.
func (s *State) Spokesman(choice content.Choice) *creature.Creature {
	if choice.Check != "" {
		return s.Party.BestAt(choice.Check)
	}
	return s.Party.BestAt(content.IQ)
}

// CheckOf returns the check that a choice calls for, as a hero would make it here.
func (s *State) CheckOf(choice content.Choice, hero *creature.Creature) Check {
	return Check{
		By: hero, Attribute: choice.Check, Ease: choice.Ease, Depth: s.Depth(),
		Help: s.Party.Help(content.Herald, heraldsHelp),
	}
}

func choose(p *play, f *form) func() {
	id, found := p.foremost()
	f.Need(found, "There is nobody here to deal with.")
	if !f.Need(!p.Party.Helpless(), "Nobody in the party can move.") {
		return nil
	}
	choices := p.Choices(p.meeting(id))
	at := slices.IndexFunc(choices, func(c content.Choice) bool { return c.ID == f.Get(field.Choice) })
	if !f.Need(at >= 0, "That choice is not open now.") {
		return nil
	}
	choice, hero := choices[at], p.Spokesman(choices[at])
	if f.Has(field.Who) {
		hero = f.hero(field.Who)
		f.Need(hero.Able(), "%s is in no state to try.", hero.Name)
	}
	f.Need(p.Party.Gold >= choice.Gold*p.Depth(), "Needs %d gold.", choice.Gold*p.Depth())
	if choice.Item != "" {
		item := p.Content.Items.Get(choice.Item)
		f.Need(p.Party.Inventory[item.ID] > 0, "The pack holds no %s.", item.Name)
		f.magicFor(item)
	}
	if slices.ContainsFunc(choice.Then, func(e content.Effect) bool { return e.Do == content.Enlist }) {
		f.Check(p.Party.CanAlly(1))
	}
	return func() { p.take(choice, id, hero) }
}

func (p *play) take(choice content.Choice, id MeetingID, hero *creature.Creature) {
	c, m := p.editMeeting(id)
	p.label = choice.Label
	m.Chosen = with(without(m.Chosen, choice.ID), choice.ID)
	line, effects := fmt.Sprintf("The party chooses “%s”.", choice.Label), choice.Then
	if price := choice.Gold * c.Depth; price > 0 {
		p.Party.Gold -= price
		line += fmt.Sprintf(" It costs %d gold.", price)
	}
	if choice.Item != "" {
		p.Party.Stow(choice.Item, -1)
	}
	var rolls []event.Roll
	if choice.Check != "" {
		check := p.CheckOf(choice, hero)
		face := p.rollFor(hero, "tries “"+choice.Label+"”", check.Chance())
		if rolls = append(rolls, check.roll(face)); face > check.Chance() {
			effects = choice.Else
		}
	}
	p.log.Tell(event.Plain, line, rolls...)
	p.apply(effects, id, hero)
}
