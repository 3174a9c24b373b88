package exchange

import (
	"regexp"
	"slices"
	"strconv"

	"chamberlain/domain/sift"
)

// A layout is where a grid keeps a roll table. A column that it lacks is -1.
type layout struct {
	header             record
	start              int  // the first record that is a row
	roll, high, weight int  // with high, roll is the low end
	guessed            bool // no heading says which column is the roll
}

var (
	rollHeadings   = []string{"roll", "range", "die", "dice", "dieroll", "diceroll", "#", "low", "min", "from"}
	resultHeadings = []string{"result", "results", "text", "name", "description", "entry", "outcome", "effect"}
	chanceHeadings = []string{"chance", "chances", "odds", "probability", "frequency", "percent", "percentage", "%"}
)

// namesColumn reports whether a heading says only that its column holds words.
func namesColumn(cell string) bool {
	word := keyword(cell)
	return slices.Contains(resultHeadings, word) ||
		slices.Contains([]string{"notes", "note", "details", "comments"}, word)
}

// headsRolls reports whether a cell is "Roll", "2d6" or the like.
func headsRolls(cell string) bool {
	dice, name := splitTitle(cell)
	return slices.Contains(rollHeadings, keyword(name)) || dice != "" && (name == "" || keyword(name) == "result")
}

// layoutOf reads a record as the header of those below it.
func layoutOf(header record, below []record) layout {
	l := layout{
		header: header, roll: header.column(rollHeadings...),
		high: header.column("high", "max", "to"), weight: header.column("weight", "weights"),
	}
	if l.roll < 0 || headsRolls(header.cell(0)) {
		l.roll = slices.IndexFunc(header.cells, headsRolls)
	}
	if l.roll >= 0 || l.weight >= 0 {
		return l
	}
	// A column of chances may hold the rolls themselves, weights, or words such as "rare".
	at := header.column(chanceHeadings...)
	ranged, weighed, counts := false, false, len(below) > 2 && at >= 0
	for i, r := range below {
		isWeight := weightCell.MatchString(r.cell(at))
		ranged, weighed = ranged || isRoll(r.cell(at)) && !isWeight, weighed || isWeight
		counts = counts && r.cell(at) == strconv.Itoa(i+1)
	}
	if ranged || counts {
		l.roll, l.guessed = at, counts
	} else if weighed {
		l.weight = at
	}
	return l
}

func (l layout) numbered() bool { return l.header.wide() && max(l.roll, l.weight) >= 0 }

// fits tells a header from a bare line that happens to read like one, such as "1d6, or a torch".
func (l layout) fits(below []record) bool {
	return len(below) == 0 || l.header.column(resultHeadings...) >= 0 && !isDice(l.header.cell(l.roll)) ||
		slices.ContainsFunc(below, func(r record) bool {
			return isRoll(r.cell(l.roll)) || isRoll(r.cell(l.weight)) || weightCell.MatchString(r.cell(l.weight))
		})
}

// findLayout looks for a header or, failing that, a column of ranges or of chances.
func findLayout(s sheet) (layout, bool) {
	for i, r := range s.top() {
		rows := s.records[i:]
		if l := layoutOf(r, rows[1:]); l.numbered() && !isRoll(r.cell(0)) && l.fits(rows[1:]) {
			l.start = i + 1
			return l, true
		}
		l := layout{start: i, high: -1, weight: -1, roll: slices.IndexFunc(r.cells, isRoll)}
		if i > 0 && s.records[i-1].wide() {
			l.header = s.records[i-1]
		}
		if l.roll >= 0 && r.wide() && (l.roll == 0 || !signedCell.MatchString(r.cell(l.roll))) {
			dice, _ := splitTitle(l.header.cell(l.roll))
			l.guessed = dice == ""
			if !slices.ContainsFunc(rows, l.lacksHigh) {
				l.high = l.roll + 1
			}
			return l, mostly(s.records, record.wide) && mostly(columnOf(rows, l.roll), isRoll)
		}
		if l.roll, l.weight = -1, slices.IndexFunc(r.cells, isPercent); l.weight >= 0 && r.wide() {
			return l, every(columnOf(rows, l.weight), isPercent)
		}
	}
	return layout{}, false
}

func (l layout) lacksHigh(r record) bool {
	span, err := parseRange(r.cell(l.roll) + "-" + r.cell(l.roll+1))
	return err != nil || span.Least == 0 || len(r.cells) < 3
}

// In prose a space follows a comma or a semicolon, and in CSV none does.
var cellEdge = regexp.MustCompile(`[\t|]|[,;]\S`)

// findSheet returns the sheet that a text is, if it is one: it has a column of rolls, or a header.
func findSheet(n note) (found sheet, ok bool, err error) {
	rows := settle(sift.Where(n.lines, func(l line) bool { return l.part != headingPart && !l.namesDice() }))
	listed := func(l line) bool { return l.written() || l.item || l.part == gridPart }
	if n.count(gridPart) > 0 || mostly(rows, listed) {
		return sheet{}, false, nil
	}
	text := n.unfenced
	for s := range sheets(text) {
		if _, ok := findLayout(s); ok {
			return s, true, s.err
		}
	}
	if n.count(headingPart) > 1 {
		return sheet{}, false, nil
	}
	if err := pastSheetLimits(text, mostly(rows, line.numbered)); err != nil || mostly(rows, line.numbered) {
		return sheet{}, false, err
	}
	for s := range sheets(text) {
		at := slices.IndexFunc(s.top(), record.namesColumns)
		tabular := at == 0 && cellEdge.MatchString(text) || at >= 0 && mostly(s.records[at+1:], record.wide)
		if tabular && s.err == nil {
			return s, true, nil
		}
	}
	return sheet{}, false, nil
}

func (r record) namesColumns() bool {
	return len(filled(r.cells)) > 1 && slices.ContainsFunc(r.cells, namesColumn)
}

func (r record) line() line { return line{row: r.row, text: spaced(r.cells...)} }

func filled(cells []string) []string {
	return sift.Where(cells, func(cell string) bool { return cell != "" })
}
