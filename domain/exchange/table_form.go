package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"chamberlain/domain/content"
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
	if looksLikeJSON.Match(unfence(rows)) {
		return nil, nil, errors.New("this is JSON, not rows: import it as a file")
	}
	in := &importer{base: &content.Pack{}, title: untitled}
	var found Import
	if d, ok := draftAsWritten(string(rows)); ok {
		found, err = in.importTables([]*draft{d})
	} else {
		found, err = in.readTables(string(rows))
	}
	switch {
	case err != nil:
		return nil, nil, abridge(err)
	case found.Kind == KindTables:
		return nil, nil, fmt.Errorf("there are %d tables here: import them together, under Files",
			len(found.Pack.Tables))
	}
	table := found.Pack.Tables[0]
	table.Name = cmp.Or(title, table.Name)
	table.ID = content.IDOf(table.Name)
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

// draftAsWritten reads what [TableText] wrote. No mark in it is markup, so a table is saved just as it was shown.
func draftAsWritten(text string) (*draft, bool) {
	dice, rows, _ := strings.Cut(strings.TrimSpace(text), "\n")
	d := &draft{dice: tidy(dice)}
	for row := range strings.Lines(rows) {
		roll, result, _ := strings.Cut(tidy(row), ": ")
		if checkResult(result) != nil || d.roll(roll, result) != nil {
			return nil, false
		}
	}
	return d, isDice(d.dice)
}
