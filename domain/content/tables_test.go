package content

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestTheTenTypesOfChamberHaveTheirChancesAndFaces(t *testing.T) {
	if n := len(Builtin().Chambers); n != 10 {
		t.Errorf("there are %d types", n)
	}
	for name, want := range map[string]string{
		"Empty Room": "30% 2/3/5", "Treasure Room": "60% 1/2/7", "Monster Lair": "90% 1/1/8", "Trap Room": "20% 2/3/5",
		"Puzzle Room": "40% 1/7/2", "Prison Cells": "50% 3/4/3", "Armory": "50% 2/3/5", "Library": "40% 3/5/2",
		"Throne Room": "70% 1/2/7", "Boss Chamber": "100% 0/0/10",
	} {
		c := named(t, Builtin().Chambers, name)
		if got := fmt.Sprintf("%d%% %d/%d/%d", c.Encounter, c.Faces.Friendly,
			c.Faces.Neutral, c.Faces.Hostile); got != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
}

func TestCoresTwentyEightEncountersAndTheHousesTenHaveTheirDispositionsAndPlaces(t *testing.T) {
	rolled := Builtin().Encounters.Where(func(e *Encounter) bool { return !e.Named })
	if len(rolled) != 28+10 {
		t.Errorf("%d encounters can be rolled", len(rolled))
	}
	for _, tc := range []struct {
		name        string
		disposition Disposition
		where       string // in alphabetical order; empty for anywhere
		fromDepth   int
	}{
		{"Lost Merchant", Friendly, "", 1},
		{"Trapped Adventurer", Friendly, "Prison Cells, Trap Room", 1},
		{"Hermit Wizard", Friendly, "Empty Room, Library", 1},
		{"Escaped Prisoner", Friendly, "Empty Room, Prison Cells", 1},
		{"Friendly Ghost", Friendly, "Library, Throne Room", 1},
		{"Scavenger Goblins", Neutral, "Armory, Empty Room", 1},
		{"Ancient Golem", Neutral, "Puzzle Room, Throne Room", 1},
		{"Dungeon Fauna", Neutral, "", 1},
		{"Wandering Spirit", Neutral, "", 1},
		{"Rival Adventuring Party", Neutral, "Boss Chamber, Treasure Room", 1},
		{"Cursed Knight", Neutral, "Armory, Throne Room", 1},
		{"Underground Trader", Neutral, "Empty Room, Prison Cells", 1},
		{"Magical Familiar", Neutral, "Library, Puzzle Room", 1},
		{"Orc War Band", Hostile, "Monster Lair, Throne Room", 1},
		{"Giant Spider", Hostile, "Empty Room, Monster Lair", 1},
		{"Skeletal Guards", Hostile, "Armory, Prison Cells, Throne Room", 1},
		{"Dungeon Bandits", Hostile, "Armory, Treasure Room", 1},
		{"Gelatinous Cube", Hostile, "", 1},
		{"Dark Cultists", Hostile, "Puzzle Room, Throne Room", 1},
		{"Rust Monster", Hostile, "Armory, Empty Room", 1},
		{"Gargoyles", Hostile, "Boss Chamber, Throne Room", 1},
		{"Zombie Horde", Hostile, "Monster Lair, Prison Cells", 1},
		{"Mimic", Hostile, "Armory, Treasure Room", 1},
		{"Fire Elementals", Hostile, "Boss Chamber, Trap Room", 1},
		{"Mind Flayer", Hostile, "Library, Throne Room", 4},
		{"Beholder", Hostile, "Boss Chamber, Monster Lair", 5},
		{"Vampire Lord", Hostile, "Boss Chamber, Throne Room", 6},
		{"Ancient Dragon", Hostile, "Boss Chamber, Treasure Room", 7},

		{"Starving Mind Flayer", Hostile, "Library, Throne Room", 1},
		{"Wounded Beholder", Hostile, "Boss Chamber, Monster Lair", 1},
		{"Fledgling Vampire", Hostile, "Boss Chamber, Throne Room", 1},
		{"Young Dragon", Hostile, "Boss Chamber, Treasure Room", 1},
		{"Royal Assessor", Friendly, "Armory, Puzzle Room, Throne Room, Treasure Room", 1},
		{"Rat-Catcher", Friendly, "Armory, Monster Lair, Trap Room", 1},
		{"Barefoot Pilgrim", Friendly, "Monster Lair, Puzzle Room, Treasure Room", 1},
		{"Kobold Caretakers", Neutral, "Monster Lair, Trap Room", 1},
		{"Feral Grimoires", Hostile, "Library, Puzzle Room", 1},
		{"Clockwork Sentries", Hostile, "Puzzle Room, Trap Room", 1},
	} {
		e := named(t, rolled, tc.name)
		var places []string
		for _, id := range e.Where {
			places = append(places, Builtin().Chambers.Get(id).Name)
		}
		slices.Sort(places)
		if where := strings.Join(places, ", "); e.Disposition != tc.disposition ||
			where != tc.where || max(e.MinDepth, 1) != tc.fromDepth {
			t.Errorf("got %s in %q from depth %d, want %v", e.Disposition, where, e.MinDepth, tc)
		}
	}
}

func TestAPackThatLeavesADepthWithNobodyToRollIsRefused(t *testing.T) {
	shallow := &Pack{}
	for _, e := range Builtin().Encounters {
		if e.Leads(BossChamber, MaxDepth, Hostile) {
			shallow.Encounters = append(shallow.Encounters, new(*e))
			shallow.Encounters.Get(e.ID).MaxDepth = 8
		}
	}
	const want = `chamber "boss-chamber": no hostile encounter may appear in it at depth 9`
	if _, err := Builtin().With(shallow); err == nil || err.Error() != want {
		t.Errorf("the error is %v, want %s", err, want)
	}
}

func TestHostilesFightWithTheTraitsOfTheirBehaviour(t *testing.T) {
	for name, traits := range map[string][]Trait{
		"Giant Spider": {Poison}, "Skeletal Guards": {Drilled}, "Gelatinous Cube": {Slow, Dissolving},
		"Rust Monster": {MetalHunting, Rust, Corrosion}, "Zombie Horde": {Slow}, "Fire Elementals": {HeroHunting},
		"Mind Flayer": {Domination}, "Vampire Lord": {Summoning, Spellcasting},
	} {
		var found []Trait
		for _, member := range named(t, Builtin().Encounters, name).Band {
			found = append(found, Builtin().Foes.Get(member.Foes[0]).Traits...)
		}
		for _, trait := range traits {
			if !slices.Contains(found, trait) {
				t.Errorf("%s lacks the trait %s", name, trait)
			}
		}
	}
}

func TestTheFourRacesHaveTheirNumbers(t *testing.T) {
	for name, want := range map[string][4]int{
		"Human": {8, 8, 8, 20}, "Dwarf": {10, 8, 6, 22}, "Elf": {6, 9, 10, 16}, "Halfling": {6, 10, 9, 18},
	} {
		if r := named(t, Builtin().Races, name); [4]int{r.ST, r.DX, r.IQ, r.HP} != want {
			t.Errorf("%s is %+v, want %v", name, r, want)
		}
	}
}

func TestGearScrollsAndPotionsHaveTheirPrices(t *testing.T) {
	for name, want := range map[string]int{
		"Dagger": 10, "Short sword": 20, "Broadsword": 30, "Leather armour": 10, "Wooden armour": 20, "Chain mail": 30,
		"Scroll of Command": 25, "Scroll of Sealing": 80, "Scroll of Subjugation": 200, "Scroll of Eternity": 0,
		"Healing potion": 50, "Potion of strength": 100,
	} {
		if item := named(t, Builtin().Items, name); item.Price != want || item.Shop != (want > 0) {
			t.Errorf("%s costs %d (in the shop: %t), want %d", name, item.Price, item.Shop, want)
		}
	}
}

func TestSpellsHaveTheirPrices(t *testing.T) {
	var got []string
	for _, spell := range Spells {
		got = append(got, fmt.Sprintf("%s %d", spell.Name, spell.Price))
	}
	want := "Protection 50, Fireball 30, Lightning 50, Weaken 75, Teleport 80, Heal 30, Cure 30, MILWA 20"
	if got := strings.Join(got, ", "); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
