package exchange

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// readNumbered drafts the table whose first row opens some lines, and returns how many of them it takes.
func (r *tableReader) readNumbered(lines []line) int {
	starts, end := numberedRows(lines, r.head.dice)
	first := lines[0]
	// In a page of notes, one numbered line is a table only if a colon makes it a roll, under a heading of its own.
	rolled := r.head.dice != "" || first.mark == ":" && first.totals.Least == 1 && r.head.empty()
	if len(starts) == 1 && r.note && !rolled && !r.awaits(first) {
		r.lead(lines[:end])
		return end
	}
	d := &draft{}
	rows := d.fold(lines[:end], starts)
	if r.head.dice == "" && jumbled(rows) && every(rows, line.counts) {
		d.warnings.add("Numbers such as the %s in row %d are read as rolls, though they are out of order. "+
			"If they are quantities, put a roll and a colon before each.", first.roll, first.row)
	}
	for _, l := range d.unpack(rows, r.head.dice) {
		if !l.numbered() {
			l.roll, l.rest, _ = strings.Cut(l.text, " ")
		}
		d.fault(l.row, cmp.Or(d.roll(l.roll, l.rest), checkResult(l.rest)))
	}
	if first.item && first.totals == single(1) {
		d.rank = r.listRank(len(starts), true)
	}
	r.add(d)
	return end
}

// numberedRows returns the line at which each row of a table starts, and the line before which the last ends.
func numberedRows(lines []line, dice string) (starts []int, end int) {
	starts, end = []int{0}, 1
	for ; end < len(lines); end++ {
		l, last := lines[end], lines[starts[len(starts)-1]]
		if !l.numbered() && !l.mistypes(last) || l.within(last, lines[end-1]) {
			continue
		}
		var next line
		if at := slices.IndexFunc(lines[end+1:], line.numbered); at >= 0 {
			next = lines[end+1+at]
		}
		apart := l.gap || !lines[end-1].numbered()
		low := l.totals.Least <= lines[0].totals.Least || apart && l.totals.Least <= 3
		if l.numbered() && low && l.totals.Least < last.totals.Least && next.follows(l.number) {
			break // the numbers start again
		}
		// A page may wrap a row just before a number of its own: "A purse of", "3 coins".
		spare := next.follows(last.number) || !next.numbered() && dice != "" && last.totals.Most == reach(dice).Most
		if wrapped := spare && l.counts() && lowerCase(l.rest) && !lowerCase(last.rest); !wrapped {
			starts = append(starts, end)
		}
	}
	// The last row runs on to an empty line, or to the title of the next table.
	at := starts[len(starts)-1] + 1
	if at < end && paragraphed(lines) {
		at++
	}
	for ; at < end; at++ {
		if titlesNext := at+1 == end && end < len(lines) && !lowerCase(lines[at].text); lines[at].gap || titlesNext {
			return starts, at
		}
	}
	return starts, end
}

// paragraphed reports whether the rows that open some lines have each a paragraph below them.
func paragraphed(lines []line) bool {
	return len(lines) > 2 && lines[0].numbered() && lines[1].gap && !lines[1].numbered() &&
		lines[1].part == wordsPart && lines[2].follows(lines[0].number)
}

// awaits reports whether a line is the next row of the last table.
func (r *tableReader) awaits(l line) bool {
	d := &draft{head: r.head, rows: []draftRow{{roll: roll{Span: l.totals}}}}
	return d.continues(r.last())
}

// mistypes reports whether a line that has no roll opens with the number that is due, as "6? Fog" does.
func (l line) mistypes(last line) bool {
	due := fmt.Sprint(last.totals.Most + 1)
	return strings.HasPrefix(l.text, due) && oneNumber.FindString(l.text) == due && !l.namesDice()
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
	d.warnings.joined(joined)
	return rows
}

var laterNumber = regexp.MustCompile(` \d`)

// unpack takes apart lines that hold several rows: "1 Rain 11 Fog", where a page set the later numbers beside the
// first, or "1 Rain 2 Fog". It does so only if that numbers the whole table, so "1 Lose 5 HP" stays one row.
func (d *draft) unpack(lines []line, dice string) (rows []line) {
	if len(lines) > MaxRows || !every(lines, line.numbered) {
		return lines
	}
	taken, repeats := map[int]bool{}, 0
	for _, l := range lines {
		taken[l.totals.Least] = true
	}
	for _, l := range lines {
		rows = append(rows, l)
		from := 0
		for _, at := range laterNumber.FindAllStringIndex(l.rest, MaxColumns) {
			switch n := numberOf(l.rest[at[0]+1:]); {
			case n.rest == "" || n.mark != l.mark || lowerCase(n.rest) != lowerCase(l.rest) || at[0] <= from:
			case n.totals == l.totals:
				repeats++
			case !taken[n.totals.Least]:
				rows[len(rows)-1].rest, from = l.rest[from:at[0]], len(l.rest)-len(n.rest)
				rows = append(rows, line{row: l.row, number: n})
			}
		}
	}
	if repeats >= len(lines) && len(lines) > 1 {
		d.warnings.add("Each row holds its number twice. If these are tables side by side, paste one at a time.")
	}
	slices.SortStableFunc(rows, byLeast)
	all := dice == "" || reach(dice).Most == rows[len(rows)-1].totals.Most
	if len(rows)-len(lines) < max(2, len(lines)-1) || !all || seams(rows) > 0 || rows[0].rest == rows[1].rest {
		return lines
	}
	if dice == "" {
		d.warnings.add("Numbers within the lines are read as more rows. If they are not, name the dice in a title.")
	}
	return rows
}
