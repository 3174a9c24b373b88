package game

import (
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
)

// chooseStarter exchanges a new party's starter vessel for one of another kind.
func chooseStarter(p *play, f *form) func() {
	if !f.need(len(p.Starters()) > 0, "This game's homebrew has no starter vessel.") {
		return nil
	}
	kind := row(f, "vessel", p.Starters())
	if !f.need(p.Fights == 0 && len(p.Party.Captives) == 1 && len(p.Party.Stable) == 0, "The party has made its choice.") {
		return nil
	}
	starter := &p.Party.Captives[0]
	f.need(starter.Kind != kind.ID, "It is with the party.")
	return func() {
		id := starter.ID
		*starter = p.starter(kind)
		starter.ID = id
		p.log.Tellf(event.Plain, "The party takes %s as its starter instead.", event.A(kind.Name))
	}
}

// starterLevel is the level of the vessel that a new party is given.
const starterLevel = 3

// starter rolls a starter vessel, which is the same one however often it is exchanged.
func (s *State) starter(kind *content.Vessel) creature.Creature {
	own := dice.NewStream(s.Seed, "starter "+kind.ID)
	return creature.NewVessel(s.Content, kind, starterLevel, &own)
}

// Starters returns the kinds of vessel that a new party may have.
func (s *State) Starters() content.Table[content.Vessel] {
	return s.Content.Vessels.Where(func(v *content.Vessel) bool { return v.Starter })
}
