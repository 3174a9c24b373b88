package exchange_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"chamberlain/domain/content"
	"chamberlain/domain/exchange"
)

// foeOf imports a sheet of one foe, given as headings and their cells.
func foeOf(t *testing.T, pairs ...string) *content.Foe {
	t.Helper()
	return mustImport(t, sheetOfOne(pairs...)).Pack.Foes[0]
}

func sheetOfOne(pairs ...string) string {
	header, row := "Name", "Asp"
	for i := 0; i < len(pairs); i += 2 {
		header, row = header+","+pairs[i], row+`,"`+strings.ReplaceAll(pairs[i+1], `"`, `""`)+`"`
	}
	return header + "\n" + row
}

var hitDiceByLevel = map[string][]string{
	"1": {"1", "0", "½", "1/2", "¼", "0.5", "0,5", "<1", "1-1", "1–1", "'1-1", `="1/2"`, "1+1", "1½", "1 1/2", "1hp",
		"1-4 hp", "1d4 hp", "d8", "1d8-1", "½* (2hp)", "1-1 (3hp)"},
	"2":    {"2", "2.0", "2d8+2", "2d8 + 2", "2D6", "9 (2d8)", "11 (2d8 + 2)", "5 (2d6-2)", "2 HD", "HD 2", "2-1"},
	"3":    {"3+1", "3 + 1", "3+1** (14hp)", "3 (1d8)", "3 (d8)", "3+", "3+1 hp"},
	"4":    {"4**", "4*", "20 hp"},
	"8":    {"8+1-2", "8 + 1d4"},
	"10":   {"10", "11", "36", "19d12+133", "45-75 hp"},
	"1-2":  {"1-2"},
	"3-5":  {"3 to 5", "3-5", "3–5*", "3+1 to 5+1", "3, 4 or 5", "3* to 5*"},
	"7-10": {"7/9/11", "7 to 12"},
	"8-10": {"8/12/16*"},
}

var challengesByLevel = map[string][]string{
	"1":  {"0", "1/8", "0.25", ".5", "0,125", "¼", "1/2 (100 XP)", "1/3"},
	"2":  {"1", "2"},
	"3":  {"3", "4.0"},
	"4":  {"5", "5 (1,800 XP)", "CR 6"},
	"9":  {"16"},
	"10": {"17", "30"},
}

func TestHitDiceOrAChallengeRatingStandInForTheLevel(t *testing.T) {
	for heading, cases := range map[string]map[string][]string{
		"HD": hitDiceByLevel, "Hit Dice": hitDiceByLevel,
		"CR": challengesByLevel, "Challenge Rating": challengesByLevel,
	} {
		for want, cells := range cases {
			for _, cell := range cells {
				foe := foeOf(t, heading, cell)
				wantEqual(t, heading+" "+cell, want, foe.Levels.String())
				wantEqual(t, "the stat line", heading+" "+cell, foe.Stats)
			}
		}
	}
}

func TestALevelComesBeforeAChallengeRatingAndThatBeforeHitDice(t *testing.T) {
	read := mustImport(t, "name,hit_dice,cr,level\nAsp,9d8,3,7\nBoar,9d8,3,\nCrab,9d8,-,")
	for i, want := range []int{7, 3, 9} {
		wantEqual(t, read.Pack.Foes[i].Name, want, read.Pack.Foes[i].Levels.Least)
	}
	for i, column := range []string{"cr", "hit_dice"} {
		want := fmt.Sprintf("%q stands in for the level of 1 foe", column)
		if !strings.Contains(read.Warnings[i], want) {
			t.Errorf("%q does not say %s", read.Warnings[i], want)
		}
	}
}

func TestOtherColumnsMakeTheStatLineInTheirOrder(t *testing.T) {
	for want, pairs := range map[string][]string{
		"HD 2 · AC 13 · Attack 1d6 bite · Morale 7": {"HD", "2", "AC", "13", "Save", "", "Move", "—", "Notes", "Thin.",
			"Attack:", "1d6 bite", "Morale", "7"},
		"HP 7":                        {"level", "2", "HP", "7", "traits", "brutal"},
		"AC 12, bite +3 · Page 40":    {"level", "2", "Stats", "AC 12, bite +3", "Page", "40"},
		"HD 1 · Attack a · Attack b":  {"HD", "1", "Attack", "a", "Attack", "b"},
		"HD 1 · Notes Shy.":           {"HD", "1", "Description", "Thin.", "Notes", "Shy."},
		"HD 1 · Range 60 ft · # 1d6":  {"HD", "1", "Range", "60 ft", "#", "1d6"},
		"CR 1 · Weight 300 lb":        {"CR", "1", "Weight", "300 lb"},
		"HD 1 · Rank Chief · Calls x": {"HD", "1", "Rank", "Chief", "Calls", "x"},
	} {
		wantEqual(t, fmt.Sprint(pairs), want, foeOf(t, pairs...).Stats)
	}
	foe := mustImport(t, "Creature,Name,CR\nBeast,Asp,1").Pack.Foes[0]
	wantEqual(t, "two columns that could be the name", "Asp: Creature Beast · CR 1", foe.Name+": "+foe.Stats)
}

func TestAnotherGamesWordsAreKeptAndNotPlayed(t *testing.T) {
	read := mustImport(t, "Name,HD,Special,Spells\nAsp,1,Poison,\nWight,3,\"Immune to sleep, poison\",\n"+
		"Hag,4,Spellcasting,\"fireball, fly\"\nAdept,2,,Heal")
	for i, want := range []string{
		"[poison] HD 1 · Special Poison", "[] HD 3 · Special Immune to sleep, poison",
		"[] HD 4 · Special Spellcasting · Spells fireball, fly", "[spellcasting] HD 2 · Spells Heal",
	} {
		wantEqual(t, "traits and stats", want, fmt.Sprint(read.Pack.Foes[i].Traits, " ", read.Pack.Foes[i].Stats))
	}
	warned := strings.Join(read.Warnings, "\n")
	if !strings.Contains(warned, `"Special", what is written for Wight and Hag`) {
		t.Errorf("the warnings are:\n%s", warned)
	}
}

func TestALongStatLineLosesOnlyTheEndOfItsLongestCells(t *testing.T) {
	long := strings.Repeat("é ", exchange.MaxText)
	read := mustImport(t, sheetOfOne("Actions", long, "Traits", long, "Description", long, "CR", "3", "AC", "15"))
	foe := read.Pack.Foes[0]
	if n := utf8.RuneCountInString(foe.Stats); n > exchange.MaxText || n < exchange.MaxText-10 ||
		!strings.HasSuffix(foe.Stats, "… · CR 3 · AC 15") || !strings.HasSuffix(foe.Text, "…") {
		t.Errorf("the stat line has %d characters: %s", n, foe.Stats)
	}
	wantEqual(t, "the last warning", "The stat line or description of Asp is shortened to 2000 characters.",
		read.Warnings[len(read.Warnings)-1])
}

func TestANumberCanBeDice(t *testing.T) {
	for _, c := range []struct {
		cell, want string
		held       bool
	}{
		{"1d4+1", "2-5", false}, {"d6", "1-6", false}, {"1D6 (2d10)", "1-6", false}, {"0 (1d4)", "1-4", false},
		{"1 (1d4)", "1", false}, {"2d6", "2-9", true}, {"1d6-1", "1-5", true}, {"1d4 x 10", "9", true},
		{"2d4×2", "4-9", true}, {"1000d10000", "9", true},
	} {
		read := mustImport(t, sheetOfOne("Level", "1", "Number", c.cell))
		wantEqual(t, c.cell, c.want+", Number "+c.cell,
			fmt.Sprint(read.Pack.Foes[0].Number, ", ", read.Pack.Foes[0].Stats))
		wantEqual(t, "a warning of "+c.cell, c.held, len(read.Warnings) == 1)

		if c.cell == "1d4+1" || c.held {
			want := c.want + ", AC 9" + map[bool]string{true: " · Number " + c.cell}[c.held]
			read = mustImport(t, "foes: [{name: Asp, levels: 1, depths: 1, stats: AC 9, number: "+c.cell+"}]")
			wantEqual(t, "in a pack", want, fmt.Sprint(read.Pack.Foes[0].Number, ", ", read.Pack.Foes[0].Stats))
			tables, err := save(content.Builtin(), content.FoeTable, "number", c.cell, "stats", "AC 9")
			if err != nil {
				t.Fatal(err)
			}
			foe := tables.Foes.Get("asp")
			wantEqual(t, "in a form", want, fmt.Sprint(foe.Number, ", ", foe.Stats))
		}
	}
	for cell, want := range map[string]string{
		"2-4": "2-4, HD 1", "30-300": "9, HD 1 · NA 30-300", "a pack": "1, HD 1 · NA a pack",
	} {
		foe := foeOf(t, "HD", "1", "NA", cell)
		wantEqual(t, cell, want, fmt.Sprint(foe.Number, ", ", foe.Stats))
	}
}

func TestARowOfTotalsIsNoFoe(t *testing.T) {
	read := mustImport(t, "Name,HD\nAsp,1\nBoar,3\nTotal,4")
	wantEqual(t, "foes", 2, len(read.Pack.Foes))
	wantEqual(t, "the first warning", `Row 4, "Total", is left out.`, read.Warnings[0])
}

func TestASheetOfMonstersWithARollIsATable(t *testing.T) {
	for _, roll := range []string{"d4", "Roll", "Range", "#", "d4 roll", "Weight"} {
		text := roll + ",Monster,HD\n1,Asp,1\n2,Boar,3\n3,Crab,2\n4,Dog,1"
		wantEqual(t, roll, exchange.KindTable, mustImport(t, text).Kind)
	}
}

func TestWhatCannotBeReadInAnotherGamesSheetIsRefused(t *testing.T) {
	wantRefusals(t, map[string]string{
		`row 2, column 2 (HD): "2-Jan" is a date`:       "Name,HD\nAsp,2-Jan",
		`row 2, column 2 (HD): "1/2/26" is a date`:      "Name,HD\nAsp,1/2/26",
		`row 2, column 2 (HD): "1-2-26" is a date`:      "Name,HD\nAsp,1-2-26",
		`row 2, column 2 (CR): "2026-01-04" is a date`:  "Name,CR\nAsp,2026-01-04",
		`row 2, column 2 (CR): "46026" is a date`:       "Name,CR\nAsp,46026",
		`row 2, column 3 (NA): "4-Jan" is a date`:       "Name,HD,NA\nAsp,1,4-Jan",
		`row 2, column 3 (NA): "46026" is a date`:       "Name,HD,NA\nAsp,1,46026",
		`row 2, column 2 (HD): "varies" is not hit`:     "Name,HD\nAsp,varies",
		`row 2, column 2 (HD): "3/4" is not hit`:        "Name,HD\nAsp,3/4",
		`row 2, column 2 (CR): "2-4" is not a challeng`: "Name,CR\nAsp,2-4",
		`row 2, column 2 (HD): the cell is empty`:       "Name,HD,AC\nAsp,,12",
		`row 2, column 2 (Level): the level is missing`: "Name,Level,HD\nAsp,,",
		`head the column "HD" or "CR"`:                  "Name,Level,AC\nAsp,14,12",
		`needs a column headed "name"`:                  "Animal,HD,AC\nAsp,1,12",
		`(number): "2d" is not a whole number`:          "name,level,number\nAsp,1,2d",
		`(number): "12" must lie from 1 to 9`:           "name,level,number\nAsp,1,12",
		`(traits): "poisen" is not one of`:              "name,level,traits,page\nAsp,1,poisen,40",
	})
}

func TestAnotherGamesMonstersCanTakeThePlaceOfEveryBuiltInFoe(t *testing.T) {
	for _, foe := range content.Builtin().Foes {
		text := fmt.Sprintf("id,Name,HD\n%s,%q,3", foe.ID, foe.Name)
		wantEqual(t, foe.Name, "HD 3", mustImport(t, text).Pack.Foes[0].Stats)
	}
}

// Whatever the cells hold, a sheet that is taken gives a sound foe, whose pack imports as the same.
func FuzzForeignCells(f *testing.F) {
	for _, cells := range hitDiceByLevel {
		for _, cell := range cells {
			f.Add(cell, "", "1d6 (2d10)", "poison")
			f.Add("1", cell, cell, cell)
		}
	}
	f.Fuzz(func(t *testing.T, hd, cr, number, special string) {
		text := sheetOfOne("HD", hd, "CR", cr, "Number", number, "Special", special)
		read, err := exchange.Read("", strings.NewReader(text), content.Builtin())
		if err != nil || read.Kind != exchange.KindBestiary {
			return
		}
		foe := read.Pack.Foes[0]
		if !foe.Levels.Within(1, content.MaxDepth) || foe.Levels.Least > foe.Levels.Most ||
			foe.Number.Least > foe.Number.Most ||
			!strings.Contains(foe.Stats, "HD ") && !strings.Contains(foe.Stats, "CR ") {
			t.Fatalf("read %+v", foe)
		}
		pack, err := read.Pack.YAML()
		if err != nil {
			t.Fatal(err)
		}
		wantEqual(t, "exported and imported", read.Pack.Foes, mustImport(t, string(pack)).Pack.Foes)
	})
}
