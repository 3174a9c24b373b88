package content

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheBuiltInTablesLoad(t *testing.T) {
	if _, err := Load(tables); err != nil {
		t.Fatal(err)
	}
}

// loadWith loads the built-in items and one more file.
func loadWith(t *testing.T, text string) error {
	t.Helper()
	items, err := fs.ReadFile(tables, "tables/items.yaml")
	if err != nil {
		t.Fatal(err)
	}
	_, err = Load(fstest.MapFS{"items.yaml": {Data: items}, "more.yaml": {Data: []byte(text)}})
	return err
}

// These rows are sound. Each case below spoils one of them by one replacement.
const soundRows = `
foes:
  - {id: imp, name: Imp, icon: imp, text: Small., levels: 1-2, number: 1-4, depths: 1-2, row: front, traits: [poison]}
  - {id: king, name: King, icon: crown, text: Big., levels: 6, number: 1, row: back, ` +
	`boss: {hp: 90, drops: [key], falls: Down.}}
vessels:
  - id: newt
    name: Newt
    icon: newt
    text: Damp.
    primary: DEX
    hit-die: 6
    moves:
      - {name: Nip, dice: 1d4, ability: STR, rider: poisons}
      - {name: Lash, dice: 2d4, ability: DEX}
      - {name: Spit, dice: 3d4, ability: DEX}
      - {name: Leap, dice: 4d4, ability: DEX}
      - {name: Gulp, dice: 5d4, ability: DEX}
traps:
  - {id: dart, name: Dart, icon: dart, text: Sharp., strikes: one, damage: 1d6, triggers: [a wire], springs: [Thud.]}
encounters:
  - id: toll
    name: Toll
    icon: coins
    text: Wants paying.
    disposition: neutral
    sights: [A bar across the way.]
    band: [{foes: [imp]}]
    choices:
      - {id: pay, label: Pay, gold: 5, then: [{do: give, items: [dagger]}, {do: settle}]}
`

func TestFaultyYAMLIsRefusedWithItsRowAndCause(t *testing.T) {
	if err := loadWith(t, soundRows); err != nil {
		t.Fatalf("the sound rows are refused: %v", err)
	}
	for _, tc := range []struct{ sound, faulty, row, cause string }{
		{"levels: 1-2", "levels: lots", "line 3", `"lots" is not a number`},
		{"row: front", "rank: front", "line 3", "rank"},
		{"dice: 2d4", "dice: 2d1", "line 14", `"2d1" is not dice`},
		{"id: king", "id: King", `foe "King"`, "lower-case"},
		{"id: king", "id: imp", `foe "imp"`, "used twice"},
		{"name: Imp, ", "", `foe "imp"`, "needs a name"},
		{"levels: 1-2", "levels: 1-11", `foe "imp"`, "levels must lie from 1 to 10"},
		{"number: 1-4", "number: 0-4", `foe "imp"`, "number must lie"},
		{"depths: 1-2", "depths: 1-3", `foe "imp"`, "at depth 3"},
		{"row: front", "row: middle", `foe "imp"`, `row is "middle"`},
		{"[poison]", "[flying]", `foe "imp"`, `no trait "flying"`},
		{"[poison]", "[spellcasting]", `foe "imp"`, "spells and the spellcasting trait"},
		{"[poison]", "[spellcasting], spells: [milwa]", `foe "imp"`, `spell is "milwa"`},
		{"[poison]", "[summoning], summons: [ghost]", `foe "imp"`, `no foe "ghost"`},
		{"drops: [key]", "drops: [orb]", `foe "king"`, `no item "orb"`},
		{"row: back", "row: back, traits: [capturable]", `foe "king"`, "neither capturable"},
		{"primary: DEX", "primary: LUCK", `vessel "newt"`, `primary is "LUCK"`},
		{"hit-die: 6", "hit-die: 6\n    tenths: 5", `vessel "newt"`, "tenths"},
		{"- {name: Gulp, dice: 5d4, ability: DEX}", "", `vessel "newt"`, "needs 5 moves"},
		{"rider: poisons", "rider: burns", `vessel "newt"`, `no rider "burns"`},
		{"damage: 1d6, ", "", `trap "dart"`, "does nothing"},
		{"disposition: neutral", "disposition: neutral\n    where: [attic]", `encounter "toll"`,
			`no chamber type "attic"`},
		{": neutral", ": neutral\n    min-depth: 4\n    max-depth: 3", `encounter "toll"`, "from 4 to 10"},
		{"{foes: [imp]}", "{foes: [imp], monster: newt}", `encounter "toll"`, "either foes or a monster"},
		{"gold: 5", "gold: -5", `encounter "toll"`, "cannot be negative"},
		{"gold: 5", "check: dx", `encounter "toll"`, "check and else"},
		{"do: give", "do: juggle", `encounter "toll"`, `no effect "juggle"`},
		{"{do: settle}", "{do: settle}, {say: Bye.}", `encounter "toll"`, "must be the last"},
		{"traps:", "traps:\n  - null", "trap 1", "is empty"},
	} {
		err := loadWith(t, strings.Replace(soundRows, tc.sound, tc.faulty, 1))
		if err == nil || !strings.Contains(err.Error(), tc.row) || !strings.Contains(err.Error(), tc.cause) {
			t.Errorf("%q for %q: error is %v, want %s and %s", tc.faulty, tc.sound, err, tc.row, tc.cause)
		}
	}
}

func TestEveryFaultIsReportedAtOnce(t *testing.T) {
	err := loadWith(t, strings.NewReplacer("[poison]", "[flying]", "rider: poisons", "rider: burns").Replace(soundRows))
	if err == nil || !strings.Contains(err.Error(), "flying") || !strings.Contains(err.Error(), "burns") {
		t.Errorf("error is %v, want both faults", err)
	}
}
