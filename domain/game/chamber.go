package game

import (
	"chamberlain/domain/chronicle"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

func enterChamber(p *play, f *form) func() {
	c := f.chamber()
	f.Need(c != p.Here(), "The party is already there.")
	f.Need(p.IsLone(c), "That chamber lies in the dungeon. Put the party on its tile.")
	return func() {
		if p.Place.Lone == "" {
			p.Trail = nil
		} else {
			p.Trail = with(without(p.Trail, c.ID), p.Place.Lone)
		}
		p.Place.Lone, p.Place.Road = c.ID, nil
		p.cue(Moved)
		p.enter(c)
	}
}

// fallBack takes a party that has fled a lone chamber to wherever it was before.
func (p *play) fallBack() {
	p.cue(Moved)
	last := len(p.Trail) - 1
	if last < 0 {
		p.Place.Lone = ""
		p.comeBack()
		return
	}
	p.Place.Lone, p.Trail = p.Trail[last], p.Trail[:last]
	p.enter(p.Here())
}

func leaveChamber(p *play, f *form) func() {
	f.Need(p.Place.Lone != "", "The party is not in a lone chamber.")
	f.Need(p.seat.GM || !p.Threatened(), "Not with an enemy in the way.")
	return func() {
		p.log.Tellf(event.Plain, "The party leaves %s.", p.Here().Name)
		p.Place.Lone = ""
		p.cue(Moved)
		p.comeBack()
	}
}

// enter brings all that entering a chamber brings: its words, its first check, and its occupants.
func (p *play) enter(c *encounter.Chamber) {
	noted := c.Checked && p.IsLone(c) // when the GM rolled it
	c, p.Newcomers = p.edit(c), nil
	if !c.Entered || p.IsLone(c) || !c.Clear() {
		p.log.Tell(event.Heading, c.Name)
	}
	if !c.Entered {
		c.Entered = true
		p.log.Tell(event.Story, c.Text)
		p.record(chronicle.Fact{Kind: chronicle.Found})
		if !c.Checked {
			c = p.populate(c, nil, p.roller(), &p.Streams.Play)
		}
		if !noted {
			p.noteChecks(c)
		}
		c = p.edit(c)
		if p.precede(c); !p.IsLone(c) {
			p.earn(creature.ForChamber.At(p.BelievedDepth()))
		}
	}
	p.findTraces(c)
	for _, clue := range p.unfound(c) {
		if !clue.Hidden {
			p.find(clue)
		}
	}
	if p.meetNext(); p.due() != nil {
		p.mishaps++ // so that a trip does not carry the party past it
	}
}

// takeTreasure reaches for the chamber's treasure, which wakes whatever guards it.
func takeTreasure(p *play, f *form) func() {
	here := f.here()
	f.Need(here.Treasure.Waiting(), "There is nothing here to take.")
	return func() {
		here = p.edit(here)
		if keeper, found := p.keeper(here, MeetingID{}); found {
			p.disturb(keeper, false)
			return
		}
		here.Treasure.Award(&p.Party, p.Content, &p.log)
		here.Remember("The party emptied " + here.Treasure.Place() + ".")
		if here.Trap.Armed() {
			p.spring(here.Trap)
		}
	}
}

// comeRound ends the helplessness of a party outside the dungeon, where nothing wanders.
func comeRound(p *play, f *form) func() {
	f.Need(p.Party.Helpless() && !p.InDungeon(), "There is nothing to wait for.")
	return p.recover
}

func (p *play) recover() {
	for c := range p.Party.Members() {
		c.Conditions.Set(content.Asleep, false)
		c.Conditions.Set(content.Paralysed, false)
	}
	p.log.Tell(event.Plain, "Time passes, and the party comes round.")
}
