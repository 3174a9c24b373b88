package vault

import (
	"errors"
	"html"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	markdown "github.com/yuin/goldmark/extension"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

func TestAFileNameIsSafeEverywhere(t *testing.T) {
	for title, want := range map[string]string{
		"The Abbot's Cell": "The Abbot's Cell", "../../etc/passwd": "etc passwd", `C:\Crypt?`: "C Crypt",
		"..": "Untitled", "": "Untitled", ".obsidian": "obsidian", "Wait... ": "Wait", "nul": "_nul",
		"COM1. The Well": "_COM1. The Well", "a#b^c[d]|e": "a b c d e", "map.png": "map png", "St. Orm": "St. Orm",
		"one\ntwo\u202e": "one two", "e\u0301": "é", "ゴブリン 🐉": "ゴブリン 🐉",
		"a" + strings.Repeat("ゴ", 40): "a" + strings.Repeat("ゴ", 19),
	} {
		if got := FileName(title); got != want {
			t.Errorf("%q is named %q, want %q", title, got, want)
		}
	}
}

func TestNoTwoFilesHaveOneNameInAnyCaseOrFolder(t *testing.T) {
	v := New(io.Discard, "A vault")
	var got []string
	for i, title := range []string{"Orm (2)", "Orm", "ORM", "orm?", "Orm (3)"} {
		got = append(got, v.Note(strings.Repeat("a", i), title).name)
	}
	if want := []string{"Orm (2)", "Orm", "ORM (3)", "orm (4)", "Orm (3) (2)"}; !slices.Equal(got, want) {
		t.Errorf("they are named %q, want %q", got, want)
	}
}

func drawn(t *testing.T, text Markdown) string {
	t.Helper()
	var page strings.Builder
	if err := goldmark.New(goldmark.WithExtensions(markdown.GFM)).Convert([]byte(text), &page); err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(page.String())
}

func TestAnyTextReadsAsItWasTyped(t *testing.T) {
	pieces := strings.Fields(`a 1 1. 2) - --- + = == * _ ~~ # > < <b> [ ]] ( ) ! | \ ^ $ % & &amp; &#35; : :/ . ` + "`")
	s := new(dice.NewStream(1, "text"))
	for range 3000 {
		var typed string
		for range s.Die(6) {
			typed += dice.Pick(s, pieces) + dice.Pick(s, []string{"", "", " ", "\n"})
		}
		typed = strings.TrimSpace(typed)
		page := drawn(t, Text(typed))
		words := strings.TrimSuffix(strings.TrimPrefix(page, "<p>"), "</p>")
		if strings.Contains(words, "<") || html.UnescapeString(words) != typed {
			t.Fatalf("%q is written %q, and drawn %q", typed, Text(typed), page)
		}
	}
}

func TestObsidiansOwnMarksAreEscaped(t *testing.T) {
	const want = `\[\[a\]\] \#b \^c \$d\$ \%\%e\%\% \=\=f\=\= 5% g\:\: h`
	if got := Text("[[a]] #b ^c $d$ %%e%% ==f== 5% g:: h"); got != want {
		t.Errorf("it is written %s", got)
	}
}

func TestARollTableIsWrittenForDiceRoller(t *testing.T) {
	got := RollTable(&content.RollTable{
		Entry: content.Entry{Name: "Rain | shine"}, Formula: "2d6",
		Rows: []content.RollRow{
			{Range: dice.Span{Least: 2, Most: 11}, Text: "Wet | cold\nand dark"},
			{Range: dice.Span{Least: 12, Most: 12}, Text: "Dry"},
		},
	}, func(content.Link) (File, bool) { return File{}, false })
	const want = `| dice: 2d6 | Rain \| shine |
| --- | --- |
| 2-11 | Wet \| cold and dark |
| 12 | Dry |

^table`
	if got != want || !strings.Contains(drawn(t, got), "<td>Wet | cold and dark</td>") {
		t.Errorf("it is written\n%s", got)
	}
}

func TestAFailureToWriteIsReported(t *testing.T) {
	reader, writer := io.Pipe()
	reader.Close()
	v := New(writer, "A vault")
	v.Store(v.Picture("", "A map", ".png"), make([]byte, 1<<16))
	if err := v.Close(); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("it closes with %v", err)
	}
}
