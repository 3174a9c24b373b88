package main

import (
	"fmt"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// A checkedPack reports a pack or a bestiary, which is a pack of foes.
type checkedPack struct {
	checked
	Foes       []checkedFoe `json:"foes"`
	Vessels    []string     `json:"vessels,omitempty"`
	Encounters []string     `json:"encounters,omitempty"`
	Traps      []string     `json:"traps,omitempty"`
	Tables     []string     `json:"tables,omitempty"`
}

type checkedFoe struct {
	ID      string          `json:"id"`
	Name    string          `json:"name"`
	Level   int             `json:"level"` // the lowest of Levels
	Levels  dice.Span       `json:"levels"`
	Number  dice.Span       `json:"number"`
	Depths  dice.Span       `json:"depths,omitzero"`
	Row     content.Rank    `json:"row"`
	Traits  []content.Trait `json:"traits,omitempty"`
	Verbs   []string        `json:"verbs,omitempty"`
	Spells  []content.Spell `json:"spells,omitempty"`
	Summons []string        `json:"summons,omitempty"`
	Text    string          `json:"text"`
}

func checkedPackOf(head checked, pack *content.Pack) checkedPack {
	r := checkedPack{
		checked: head, Foes: []checkedFoe{}, Vessels: rowNames(pack.Vessels),
		Encounters: rowNames(pack.Encounters), Traps: rowNames(pack.Traps), Tables: rowNames(pack.Tables),
	}
	for _, f := range pack.Foes {
		r.Foes = append(r.Foes, checkedFoe{
			ID: f.ID, Name: f.Name, Level: f.Levels.Least, Levels: f.Levels, Number: f.Number, Depths: f.Depths,
			Row: f.Row, Traits: f.Traits, Verbs: f.Verbs, Spells: f.Spells, Summons: f.Calls, Text: f.Text,
		})
	}
	return r
}

func rowNames[T content.Row](table content.Table[T]) []string {
	var names []string
	for _, row := range table {
		names = append(names, (*row).Head().Name)
	}
	return names
}

func (r checkedPack) String() string {
	lines := []string{"A " + r.Kind + ":"}
	for _, foe := range r.Foes {
		lines = append(lines, "  Foe: "+foe.String())
	}
	list := func(noun string, names []string) {
		for _, name := range names {
			lines = append(lines, fmt.Sprintf("  %s: %s", noun, name))
		}
	}
	list("Vessel", r.Vessels)
	list("Encounter", r.Encounters)
	list("Trap", r.Traps)
	list("Table", r.Tables)
	return r.print(lines)
}

func (f checkedFoe) String() string {
	facts := []string{f.Name, fmt.Sprintf("level %s, %s in the %s row", f.Levels, f.Number, f.Row)}
	if f.Depths.Most > 0 {
		facts = append(facts, "depth "+f.Depths.String())
	}
	for _, trait := range f.Traits {
		facts = append(facts, string(trait))
	}
	return strings.Join(facts, ", ")
}
