package content

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"
)

// The tables that homebrew can hold, by the names that forms give them.
const (
	FoeTable       = "foe"
	VesselTable    = "vessel"
	EncounterTable = "encounter"
	TrapTable      = "trap"
	ItemTable      = "item"
	RollTables     = "table"
)

// Shelves lists the tables that homebrew can hold.
var Shelves = []string{FoeTable, VesselTable, EncounterTable, TrapTable, ItemTable, RollTables}

// MaxPack is the most bytes that an imported pack may have, and so that a game's homebrew may be exported as.
const MaxPack = 8 << 20

// Entries lists the heads of a homebrew pack's rows.
func (p *Pack) Entries() (entries []Entry) {
	for _, table := range Shelves {
		entries = append(entries, p.EntriesIn(table)...)
	}
	return entries
}

// A Leaf is one row of homebrew by itself.
type Leaf struct {
	Table, ID string
	Row       Row // a pointer, which packs share for as long as the row is unchanged
}

// Leaves lists a homebrew pack's rows.
func (p *Pack) Leaves() (leaves []Leaf) {
	for _, table := range Shelves {
		for _, row := range p.shelf(table).rows() {
			leaves = append(leaves, Leaf{table, row.Head().ID, row})
		}
	}
	return leaves
}

// Bind makes a pack of some leaves.
func Bind(leaves ...Leaf) *Pack {
	pack := &Pack{}
	for _, leaf := range leaves {
		pack.shelf(leaf.Table).put(leaf.Row)
	}
	return pack
}

func (t Table[T]) rows() []Row {
	rows := make([]Row, len(t))
	for i, row := range t {
		rows[i] = any(row).(Row)
	}
	return rows
}

func (t *Table[T]) put(row Row) { *t = append(*t, any(row).(*T)) }

func (t Table[T]) entries() []Entry {
	var entries []Entry
	for _, row := range t {
		entries = append(entries, (*row).Head())
	}
	return entries
}

// A shelf is any of the tables that homebrew can hold.
type shelf interface {
	entries() []Entry
	rows() []Row
	put(Row)
	remove(id string) (name string)
}

// shelf returns a table by the name that forms give it, or an empty one if there is no such name.
func (p *Pack) shelf(table string) shelf {
	switch table {
	case FoeTable:
		return &p.Foes
	case VesselTable:
		return &p.Vessels
	case EncounterTable:
		return &p.Encounters
	case TrapTable:
		return &p.Traps
	case ItemTable:
		return &p.Items
	case RollTables:
		return &p.Tables
	}
	return &Table[Entry]{}
}

// EntriesIn lists the heads of one table's rows.
func (p *Pack) EntriesIn(table string) []Entry { return p.shelf(table).entries() }

// Without returns a homebrew pack less one row, and that row's name, which is empty if there was none.
func (p *Pack) Without(table, id string) (less *Pack, name string) {
	less = new(*p)
	return less, less.shelf(table).remove(id)
}

func (t *Table[T]) remove(id string) (name string) {
	if gone := t.Get(id); gone != nil {
		*t, name = t.Where(func(row *T) bool { return row != gone }), (*gone).Head().Name
	}
	return name
}

// Overlay returns p with the rows of a homebrew pack: each replaces the row that has its ID, or is added.
func (p *Pack) Overlay(homebrew *Pack) *Pack {
	over := *p
	over.Foes, over.Vessels = p.Foes.overlay(homebrew.Foes), p.Vessels.overlay(homebrew.Vessels)
	over.Encounters, over.Traps = p.Encounters.overlay(homebrew.Encounters), p.Traps.overlay(homebrew.Traps)
	over.Items, over.Tables = p.Items.overlay(homebrew.Items), p.Tables.overlay(homebrew.Tables)
	return &over
}

func (t Table[T]) overlay(rows Table[T]) Table[T] {
	t = slices.Clone(t)
	places := make(map[string]int, len(t)+len(rows))
	for at, row := range t {
		places[(*row).Head().ID] = at
	}
	for _, row := range rows {
		id := (*row).Head().ID
		if at, taken := places[id]; taken {
			t[at] = row
		} else {
			places[id], t = len(t), append(t, row)
		}
	}
	return t
}

// With returns p overlaid with a homebrew pack, if the game can still be played from the result.
func (p *Pack) With(homebrew *Pack) (*Pack, error) {
	if len(homebrew.Races)+len(homebrew.Classes)+len(homebrew.Grades)+len(homebrew.Chambers)+
		len(homebrew.Parleys)+len(homebrew.Themes)+len(homebrew.Riddles)+
		len(homebrew.Phrases)+len(homebrew.Furniture) > 0 {
		return nil, errors.New("homebrew holds only foes, vessels, encounters, traps, items and tables")
	}
	// Laid over nothing, an ID that is used twice or a row that is empty still shows.
	own := &checker{}
	checkTable(own, "foe", homebrew.Foes, func(*Foe) {})
	checkTable(own, "vessel", homebrew.Vessels, func(*Vessel) {})
	checkTable(own, "encounter", homebrew.Encounters, func(*Encounter) {})
	checkTable(own, "trap", homebrew.Traps, func(*Trap) {})
	checkTable(own, "item", homebrew.Items, func(item *Item) {
		// The rules find these by their ID or their tier, and must go on finding what they look for.
		if old := p.Items.Get(item.ID); old != nil && p.reliesOn(old) {
			own.need(item.Kind == old.Kind && item.Tier == old.Tier, "the rules rely on its kind and its tier")
		}
	})
	checkTable(own, "table", homebrew.Tables, func(*RollTable) {})
	if err := errors.Join(own.faults...); err != nil {
		return nil, err
	}
	over := p.Overlay(homebrew)
	return over, errors.Join(over.Check(), over.checkSupplies())
}

func (p *Pack) reliesOn(item *Item) bool {
	named := slices.Contains([]string{ScrollOfCommand, HealingPotion, Key, ElevatorPass}, item.ID)
	return named || item.Tier > 0 && p.Gear(item.Kind, item.Tier) == item
}

// checkSupplies reports what the rules draw at random, and would find none of.
func (p *Pack) checkSupplies() error {
	var faults []error
	for depth := 1; depth <= MaxDepth; depth++ {
		if len(p.Pool(depth)) == 0 {
			faults = append(faults, fmt.Errorf("no foe would wander at depth %d", depth))
		}
	}
	if monsters := len(p.Vessels.Where((*Vessel).Monster)); monsters == 0 || monsters == len(p.Vessels) {
		faults = append(faults, errors.New("the road needs both a Monster and an ordinary vessel"))
	}
	if !slices.ContainsFunc(p.Encounters, func(e *Encounter) bool { return e.Leads(BossChamber, 1, Hostile) }) {
		faults = append(faults, errors.New("no hostile encounter would list the Boss Chamber"))
	}
	return errors.Join(faults...)
}

// YAML writes a pack in the format of the built-in tables.
func (p *Pack) YAML() ([]byte, error) { return yaml.Dump(p, yaml.WithIndent(2)) }

// ParsePack reads a pack that [Pack.YAML] wrote. It does not check it.
func ParsePack(text []byte) (*Pack, error) {
	pack := &Pack{}
	return pack, yaml.Load(text, pack, yaml.WithKnownFields())
}

// IDOf makes an ID of a name in any script: "Cave Bear" gives "cave-bear".
func IDOf(name string) string {
	var id strings.Builder
	for _, r := range strings.ToLower(name) {
		switch {
		case r >= 'a' && r <= 'z' || r >= '0' && r <= '9':
			id.WriteRune(r)
		case r > unicode.MaxASCII && !unicode.IsSpace(r) && !unicode.IsPunct(r):
			fmt.Fprintf(&id, "u%x", r)
		default:
			id.WriteByte(' ')
		}
	}
	return cmp.Or(strings.Join(strings.Fields(id.String()), "-"), "unnamed")
}
