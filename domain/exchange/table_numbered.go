package exchange

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"chamberlain/domain/dice"
	"chamberlain/domain/dice/formula"
)

// A number is how a line such as "1-10: Rain" opens. It is empty if the line has none.
type number struct {
	roll, mark, rest string // "1-10", ":" and "Rain"
	totals           dice.Span
}

var (
	numberedLine = regexp.MustCompile(`(?i)^#?(?P<roll>` +
		strings.Join([]string{dateSyntax, orLessSyntax, orMoreSyntax, signedSyntax, rangeSyntax}, "|") + `)` +
		`(?P<mark> ?[:),;|]|\.(?:\s|$)| ?[-–—=] |\s|$)(?P<rest>.*)`)
	// tightLine is "7.Rain", as against "7.5 miles".
	tightLine = regexp.MustCompile(`^(?P<roll>` + rangeSyntax + `)(?P<mark>\.)(?P<rest>\D.*)`)
	listLine  = regexp.MustCompile(`(?i)^(?P<roll>` + listSyntax + `)(?P<mark>)(?: ?[:.)–—=-])? (?P<rest>[^,;|].*)`)
)

func numberOf(text string) number {
	return cmp.Or(numberBy(numberedLine, text), numberBy(tightLine, text))
}

func numberBy(pattern *regexp.Regexp, text string) (n number) {
	if parts := pattern.FindStringSubmatch(text); parts != nil {
		part := func(name string) string { return strings.TrimSpace(parts[pattern.SubexpIndex(name)]) }
		n = number{roll: part("roll"), mark: part("mark"), rest: part("rest")}
		n.totals, _ = totalsIn(n.roll) // a fault is named when the row is read
	}
	return n
}

func (n number) numbered() bool { return n.roll != "" }

// written reports whether a line is a numbered row as people write them, and so not one of CSV.
func (n number) written() bool { return n.numbered() && !strings.ContainsAny(n.mark, delimiters) }

// counts reports whether the number could as well be a quantity, as in "20 arrows".
func (n number) counts() bool {
	return n.mark == "" && n.roll != "" && strings.Trim(n.roll, "0123456789") == "" ||
		n.mark == "," && thousands.MatchString(n.rest)
}

var thousands = regexp.MustCompile(`^\d{3}(,\d{3})* \pL`)

func (n number) follows(last number) bool {
	return n.numbered() && follows(last.totals.Most, n.totals.Least)
}

func numberedOf(lines []line) []line {
	return slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return !l.numbered() })
}

// seams measures the gaps and overlaps between the totals of some lines.
func seams(lines []line) (width int) {
	var rolls []roll
	for _, l := range numberedOf(lines) {
		more, _ := parseRoll(l.roll) // a fault is named when the row is read
		rolls = append(rolls, more...)
	}
	slices.SortFunc(rolls, func(a, b roll) int { return a.Least - b.Least })
	for i := 1; i < len(rolls); i++ {
		if gap := rolls[i].Least - rolls[i-1].Most - 1; !follows(rolls[i-1].Most, rolls[i].Least) {
			width += max(gap, -gap)
		}
	}
	return width
}

// settle reads the numbers that only their neighbours can explain.
func settle(lines []line) []line {
	// "1, 2 Rain" is two totals, unless it numbers the table better as CSV: 1, and "2 Rain".
	listed := slices.Clone(lines)
	for i, l := range lines {
		if !strings.Contains(l.raw, "\t") {
			listed[i].number = cmp.Or(numberBy(listLine, l.text), l.number)
		}
	}
	if with := seams(listed); with < seams(lines) || with == 0 && slices.ContainsFunc(lines, line.written) {
		lines = listed
	}
	// "-1 Low" is a row where the numbers run through zero, and "+1 sword" is a result.
	signed := func(l line) bool { return l.mark == "" && signedCell.MatchString(l.roll) }
	rows, order := numberedOf(lines), func(a, b line) int { return a.totals.Least - b.totals.Least }
	inOrder := slices.IsSortedFunc(rows, order) || slices.IsSortedFunc(rows, func(a, b line) int { return order(b, a) })
	signs := inOrder && slices.ContainsFunc(rows, func(l line) bool { return !signed(l) }) &&
		slices.ContainsFunc(rows, func(l line) bool { return l.totals.Least <= 0 })
	// Markdown numbers a list itself, so its items may all be typed as "1.".
	ones := !slices.ContainsFunc(rows, func(l line) bool { return l.roll != "1" || !l.item })
	alone := len(slices.DeleteFunc(rows, func(l line) bool { return l.rest != "" }))
	var settled []line
	for n := 0; len(lines) > 0; lines = lines[1:] {
		l := lines[0]
		switch {
		case signed(l) && !signs:
			l.number = number{}
		case l.numbered() && l.rest == "" && len(lines) > 1 && (!lines[1].numbered() || alone > 1 && lines[1].rest != ""):
			l.rest, l.mark, lines = lines[1].text, ":", lines[1:] // the number has a line of its own
			l.text += " " + l.rest
		case l.numbered() && ones:
			n++
			l.roll, l.totals = fmt.Sprint(n), single(n)
		}
		settled = append(settled, l)
	}
	return settled
}

// numbersRows reports whether the numbers of a passage are rolls, and not quantities or stray figures.
func numbersRows(lines []line, dice string) bool {
	rows := numberedOf(lines)
	if len(rows) == 0 {
		return false
	}
	steps, last := 0, rows[0]
	for _, l := range rows[1:] {
		if l.follows(last.number) {
			steps, last = steps+1, l
		} else if l.totals.Least == 1 {
			last = l
		}
	}
	counts := !slices.ContainsFunc(rows, func(l line) bool { return !l.counts() })
	promised := dice != "" && reach(dice).Least == rows[0].totals.Least
	switch many := mostly(lines, line.numbered); {
	case 2*steps >= len(rows) && (many || steps > 1), steps > 0 && (!counts || promised):
		return true
	case !counts || !many:
		return many
	case dice != "" && faces(dice) != len(lines):
		return true // dice in the title promise numbered rows, unless they have a total for each line
	case slices.ContainsFunc(lines, line.namesDice):
		return false
	}
	return !quantities(rows)
}

// quantities tells "10 gold pieces" and "20 arrows" from numbered rows, whose numbers run on by ones.
func quantities(rows []line) bool {
	slices.SortFunc(rows, func(a, b line) int { return a.totals.Least - b.totals.Least })
	if rows[0].rest == "" {
		return false
	}
	if len(rows) == 1 {
		return rows[0].totals.Least > 1
	}
	steps := 0
	for i, l := range rows[1:] {
		if l.follows(rows[i].number) {
			steps++
		}
	}
	fromOne := rows[0].totals.Least == 1 && rows[1].totals.Least == 2
	return 2*steps < len(rows)-1 || 2*steps == len(rows)-1 && !fromOne
}

// readNumbered drafts the table whose first row opens some lines, and returns how many of them it takes.
func (r *tableReader) readNumbered(lines []line) (taken int) {
	starts := []int{0} // of the rows
	for taken = 1; taken < len(lines); taken++ {
		l, last := lines[taken], lines[starts[len(starts)-1]]
		if !l.numbered() && !l.mistypes(last) || l.within(last, lines[taken-1]) {
			continue
		}
		var next line
		if at := slices.IndexFunc(lines[taken+1:], line.numbered); at >= 0 {
			next = lines[taken+1+at]
		}
		apart := l.gap || !lines[taken-1].numbered()
		if next.follows(l.number) && l.numbered() && l.totals.Least < last.totals.Least &&
			(l.totals.Least <= lines[0].totals.Least || apart && l.totals.Least <= 3) {
			break // the numbers start again
		}
		// A page may wrap a row just before a number of its own.
		done := !next.numbered() && r.head.dice != "" && last.totals.Most == reach(r.head.dice).Most
		if !l.counts() || !lowerCase(l.rest) || lowerCase(last.rest) || !done && !next.follows(last.number) {
			starts = append(starts, taken)
		}
	}
	// The last row runs on to an empty line, or to the title of the next table.
	end := starts[len(starts)-1] + 1
	for end < taken && !lines[end].gap && (end+1 != taken || taken == len(lines) || lowerCase(lines[end].text)) {
		end++
	}
	// In a page of notes, one numbered line is a table only if a colon makes it a roll, under a heading of its own.
	rolled := r.head.dice != "" || lines[0].mark == ":" && lines[0].totals.Least == 1 && r.head.empty()
	if len(starts) == 1 && r.note && !rolled && !r.awaits(lines[0]) {
		r.lead(lines[:end])
		return end
	}
	d := &draft{}
	for _, l := range besideOneAnother(d.fold(lines[:end], starts)) {
		if !l.numbered() {
			l.roll, l.rest, _ = strings.Cut(l.text, " ")
		}
		if err := cmp.Or(d.roll(l.roll, l.rest), checkResult(l.rest)); err != nil {
			d.faults = append(d.faults, fmt.Errorf("row %d: %w", l.row, err))
		}
	}
	if lines[0].item && lines[0].totals == single(1) {
		d.rank = r.listRank(len(starts))
	}
	r.add(d)
	return end
}

// awaits reports whether a line is the next row of the last table.
func (r *tableReader) awaits(l line) bool {
	last := len(r.drafts) - 1
	return last >= 0 && (&draft{head: r.head, rows: []draftRow{{roll: roll{Span: l.totals}}}}).continues(r.drafts[last])
}

// mistypes reports whether a line that has no roll opens with the number that is due, as "6? Fog" does.
func (l line) mistypes(last line) bool {
	return !l.namesDice() && oneNumber.FindString(l.text) == fmt.Sprint(last.totals.Most+1) &&
		strings.HasPrefix(l.text, fmt.Sprint(last.totals.Most+1))
}

// within reports whether a line is an item of a list inside a row. A paste often loses its first line's indentation.
func (l line) within(row, above line) bool {
	return l.item && l.indent >= row.indent+2 && (above.row != row.row || !l.follows(row.number))
}

// fold joins each row with the lines that run on from it.
func (d *draft) fold(lines []line, starts []int) (rows []line) {
	var joined runs
	for i, start := range starts {
		end := len(lines)
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		var more strings.Builder
		for at, l := range lines[start+1 : end] {
			if before := lines[start+at].text; l.item && !strings.ContainsAny(before[len(before)-1:], ".:;,!?") {
				more.WriteString(";")
			}
			more.WriteString(" " + l.text)
			joined.add(single(l.row))
		}
		row := lines[start]
		row.text, row.rest = row.text+more.String(), strings.TrimSpace(row.rest+more.String())
		rows = append(rows, row)
	}
	if joined != nil {
		d.warnings.add("What stands in %s is read as part of the row above.", joined.rows())
	}
	return rows
}

var laterNumber = regexp.MustCompile(` (` + rangeSyntax + `)[.:)]? `)

// besideOneAnother takes apart "1 Rain 11 Fog", where a page set the later numbers beside the first.
func besideOneAnother(rows []line) []line {
	for from := 0; len(rows)-from > 1 && len(rows) <= MaxRows; {
		split, last := slices.Clone(rows), rows[len(rows)-1].number
		for i := from; i < len(rows) && len(split)-len(rows) == i-from; i++ {
			for _, at := range laterNumber.FindAllStringIndex(rows[i].rest, MaxColumns) {
				if n := numberOf(rows[i].rest[at[0]+1:]); n.follows(last) {
					split[i].rest, last = rows[i].rest[:at[0]], n
					split = append(split, line{row: rows[i].row, number: n})
					break
				}
			}
		}
		if len(split)-len(rows) < max(2, len(rows)-from-1) {
			break
		}
		from, rows = len(rows), split
	}
	return rows
}

var (
	longRange = regexp.MustCompile(`^\d+ ?(?:[-–—]|to) ?\d{10,}\b`)
	titleDice = regexp.MustCompile(`(?i)^(\d*d\d+)\b|\((\d*d\d+)\):?$`)
)

// pastNumberLimits refuses a title's dice or a row's range that only a limit keeps from being read as
// such. They would otherwise pass for words.
func pastNumberLimits(l line, first bool) error {
	if longRange.MatchString(l.text) {
		return fmt.Errorf("row %d: totals must be below %d", l.row, formula.MaxTotal)
	}
	if dice := titleDice.FindStringSubmatch(l.text); first && dice != nil && !l.numbered() {
		if _, err := formula.Parse(dice[1] + dice[2]); err != nil {
			return fmt.Errorf("row %d: the formula %s: %w", l.row, quote(dice[1]+dice[2]), err)
		}
	}
	return nil
}
