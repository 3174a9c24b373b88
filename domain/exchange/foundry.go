package exchange

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"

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

// looksLikeFoundrySource is a table as a compendium's sources keep it, in YAML.
var looksLikeFoundrySource = regexp.MustCompile(`(?m)^results: *\n\s*- +\w+:`)

func (in *importer) readFoundrySource(text []byte) (Import, error) {
	var file foundryTable
	if err := yaml.Load(text, &file, yamlLimits); err != nil {
		return Import{}, inPlainWords(err)
	}
	return in.importFoundry(file)
}

func (in *importer) readFoundry(text []byte) (Import, error) {
	var file foundryTable
	if err := decodeJSON(text, &file); err != nil {
		return Import{}, err
	}
	return in.importFoundry(file)
}

// wordlessRow stands for a result that has no words, so that the row keeps its place.
const wordlessRow = "(blank)"

func (in *importer) importFoundry(file foundryTable) (Import, error) {
	d := &draft{dice: tidy(file.Formula)}
	d.head = head{heading: tidy(file.Name), words: []line{{text: plainText(file.Description)}}}
	if total, ok := totalsIn(d.dice); ok && total.Least == total.Most {
		d.dice = strings.TrimSuffix(fmt.Sprintf("1d1%+d", total.Least-1), "+0") // its rows always apply
	}
	var wordless, unnamed runs
	for i, result := range file.Results {
		ends := result.Range
		if len(ends) != 2 || !ends[0].whole() || !ends[1].whole() || ends[0] > ends[1] {
			return Import{}, fmt.Errorf(`result %d: "range" must be two whole numbers, the lower first`, i+1)
		}
		totals := dice.Span{Least: int(ends[0]), Most: int(ends[1])}
		text := d.warnings.clip(fmt.Sprint("The row for ", totals), result.words())
		if strings.Trim(strings.ReplaceAll(text, unnamedLink, ""), " .,") == "" {
			text = wordlessRow
			wordless.add(totals)
		} else if strings.Contains(text, unnamedLink) {
			unnamed.add(totals)
		}
		d.rows = append(d.rows, draftRow{roll: roll{Span: totals}, cells: []string{text}})
	}
	if wordless != nil {
		d.warnings.add("The row for %s has no words, only a link or a picture, and reads %s.", wordless, wordlessRow)
	}
	if unnamed != nil {
		d.warnings.add("The row for %s links to something whose name is not in the file: %s.", unnamed, unnamedLink)
	}
	return in.importTables([]*draft{d})
}

func (r foundryResult) words() string {
	name, description := plainText(r.Name), cmp.Or(plainText(r.Description), plainText(r.Text))
	if description == unnamedLink && name != "" {
		return name
	}
	text := cmp.Or(description, name)
	if name != "" && name != text {
		text = name + ": " + description
	}
	return text
}
