package exchange_test

import (
	"strings"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/exchange"
)

func TestAPackGetsItsDefaults(t *testing.T) {
	got := mustImport(t, fixture(t, "fen.yaml"))
	pack, hag := got.Pack, got.Pack.Foes[0]
	wantEqual(t, "defaults",
		[]string{"fen-hag", "front", "1", "monster-grasp", "talk", "wolf-trap", "1d4"},
		[]string{hag.ID, string(hag.Row), hag.Number.String(), hag.Icon, pack.Encounters[0].Icon, pack.Traps[0].Icon,
			pack.Tables[0].Formula})
	wantEqual(t, "an alias", hag.Verbs, pack.Foes[1].Verbs)
	wantEqual(t, "warnings", nil, got.Warnings)
	wantEqual(t, "in capitals", got,
		mustImport(t, fixture(t, "fen.yaml", "name:", "Name:", "foes:", "FOES:", "hostile", "Hostile")))
}

func TestAPackInJSONWarnsOfAFoeThatCannotTurnUp(t *testing.T) {
	want := []string{"Asp has no depths and nothing calls on it, so it will not turn up by chance."}
	wantEqual(t, "warnings", want, mustImport(t, `{"foes": [{"name": "Asp", "levels": 2}]}`).Warnings)
}

func TestABossReadsTheSameWithPaddedNumbersAndCapitals(t *testing.T) {
	const pack = "foes:\n- {name: 007, levels: 05, boss: {hp: 0120, force: 09, pattern: [Attack, CRUSH], falls: 010}}"
	foe := mustImport(t, pack).Pack.Foes[0]
	wantEqual(t, "its name", "007", foe.Name)
	want := &content.Boss{HP: 120, Force: 9, Pattern: []content.Beat{"attack", "crush"}, Falls: "010"}
	wantEqual(t, "its might", want, foe.Boss)
}

func TestTheBuiltInRowsSurviveExportAndImport(t *testing.T) {
	all := content.Builtin()
	want := &content.Pack{Foes: all.Foes, Vessels: all.Vessels, Encounters: all.Encounters, Traps: all.Traps}
	text, err := want.YAML()
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, "the pack", want, mustImport(t, string(text)).Pack)
}

func TestAFaultInAPackIsNamed(t *testing.T) {
	list := func(item string, n int) string { return "[" + strings.Repeat(item+", ", n) + "]" }
	wantRefusals(t, map[string]string{
		`line 3: there is no field "levle"`:       fixture(t, "fen.yaml", "levels: 3", "levle: 3"),
		`there is no field "foe"`:                 "foe:\n  - name: Asp",
		`foe "fen-crone": levels must lie from 1`: fixture(t, "fen.yaml", "levels: 5", "levels: 50"),
		`line 2, column 11: there is a control`:   fixture(t, "fen.yaml", "Fen Hag", `"Fen\eHag"`),
		`has 41 characters`:                       fixture(t, "fen.yaml", "Fen Hag", strings.Repeat("a", 41)),
		`line 2: item 1 of the list is empty`:     "foes:\n  -\n  - name: Asp",
		`line 2: "six" is not a whole number`:     "vessels:\n- {name: Newt, hit-die: six}",
		`line 2: "6.5" is not a whole number`:     "vessels:\n- {name: Newt, hit-die: 6.5}",
		`a whole number is needed here`:           "vessels:\n- {name: Newt, hit-die: [6]}",
		`"maybe" is neither true nor false`:       "vessels:\n- {name: Newt, starter: maybe}",
		`a range such as 2-5 is needed here`:      "foes:\n- {name: Asp, levels: [2, 4]}",
		`dice such as 2d6 are needed here`:        "traps:\n- {name: Net, damage: [1d6]}",
		`one word is needed here`:                 "foes:\n- {name: Asp, row: [front]}",
		`line 2: a list is needed here`:           "foes:\n  name: Asp",
		`homebrew holds only`:                     fixture(t, "fen.yaml") + "races: [{id: a}]",
		`the pack has no foes`:                    "foes: []",
		`nested more than 32 deep`:                "foes: " + strings.Repeat("[", 20_000),
		`more than 1000 items`:                    "foes:\n- verbs: " + list("a", exchange.MaxRows+1),
		`more than 2000 values repeated by aliases`: "foes:\n- &a {verbs: " + list("b", 500) + "}\n" +
			strings.Repeat("- *a\n", 500),
	})
}

func TestAFoesMindIsReadInAnyCase(t *testing.T) {
	text := "foes: [{name: Asp, levels: 2, Mind: Beast, implacable: true, doings: [basking]}]"
	asp := mustImport(t, text).Pack.Foes[0]
	wantEqual(t, "the asp", []any{content.Beast, true, []string{"basking"}},
		[]any{asp.Mind, asp.Implacable, asp.Doings})
}
