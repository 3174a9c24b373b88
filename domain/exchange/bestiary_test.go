package exchange_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/exchange"
)

func TestTheTemplateImportsAsItIsAndAsExcelSavesIt(t *testing.T) {
	template := string(exchange.BestiaryTemplate())
	want := mustImport(t, template)
	if len(want.Pack.Foes) != 3 || want.Warnings != nil {
		t.Fatalf("read %d foes, with warnings %q", len(want.Pack.Foes), want.Warnings)
	}
	wantEqual(t, "a quoted comma", "Woken early, and not pleased about it.", want.Pack.Foes[0].Text)
	wantEqual(t, "implied traits", []content.Trait{content.Spellcasting, content.Summoning}, want.Pack.Foes[2].Traits)
	wantEqual(t, "with a BOM and CRLF", want, mustImport(t, "\ufeff"+strings.ReplaceAll(template, "\n", "\r\n")))
}

func TestABestiaryReadsTheSameHoweverItIsLaidOut(t *testing.T) {
	want := content.Table[content.Foe]{{
		Entry:  content.Entry{ID: "bog-rat", Name: "Bog Rat", Icon: "monster-grasp", Text: "Wet, 5\" long."},
		Levels: dice.Span{Least: 7, Most: 8}, Number: dice.Span{Least: 1, Most: 1},
		Depths: dice.Span{Least: 2, Most: 8}, Row: content.Front,
	}}
	for _, text := range []string{
		`name,level,text` + "\n" + `Bog Rat,7-8,"Wet, 5"" long."`,
		"Description;LVL;Monster\nWet, 5\" long.;7 – 8;Bog Rat",
		"name\tnumber\tlevel\ttext\nBog Rat\t\t7 to 8\tWet, 5\" long.",
		"sep=~\nname~level~text\nBog Rat~'7-8~Wet, 5\" long.",
		"My foes,2025,\n,,\n Name , Level , Text ,\n  Bog  Rat , 7-8 , \"Wet, 5\"\" long.\" ,\n,,\n",
		"| name | level | text |\n|---|---|---|\n| Bog Rat | 7-8 | Wet, 5\" long. |",
	} {
		wantEqual(t, text, want, mustImport(t, text).Pack.Foes)
	}
}

func TestAFoeOfAnyLevelWanders(t *testing.T) {
	for level := 1; level <= content.MaxDepth; level++ {
		pack := mustImport(t, fmt.Sprintf("name,level\nBog Rat,%d", level)).Pack
		if !slices.Contains(content.Builtin().Overlay(pack).Pool(level), pack.Foes[0]) {
			t.Errorf("a foe of level %d does not wander at that depth", level)
		}
	}
}

func TestABestiaryWarnsOfWhatItReplaces(t *testing.T) {
	want := []string{`This replaces the foe "Goblin".`}
	wantEqual(t, "warnings", want, mustImport(t, "name,level,HP\ngoblin,2,7").Warnings)
}

func TestAFaultInABestiaryNamesItsRowAndColumn(t *testing.T) {
	wantRefusals(t, map[string]string{
		`row 3, column 2 (level): "lots" is not a whole number`: "name,level\nAsp,1\nBoar,lots\nCrab,3",
		`row 2, column 2 (level): "02-Jan" is a date`:           "name,level\nAsp,02-Jan",
		`row 2, column 3 (number): "2/5/2025" is a date`:        "name,level,number\nAsp,1,2/5/2025",
		`"11" must lie from 1 to 10`:                            "name,level\nAsp,11",
		`row 2, column 1 (name): the name is missing`:           "name,level\n,1",
		`has 41 characters, and the most is 40`:                 "name,level\n" + strings.Repeat("é", 41) + ",1",
		`row 3, column 1 (name): "asp" is already in row 2`:     "name,level\nAsp,1\nASP,2",
		`(traits): "shiny" is not one of ambush`:                "name,level,traits\nAsp,1,shiny",
		`spellcasting needs something in a column`:              "name,level,traits\nAsp,1,spellcasting",
		`column 3 (summons): there is no foe "gazebo"`:          "name,level,summons\nAsp,1,Gazebo",
		`can wander only at depths 1, not 5`:                    "name,level,depth\nAsp,1,5",
		`row 2, column 4: the column has no heading`:            "name,level,text\nAsp,1,Small, green",
		`row 2: a cell opens with a quotation mark`:             "name,level,text\nAsp,1,\"Small\nBoar,2,Large",
		`needs a column headed "level", "HD" or "CR"`:           "name,ac\nAsp,1",
		`column 2 already gives the level`:                      "name,level,lvl\nAsp,1,2",
		`no foes below the header`:                              "name,level",
		`more than 1000 rows`: "name,level\n" +
			strings.Repeat("Asp,1\n", exchange.MaxRows+1),
		`more than 100 columns`: "name,level\nAsp" +
			strings.Repeat(",1", exchange.MaxColumns),
		"\nand 20 more": "name,level\n" + strings.Repeat(",1\n", 30),
	})
}
