package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"chamberlain/domain/content"
)

// names gives each table of a text a name that no other has.
type names struct {
	given map[*draft]content.Entry
	taken map[string]int // how often each ID was asked for
}

// newNames names the drafts of the best rank first, so that it is the doubtful ones that get a number.
func newNames(drafts []*draft, best rank, fallback string) names {
	n := names{map[*draft]content.Entry{}, map[string]int{}}
	under := map[int]int{}      // how many tables of the best rank each heading has
	section := map[string]int{} // of the heading under which a name was first given
	for _, d := range drafts {
		if d.rank == best {
			under[d.head.section]++
		}
	}
	for _, d := range slices.SortedStableFunc(slices.Values(drafts), byRank) {
		h := d.head
		shared := under[h.section] > 1 || d.rank > best && under[h.section] > 0
		own, description := d.title(shared, len(drafts) > 1)
		name := cmp.Or(own, fallback)
		if first, taken := section[content.IDOf(name)]; !taken {
			section[content.IDOf(name)] = h.section
		} else if longer := h.heading + ": " + name; first != h.section && h.heading != "" && h.heading != name &&
			longer == shorten(longer) {
			name = longer
		}
		if shorten(name) != name {
			d.warnings.add("The title is shortened to %q.", shorten(name))
		}
		entry := n.claim(name)
		entry.Text = d.warnings.clip("The description", description)
		n.given[d] = entry
	}
	return n
}

// title names a table by its heading if it has that to itself, and otherwise by its own title or column. Whatever
// else stands above it describes it.
func (d *draft) title(shared, several bool) (name, description string) {
	h, column, only := d.head, "", ""
	if len(d.columns) > 0 && (len(d.columns) == 1 || d.by == byOrder) {
		column = d.columns[0]
	}
	if namesColumn(column) && (keyword(column) != "name" || !shared) {
		column = ""
	}
	if namesColumn(h.title) && several {
		h.title = ""
	}
	if len(h.words) == 1 {
		only = h.words[0].text
	}
	if name = cmp.Or(h.heading, h.title, column, only); shared {
		name = cmp.Or(h.title, column, h.heading)
	}
	var rest []string
	for _, l := range append(slices.Clip(h.words), line{text: column}) {
		if l.text != name {
			rest = append(rest, l.text)
		}
	}
	// Other tools write a description's line breaks as escapes.
	return name, tidy(strings.ReplaceAll(strings.Join(rest, " "), `\n`, " "))
}

// claim returns a name, with a number if it is taken.
func (n names) claim(name string) content.Entry {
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
