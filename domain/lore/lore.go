// Package lore is the prose that adventures are generated from: places and their pasts, folk, factions and plots.
//
// A line may hold {this|or that} choices, and the blanks that its field's comment names. A blank is filled with a name,
// of any sex or species, so no pronoun may stand for one.
package lore

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"go.yaml.in/yaml/v4"
)

// Lore is all of it. Each file fills some of the lists.
type Lore struct {
	Places   []*Place    `yaml:"places"`
	Folk     []*Folk     `yaml:"folk"`
	Plots    []*Plot     `yaml:"plots"`
	Factions []Faction   `yaml:"factions"`
	Traps    []TrapSigns `yaml:"traps"`
	Tells    *Tells      `yaml:"tells"`
	// Ideas say how each cycle works on a level, for the GM, and how {self} comes to be [ShutIn].
	Ideas map[string][]string `yaml:"ideas"`
}

// ShutIn names the ideas for someone in a room that a key or a lever has sealed.
const ShutIn = "shut-in"

//go:embed tables
var tables embed.FS

// Builtin returns the lore. It is read when first needed, since most commands need none.
var Builtin = sync.OnceValue(load)

func load() *Lore {
	all := &Lore{}
	paths, _ := fs.Glob(tables, "tables/*/*.yaml") // only a pattern can be at fault
	for _, path := range paths {
		part, err := read(tables, path)
		if err != nil {
			panic(fmt.Sprintf("built-in lore: %s: %v", path, err))
		}
		all.add(part)
	}
	return all
}

func read(files fs.FS, path string) (*Lore, error) {
	text, err := fs.ReadFile(files, path)
	if err != nil {
		return nil, err
	}
	part := &Lore{}
	return part, yaml.Load(text, part, yaml.WithKnownFields())
}

func (l *Lore) add(more *Lore) {
	l.Places, l.Folk = append(l.Places, more.Places...), append(l.Folk, more.Folk...)
	l.Plots, l.Factions = append(l.Plots, more.Plots...), append(l.Factions, more.Factions...)
	if l.Traps = append(l.Traps, more.Traps...); more.Tells != nil {
		l.Tells = more.Tells
	}
	if more.Ideas != nil {
		l.Ideas = more.Ideas
	}
}

// Place returns the one that has an ID, or nil.
func (l *Lore) Place(id string) *Place {
	return find(l.Places, func(p *Place) bool { return p.ID == id })
}

// FolkOf returns what can be made of an encounter. It is nil for homebrew.
func (l *Lore) FolkOf(encounter string) *Folk {
	return find(l.Folk, func(f *Folk) bool { return f.ID == encounter })
}

func find[T any](list []*T, such func(*T) bool) *T {
	if at := slices.IndexFunc(list, such); at >= 0 {
		return list[at]
	}
	return nil
}

// Sites lists the places that are not the built-in dungeon's.
func (l *Lore) Sites() []*Place {
	return slices.DeleteFunc(slices.Clone(l.Places), func(p *Place) bool { return p.Theme > 0 })
}

// Plot returns the one that has an ID, or nil.
func (l *Lore) Plot(id string) *Plot { return find(l.Plots, func(p *Plot) bool { return p.ID == id }) }

// FactionsOf lists those that a side can be, if no plot says.
func (l *Lore) FactionsOf(side Side) []Faction {
	return slices.DeleteFunc(slices.Clone(l.Factions), func(f Faction) bool { return f.Side != side })
}

// WantsOf returns what the faction of a name wants, if there is one.
func (l *Lore) WantsOf(name string) string {
	for _, plot := range l.Plots {
		if plot.Faction.Name == name {
			return plot.Faction.Wants
		}
	}
	if at := slices.IndexFunc(l.Factions, func(f Faction) bool { return f.Name == name }); at >= 0 {
		return l.Factions[at].Wants
	}
	return ""
}

// SignsOf lists those of a kind of trap. Homebrew has none.
func (l *Lore) SignsOf(trap string) []string {
	if at := slices.IndexFunc(l.Traps, func(t TrapSigns) bool { return t.ID == trap }); at >= 0 {
		return l.Traps[at].Signs
	}
	return nil
}
