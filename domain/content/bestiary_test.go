package content

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// named finds a row by the name that the rules give it.
func named[T Row](t *testing.T, table Table[T], name string) *T {
	t.Helper()
	rows := table.Where(func(row *T) bool { return (*row).Head().Name == name })
	if len(rows) != 1 {
		t.Fatalf("%d rows are named %q, want one", len(rows), name)
	}
	return rows[0]
}

func TestTheSevenMonstersHaveTheirMultipliersAndMoves(t *testing.T) {
	monsters := Builtin().Vessels.Where((*Vessel).Monster)
	if len(monsters) != 7 {
		t.Errorf("there are %d Monsters, want 7", len(monsters))
	}
	for name, want := range map[string]string{
		"Dragon": "×3.0 STR d12, Claw Swipe 2d6 STR, Fire Breath 3d8 CON, Tail Slam 4d10 STR, " +
			"Wing Buffet 5d10 STR, Dragon Roar 6d12 CHA",
		"Owlbear": "×2.5 STR d10, Claw 1d8 STR, Beak Peck 2d8 DEX, Hunter's Pounce 3d10 STR, " +
			"Savage Maul 4d10 STR, Primal Rage 5d12 STR",
		"Beholder": "×2.0 INT d10, Eye Ray 1d6 INT, Paralyzing Ray 2d8 INT, Disintegration Ray 3d10 INT, " +
			"Antimagic Cone 4d10 INT, All-Seeing Eye 6d12 INT",
		"Golem": "×1.4 STR d12, Fist Slam 1d10 STR, Stone Throw 2d10 STR, Ground Slam 3d12 STR, " +
			"Immovable Object 4d12 CON, Titan Strike 5d12 STR",
		"Ogre": "×1.3 STR d10, Club Smash 1d8 STR, Belly Slam 2d10 STR, Rage Swing 3d10 STR, " +
			"Brutal Charge 4d10 STR, Berserker Fury 5d12 STR",
		"Nothic": "×1.3 INT d8, Claw Scratch 1d6 DEX, Weird Insight 2d8 INT, Rotting Gaze 3d10 INT, " +
			"Paranoid Whisper 4d10 CHA, Eldritch Sight 5d12 INT",
		"Myconid": "×1.2 CON d8, Spore Puff 1d4 CON, Poison Spores 2d6 CON, Animating Spores 3d8 CON, " +
			"Pacifying Spores 4d8 WIS, Spore Burst 5d10 CON",
	} {
		m := named(t, monsters, name)
		got := []string{fmt.Sprintf("×%d.%d %s d%d", m.Tenths/10, m.Tenths%10, m.Primary, m.HitDie)}
		for _, move := range m.Moves {
			got = append(got, fmt.Sprintf("%s %s %s", move.Name, move.Dice, move.Ability))
		}
		if got := strings.Join(got, ", "); got != want {
			t.Errorf("%s\n got %s\nwant %s", name, got, want)
		}
	}
}

func TestEightOfTheMonstersMovesHaveRiders(t *testing.T) {
	want := map[string]Rider{
		"Paralyzing Ray": Paralyses, "Poison Spores": Poisons, "Rotting Gaze": Poisons, "Pacifying Spores": Lulls,
		"Antimagic Cone": Dispels, "Dragon Roar": Cows, "Animating Spores": Cows, "Eldritch Sight": Pierces,
	}
	for _, monster := range Builtin().Vessels.Where((*Vessel).Monster) {
		for _, move := range monster.Moves {
			if move.Rider != want[move.Name] {
				t.Errorf("%s has the rider %q, want %q", move.Name, move.Rider, want[move.Name])
			}
		}
	}
}

func TestEveryMoveHasALineOfItsOwn(t *testing.T) {
	seen := map[string]bool{}
	for _, vessel := range Builtin().Vessels {
		for _, move := range vessel.Moves {
			if !strings.HasSuffix(move.Text, ".") || seen[move.Text] {
				t.Errorf("the %s's %s has the line %q", vessel.Name, move.Name, move.Text)
			}
			seen[move.Text] = true
		}
	}
}

func TestThereAreAtLeastTwelveOrdinaryVesselsAndSomeAreStarters(t *testing.T) {
	ordinary := Builtin().Vessels.Where(func(v *Vessel) bool { return !v.Monster() })
	if len(ordinary) < 12 {
		t.Errorf("there are %d ordinary vessels", len(ordinary))
	}
	if !slices.ContainsFunc(ordinary, func(v *Vessel) bool { return v.Starter }) {
		t.Error("none is a starter")
	}
}

func TestTheBestiaryHasAtLeastFiftyKindsAndUsesEveryTrait(t *testing.T) {
	foes := Builtin().Foes
	if len(foes) < 50 {
		t.Errorf("there are %d kinds", len(foes))
	}
	for trait := range Traits {
		if !slices.ContainsFunc(foes, func(f *Foe) bool { return f.Has(trait) }) {
			t.Errorf("no foe has the trait %s", trait)
		}
	}
}

func TestThePlainFoesOfLevelsOneToTenHaveNoTraits(t *testing.T) {
	for i, name := range strings.Fields("Skeleton Goblin Kobold Orc Troll Werewolf Banshee Hellhound Chimaera Dragon") {
		foe := named(t, Builtin().Foes, name)
		if foe.ID != PlainFoes[i] || !foe.Levels.Holds(i+1) || len(foe.Traits) > 0 {
			t.Errorf("%s is %q, of levels %s, with traits %v", name, foe.ID, foe.Levels, foe.Traits)
		}
	}
}

func TestEachDepthHasAPoolOfAtLeastSixAndATheme(t *testing.T) {
	for depth := 1; depth <= 10; depth++ {
		if pool := Builtin().Pool(depth); len(pool) < 6 {
			t.Errorf("depth %d has a pool of %d", depth, len(pool))
		}
		if themes := Builtin().Themes.Where(func(theme *Theme) bool { return theme.Depth == depth }); len(themes) != 1 {
			t.Errorf("depth %d has %d themes", depth, len(themes))
		}
	}
}

func TestDepthOneHasKoboldsAndBushwackers(t *testing.T) {
	named(t, Builtin().Pool(1), "Kobold")
	named(t, Builtin().Pool(1), "Bushwacker")
}

func TestNamedBossesHoldDepthsFourSixEightAndTen(t *testing.T) {
	var depths []int
	for depth := 1; depth <= 10; depth++ {
		if Builtin().ThemeAt(depth).Boss != "" {
			depths = append(depths, depth)
		}
	}
	if !slices.Equal(depths, []int{4, 6, 8, 10}) {
		t.Errorf("named bosses hold depths %v", depths)
	}
}

func TestWerdnaHasAtLeast320HPCastsSeveralSpellsAndSummonsThreeTimes(t *testing.T) {
	werdna := named(t, Builtin().Foes, "Werdna")
	boss := werdna.Boss
	if boss.HP < 320 || boss.Summons != 3 || len(werdna.Spells) < 2 || !slices.Contains(boss.Drops, "amulet") {
		t.Errorf("Werdna is %+v, and casts %v", boss, werdna.Spells)
	}
}
