package exchange

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"chamberlain/domain/content"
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

var mentionedDice = regexp.MustCompile(`(?i)\b\d*d\d+(?:[-+]\d+)?\b`)

// above takes a line that stands above a table, if one comes.
func (r *tableReader) above(l line) {
	h := &r.head
	dice, name := splitTitle(l.text)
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

// forget gives up the words that no table came to claim.
func (r *tableReader) forget() {
	for _, l := range r.head.words {
		r.leftOut.add(single(l.row))
	}
	r.head.words = nil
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

// names gives each table of a text a name that no other has.
type names struct {
	fallback string
	under    map[int]int    // how many tables each heading has
	taken    map[string]int // how often each ID was asked for
	given    map[*draft]content.Entry
}

// newNames names the drafts of the best rank first, so that it is the doubtful ones that get a number.
func newNames(drafts []*draft, best rank, fallback string) *names {
	n := &names{fallback, map[int]int{}, map[string]int{}, map[*draft]content.Entry{}}
	for _, d := range drafts {
		if d.rank == best {
			n.under[d.head.section]++
		}
	}
	for _, d := range slices.SortedStableFunc(slices.Values(drafts), func(a, b *draft) int { return int(a.rank - b.rank) }) {
		n.given[d] = n.choose(d, d.rank > best)
	}
	return n
}

func (n *names) of(d *draft) content.Entry { return n.given[d] }

// choose names a table by its heading if it has that to itself, and otherwise by its own title or column.
func (n *names) choose(d *draft, doubted bool) content.Entry {
	h, column, only := d.head, "", ""
	if len(d.columns) > 0 && (len(d.columns) == 1 || d.by == byOrder) {
		column = d.columns[0]
	}
	shared := n.under[h.section] > 1 || doubted && n.under[h.section] > 0
	if namesColumn(column) && (keyword(column) != "name" || !shared) {
		column = ""
	}
	if namesColumn(h.title) && len(n.given)+len(n.under) > 1 {
		h.title = ""
	}
	if len(h.words) == 1 {
		only = h.words[0].text
	}
	own := cmp.Or(h.heading, h.title, column, only)
	if shared {
		own = cmp.Or(h.title, column, h.heading)
	}
	name := cmp.Or(own, n.fallback)
	if longer := h.heading + ": " + name; n.taken[content.IDOf(name)] > 0 && h.heading != "" && h.heading != name &&
		longer == shorten(longer) && n.taken[content.IDOf(longer)] == 0 && !n.sharesHeading(d, name) {
		name = longer
	}
	if shorten(name) != name {
		d.warnings.add("The title is shortened to %q.", shorten(name))
	}
	entry := n.claim(name)
	var description []string
	for _, l := range append(slices.Clip(h.words), line{text: column}) {
		if l.text != own {
			description = append(description, l.text)
		}
	}
	// Other tools write a description's line breaks as escapes.
	entry.Text = d.warnings.clip("The description", tidy(strings.ReplaceAll(strings.Join(description, " "), `\n`, " ")))
	return entry
}

// sharesHeading reports whether the table that has a name stands under the same heading as a draft.
func (n *names) sharesHeading(d *draft, name string) bool {
	for other, entry := range n.given {
		if entry.Name == name && other.head.section == d.head.section {
			return true
		}
	}
	return false
}

// claim returns a name, with a number if it is taken.
func (n *names) claim(name string) content.Entry {
	name = shorten(name)
	asked := content.IDOf(name)
	stem := strings.TrimSpace(string([]rune(name)[:min(utf8.RuneCountInString(name), MaxName-len(" 1000"))]))
	for n.taken[content.IDOf(name)] > 0 {
		n.taken[asked]++
		name = fmt.Sprint(stem, " ", n.taken[asked])
	}
	n.taken[content.IDOf(name)]++
	return content.Entry{ID: content.IDOf(name), Name: name}
}
