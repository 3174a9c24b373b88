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
	for _, l := range besideOneAnother(d.fold(lines[:end], starts)) {
		if !l.numbered() {
			l.roll, l.rest, _ = strings.Cut(l.text, " ")
		}
		d.fault(l.row, cmp.Or(d.roll(l.roll, l.rest), checkResult(l.rest)))
	}
	if first.item && first.totals == single(1) {
		d.rank = r.listRank(len(starts))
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
	for at := starts[len(starts)-1] + 1; at < end; at++ {
		if titlesNext := at+1 == end && end < len(lines) && !lowerCase(lines[at].text); lines[at].gap || titlesNext {
			return starts, at
		}
	}
	return starts, end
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
