package exchange_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"chamberlain/domain/content"
	"chamberlain/domain/exchange"
)

const duelYAML = `heroes:
  - {name: Zoë, st: 12, dx: 12, iq: 12, hp: 23, weapon: 2, armour: 2}
foes:
  - level: 5
actions: [fight]
dice: [1, 69, 75, 5]
`

const duelJSON = `{
	"heroes": [{"name": "Zoë", "st": 12, "dx": 12, "iq": 12, "hp": 23, "weapon": 2, "armour": 2}],
	"foes": [{"level": 5}],
	"actions": ["fight"],
	"dice": [1, 69, 75, 5]
}`

func readFight(text string) (*exchange.FightFile, error) {
	return exchange.ReadFight(strings.NewReader(text), content.Builtin())
}

func editedDuel(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(duelYAML) }

func playFight(t *testing.T, text string) exchange.FightResult {
	t.Helper()
	file, err := readFight(text)
	if err != nil {
		t.Fatal(err)
	}
	result, err := file.Play(content.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestAFightFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	twelve := new(exchange.Whole(12))
	want := &exchange.FightFile{
		Heroes: []exchange.FightHero{{Name: "Zoë", ST: twelve, DX: twelve, IQ: twelve, HP: new(exchange.Whole(23)),
			Weapon: 2, Armour: 2}},
		Foes: []exchange.FightFoe{{Level: new(exchange.Whole(5))}}, Actions: []string{"fight"},
		Dice: []exchange.Whole{1, 69, 75, 5},
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(duelJSON)
	windows, _ := charmap.Windows1252.NewEncoder().String(duelYAML)
	for form, text := range map[string]string{
		"YAML": duelYAML, "JSON with tabs": duelJSON, "UTF-16": utf16, "Windows-1252": windows,
		"a BOM and CRLF":          "\ufeff" + strings.ReplaceAll(duelJSON, "\n", "\r\n"),
		"numbers spelt otherwise": editedDuel("st: 12", `st: "12"`, "dx: 12", "dx: 12.0", "iq: 12", "iq: 012"),
	} {
		got, err := readFight(text)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v (-want +got):\n%s", form, err, diff)
		}
	}
}

func TestEveryEscapeOfJSONIsUnderstood(t *testing.T) {
	file, err := readFight(strings.Replace(duelJSON, "Zoë", `Zo\u00eb \ud83d\udc09 \"a\/b\" \\`, 1))
	if want := `Zoë 🐉 "a/b" \`; err != nil || file.Heroes[0].Name != want {
		t.Errorf("read %+v, %v; want the name %s", file, err, want)
	}
}

func TestAFaultInAFightFileIsNamedInPlainWords(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{" \n", "the file is empty"},
		{"# to do\n", "the file holds only comments"},
		{strings.Repeat(" ", 1<<20+1), "the file is larger than 1 MB"},
		{"[1]", "line 1: names with their values are needed here"},
		{duelJSON + "\n" + duelJSON, "line 7: neither JSON nor YAML: the file goes on after its end"},
		{editedDuel("  - level", "\t- level"),
			"line 4: neither JSON nor YAML: a character is out of place, such as a tab in the indentation"},
		{editedDuel("armour", "armor"), `line 2: there is no field "armor"`},
		{editedDuel("[fight]", "fight"), "line 5: a list is needed here"},
		{editedDuel("Zoë", "[Zoë]"), "line 2: text is needed here"},
		{editedDuel("69", "null"), "line 6: item 2 of the list is empty"},
		{editedDuel("level: 5", "level: 2.5"), `line 4: "2.5" is not a whole number`},
		{editedDuel("level: 5", "level: [5]"), "line 4: a whole number is needed here"},
		{editedDuel("level: 5", "level: 11"), "foe 1: level must be from 1 to 10, not 11"},
		{editedDuel("level: 5", "{level: 5, kind: gazebo}"), `foe 1: there is no kind "gazebo"`},
		{editedDuel("armour: 2", "spells: {wish: 1}"), `hero 1: there is no spell "wish"`},
		{editedDuel("st: 12, ", "", "dx: 12", "dx: 19"),
			"hero 1: st is missing; give a number from 1 to 18\nhero 1: dx must be from 1 to 18, not 19"},
		{editedDuel("iq: 12", "iq: 0"), "hero 1: iq must be from 1 to 18, not 0"},
		{editedDuel("iq: 12", "iq: null"), "hero 1: iq is missing; give a number from 1 to 18"},
		{editedDuel("level: 5", "kind: giant-spider"), "foe 1: level is missing; give a number from 1 to 10"},
		{"foes: [{level: 1}]", "the heroes are missing; list from 1 to 6"},
	} {
		if _, err := readFight(c.text); err == nil || err.Error() != c.want {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestARefusedActionIsReportedAndPlayGoesOn(t *testing.T) {
	result := playFight(t, editedDuel("[fight]", "[dance, cast fireball, cast wish, ' FIGHT ']"))
	var refused []int
	for _, r := range result.Refused {
		refused = append(refused, r.Action)
	}
	if !cmp.Equal(refused, []int{1, 2, 3}) || result.DiceUsed != 4 || result.Heroes[0].HP != 17 {
		t.Errorf("the result is %+v, want three refusals and then the round", result.Refused)
	}
}

func TestFoesOfMoreThanFourKindsAreReportedInTheFilesOrder(t *testing.T) {
	var foes []string
	var want []exchange.FoeResult
	for _, level := range []int{5, 1, 5, 2, 3, 4} {
		foes, want = append(foes, fmt.Sprint("level: ", level)), append(want, exchange.FoeResult{HP: 3 * level})
	}
	result := playFight(t,
		editedDuel("level: 5", strings.Join(foes, "\n  - "), "[fight]", "[]", "69, 75, 5", "1, 1, 1, 1, 1"))
	if diff := cmp.Diff(want, result.Foes); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
