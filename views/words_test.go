package views

import (
	"strings"
	"testing"

	"chamberlain/domain/content"
)

func TestOnlyAJournalLinesFiguresAreSetInBoldAndNoTextIsLost(t *testing.T) {
	for text, want := range map[string]string{
		"Pell hits for 6, and has 12.": "Pell hits for [6], and has [12].",
		"3 orcs meet a ward of +2":     "[3] orcs meet a ward of [+2]",
		"ゴブリン  rolls d20: 7":           "ゴブリン  rolls d20: [7]",
		"":                             "",
	} {
		var got strings.Builder
		for _, r := range runs(text) {
			if r.Figure {
				r.Text = "[" + r.Text + "]"
			}
			got.WriteString(r.Text)
		}
		if got.String() != want {
			t.Errorf("got %q, want %q", &got, want)
		}
	}
}

func TestSpellsHaveTheirKeys(t *testing.T) {
	keys := ""
	for _, spell := range content.Spells {
		keys += spellKeys[spell.Spell]
	}
	if keys != "pflwthcm" {
		t.Errorf("in the menu's order, the keys are %q", keys)
	}
}
