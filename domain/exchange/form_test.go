package exchange_test

import (
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/exchange"
	"chamberlain/domain/field"
)

// blankForms holds the least that each table's form can be saved with, but for a name.
var blankForms = map[string][]string{
	content.FoeTable:       {"levels", "1", "number", "1", "row", "front"},
	content.TrapTable:      {"strikes", "one", "damage", "1d6", "triggers", "a cord", "springs", "Snap."},
	content.EncounterTable: {"disposition", "hostile", "foe", "goblin", "above", "0", "sights", "Eyes."},
	content.RollTables:     {"rows", "1-2 Rain"},
	content.VesselTable: func() []string {
		fields := []string{"primary", "STR", "hit-die", "8", "tenths", "10"}
		for slot := range content.MoveSlots {
			move := field.Moves[slot].Name.Name
			fields = append(fields, move, "Nip", move+"-dice", "1d6", move+"-ability", "STR")
		}
		return fields
	}(),
}

// save returns some tables with the row of a form.
func save(tables *content.Pack, table string, fields ...string) (*content.Pack, error) {
	form := commandtest.New(command.SaveHomebrew,
		slices.Concat([]string{"table", table, "name", "Asp"}, blankForms[table], fields)...)
	read, err := exchange.ReadForm(form, tables)
	if err != nil {
		return tables, err
	}
	return tables.Overlay(read.Pack), nil
}

func TestAFormsRefusalNamesItsFieldByItsLabel(t *testing.T) {
	long := strings.Repeat("a", exchange.MaxText+1)
	for _, c := range []struct{ table, field, value, want string }{
		{content.VesselTable, "move-1-dice", "lots", `Level 1 dice: "lots" is not dice`},
		{content.VesselTable, "move-3-dice", "", "Level 20 dice cannot be empty."},
		{content.VesselTable, "move-2", "\u200b", "Move of level 10 cannot be empty."},
		{content.VesselTable, "tenths", "9", "× in tenths must be a whole number"},
		{content.FoeTable, "depths", "deep", "Wanders at depths: "},
		{content.FoeTable, "verbs", long, "How it hits: "},
		{content.FoeTable, "text", long, "Description can be 2000 characters at most."},
		{content.TrapTable, "triggers", "", "What sets it off cannot be empty."},
		{content.EncounterTable, "number", "few", "How many: "},
		{content.EncounterTable, "above", "6", "Levels above depth must be"},
		{content.EncounterTable, "text", long, "How it behaves can be"},
		{content.RollTables, "rows", "6-5 Fog", "Rows: row 1: "},
	} {
		_, err := save(content.Builtin(), c.table, c.field, c.value)
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.field, err, c.want)
		}
	}
}

func TestNoFormMakesTwoRowsOfOneName(t *testing.T) {
	for table := range blankForms {
		tables := content.Builtin()
		for _, step := range []struct {
			entry, name string
			refused     bool
		}{
			{"", "Asp", false}, {"", "Newt", false}, {"newt", "ASP", true}, {"newt", "A\u200bsp", true},
			{"newt", "Eft", false}, {"newt", "EFT", false}, {"", "Eft", true}, {"", "Newt", false},
		} {
			var err error
			tables, err = save(tables, table, "entry", step.entry, "name", step.name)
			if (err != nil) != step.refused || step.refused && !strings.Contains(err.Error(), "already one called") {
				t.Errorf("%s: naming %q %q gives %v", table, step.entry, step.name, err)
			}
		}
		wantEqual(t, table+": new rows", 3, len(tables.Entries())-len(content.Builtin().Entries()))
	}
}

func TestAFileThatRepeatsANameIsWarnedOfAndATablesPreviewRefusesOne(t *testing.T) {
	want := []string{`More than one foe will be called "goblin".`}
	wantEqual(t, "warnings", want, mustImport(t, "id,name,level\nhob,goblin,2").Warnings)

	tables, err := save(content.Builtin(), content.RollTables, "entry", "weather", "name", "Skies")
	if err != nil {
		t.Fatal(err)
	}
	if err := rename(mustImport(t, "Rain\nFog"), "skies", tables); err == nil {
		t.Error("a second table was named Skies")
	}
}

func TestAFoesFormSetsItsMindAndKeepsWhatItLeavesOut(t *testing.T) {
	tables := content.Builtin()
	doings := tables.Foes.Get("goblin").Doings
	for _, step := range []struct {
		fields     []string
		mind       content.Mind
		implacable bool
	}{
		{[]string{"mind", "beast", "implacable", "yes"}, content.Beast, true},
		{nil, content.Beast, true},
		{[]string{"mind", "speaks"}, content.Speaking, true},
		{[]string{"mind", "none", "implacable", "no"}, content.Mindless, false},
	} {
		var err error
		if tables, err = save(tables, content.FoeTable, append(step.fields, "entry", "goblin")...); err != nil {
			t.Fatal(err)
		}
		foe := tables.Foes.Get("goblin")
		wantEqual(t, strings.Join(step.fields, " "),
			[]any{step.mind, step.implacable, doings}, []any{foe.Mind, foe.Implacable, foe.Doings})
	}
	if _, err := save(tables, content.FoeTable, "mind", "keen"); err == nil {
		t.Error("an unknown mind was saved")
	}
}

func rename(found exchange.Import, name string, base *content.Pack) error {
	return found.Rename(found.Pack.Tables[0], name, base)
}
