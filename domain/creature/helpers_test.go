package creature_test

import (
	"maps"
	"slices"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

var pack = content.Builtin()

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// A tally is the set of numbers that a roll has produced.
type tally map[int]bool

// spans checks that the tally holds every number from least to most, and no other.
func (seen tally) spans(t *testing.T, what string, least, most int) {
	t.Helper()
	got := slices.Sorted(maps.Keys(seen))
	if got[0] != least || got[len(got)-1] != most || len(got) != most-least+1 {
		t.Errorf("%s: got %v, want %d..%d", what, got, least, most)
	}
}

// hero returns a level 1 human with 20 HP and 10 in each attribute.
func hero(class string) creature.Creature {
	c := creature.Creature{
		Nature: creature.HeroNature, Name: "Pell", Level: 1, HP: 20, MaxHP: 20,
		Hero: creature.Hero{Race: "human", ST: 10, DX: 10, IQ: 10},
	}
	c.Train(pack.Classes.Get(class))
	return c
}

// vessel returns a vessel with a d8 hit die that rolled 10s.
func vessel(level int) creature.Creature {
	c := creature.Creature{
		Nature: creature.VesselNature, Name: "Newt", Level: level,
		Vessel: creature.Vessel{Rolled: [6]int{10, 10, 10, 10, 10, 10}, HitDie: 8, Moves: make([]content.Move, 5)},
	}
	c.HP, c.MaxHP = c.Vessel.HPAt(level), c.Vessel.HPAt(level)
	return c
}

func partyOf(members ...creature.Creature) *creature.Party {
	party := &creature.Party{}
	for _, c := range members {
		if c.IsHero() {
			party.Enlist(c)
		} else {
			party.Keep(c)
		}
	}
	party.FieldSomeone()
	return party
}
