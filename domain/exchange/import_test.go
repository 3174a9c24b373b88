package exchange_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"chamberlain/domain/content"
	"chamberlain/domain/exchange"
)

// fixture returns a file of testdata, with pairs of texts replaced.
func fixture(t testing.TB, name string, edits ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReplacer(edits...).Replace(string(text))
}

func tryImport(text string) (exchange.Import, error) {
	return exchange.Read("", strings.NewReader(text), content.Builtin())
}

func mustImport(t *testing.T, text string) exchange.Import {
	t.Helper()
	got, err := tryImport(text)
	if err != nil {
		t.Fatalf("%v, reading:\n%.400s", err, text)
	}
	return got
}

func wantEqual[T any](t *testing.T, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// wantRefusals takes texts by a part of the error that each should give.
func wantRefusals(t *testing.T, cases map[string]string) {
	t.Helper()
	for want, text := range cases {
		got, err := tryImport(text)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
		wantEqual(t, "what a refused file gives", exchange.Import{}, got)
	}
}

func TestEveryKindReadsTheSameHoweverItWasSaved(t *testing.T) {
	for name, kind := range map[string]string{
		"foes.csv": exchange.KindBestiary, "fen.yaml": exchange.KindPack, "crypt.json": exchange.KindLevel,
		"weather.csv": exchange.KindTable, "weather.txt": exchange.KindTable, "weather.json": exchange.KindTable,
	} {
		text := fixture(t, name)
		want := mustImport(t, text)
		wantEqual(t, name, kind, want.Kind)
		forms := map[string]string{
			"CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "CR": strings.ReplaceAll(text, "\n", "\r"),
			"empty lines": "\n" + strings.ReplaceAll(text, "\n", "\n\n"), "a fence": "```text\n" + text + "```\n",
		}
		for form, e := range map[string]encoding.Encoding{
			"a BOM": unicode.UTF8BOM, "Windows-1252": charmap.Windows1252,
			"UTF-16":   unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
			"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
			"UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		} {
			forms[form], _ = e.NewEncoder().String(text)
		}
		for form, text := range forms {
			wantEqual(t, name+" with "+form, want, mustImport(t, text))
		}
	}
}

func TestWhatIsNoImportIsRefused(t *testing.T) {
	wantRefusals(t, map[string]string{
		"the file is empty":     " \n",
		"larger than 1 MB":      strings.Repeat("a", exchange.MaxFile+1),
		"save the sheet as CSV": "PK\x03\x04",
		"line 2, column 3: there is a control character (U+001B)": "Rain\nFo\x1bg",
		"not a Foundry table":                   `{"heroes": []}`,
		"must be one object":                    `[{"results": []}]`,
		"line 2, column 16: the JSON is broken": "{\n  \"name\": \"A\", }",
		"nested more than 32 deep":              `{"results": ` + strings.Repeat("[", 20_000),
	})
}

func TestAFilesNameTitlesATableThatHasNoTitle(t *testing.T) {
	got, err := exchange.Read(`C:\games\Tavern_names.v2.txt`, strings.NewReader("The Eel\nThe Oar"), content.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, "the entry", content.Entry{ID: "tavern-names-v2", Name: "Tavern names.v2"}, got.Pack.Tables[0].Entry)
}
