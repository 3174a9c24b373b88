package exchange

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// splitBare takes any title and header off the top of bare lines, and warns where it cannot be sure.
func splitBare(lines []line, w *warnings) (above []string, rows []line) {
	if len(lines) == 0 {
		return nil, nil
	}
	if at := slices.IndexFunc(lines[:min(2, len(lines)-1)], line.isHeader); at >= 0 {
		if at > 0 {
			above = []string{lines[0].whole}
		}
		w.add(headerWarning, lines[at].row)
		return above, lines[at+1:]
	}
	if titlesBare(lines[0], lines[1:], w) {
		return []string{lines[0].whole}, lines[1:]
	}
	if standsApart(lines) || inColumns(lines) {
		w.add("Row %d, %s, is read as a result. If it is a title or a header, start it with #.",
			lines[0].row, quote(lines[0].whole))
	}
	return nil, lines
}

// titlesBare tells "2d6 Reaction" and "# Weather" from a first result such as "2d6 goblins".
func titlesBare(first line, rest []line, w *warnings) bool {
	formula, name := splitTitle(first.whole)
	if strings.HasPrefix(first.whole, "#") || strings.HasSuffix(first.whole, ":") || formula != "" && name == "" {
		return true
	}
	if formula == "" {
		return false
	}
	initial, _ := utf8.DecodeRuneInString(name)
	oneDie := strings.HasPrefix(strings.ToLower(formula), "d")
	likeAResult := unicode.IsLower(initial) || !oneDie && slices.ContainsFunc(rest, line.heads)
	if likeAResult && !oneDie && totalsFor(formula, len(rest)) == nil {
		return false
	}
	if likeAResult {
		w.add("Row %d, %s, is read as the title. If it is a result, put a title that starts with # above it.",
			first.row, quote(first.whole))
	}
	return true
}

const headerWarning = "Row %d is read as a header, not as a result."

func namesColumn(cell string) bool {
	word := keyword(cell)
	return slices.Contains(resultHeadings, word) ||
		slices.Contains([]string{"notes", "note", "details", "comments"}, word)
}

// splitHeader reads a sheet that has a header and no column of rolls, and makes a line of each row's cells.
func splitHeader(text string, w *warnings) (above []string, rows []line, ok bool) {
	filled := func(r record) []string {
		return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
	}
	heads := func(r record) bool { return len(filled(r)) > 1 && slices.ContainsFunc(r.cells, namesColumn) }
	for s := range sheets(text) {
		at := slices.IndexFunc(s.top(), heads)
		if s.err != nil || at < 0 || (at > 0 || !cellEdge.MatchString(text)) && !mostly(s.records[at+1:], record.wide) {
			continue
		}
		for _, r := range s.records[:at] {
			above = append(above, strings.Join(filled(r), " "))
		}
		if names := slices.DeleteFunc(filled(s.records[at]), namesColumn); len(names) > 0 {
			above = append(above, names[0])
		}
		for _, r := range s.records[at+1:] {
			rows = append(rows, line{row: r.row, whole: strings.Join(filled(r), ", ")})
		}
		w.add(headerWarning, s.records[at].row)
		return above, rows, true
	}
	return nil, nil, false
}

// isHeader asks much of a single word, since "Name" or "Effect" could well be a result.
func (l line) isHeader() bool {
	word := keyword(strings.Trim(l.whole, delimiters+`" `))
	return word == "result" || word == "results" || l.row == 1 && slices.Contains(resultHeadings, word)
}

// In prose a space follows a comma or a semicolon, and in CSV none does.
var cellEdge = regexp.MustCompile(`[\t|]|[,;]\S`)

// inColumns reports whether lines look like a sheet, whose first row is often a header.
func inColumns(lines []line) bool {
	prose := func(l line) bool { return !cellEdge.MatchString(strings.TrimSpace(l.raw)) }
	return len(lines) > 1 && !slices.ContainsFunc(lines, prose)
}

// standsApart reports whether the only empty line is the one below the first.
func standsApart(lines []line) bool {
	last := len(lines) - 1
	return last > 1 && lines[1].row > lines[0].row+1 && lines[last].row-lines[1].row == last-1
}
