package exchange

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"chamberlain/domain/sift"
)

// listRank takes a list for a table if dice are named, or if it has a die's length and a title to itself. A few
// bullets are as likely to be a kit or some advice.
func (r *tableReader) listRank(items int, numbered bool) rank {
	firstUnderHeading := r.head.heading != "" && (r.last() == nil || r.last().head.section != r.head.section)
	titled := r.head.title != "" || r.head.empty() && firstUnderHeading
	mentioned := slices.ContainsFunc(r.head.hints, func(dice string) bool { return faces(dice) == items })
	rollable := slices.Contains(commonDice, items) && (numbered || items > 6) || items > 20
	if r.head.dice != "" || mentioned || titled && rollable {
		return sure
	}
	return likely
}

func (r *tableReader) readList(lines []line) {
	var starts []int
	for i, l := range lines {
		if i == 0 || l.item && l.indent < lines[0].indent+2 {
			starts = append(starts, i)
		}
	}
	d := &draft{rank: r.listRank(len(starts), false)}
	d.list(d.fold(lines, starts))
	r.add(d)
}

// readBare drafts lines that nothing marks as rows.
func (r *tableReader) readBare(lines []line, doubt warnings) {
	d := &draft{rank: loose, warnings: doubt}
	if r.head.dice != "" {
		d.rank = sure
	}
	if at := slices.IndexFunc(lines[:min(2, len(lines)-1)], line.isHeader); at >= 0 {
		r.lead(lines[:at])
		d.warnings.add("Row %d is read as a header, not as a result.", lines[at].row)
		lines = lines[at+1:]
	}
	before, rows, after := remarksApart(lines)
	r.lead(before)
	groups := 1 + len(sift.Where(rows[1:], line.parted))
	untitled := r.head.empty() && r.head.heading == "" && r.head.dice == "" && d.warnings == nil
	switch above := r.head.doubtful(); {
	case above != nil && d.warnings == nil:
		d.warnings.add("Row %d, %s, is read as a title or a description. If it is a result, number the rows.",
			above.row, quote(above.text))
	case len(rows) == 1 && strings.Count(rows[0].text, ",") > 1:
		d.warnings.add("The table has one result. For several, give each a line of its own.")
	case untitled && (groups == 2 && len(rows) > 2 && rows[1].gap || inColumns(rows)):
		d.warnings.add("Row %d, %s, is read as a result. If it is a title or a header, start it with #.",
			rows[0].row, quote(rows[0].text))
	case groups > 1 && groups < len(rows):
		d.warnings.add("Empty lines part the rows into %d groups, which are read as one table. "+
			"For several, put a title that starts with # above each.", groups)
	}
	d.list(unquoted(rows))
	r.add(d)
	r.lead(after)
}

var rollWord = regexp.MustCompile(`(?i)\broll`)

func (l line) speaksOfRolls() bool { return rollWord.MatchString(l.text) }

// doubtful returns the line just above some bare results, if it could be one of them.
func (h head) doubtful() *line {
	if h.empty() || h.dice != "" {
		return nil
	}
	l := h.words[len(h.words)-1]
	speaks := strings.HasSuffix(l.raw, ":") || l.speaksOfRolls()
	if speaks || !l.prosy() && (h.heading == "" || h.section != l.row-1) && !capitals.MatchString(l.raw) {
		return nil
	}
	return &l
}

// unquoted takes off the marks that a sheet of one column puts round a cell with a comma, and round no other.
func unquoted(lines []line) []line {
	quoted := func(l line) bool { return quotedCell.MatchString(l.text) }
	asSaved := func(l line) bool { return quoted(l) == strings.ContainsAny(l.text, `,"`) }
	if every(lines, quoted) || !every(lines, asSaved) {
		return lines
	}
	for i, l := range lines {
		lines[i].text = strings.ReplaceAll(quotedCell.ReplaceAllString(l.text, "$1"), `""`, `"`)
	}
	return lines
}

var quotedCell = regexp.MustCompile(`^"((?:[^"]|"")*(?:,|"")(?:[^"]|"")*)"$`)

// remarksApart takes out the sentences that stand apart from a block of short results, and speak of them.
func remarksApart(lines []line) (before, rows, after []line) {
	if mostly(lines, line.prosy) || mostly(lines, line.parted) {
		return nil, lines, nil
	}
	stopped := every(lines, func(l line) bool { return strings.HasSuffix(l.text, ".") })
	for i, l := range lines {
		switch apart := (i == 0 || l.gap) && (i+1 == len(lines) || lines[i+1].gap); {
		case !apart || !l.prosy() || stopped && !l.speaksOfRolls():
			rows = append(rows, l)
		case rows == nil:
			before = append(before, l)
		default:
			after = append(after, l)
		}
	}
	return before, rows, after
}

// isHeader asks much of a single word, since "Name" or "Effect" could well be a result.
func (l line) isHeader() bool {
	word := keyword(strings.Trim(l.text, delimiters+`" `))
	return word == "result" || word == "results" || l.row == 1 && slices.Contains(resultHeadings, word)
}

// inColumns reports whether lines look like a sheet, whose first row is often a header.
func inColumns(lines []line) bool {
	return len(lines) > 1 && every(lines, func(l line) bool { return cellEdge.MatchString(l.raw) })
}

// list takes results that have no rolls.
func (d *draft) list(lines []line) {
	if d.listChances(lines) {
		return
	}
	d.by = byOrder
	for _, l := range lines {
		d.rows = append(d.rows, draftRow{cells: []string{l.text}})
	}
	if i := slices.IndexFunc(lines, line.numbered); mostly(lines, line.numbered) {
		d.warnings.add("Numbers such as the %s in row %d are read as quantities, not rolls. "+
			"If they are rolls, put a colon after each.", lines[i].roll, lines[i].row)
	} else if i >= 0 {
		d.warnings.add("Most rows have no number, so the %s in row %d is read as part of its text.",
			lines[i].roll, lines[i].row)
	}
}

var percentLine = regexp.MustCompile(`^(?:([\d.]+ ?%)[ :–—-]+(.+)|(.+?)[ :(–—-]+([\d.]+ ?%)\)?)$`)

// listChances takes lines such as "75% Rain" or "Rain (75%)", if all are so and they make a whole.
func (d *draft) listChances(lines []line) bool {
	weighed, total := draft{}, 0
	for _, l := range lines {
		parts := percentLine.FindStringSubmatch(l.text)
		if parts == nil {
			return false
		}
		share, err := parseWeight(parts[1] + parts[4])
		if err != nil && !errors.Is(err, errWeightDigits) {
			return false
		}
		weighed.fault(l.row, err)
		weighed.rows = append(weighed.rows, draftRow{weight: share, cells: []string{parts[2] + parts[3]}})
		total += share.hundredths
	}
	if d.faults = weighed.faults; total < 99*100 || total > 101*100 { // thirds are rounded
		return false
	}
	d.by, d.rows = byWeight, weighed.rows
	return true
}
