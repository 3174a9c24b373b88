// Package content holds the game's tables: YAML that is embedded in the program and checked at load.
package content

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"chamberlain/domain/sift"
)

// A Pack is a set of tables. Each YAML file is a pack that fills some of them.
// A loaded pack is shared between games and is never changed.
type Pack struct {
	Races      Table[Race]        `yaml:"races,omitempty"`
	Classes    Table[Class]       `yaml:"classes,omitempty"`
	Foes       Table[Foe]         `yaml:"foes,omitempty"`
	Vessels    Table[Vessel]      `yaml:"vessels,omitempty"`
	Items      Table[Item]        `yaml:"items,omitempty"`
	Grades     Table[Grade]       `yaml:"grades,omitempty"`
	Traps      Table[Trap]        `yaml:"traps,omitempty"`
	Chambers   Table[ChamberType] `yaml:"chambers,omitempty"`
	Encounters Table[Encounter]   `yaml:"encounters,omitempty"`
	Furniture  Table[Entry]       `yaml:"furniture,omitempty"`
	Parleys    Table[Parley]      `yaml:"parleys,omitempty"`
	Themes     Table[Theme]       `yaml:"themes,omitempty"`
	Riddles    Table[Riddle]      `yaml:"riddles,omitempty"`
	Tables     Table[RollTable]   `yaml:"tables,omitempty"`
	Phrases    Table[Phrase]      `yaml:"phrases,omitempty"`
}

//go:embed tables
var tables embed.FS

// Builtin returns the game's own tables. It panics if they are faulty, which a test rules out.
var Builtin = sync.OnceValue(func() *Pack {
	pack, err := Load(tables)
	if err != nil {
		panic(fmt.Sprintf("built-in content: %v", err))
	}
	return pack
})

// Load reads every file in files into one pack and checks it.
func Load(files fs.FS) (*Pack, error) {
	pack := &Pack{}
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(files, path)
		if err != nil {
			return err
		}
		part, err := ParsePack(text)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		pack.add(part)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return pack, pack.Check()
}

func (p *Pack) add(more *Pack) {
	p.Races = append(p.Races, more.Races...)
	p.Classes = append(p.Classes, more.Classes...)
	p.Foes = append(p.Foes, more.Foes...)
	p.Vessels = append(p.Vessels, more.Vessels...)
	p.Items = append(p.Items, more.Items...)
	p.Grades = append(p.Grades, more.Grades...)
	p.Traps = append(p.Traps, more.Traps...)
	p.Chambers = append(p.Chambers, more.Chambers...)
	p.Encounters = append(p.Encounters, more.Encounters...)
	p.Furniture = append(p.Furniture, more.Furniture...)
	p.Parleys = append(p.Parleys, more.Parleys...)
	p.Themes = append(p.Themes, more.Themes...)
	p.Riddles = append(p.Riddles, more.Riddles...)
	p.Tables = append(p.Tables, more.Tables...)
	p.Phrases = append(p.Phrases, more.Phrases...)
}

// An Entry is what every row of a table has.
type Entry struct {
	ID   string `yaml:"id"` // permanent: saved games refer to it
	Name string `yaml:"name,omitempty"`
	Icon string `yaml:"icon,omitempty"`
	Text string `yaml:"text,omitempty"` // a sentence or two for the reference
}

// Head returns the entry itself, which lets generic code reach it in any row.
func (e Entry) Head() Entry { return e }

// A Row is any row of a table.
type Row interface {
	Head() Entry
}

// A Table is a list of rows with distinct IDs.
type Table[T Row] []*T

// Get returns the row with the given ID, or nil.
func (t Table[T]) Get(id string) *T {
	for _, row := range t {
		if row != nil && (*row).Head().ID == id {
			return row
		}
	}
	return nil
}

// IDs lists those of the rows.
func (t Table[T]) IDs() (ids []string) {
	for _, row := range t {
		ids = append(ids, (*row).Head().ID)
	}
	return ids
}

// ByName returns the rows in the order of their names.
func (t Table[T]) ByName() Table[T] {
	return slices.SortedFunc(slices.Values(t), func(a, b *T) int {
		return strings.Compare((*a).Head().Name, (*b).Head().Name)
	})
}

// Where returns the rows that keep accepts.
func (t Table[T]) Where(keep func(*T) bool) Table[T] { return sift.Where(t, keep) }
