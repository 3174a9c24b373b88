package content

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"chamberlain/domain/dice"
)

// The tables that homebrew can hold, by the names that forms give them.
const (
	FoeTable       = "foe"
	VesselTable    = "vessel"
	EncounterTable = "encounter"
	TrapTable      = "trap"
	RollTables     = "table"
)

// MaxPack is the most bytes that an imported pack may have, and so that a game's homebrew may be exported as.
const MaxPack = 8 << 20

// Entries lists the heads of a homebrew pack's rows.
func (p *Pack) Entries() []Entry {
	return slices.Concat(
		p.Foes.entries(), p.Vessels.entries(), p.Encounters.entries(), p.Traps.entries(), p.Tables.entries())
}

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
	remove(id string) (name string)
}

// shelf returns a table by the name that forms give it, or an empty one if there is no such name.
func (p *Pack) shelf(table string) shelf {
	shelves := map[string]shelf{
		FoeTable: &p.Foes, VesselTable: &p.Vessels, EncounterTable: &p.Encounters, TrapTable: &p.Traps,
		RollTables: &p.Tables,
	}
	return cmp.Or[shelf](shelves[table], &Table[Entry]{})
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
	over.Tables = p.Tables.overlay(homebrew.Tables)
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
	if len(homebrew.Races)+len(homebrew.Classes)+len(homebrew.Items)+len(homebrew.Grades)+len(homebrew.Chambers)+
		len(homebrew.Parleys)+len(homebrew.Themes)+len(homebrew.Riddles)+len(homebrew.Rules)+
		len(homebrew.Phrases) > 0 {
		return nil, errors.New("homebrew holds only foes, vessels, encounters, traps and tables")
	}
	// Laid over nothing, an ID that is used twice or a row that is empty still shows.
	own := &checker{}
	checkTable(own, "foe", homebrew.Foes, func(*Foe) {})
	checkTable(own, "vessel", homebrew.Vessels, func(*Vessel) {})
	checkTable(own, "encounter", homebrew.Encounters, func(*Encounter) {})
	checkTable(own, "trap", homebrew.Traps, func(*Trap) {})
	checkTable(own, "table", homebrew.Tables, func(*RollTable) {})
	if err := errors.Join(own.faults...); err != nil {
		return nil, err
	}
	over := p.Overlay(homebrew)
	return over, errors.Join(over.Check(), over.checkSupplies())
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

// A RollTable is a GM's own table of results.
type RollTable struct {
	Entry   `yaml:",inline"`
	Formula string    `yaml:"formula"`
	Rows    []RollRow `yaml:"rows"`
}

// A RollRow is the result of some totals. Rows may overlap, and then all of them apply.
type RollRow struct {
	Range dice.Span `yaml:"range"`
	Text  string    `yaml:"text"`
}

// Results returns the text of each row that holds a total.
func (t *RollTable) Results(total int) []string {
	var results []string
	for _, row := range t.Rows {
		if row.Range.Holds(total) {
			results = append(results, row.Text)
		}
	}
	return results
}
