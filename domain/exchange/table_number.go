package exchange

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"chamberlain/domain/dice"
	"chamberlain/domain/dice/formula"
	"chamberlain/domain/sift"
)

// A number is how a line such as "1-10: Rain" opens. It is empty if the line has none.
type number struct {
	roll, mark, rest string // "1-10", ":" and "Rain"
	totals           dice.Span
}

var (
	numberedLine = regexp.MustCompile(`(?i)^[#(]?(?P<roll>` +
		strings.Join([]string{dateSyntax, orLessSyntax, orMoreSyntax, signedSyntax, rangeSyntax}, "|") + `)` +
		`(?P<mark> ?[:),;|]| ?\.{4,}|\.(?:\s|$)| ?[-–—=] |\s|$)(?P<rest>.*)`)
	// tightLine is "7.Rain", as against "7.5 miles".
	tightLine = regexp.MustCompile(`^(?P<roll>` + rangeSyntax + `)(?P<mark>\.)(?P<rest>\D.*)`)
	listLine  = regexp.MustCompile(`(?i)^(?P<roll>` + listSyntax + `)` +
		`(?P<mark>)(?: ?[:.)–—=-])? (?P<rest>[^,;|].*)`)
	dashLine = regexp.MustCompile(`^(?P<roll>\d{1,9}(?:[-–]\d{1,9})?)(?P<mark> [-–—])? (?P<rest>[-–−]?\d.*)`)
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

func byLeast(a, b line) int { return a.totals.Least - b.totals.Least }

// seams measures the gaps and overlaps between the totals of some lines.
func seams(lines []line) (width int) {
	var rolls []roll
	for _, l := range sift.Where(lines, line.numbered) {
		more, err := parseRoll(l.roll)
		if rolls = append(rolls, more...); err != nil {
			width++ // the fault is named when the row is read
		}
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
	lines = bestNumbered(lines)
	rows := sift.Where(lines, line.numbered)
	signs := throughZero(rows)
	// Markdown numbers a list itself, so its items may all be typed as "1.".
	ones := every(rows, func(l line) bool { return l.roll == "1" && l.item })
	parted := len(sift.Where(rows, line.onlyNumber)) > 1
	// "1:20 gold" may be a roll and an amount, but no amount opens as "1:05" does.
	times := every(rows, line.tellsTime) &&
		slices.ContainsFunc(rows, func(l line) bool { return strings.HasPrefix(l.rest, "0") })
	var settled []line
	for n := 0; len(lines) > 0; lines = lines[1:] {
		l := lines[0]
		switch {
		case l.signed() && !signs, times:
			l.number = number{}
		case l.onlyNumber() && len(lines) > 1 && (!lines[1].numbered() || parted && !lines[1].onlyNumber()):
			l.rest, l.mark, lines = lines[1].text, ":", lines[1:]
			l.text += " " + l.rest
		case l.numbered() && l.row == rows[0].row && opensLow(rows):
			l.roll += "-"
		case l.numbered() && ones:
			n++
			l.roll, l.totals = fmt.Sprint(n), single(n)
		}
		settled = append(settled, l)
	}
	return settled
}

func (n number) onlyNumber() bool { return n.numbered() && n.rest == "" }

var timeOfDay = regexp.MustCompile(`^[0-2]?\d:[0-5]\d(\D|$)`)

func (l line) tellsTime() bool { return timeOfDay.MatchString(l.text) }

// opensLow reports whether the first row is such as "6- Miss", above "7-9 Hit".
func opensLow(rows []line) bool {
	first := rows[0]
	return len(rows) > 1 && rows[1].mark != "-" && first.totals.Least > 1 &&
		first.totals == single(first.totals.Least) && strings.HasPrefix(first.text, first.roll+"- ")
}

func (n number) signed() bool { return n.mark == "" && signedCell.MatchString(n.roll) }

// bestNumbered takes whichever reading numbers a table better. "1, 2 Rain" is two totals or a row of CSV, and
// "1 - 20 gold" is a range or a 1.
func bestNumbered(lines []line) []line {
	reread := func(pattern *regexp.Regexp) []line {
		again := slices.Clone(lines)
		for i, l := range lines {
			if !strings.Contains(l.raw, "\t") {
				again[i].number = cmp.Or(numberBy(pattern, l.text), l.number)
			}
		}
		return again
	}
	listed, dashed, plain := reread(listLine), reread(dashLine), seams(lines)
	switch {
	case plain > 0 && seams(dashed) == 0:
		return dashed
	case seams(listed) < plain, seams(listed) == 0 && slices.ContainsFunc(lines, line.written):
		return listed
	}
	return lines
}

// throughZero tells "-1 Low", in a table whose numbers run through zero, from a result such as "+1 sword".
func throughZero(rows []line) bool {
	falling := func(a, b line) int { return byLeast(b, a) }
	return (slices.IsSortedFunc(rows, byLeast) || slices.IsSortedFunc(rows, falling)) &&
		!every(rows, line.signed) && slices.ContainsFunc(rows, func(l line) bool { return l.totals.Least <= 0 })
}

// numbersRows reports whether the numbers of a passage are rolls, and not quantities or stray figures.
func numbersRows(lines []line, dice string) bool {
	rows := sift.Where(lines, line.numbered)
	if len(rows) == 0 {
		return false
	}
	steps, many, marked := stepsOf(rows), mostly(lines, line.numbered), !every(rows, line.counts)
	promised := dice != "" && reach(dice).Least == rows[0].totals.Least
	switch {
	case 2*steps >= len(rows) && (many || steps > 1), steps > 0 && (marked || promised):
		return true
	case dice == "" && len(rows) > 2 && jumbled(rows) && seams(rows) > 0:
		return false // old books give a number of foes as a range: "2-8 rats"
	case marked || !many:
		return many
	case dice != "" && faces(dice) != len(lines):
		return true // dice in the title promise numbered rows, unless they have a total for each line
	}
	return !slices.ContainsFunc(lines, line.namesDice) && !quantities(rows)
}

// stepsOf counts the rows whose number is the one due. The count may start again from 1.
func stepsOf(rows []line) (steps int) {
	last := rows[0]
	for _, l := range rows[1:] {
		if l.follows(last.number) {
			steps, last = steps+1, l
		} else if l.totals.Least == 1 {
			last = l
		}
	}
	return steps
}

// jumbled reports whether rows are out of order, and each reads as an amount of something.
func jumbled(rows []line) bool {
	return !slices.IsSortedFunc(rows, byLeast) &&
		every(rows, func(l line) bool { return l.mark == "" && l.roll != "0" && lowerCase(l.rest) })
}

// quantities tells "10 gold pieces" and "20 arrows" from numbered rows, whose numbers run on by ones.
func quantities(rows []line) bool {
	if !slices.IsSortedFunc(rows, byLeast) && seams(rows) > 0 && lowerCase(rows[0].rest) {
		return true
	}
	slices.SortFunc(rows, byLeast)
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
