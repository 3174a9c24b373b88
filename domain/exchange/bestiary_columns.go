package exchange

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// foeHeadings gives the keywords that may head each column of a bestiary. Any other column is for the stat line.
var foeHeadings = map[string][]string{
	"id":    {"id", "slug"},
	"name":  {"name", "foe", "monster", "creature", "enemy", "foename", "monstername", "creaturename"},
	"level": {"level", "levels", "lvl", "lv", "foelevel", "monsterlevel"},
	"number": {"number", "count", "quantity", "qty", "groupsize", "appearing", "numberappearing", "noappearing",
		"#appearing"},
	"row":     {"row", "rank", "position"},
	"depths":  {"depths", "depth", "floors", "floor"},
	"verbs":   {"verbs", "verb"},
	"spells":  {"spells", "spell"},
	"summons": {"summons", "summon", "calls"},
	"traits":  {"traits", "trait", "abilities", "special"},
	"text":    {"text", "description", "desc", "notes", "note"},
	"icon":    {"icon"},
	"plural":  {"plural"},
	"hd":      {"hd", "hitdice", "hitdie"},
	"cr":      {"cr", "challenge", "challengerating"},
}

var (
	// foreignHeadings show a sheet to have been made for another game, as a column for the level's stand-in does.
	foreignHeadings = []string{"ac", "aac", "armorclass", "armourclass", "armor", "armour", "hp", "hitpoints",
		"attack", "attacks", "att", "atk", "damage", "dmg", "thac0", "morale", "ml", "save", "saves", "move", "mv",
		"movement", "speed", "alignment", "str"}
	// numberShorthand is how old-school games head the number, where no column does so in full.
	numberShorthand = []string{"na", "noapp", "#app", "noenc", "#enc", "numberencountered"}
)

// findBestiary returns the sheet that a text is, if it lists foes, and which record is its header.
// A header that lacks a column is found too, so that the file is refused and not read as a table.
func findBestiary(readings iter.Seq[sheet]) (found sheet, header int, ok bool) {
	for s := range readings {
		numbered := false
		for i, r := range s.top() {
			name, level, rated, below := r.gives("name"), r.gives("level"), r.rates(), s.records[i+1:]
			rolled := rated && !level && rolledFrom(r, below)
			if name && (level || rated && !rolled) {
				return s, i, true
			}
			numbered = numbered || rolled || slices.ContainsFunc(r.cells, isRange) || layoutOf(r, below).numbered()
			if !ok && !numbered && r.wide() && (name || level || rated && !mostHold(below, 0, isRange)) {
				found, header, ok = s, i, true
			}
		}
	}
	return found, header, ok
}

// bestiaryIn is [findBestiary] for a note, whose only grid must plainly be one.
func bestiaryIn(n note) (found sheet, header int, ok bool) {
	switch n.count(gridPart) {
	case 0:
		found, header, ok = findBestiary(sheets(n.unfenced))
		return found, header, ok && (n.count(headingPart) <= 1 || found.records[header].headsFoes())
	case 1:
		grid := sheet{}
		grid.records, grid.err = recordsOf(slices.DeleteFunc(slices.Clone(n.lines),
			func(l line) bool { return l.part != gridPart }))
		found, header, ok = findBestiary(slices.Values([]sheet{grid}))
		// A rulebook's "d6 | Monster | Level" is rolled on.
		return found, header, ok && found.records[header].headsFoes() && !headsRolls(found.records[header].cell(0))
	}
	return sheet{}, 0, false
}

func (r record) headsFoes() bool { return r.gives("name") && (r.gives("level") || r.rates()) }

// rates reports whether a header has a column that can stand in for the level.
func (r record) rates() bool { return r.gives("hd") || r.gives("cr") }

// gives reports whether a header has one of a bestiary's columns.
func (r record) gives(column string) bool { return r.column(foeHeadings[column]...) >= 0 }

var namesARoll = regexp.MustCompile(`(?i)\broll\b|\b\d*d\d+\b`)

// rolledFrom reports whether a sheet of monsters is a roll table. Some headings of a roll or a weight are also
// a monster's own, such as the range of its bow, and what is under them decides.
func rolledFrom(header record, below []record) bool {
	figures := func(cell string) bool {
		return isRange(cell) ||
			strings.ContainsFunc(cell, unicode.IsDigit) && !strings.ContainsFunc(cell, unicode.IsLetter)
	}
	header.cells = slices.Clone(header.cells)
	for at, heading := range header.cells {
		doubtful := slices.Contains([]string{"range", "weight", "dice", "#"}, keyword(heading))
		if doubtful && !mostHold(below, at, figures) {
			header.cells[at] = ""
		}
	}
	first := header.cell(0)
	return layoutOf(header, below).numbered() || slices.ContainsFunc(header.cells, isRange) ||
		columnHeaded(first) == "" && namesARoll.MatchString(first) && mostHold(below, 0, isRange)
}

// mostHold reports whether over half of some rows have a kind of cell in a column.
func mostHold(rows []record, column int, such func(cell string) bool) bool {
	held := 0
	for _, r := range rows {
		if such(r.cell(column)) {
			held++
		}
	}
	return 2*held > len(rows)
}

func columnHeaded(heading string) string {
	word := keyword(heading)
	for column, headings := range foeHeadings {
		if slices.Contains(headings, word) {
			return column
		}
	}
	return ""
}

// findColumns takes one column of each kind. Of several in another game's sheet, it is the one with our own
// heading or else the first, and the rest are for the stat line.
func (b *bestiary) findColumns() error {
	rated := b.header.rates()
	b.foreign = rated || b.header.column(foreignHeadings...) >= 0
	for at, heading := range b.header.cells {
		column := columnHeaded(heading)
		switch first, twice := b.columns[column]; {
		case twice && !b.foreign:
			return b.header.fault(at, b.header, fmt.Errorf("column %d already gives the %s", first+1, column))
		case column != "" && (!twice || keyword(heading) == column && keyword(b.header.cell(first)) != column):
			b.columns[column] = at
		}
	}
	if at := b.header.column(numberShorthand...); at >= 0 && b.foreign && !b.has("number") {
		b.columns["number"] = at
	}
	switch {
	case !b.has("name"):
		return fmt.Errorf(`row %d: a list of foes needs a column headed "name"`, b.header.row)
	case !b.has("level") && !rated:
		return fmt.Errorf(`row %d: a list of foes needs a column headed "level", "HD" or "CR"`, b.header.row)
	}
	return nil
}

func (b *bestiary) has(column string) bool {
	_, ok := b.columns[column]
	return ok
}
