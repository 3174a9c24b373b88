package rolltable_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/rolltable"
)

type tables = content.Table[content.RollTable]

func table(name string, results ...string) *content.RollTable {
	t := &content.RollTable{Entry: content.Entry{ID: content.IDOf(name), Name: name}}
	t.Formula = fmt.Sprint("1d", len(results))
	for i, result := range results {
		t.Rows = append(t.Rows, content.RollRow{Range: dice.Span{Least: i + 1, Most: i + 1}, Text: result})
	}
	return t
}

// highest rolls the top face of every die.
type highest struct{}

func (highest) Roll(sides int, _ dice.Purpose) int { return sides }

func TestAResultsDiceAreRolledAndItsCallsFollowed(t *testing.T) {
	gems := table("Gems", "a garnet", "1d4 opals")
	gems.Anchor = "Loot^stones"
	for result, want := range map[string]string{
		"2d6 goblins":                           "12 goblins",
		"d4 wolves and 1D6+1 rats!":             "4 wolves and 7 rats!",
		"3d6x10 gp, 1d4 × 1,000 cp or 2d4gp":    "180 gp, 4000 cp or 8gp",
		"1d6 - the rest are asleep":             "6 - the rest are asleep",
		"4d6kh3 years, [[1d4]] days, d66 nails": "18 years, 4 days, 66 nails",
		"A sword (d8), a d20, room D6, R2d2":    "A sword (d8), a d20, room D6, R2d2",
		"99999d6 stars":                         "99999d6 stars",
		"A box of [[gems]]":                     "A box of 4 opals",
		"`dice: [[Loot^stones]]|nodice` in it":  "4 opals in it",
		"`dice: 2[[Loot#^stones]]`":             "4 opals; 4 opals",
		"Roll twice on the Gems table.":         "Roll twice on the Gems table (4 opals; 4 opals).",
		"Roll 1d2 times on [[Gems]]":            "Roll 2 times on Gems (4 opals; 4 opals)",
		"Gems":                                  "Gems (4 opals)",
		"Gems, says [[Ash|the cooper]]":         "Gems, says the cooper",
		"Roll twice for initiative on Tuesday":  "Roll twice for initiative on Tuesday",
		"`dice: [[Loot^coins]]`":                "Loot: coins (There is no table called Loot: coins.)",
	} {
		own := table("Chest", result)
		if got := rolltable.Roll(tables{own, gems}, own, highest{}).Told(); got != want {
			t.Errorf("%s\n got %s\nwant %s", result, got, want)
		}
	}
}

func TestEveryRollIsShown(t *testing.T) {
	chest := table("Chest", "2d6 coins and [[Gems]]")
	var shown []string
	for _, roll := range rolltable.Roll(tables{chest, table("Gems", "a", "b")}, chest, highest{}).Rolls {
		shown = append(shown, roll.Dice)
	}
	if diff := cmp.Diff([]string{"1d1 1", "2d6 12", "Gems 1d2 2"}, shown); diff != "" {
		t.Error(diff)
	}
}

func TestRollTwiceNeverComesUpWithinItself(t *testing.T) {
	sky, s, twice := table("Sky", "Rain", "Fog", "Roll twice more"), dice.NewStream(1, "test"), 0
	sound := regexp.MustCompile(`^(Rain|Fog|Roll twice more \((Rain|Fog); (Rain|Fog)\))$`)
	for range 300 {
		told := rolltable.Roll(tables{sky}, sky, &s).Told()
		if !sound.MatchString(told) {
			t.Fatal(told)
		}
		twice += strings.Count(told, "twice")
	}
	if twice < 70 || twice > 130 {
		t.Errorf("one row of three came up %d times in 300", twice)
	}
}

func TestARollStopsAtALoopAndAtItsLimits(t *testing.T) {
	loop := tables{table("A", "x [[B]]"), table("B", "y [[A]]")}
	var deep, wide tables
	for i := range 30 {
		deep = append(deep, table(fmt.Sprint("T", i), fmt.Sprintf("[[T%d]]", i+1)))
	}
	for i := range 6 {
		wide = append(wide, table(fmt.Sprint("T", i), strings.Repeat(fmt.Sprintf("[[T%d]] ", i+1), 50)))
	}
	for want, all := range map[string]tables{
		"x y A (The tables call each other in a loop, A → B → A, so the rolling stops there.)": loop,
		"T10 (Tables call each other 10 deep at most, so T10 is not rolled.)":                  deep,
		"(That is as much as one roll may give, so the rest is not rolled.)":                   wide,
	} {
		got := rolltable.Roll(all, all[0], highest{})
		if !strings.HasSuffix(got.Told(), want) || len(got.Rolls) > rolltable.MaxRolls {
			t.Errorf("after %d rolls: %s", len(got.Rolls), got.Told())
		}
	}
	all := append(slices.Clip(loop),
		table("C", "[[A]]", "[[D]]"), table("D", "[[C]]", "an end"), table("E", "[[D]] [[B]]"))
	if diff := cmp.Diff([]string{"a", "b", "e"}, rolltable.Endless(all).IDs()); diff != "" {
		t.Error(diff)
	}
}

func TestAResultNamesWhatCanBePutIntoPlay(t *testing.T) {
	wolf := &content.Foe{Entry: content.Entry{ID: "wolf", Name: "Wolf"}, Number: dice.Span{Least: 3, Most: 3}}
	dire := &content.Foe{Entry: content.Entry{ID: "dire", Name: "Dire Wolf"}, Number: wolf.Number}
	pack := content.Builtin().Overlay(&content.Pack{Foes: content.Table[content.Foe]{wolf, dire}})
	for result, want := range map[string]string{
		"7 goblins":                                   "7 goblin",
		"Two hungry, grey wolves":                     "3 wolf",
		"4 hungry wolves and a Dire-wolf":             "4 wolf, 1 dire",
		"A goblin, then 2 more goblins":               "3 goblin",
		"Wolves":                                      "3 wolf",
		"Goblin tracks, a dead wolf, a goblin's shoe": "",
		"2 healing potions and 1,200 gp":              "2 healing-potion, 1200 ",
		"2 gold rings worth 50 gp":                    "",
		"0 goblins":                                   "",
		"After 3 days, a wolf":                        "1 wolf",
	} {
		var got []string
		for _, find := range rolltable.Finds(pack, result, new(dice.NewStream(1, "test"))) {
			got = append(got, fmt.Sprint(find.Number, " ", find.ID))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: got %q, want %q", result, got, want)
		}
	}
}

func TestEveryBuiltInFoeIsFoundByItsName(t *testing.T) {
	pack, s := content.Builtin(), dice.NewStream(1, "test")
	for _, foe := range pack.Foes {
		for _, result := range []string{"Here: " + foe.Name + ".", "3 " + strings.ToUpper(foe.Many())} {
			if finds := rolltable.Finds(pack, result, &s); len(finds) != 1 || finds[0].Sort != rolltable.Foe {
				t.Errorf("%s: found %+v", result, finds)
			}
		}
	}
}

func BenchmarkFinds(b *testing.B) {
	pack, s := content.Builtin(), dice.NewStream(1, "test")
	for b.Loop() {
		rolltable.Finds(pack, "4 goblins and a giant rat, quarrelling over 2 healing potions and 30 gp", &s)
	}
}

func FuzzResult(f *testing.F) {
	for _, seed := range []string{"2d6x10 goblins", "Roll 1d4 times on [[B]]", "`dice: 3[[A^b]]`", "Roll twice."} {
		f.Add(seed, "[[A]] and 3 gp")
	}
	f.Fuzz(func(t *testing.T, a, b string) {
		all, s := tables{table("A", a, b), table("B", b)}, dice.NewStream(1, "test")
		got := rolltable.Roll(all, all[0], &s)
		if len(got.Rolls) > rolltable.MaxRolls {
			t.Errorf("%d rolls", len(got.Rolls))
		}
		for _, find := range rolltable.Finds(content.Builtin(), got.Text, &s) {
			if find.Number < 1 {
				t.Errorf("found %+v", find)
			}
		}
	})
}
