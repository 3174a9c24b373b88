package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice/formula"
)

// ReadTable reads the rows of a roll table as they are pasted into a form, and returns its warnings.
// An empty title gives way to the text's own.
func ReadTable(title, text string) (*content.RollTable, []string, error) {
	title = tidy(title)
	if err := checkText(title, MaxName); err != nil {
		return nil, nil, fmt.Errorf("the title: %w", err)
	}
	rows, err := readText(strings.NewReader(text), MaxFile)
	if err != nil {
		return nil, nil, err
	}
	if rows = unfence(rows); looksLikeJSON.Match(rows) {
		return nil, nil, errors.New("this is JSON, not rows: import it as a file")
	}
	in := &importer{base: &content.Pack{}, title: untitled}
	table, err := in.draftTable(string(rows))
	if err == nil {
		table.Name = cmp.Or(title, table.Name)
		_, err = in.importTable(table)
	}
	if err != nil {
		return nil, nil, abridge(err)
	}
	return table, in.warnings, nil
}

// TableText writes a table's formula and rows, for a GM to edit and [ReadTable] to read back.
func TableText(t *content.RollTable) string {
	var text strings.Builder
	fmt.Fprintln(&text, tidy(t.Formula))
	for _, row := range t.Rows {
		fmt.Fprintf(&text, "%s: %s\n", row.Range, tidy(row.Text))
	}
	return text.String()
}

// draftTable reads a table's rows and whatever stands above them, from CSV or from lines of text.
func (in *importer) draftTable(text string) (*content.RollTable, error) {
	lines, err := splitLines(text)
	if err != nil {
		return nil, err
	}
	if err := pastNumberLimits(lines); err != nil {
		return nil, err
	}
	body, dice := lines, ""
	if len(lines) > 0 && lines[0].heads() {
		body = lines[1:]
		dice, _ = splitTitle(lines[0].whole)
	}
	if !mostly(body, line.written) {
		for s := range sheets(text) {
			if layout, ok := findLayout(s); ok {
				return layout.draft(s, &in.warnings)
			}
		}
		if err := pastSheetLimits(text, mostly(body, line.numbered)); err != nil {
			return nil, err
		}
	}
	// Dice in the title promise numbered rows, unless they have a total for each line.
	if mostly(body, line.numbered) && (!countThings(body) || dice != "" && totalsFor(dice, len(body)) == nil) {
		return draftNumbered(lines, &in.warnings)
	}
	above, rows, ok := splitHeader(text, &in.warnings)
	if !ok {
		above, rows = splitBare(lines, &in.warnings)
	}
	return draftBare(above, rows, &in.warnings)
}

// importTable names and finishes a draft.
func (in *importer) importTable(t *content.RollTable) (_ Import, err error) {
	if t.Name, err = in.warnings.title(cmp.Or(tidy(t.Name), in.freeTitle())); err != nil {
		return Import{}, err
	}
	t.ID = content.IDOf(t.Name)
	f, err := finishTable(t, &in.warnings)
	if err != nil {
		return Import{}, err
	}
	warnCoverage(t, f, &in.warnings)
	return Import{Kind: KindTable, Pack: &content.Pack{Tables: content.Table[content.RollTable]{t}}}, nil
}

// finishTable checks a table from any source, and returns its formula, which it is given if it has none.
func finishTable(t *content.RollTable, w *warnings) (*formula.Formula, error) {
	switch err := checkText(t.Text, MaxText); {
	case err != nil:
		return nil, fmt.Errorf("the description: %w", err)
	case len(t.Rows) == 0:
		return nil, errors.New("the table has no rows")
	case len(t.Rows) > MaxRows:
		return nil, tooMany("rows", MaxRows)
	}
	for i := range t.Rows {
		row := &t.Rows[i]
		row.Text = tidy(row.Text)
		if row.Range.Most >= formula.MaxTotal {
			return nil, fmt.Errorf("the row for %s: totals must be below %d", row.Range, formula.MaxTotal)
		}
		if err := checkResult(row.Text); err != nil {
			return nil, fmt.Errorf("the row for %s: %w", row.Range, err)
		}
	}
	t.Formula = tidy(t.Formula)
	if readDigitDice(t, w); t.Formula == "" {
		t.Formula = guessFormula(t.Rows, w)
	}
	f, err := formula.Parse(t.Formula)
	if err != nil {
		return nil, fmt.Errorf("the formula %s: %w", quote(t.Formula), err)
	}
	if !isDice(t.Formula) {
		return nil, fmt.Errorf("the formula %s rolls no dice", quote(t.Formula))
	}
	return f, nil
}

func checkResult(text string) error {
	if text == "" {
		return errors.New("the result is missing")
	}
	return checkText(text, MaxText)
}

// mostly reports whether at least half of a list passes a test, and at least one item.
func mostly[T any](list []T, test func(T) bool) bool {
	passed := 0
	for _, item := range list {
		if test(item) {
			passed++
		}
	}
	return passed > 0 && 2*passed >= len(list)
}
