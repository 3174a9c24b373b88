package content

import (
	"cmp"
	"regexp"
	"strings"

	"chamberlain/domain/dice"
)

// A RollTable is a GM's own table of results.
type RollTable struct {
	Entry   `yaml:",inline"`
	Formula string    `yaml:"formula"`
	Rows    []RollRow `yaml:"rows"`
	Anchor  string    `yaml:"anchor,omitempty"` // "Note^anchor", by which Obsidian calls it
}

// A RollRow is the result of some totals. Rows may overlap, and then all of them apply.
type RollRow struct {
	Range dice.Span `yaml:"range"`
	Text  string    `yaml:"text"`
}

// Links finds how a result calls other tables: [[Gems]], or as Obsidian's dice do, `dice: 2[[Loot^gems]]`.
var Links = regexp.MustCompile("`dice[^`\\[\\d]*(\\d*) ?\\[\\[([^\\[\\]]+)\\]\\][^`]*`|!?\\[\\[([^\\[\\]]+)\\]\\]")

// A Link is a result's call on another table.
type Link struct {
	Note, Part string // of "Loot^gems" or "Loot#Gems"; a plain name is a Note
	Alias      string
	Times      string // the digits of how often it is rolled, if it says
	Rolls      bool   // it is a roller, so it cannot have been meant as words
}

// LinkOf reads what [Links] found.
func LinkOf(text string) Link {
	parts := Links.FindStringSubmatch(text)
	l := Link{Times: parts[1], Rolls: parts[2] != ""}
	l.Note, l.Alias, _ = strings.Cut(parts[2]+parts[3], "|")
	if at := strings.IndexAny(l.Note, "#^"); at >= 0 {
		l.Note, l.Part = l.Note[:at], strings.TrimLeft(l.Note[at:], "#^")
	}
	return l
}

// Words returns what the link shows when it calls no table.
func (l Link) Words() string {
	if l.Alias == "" && l.Note != "" && l.Part != "" {
		return l.file() + ": " + l.Part
	}
	return strings.TrimSpace(cmp.Or(l.Alias, l.Part, l.file()))
}

func (l Link) file() string {
	return strings.TrimSuffix(l.Note[strings.LastIndexByte(l.Note, '/')+1:], ".md")
}

// A TableIndex finds roll tables by what results call them.
type TableIndex struct{ named, anchored map[string]*RollTable }

// IndexTables indexes some lists of tables. Of two with one name, the later is found.
func IndexTables(lists ...Table[RollTable]) TableIndex {
	index := TableIndex{map[string]*RollTable{}, map[string]*RollTable{}}
	for _, list := range lists {
		for _, t := range list {
			index.named[t.ID] = t // so that a table is still found once it is renamed
			if note, anchor, ok := strings.Cut(t.Anchor, "^"); ok {
				index.anchored[IDOf(note)+"^"+IDOf(anchor)], index.anchored["^"+IDOf(anchor)] = t, t
			}
		}
		for _, t := range list {
			index.named[IDOf(t.Name)] = t
		}
	}
	return index
}

// Named returns the table that has a name, in whatever letter case, or nil.
func (x TableIndex) Named(name string) *RollTable { return x.named[IDOf(name)] }

// Called returns the table that a link calls, or nil.
func (x TableIndex) Called(l Link) *RollTable {
	note := cmp.Or(x.Named(l.Note), x.Named(l.file()))
	if l.Part == "" {
		return note
	}
	part := "^" + IDOf(l.Part)
	if note != nil && note.Anchor != "" && !strings.HasSuffix(note.Anchor, "^"+l.Part) {
		note = nil // it is another table of that note
	}
	return cmp.Or(x.anchored[IDOf(l.file())+part], x.Named(l.Part), note, x.anchored[part])
}
