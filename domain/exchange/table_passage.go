package exchange

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"chamberlain/domain/dice/formula"
)

// passage returns how many lines belong with the first: as far as a heading, a grid, the end of a list or a title.
func passage(lines []line) int {
	listing, counted := lines[0].item, lines[0].numbered()
	dice, _ := splitTitle(lines[0].text)
	full := faces(dice) + 1
	for i := 1; i < len(lines); i++ {
		l, edge := lines[i], lines[i].gap && lines[i].indent < 2
		switch {
		case l.part != wordsPart, edge && l.item != listing && (listing || !l.numbered()):
			return i
		case listing && titlesList(lines[i:]) && !lines[0].item, l.gap && !counted && i > 2 && countsFromOne(lines[i:]):
			return i
		case l.gap && plainlyTitles(lines[i:]), l.indent < lines[i-1].indent && outlines(lines[i:]):
			return i
		case l.namesDice() && (i == full && diceFit(lines[i:]) || diceTitle(lines[i:])):
			return i
		}
		listing, counted = listing || l.item, counted || l.numbered()
	}
	return len(lines)
}

// titlesList reports whether the first of some lines is a name between two lists, and not the end of a wrapped item.
func titlesList(lines []line) bool {
	l := lines[0]
	return len(lines) > 1 && lines[1].item && !lines[1].numbered() && !l.item && l.indent == 0 && !lowerCase(l.text) &&
		!strings.HasSuffix(l.text, ".")
}

// countsFromOne reports whether numbered rows start at the first line, or below it if that is their title.
func countsFromOne(lines []line) bool {
	if !lines[0].numbered() {
		lines = lines[1:]
	}
	return len(lines) > 1 && lines[0].totals.Least == 1 && lines[1].follows(lines[0].number)
}

func (l line) namesDice() bool {
	dice, _ := splitTitle(l.text)
	return dice != "" && !l.item && (!l.numbered() || dice == l.text)
}

// faces returns how many rows some dice would number.
func faces(dice string) int {
	if dice == "" {
		return 0
	}
	span := reach(dice)
	return span.Most - span.Least + 1
}

var bold = regexp.MustCompile(`^(\*\*[^*]+\*\*|__[^_]+__):?$`)

// plainlyTitles reports whether the first of some lines is set as a title: in bold, with a colon, or outdented.
func plainlyTitles(lines []line) bool {
	l := lines[0]
	return len(lines) > 1 && !l.numbered() && !l.item &&
		(strings.HasSuffix(l.text, ":") || bold.MatchString(l.raw) && !bold.MatchString(lines[1].raw) || outlines(lines))
}

func outlines(lines []line) bool {
	return len(lines) > 2 && !lines[0].numbered() && !lines[0].item && lines[1].indent >= lines[0].indent+2 &&
		lines[2].indent == lines[1].indent && !lines[1].item
}

// diceFit reports whether the dice of the first line have a total for each line of the paragraph below it.
func diceFit(lines []line) bool {
	dice, _ := splitTitle(lines[0].text)
	n, want := 0, faces(dice)
	for _, l := range lines[1:min(len(lines), MaxRows+2)] {
		if l.part != wordsPart || n >= want && (l.gap || l.namesDice()) || n > 0 && l.gap && !lines[1].gap {
			break
		}
		if n++; n > want {
			break
		}
	}
	return n == want || formula.ByDigits[sides(dice)] != "" && n == sides(dice)%10*(sides(dice)%10)
}

// diceTitle tells "2d6 Reaction" within a passage from a result such as "2d6 goblins".
func diceTitle(lines []line) bool {
	dice, name := splitTitle(lines[0].text)
	if len(lines) < 2 {
		return false
	}
	if next := lines[1]; next.numbered() && !next.counts() || next.numbered() && !lowerCase(name) {
		return next.totals.Least == reach(dice).Least || next.totals.Least == 11 && sides(dice) == 66
	}
	return lines[0].gap && (diceFit(lines) && !lines[1].gap || !lowerCase(name) && strings.ContainsAny(dice[:1], "dD"))
}

// readPassage drafts the tables of a passage. It leads up to something if a table may follow straight on.
func (r *tableReader) readPassage(lines []line, leads bool) {
	if lines[0].namesDice() && lines[0].numbered() {
		lines[0].number = number{} // "1 + 1d6" is a formula
	}
	lines = settle(lines)
	title, doubt := r.titleOf(lines)
	body, dice := lines[title:], r.head.dice
	if title > 0 {
		dice, _ = splitTitle(lines[0].text)
	}
	first := slices.IndexFunc(lines, func(l line) bool { return l.item })
	switch {
	case numbersRows(body, dice) && (first < 0 || lines[first].numbered() || slices.ContainsFunc(lines[:first], line.numbered)):
		for first = slices.IndexFunc(lines, line.numbered); first >= 0; first = slices.IndexFunc(lines, line.numbered) {
			r.lead(lines[:first])
			lines = lines[first+r.readNumbered(lines[first:]):]
		}
		r.lead(lines)
	case first >= 0 && (first <= 1 || r.note || mostly(lines, func(l line) bool { return l.item })) && !lines[first].numbered():
		r.lead(lines[:first])
		r.readList(lines[first:])
	case title > 0 && dice != "" && diceFit(lines), !r.isProse(body, leads && title == 0):
		r.lead(lines[:title])
		r.readBare(body, doubt)
	default:
		r.lead(lines)
	}
}

func (r *tableReader) lead(lines []line) {
	for _, l := range lines {
		r.above(l)
	}
}

// titleOf returns 1 if a passage opens with a title, and a warning if that could as well be a result.
func (r *tableReader) titleOf(lines []line) (title int, doubt warnings) {
	dice, name := splitTitle(lines[0].text)
	switch {
	case plainlyTitles(lines), lines[0].namesDice() && name == "":
		return 1, nil
	case !lines[0].namesDice():
		return 0, nil
	}
	oneDie := strings.ContainsAny(dice[:1], "dD")
	likeAResult := lowerCase(name) || !oneDie && slices.ContainsFunc(lines[1:], line.namesDice)
	headed := r.head.heading != "" && r.head.empty() && len(r.drafts) == 0 && !lines[0].gap
	if !diceFit(lines) && (likeAResult && !oneDie || headed && !diceTitle(lines)) {
		return 0, nil
	}
	if likeAResult {
		doubt.add("Row %d, %s, is read as the title. If it is a result, put a title that starts with # above it.",
			lines[0].row, quote(lines[0].text))
	}
	return 1, doubt
}

var secondSentence = regexp.MustCompile(`\pL[.!?] \p{Lu}`)

// isProse tells running text from results that stand one to a line.
func (r *tableReader) isProse(lines []line, leads bool) bool {
	wrapped := 0
	for i := 1; i < len(lines); i++ {
		if !lines[i].gap && lowerCase(lines[i].text) && len(lines[i-1].text) > MaxName && !lowerCase(lines[0].text) {
			wrapped++
		}
	}
	paragraph := func(l line) bool { return len(l.text) > 4*MaxName && secondSentence.MatchString(l.text) }
	switch apart := len(lines) < 2 || mostly(lines[1:], func(l line) bool { return l.gap }); {
	case len(lines) == 0, leads && (len(lines) <= 2 || mostly(lines, line.prosy)):
		return true
	case faces(r.head.dice) == len(lines):
		return false
	case r.note || r.drafts != nil:
		return len(lines) < 2 || 3*wrapped >= len(lines) || mostly(lines, line.prosy) && (apart || len(lines) < 4)
	default:
		return 3*wrapped >= len(lines) || apart && mostly(lines, paragraph)
	}
}

// listRank takes a list for a table if dice are named, or if it has a die's length and a title to itself.
func (r *tableReader) listRank(items int) rank {
	titled := r.head.title != "" || r.head.empty() && r.head.heading != "" &&
		(r.drafts == nil || r.drafts[len(r.drafts)-1].head.section != r.head.section)
	mentioned := slices.ContainsFunc(r.head.hints, func(dice string) bool { return faces(dice) == items })
	if r.head.dice != "" || mentioned || titled && (slices.Contains(commonDice, items) || items > 20) {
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
	d := &draft{rank: r.listRank(len(starts))}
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
		d.warnings.add(headerWarning, lines[at].row)
		lines = lines[at+1:]
	}
	// A sentence that stands apart from a block of short results speaks of them.
	var rows, after []line
	blocks, short := 1, !mostly(lines, line.prosy) && !mostly(lines, func(l line) bool { return l.gap })
	for i, l := range lines {
		switch apart := (i == 0 || l.gap) && (i+1 == len(lines) || lines[i+1].gap); {
		case short && apart && l.prosy() && rows == nil:
			r.above(l)
		case short && apart && l.prosy():
			after = append(after, l)
		default:
			if rows = append(rows, l); len(rows) > 1 && l.gap {
				blocks++
			}
		}
	}
	untitled := r.head.empty() && r.head.heading == "" && r.head.dice == "" && d.warnings == nil
	switch {
	case untitled && (blocks == 2 && len(rows) > 2 && rows[1].gap || inColumns(rows)):
		d.warnings.add("Row %d, %s, is read as a result. If it is a title or a header, start it with #.",
			rows[0].row, quote(rows[0].text))
	case blocks > 1 && blocks < len(rows):
		d.warnings.add("Empty lines part the rows into %d groups, which are read as one table. "+
			"For several, put a title that starts with # above each.", blocks)
	}
	d.list(rows)
	r.add(d)
	r.lead(after)
}

const headerWarning = "Row %d is read as a header, not as a result."

// isHeader asks much of a single word, since "Name" or "Effect" could well be a result.
func (l line) isHeader() bool {
	word := keyword(strings.Trim(l.text, delimiters+`" `))
	return word == "result" || word == "results" || l.row == 1 && slices.Contains(resultHeadings, word)
}

// inColumns reports whether lines look like a sheet, whose first row is often a header.
func inColumns(lines []line) bool {
	return len(lines) > 1 && !slices.ContainsFunc(lines, func(l line) bool { return !cellEdge.MatchString(l.raw) })
}

var percentLine = regexp.MustCompile(`^(?:([\d.]+ ?%)[ :–—-]+(.+)|(.+?)[ :(–—-]+([\d.]+ ?%)\)?)$`)

// list takes results that have no rolls. Lines such as "75% Rain" or "Rain (75%)" have their chances, if all are
// so and they make a whole.
func (d *draft) list(lines []line) {
	var weighed []draftRow
	total := 0
	for _, l := range lines {
		d.rows = append(d.rows, draftRow{cells: []string{l.text}})
		if parts := percentLine.FindStringSubmatch(l.text); parts != nil && len(weighed) == len(d.rows)-1 {
			w, err := parseWeight(parts[1] + parts[4])
			if errors.Is(err, errWeightDigits) {
				d.faults = append(d.faults, fmt.Errorf("row %d: %w", l.row, err))
			} else if err != nil {
				continue
			}
			weighed, total = append(weighed, draftRow{weight: w, cells: []string{parts[2] + parts[3]}}), total+w.hundredths
		}
	}
	if len(weighed) < len(lines) {
		d.faults = nil
	} else if total >= 99*100 && total <= 101*100 { // thirds are rounded
		d.by, d.rows = byWeight, weighed
		return
	}
	d.by = byOrder
	if i := slices.IndexFunc(lines, line.numbered); mostly(lines, line.numbered) {
		d.warnings.add("Numbers such as the %s in row %d are read as quantities, not rolls. "+
			"If they are rolls, put a colon after each.", lines[i].roll, lines[i].row)
	} else if i >= 0 {
		d.warnings.add("Most rows have no number, so the %s in row %d is read as part of its text.",
			lines[i].roll, lines[i].row)
	}
}
