package exchange_test

import (
	"os"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/exchange"
)

func FuzzBestiary(f *testing.F) {
	fuzzRead(f, fixture(f, "foes.csv"), string(exchange.BestiaryTemplate()))
}
func FuzzPack(f *testing.F) {
	fuzzRead(f, fixture(f, "fen.yaml"), `{"foes": [{"name": "Asp", "levels": 2}]}`)
}
func FuzzFoundry(f *testing.F) { fuzzRead(f, fixture(f, "weather.json")) }
func FuzzWatabou(f *testing.F) { fuzzRead(f, fixture(f, "crypt.json")) }

func FuzzNote(f *testing.F) {
	seeds := []string{
		"|\n|-|\n|\n", "||1|2\n-+\n||0", "d4 A\n1 a 3 c\n2 b 4 d", "||1|2|\n|-|-|-|\n|1|a|b|\n|2|c|d|\n||e|",
	}
	files, err := os.ReadDir("testdata/tables")
	if err != nil {
		f.Fatal(err)
	}
	for _, file := range files {
		seeds = append(seeds, fixture(f, "tables/"+file.Name()))
	}
	fuzzRead(f, seeds...)
}

// fuzzRead holds that whatever is read can be kept in a game.
func fuzzRead(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		switch got, err := tryImport(text); {
		case err != nil:
		case got.Kind == exchange.KindLevel:
			checkSurvey(t, got.Survey)
		default:
			got.Pack.Tables = append(got.Pack.Tables, got.Spare...)
			checkKeeps(t, got.Pack)
		}
	})
}

func FuzzTable(f *testing.F) {
	for _, seed := range []string{
		fixture(f, "weather.txt"), fixture(f, "weather.csv"),
		"d2 Coin\nHeads\nTails", "min;max;weight;text\n1;2;3;A", "44: A",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if table, _, err := exchange.ReadTable("", text); err == nil {
			checkReadsBack(t, table)
		}
	})
}

func checkReadsBack(t *testing.T, table *content.RollTable) {
	t.Helper()
	text := exchange.TableText(table)
	again, _, err := exchange.ReadTable(table.Name, text)
	if err != nil {
		t.Fatalf("reading back %q: %v", text, err)
	}
	wantEqual(t, "the formula read back", table.Formula, again.Formula)
	wantEqual(t, "the rows read back", table.Rows, again.Rows)
}

func checkKeeps(t *testing.T, pack *content.Pack) {
	text, err := pack.YAML()
	if err == nil {
		pack, err = content.ParsePack(text)
	}
	if err == nil {
		_, err = content.Builtin().With(pack)
	}
	if err != nil {
		t.Fatalf("%v, keeping:\n%s", err, text)
	}
}

func checkSurvey(t *testing.T, survey *dungeon.Survey) {
	level := survey.Level
	if max(level.Width, level.Height) > dungeon.MaxSide {
		t.Fatalf("the level is %d × %d", level.Width, level.Height)
	}
	for _, p := range level.Bounds().Points() {
		if (level.Tile(p) == dungeon.Doorway) != (level.Spot(p).Door != nil) {
			t.Fatalf("the door and the tile at %s disagree", p)
		}
	}
	for _, note := range survey.Notes {
		if level.Tile(note.At).Solid() {
			t.Fatalf("the note at %s is not on the floor", note.At)
		}
	}
}
