package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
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

// headed starts a table from the lines above its rows. The first name and the first formula are its
// own, and other words describe it.
func headed(above []string) *content.RollTable {
	table := &content.RollTable{}
	var description []string
	for _, text := range above {
		dice, name := splitTitle(text)
		table.Formula = cmp.Or(table.Formula, dice)
		if table.Name == "" {
			table.Name = name
		} else {
			description = append(description, name)
		}
	}
	// Other tools write a description's line breaks as escapes.
	table.Text = tidy(strings.ReplaceAll(strings.Join(description, " "), `\n`, " "))
	return table
}

var (
	bracketedEnd = regexp.MustCompile(`^(.+) \(([^()]+)\):?$`)
	spacedTimes  = regexp.MustCompile(`(?i)(d[\d%]+) +x +(\d)`) // which the notation would take for exploding
)

// splitTitle takes apart "d100 Weather" or "Weather (d100)". Either part may be missing.
func splitTitle(title string) (dice, name string) {
	const ornament = "#:-–— "
	title = spacedTimes.ReplaceAllString(strings.TrimLeft(title, "# "), "$1 * $2")
	for end := min(len(title), formula.MaxLength*2); end > 0; end = strings.LastIndexAny(title[:end], " :") {
		if isDice(title[:end]) {
			return title[:end], strings.Trim(title[end:], ornament)
		}
	}
	if parts := bracketedEnd.FindStringSubmatch(title); parts != nil && isDice(parts[2]) {
		return parts[2], parts[1]
	}
	return "", strings.Trim(title, ornament)
}

// isDice reports whether text is a formula, and more than arithmetic.
func isDice(text string) bool {
	_, err := formula.Parse(text)
	return err == nil && strings.ContainsAny(text, "dD")
}

// isDie reports whether a formula is one plain die of some sides.
func isDie(dice string, sides int) bool {
	dice = strings.TrimPrefix(strings.ToLower(strings.Replace(dice, "%", "100", 1)), "1")
	return dice == fmt.Sprintf("d%d", sides)
}

// guessFormula returns the dice whose totals run as the rows do.
func guessFormula(rows []content.RollRow, w *warnings) string {
	all := extent(rows)
	least, most := all.Least, all.Most
	switch {
	case least == 0:
		return fmt.Sprintf("1d%d-1", most+1)
	case least >= 2 && least <= 4 && most%least == 0 && slices.Contains([]int{4, 6, 8, 10, 12, 20}, most/least):
		dice := fmt.Sprintf("%dd%d", least, most/least)
		w.add("No dice are named, so rows from %d to %d are rolled with %s.", least, most, dice)
		return dice
	}
	return fmt.Sprintf("1d%d", most)
}

// warnCoverage names the totals that have no row or several, and the rows that no total reaches.
// None is a fault, since each can be meant.
func warnCoverage(t *content.RollTable, f *formula.Formula, w *warnings) {
	odds, err := f.Distribution()
	if err != nil {
		w.add("The rows cannot be checked against %s: %v", t.Formula, err)
		return
	}
	var gaps, overlaps, unreached runs
	rows := make([]int, len(odds.Chances)) // how many hold each total
	for _, row := range t.Rows {
		reached := false
		for total := max(row.Range.Least, odds.Min()); total <= min(row.Range.Most, odds.Max()); total++ {
			rows[total-odds.Least]++
			reached = reached || odds.Chance(total) > 0
		}
		if !reached {
			unreached.add(row.Range)
		}
	}
	for total := range odds.All() {
		switch rows[total-odds.Least] {
		case 0:
			gaps.add(single(total))
		case 1:
		default:
			overlaps.add(single(total))
		}
	}
	if overlaps != nil {
		w.add("Rows overlap at %s, where each of them applies.", overlaps)
	}
	if gaps != nil {
		w.add("There is a gap at %s, which no row covers.", gaps)
	}
	if unreached != nil {
		w.add("%s never rolls %s.", t.Formula, unreached)
	}
}

// runs are numbers, with neighbours joined into spans.
type runs []dice.Span

func (r *runs) add(span dice.Span) {
	if last := len(*r) - 1; last >= 0 && (*r)[last].Most+1 == span.Least {
		(*r)[last].Most = span.Most
	} else {
		*r = append(*r, span)
	}
}

func (r runs) String() string {
	var spans []string
	for _, span := range r[:min(len(r), maxListed)] {
		spans = append(spans, span.String())
	}
	if more := len(r) - maxListed; more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(spans, ", "), more)
	}
	return strings.Join(spans, ", ")
}
