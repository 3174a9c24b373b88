package exchange

import (
	"regexp"
	"slices"
	"strings"

	"chamberlain/domain/dice/formula"
)

// passage returns how many lines belong with the first: as far as a heading, a grid, the end of a list or a title.
func passage(lines []line) int {
	listing, counted, essay := lines[0].item, lines[0].numbered(), false
	dice, _ := splitTitle(lines[0].text)
	full := faces(dice) + 1
	for i := 1; i < len(lines); i++ {
		l, rest := lines[i], lines[i:]
		essay = essay || paragraphed(lines[i-1:])
		underRow := essay && (lines[i-1].numbered() || l.numbered())
		paragraph := l.gap && l.indent < 2 && !underRow
		switch {
		case l.part != wordsPart,
			paragraph && listing && !l.item,
			paragraph && !listing && l.item && !l.numbered(),
			listing && !lines[0].item && titlesList(rest),
			l.gap && !counted && i > 2 && countsFromOne(rest),
			l.gap && plainlyTitles(rest),
			l.indent < lines[i-1].indent && outlines(rest),
			l.namesDice() && (i == full && diceFit(rest) || diceTitle(rest)):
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

var bold = regexp.MustCompile(`^(\*\*[^*]+\*\*|__[^_]+__):?$`)

var capitals = regexp.MustCompile(`^\p{Lu}{4}\P{Ll}*$`)

// plainlyTitles reports whether the first of some lines is set as a title: with a colon, in bold or capitals, or
// outdented.
func plainlyTitles(lines []line) bool {
	l := lines[0]
	if len(lines) < 2 || l.numbered() || l.item {
		return false
	}
	alone := func(style *regexp.Regexp) bool { return style.MatchString(l.raw) && !style.MatchString(lines[1].raw) }
	return strings.HasSuffix(l.text, ":") || alone(bold) || alone(capitals) || outlines(lines)
}

func outlines(lines []line) bool {
	return len(lines) > 2 && !lines[0].numbered() && !lines[0].item && lines[1].indent >= lines[0].indent+2 &&
		lines[2].indent == lines[1].indent && !lines[1].item
}

// diceFit reports whether the dice of the first line have a total for each line of the paragraph below it.
func diceFit(lines []line) bool {
	dice, _ := splitTitle(lines[0].text)
	n, want := 0, faces(dice)
	below := lines[1:min(len(lines), want+2, MaxRows+2)]
	spaced := len(below) > 0 && below[0].gap || len(below) > 2 && every(below[1:], line.parted)
	for _, l := range below {
		if l.part != wordsPart || n == want && (l.gap || l.namesDice()) || n > 0 && l.gap && !spaced {
			break
		}
		n++
	}
	digit := sides(dice) % 10
	return n == want || formula.ByDigits[sides(dice)] != "" && n == digit*digit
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
	item, number := slices.IndexFunc(lines, line.listed), slices.IndexFunc(lines, line.numbered)
	switch {
	case (item < 0 || number <= item) && numbersRows(body, dice):
		for ; number >= 0; number = slices.IndexFunc(lines, line.numbered) {
			r.lead(lines[:number])
			lines = lines[number+r.readNumbered(lines[number:]):]
		}
		r.lead(lines)
	case item >= 0 && !lines[item].numbered() && (item <= 1 || r.note || mostly(lines, line.listed)):
		r.lead(lines[:item])
		r.readList(lines[item:])
	case title > 0 && dice != "" && diceFit(lines), !r.isProse(body, leads && title == 0):
		r.lead(lines[:title])
		r.readBare(body, doubt)
	default:
		r.lead(lines)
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
	switch apart := len(lines) < 2 || mostly(lines[1:], line.parted); {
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
