package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// A foundryTable is a RollTable as Foundry VTT exports it. Its weights only serve Foundry's editor
// in making the ranges, so they are not read.
type foundryTable struct {
	Name, Description, Formula string
	Results                    []foundryResult
}

type foundryResult struct {
	Range             []jsonNumber
	Text              string // up to v12
	Name, Description string // from v13
}

func (in *importer) readFoundry(text []byte) (Import, error) {
	var file foundryTable
	if err := decodeJSON(text, &file); err != nil {
		return Import{}, err
	}
	if len(file.Results) > MaxRows {
		return Import{}, tooMany("rows", MaxRows)
	}
	table := &content.RollTable{Formula: file.Formula}
	table.Name, table.Text = file.Name, plainText(file.Description)
	for i, result := range file.Results {
		row, err := result.row()
		if err != nil {
			return Import{}, fmt.Errorf("result %d: %w", i+1, err)
		}
		table.Rows = append(table.Rows, row)
	}
	return in.importTable(table)
}

func (r foundryResult) row() (content.RollRow, error) {
	if len(r.Range) != 2 || !r.Range[0].whole() || !r.Range[1].whole() || r.Range[0] < 0 || r.Range[0] > r.Range[1] {
		return content.RollRow{}, errors.New(`"range" must be two whole numbers from 0 up, the lower first`)
	}
	name, description := plainText(r.Name), cmp.Or(plainText(r.Description), plainText(r.Text))
	text := cmp.Or(description, name)
	if name != "" && name != text {
		text = name + ": " + description
	}
	return content.RollRow{Range: dice.Span{Least: int(r.Range[0]), Most: int(r.Range[1])}, Text: text}, nil
}

// Foundry's own markup: @UUID[Item.x]{Rope} and [[/r 2d6]]{label}, the labels being optional.
var (
	foundryLabel = regexp.MustCompile(`(?:@\w+\[[^\]]*\]|\[\[[^\]]*\]\])\{([^}]*)\}`)
	foundryRoll  = regexp.MustCompile(`\[\[(?:/\w+ )?([^\]]*)\]\]`)
)

// plainText reduces Foundry's rich text to the words that it shows.
func plainText(rich string) string {
	var words strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(rich))
	for hidden := false; tokens.Next() != html.ErrorToken; {
		token := tokens.Token()
		switch token.DataAtom {
		case atom.Script, atom.Style:
			hidden = token.Type == html.StartTagToken
		case atom.P, atom.Br, atom.Hr, atom.Div, atom.Li, atom.Td, atom.Th, atom.Dt, atom.Dd, atom.Blockquote,
			atom.Section, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
			words.WriteByte(' ')
		}
		if token.Type == html.TextToken && !hidden {
			words.WriteString(token.Data)
		}
	}
	return tidy(foundryRoll.ReplaceAllString(foundryLabel.ReplaceAllString(words.String(), "$1"), "$1"))
}
