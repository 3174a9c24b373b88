package encounter_test

import (
	"slices"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// fourHeroes have 20 HP and the best gear. Two stand in front and two behind.
func fourHeroes() *creature.Party {
	party := &creature.Party{}
	for _, row := range []content.Rank{content.Front, content.Front, content.Back, content.Back} {
		party.Enlist(creature.Creature{
			Nature: creature.HeroNature, Name: "Pell", HP: 20, MaxHP: 20, Row: row,
			Hero: creature.Hero{Weapon: creature.Gear{Tier: 3}, Armour: creature.Gear{Tier: 3}},
		})
	}
	return party
}

func spring(t *testing.T, id string, party *creature.Party, script string) *creature.Party {
	t.Helper()
	trap := &encounter.Trap{}
	trap.Spring(pack.Traps.Get(id), party, dicetest.Script(t, script), dicetest.Stream(1), &event.Log{})
	equal(t, "armed after springing", trap.Armed(), false)
	return party
}

func each[T any](party *creature.Party, of func(*creature.Creature) T) (values [4]T) {
	for i := range values {
		values[i] = of(&party.Heroes[i])
	}
	return values
}

func hp(c *creature.Creature) int { return c.HP }

func has(condition content.Condition) func(*creature.Creature) bool {
	return func(c *creature.Creature) bool { return c.Conditions.Has(condition) }
}

var (
	unhurt   = [4]int{20, 20, 20, 20}
	everyone = [4]bool{true, true, true, true}
)

func TestThereAreEightTraps(t *testing.T) { equal(t, "traps", len(pack.Traps), 8) }

func TestAnArrowTrapDealsD6ToOneHeroWhateverTheArmour(t *testing.T) {
	equal(t, "HP", each(spring(t, "arrow", fourHeroes(), "d4:3 d6:2"), hp), [4]int{20, 20, 18, 20})
}

func TestASpearTrapDeals2D6ToTheFrontRow(t *testing.T) {
	equal(t, "HP", each(spring(t, "spear", fourHeroes(), "d6:2 d6:5"), hp), [4]int{13, 13, 20, 20})
}

func TestPoisonGasDealsD4AndPoisonToTheParty(t *testing.T) {
	party := spring(t, "poison-gas", fourHeroes(), "d4:3")
	equal(t, "HP", each(party, hp), [4]int{17, 17, 17, 17})
	equal(t, "poisoned", each(party, has(content.Poisoned)), everyone)
}

func TestSleepGasPutsThePartyToSleep(t *testing.T) {
	party := spring(t, "sleep-gas", fourHeroes(), "")
	equal(t, "HP", each(party, hp), unhurt)
	equal(t, "asleep", each(party, has(content.Asleep)), everyone)
}

func TestAParalyzeTrapParalysesOneHero(t *testing.T) {
	equal(t, "paralysed", each(spring(t, "paralyze", fourHeroes(), "d4:2"), has(content.Paralysed)), [4]bool{1: true})
}

func TestATeleportTrapSendsThePartyAwayUnhurt(t *testing.T) {
	equal(t, "mischief", pack.Traps.Get("teleport").Mischief, content.Teleports)
	equal(t, "HP", each(spring(t, "teleport", fourHeroes(), ""), hp), unhurt)
}

func TestARustTrapMakesOneHerosArmourProtectOneLess(t *testing.T) {
	party := fourHeroes()
	party.Heroes[0].Hero.Armour = creature.Gear{}
	equal(t, "armour", each(spring(t, "rust", party, "d3:1"), party.Armour), [4]int{0, 2, 3, 3})
}

func TestACorrosionTrapMakesOneHerosWeaponDealOneLess(t *testing.T) {
	wear := func(c *creature.Creature) int { return c.Hero.Weapon.Wear }
	equal(t, "wear", each(spring(t, "corrosion", fourHeroes(), "d4:4"), wear), [4]int{3: 1})
}

func TestATrapPassesOverTheDead(t *testing.T) {
	party := fourHeroes()
	party.Heroes[0].HP, party.Heroes[1].HP = 0, 0
	equal(t, "HP", each(spring(t, "arrow", party, "d2:1 d6:6"), hp), [4]int{0, 0, 14, 20})
	equal(t, "HP once the back row has stepped up",
		each(spring(t, "spear", party, "d6:1 d6:1"), hp), [4]int{0, 0, 12, 18})
	for _, kind := range pack.Traps {
		spring(t, kind.ID, &creature.Party{}, "")
	}
}

func TestAThiefFindsATrapByDXLevelAndDifficultyAndDisarmsItAtTwentyMoreWithinFiveToNinetyFive(t *testing.T) {
	for _, tc := range []struct{ dx, level, difficulty, find, disarm int }{
		{10, 1, 1, 30, 50}, {14, 3, 2, 47, 67}, {8, 1, 4, 9, 29}, {3, 1, 10, -36, 5}, {18, 10, 1, 99, 95},
	} {
		trap := encounter.Trap{Difficulty: tc.difficulty}
		thief := &creature.Creature{Level: tc.level, Hero: creature.Hero{DX: tc.dx}}
		equal(t, "to find and to disarm",
			[2]int{trap.FindChance(thief), trap.DisarmChance(thief)}, [2]int{tc.find, tc.disarm})
	}
}

func TestATrapsDifficultyIsOneToTenNearTheDepth(t *testing.T) {
	s := dicetest.Stream(1)
	for depth, want := range map[int][2]int{1: {1, 2}, 5: {4, 6}, 10: {9, 10}} {
		var seen []int
		for range 50 {
			seen = append(seen, encounter.NewTrap(pack.Traps[0], depth, s).Difficulty)
		}
		equal(t, "least and most", [2]int{slices.Min(seen), slices.Max(seen)}, want)
	}
}

func TestATrapIsCalledOneOnlyOnce(t *testing.T) {
	for name, want := range map[string]string{"Arrow": "Arrow trap", "Net trap": "Net trap", "Mantrap": "Mantrap"} {
		equal(t, name, encounter.TrapTitle(&content.Trap{Entry: content.Entry{Name: name}}), want)
	}
}
