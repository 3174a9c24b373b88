package exchange

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"chamberlain/domain/dice/formula"
)

// A head is what stands above a table's rows.
type head struct {
	heading string // which the tables below it share
	section int    // the row of the heading
	title   string // of this table alone
	dice    string
	hints   []string // dice that were only mentioned
	words   []line   // the titles and the prose, of which all but the name describe the table
}

func (h head) empty() bool { return len(h.words) == 0 }

var (
	mentionedDice = regexp.MustCompile(`(?i)\b\d*d\d+(?:[-+]\d+)?\b`)
	closingRoll   = regexp.MustCompile(`(?i) roll (\d*d\d+)[:.]?$`)
	caption       = regexp.MustCompile(`^(?:Table ?[-–—:]|title:) `)
)

// above takes a line that stands above a table, if one comes.
func (r *tableReader) above(l line) {
	h := &r.head
	if l.part == headingPart {
		l.text = closingRoll.ReplaceAllString(l.text, " ($1)")
	}
	dice, name := splitTitle(caption.ReplaceAllString(l.text, ""))
	// Foundry's table importer has the description as a heading below the title.
	describes := h.dice != "" && h.title != "" && h.heading == "" && !l.gap
	switch {
	case name == "":
		h.dice = cmp.Or(dice, h.dice)
		return
	case l.part == headingPart && !describes:
		r.forget()
		*h = head{heading: name, section: l.row, dice: dice, hints: mentionedDice.FindAllString(name, 1)}
		return
	case l.part != headingPart && (!l.prosy() || dice != "" && !lowerCase(name)):
		if h.heading == "" && h.title != "" {
			h.heading, h.section = h.title, l.row
		}
		h.title, h.dice, l.text = name, cmp.Or(dice, h.dice), name
	}
	l.text = strings.TrimLeft(l.text, "# ")
	h.hints, h.words = append(h.hints, mentionedDice.FindAllString(l.text, 2)...), append(h.words, l)
}

var instructedDice = regexp.MustCompile(`(?i)\broll (?:an? )?(\d*d\d+(?:[-+]\d+)?)\b`)

// instruction returns the dice that the last words above a table say to roll, if any.
func (h head) instruction() string {
	if h.empty() {
		return ""
	}
	return append(instructedDice.FindStringSubmatch(h.words[len(h.words)-1].text), "", "")[1]
}

// lead takes lines that stand above a table, if one comes.
func (r *tableReader) lead(lines []line) {
	for _, l := range lines {
		r.above(l)
	}
}

// forget gives up the words that no table came to claim.
func (r *tableReader) forget() {
	r.leftOut, r.head.words = append(r.leftOut, r.head.words...), nil
}

// prosy reports whether a line reads as a sentence, and not as a name.
func (l line) prosy() bool {
	stops := strings.HasSuffix(l.text, ".") && !strings.HasSuffix(l.text, "..") && strings.Count(l.text, " ") >= 3
	return stops || len(l.text) > 2*MaxName
}

func lowerCase(text string) bool {
	initial, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(initial)
}

var (
	rollPrefix   = regexp.MustCompile(`(?i)^(?:dice: ?|roll:? (?:an? |on )?)(\d*d[\d%f])`)
	bracketedEnd = regexp.MustCompile(`(?i)^(.+?) ?[(\[](?:roll )?([^()\[\]]+)[)\]]:?$`)
	spacedTimes  = regexp.MustCompile(`(?i)(d[\d%]+) +[x×] +(\d)`) // which the notation would take for exploding
	opensDice    = regexp.MustCompile(`(?i)^[-+*/\d( ]*d[\d%f]`)
)

// splitTitle takes apart "d100 Weather", "Weather (d100)" or "Roll d100:". Either part may be missing.
func splitTitle(title string) (dice, name string) {
	const ornament = "#:-–— "
	title = spacedTimes.ReplaceAllString(rollPrefix.ReplaceAllString(strings.TrimLeft(title, "# "), "$1"), "$1 * $2")
	if opensDice.MatchString(title) {
		for end := min(len(title), formula.MaxLength*2); end > 0; end = strings.LastIndexAny(title[:end], " :") {
			// In a title, what follows in square brackets is a part of the name, and no label.
			if !strings.Contains(title[:end], " [") && isDice(title[:end]) {
				return title[:end], strings.Trim(title[end:], ornament)
			}
		}
	}
	if parts := bracketedEnd.FindStringSubmatch(title); parts != nil && isDice(parts[2]) {
		return parts[2], parts[1]
	}
	return "", strings.Trim(title, ornament)
}

// isDice reports whether text is a formula, and more than arithmetic.
func isDice(text string) bool {
	f, err := formula.Parse(text)
	return err == nil && f.HasDice()
}
