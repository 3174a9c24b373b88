package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/exchange"
	"chamberlain/static"
	"chamberlain/views"
)

func checkCommand() *cobra.Command {
	return &cobra.Command{
		Use: "check FILE", Short: "Show what an import would read from a file",
		Long: "Show what an import would read from a pack (YAML or JSON), a list of foes (CSV), roll tables\n" +
			"(text, Markdown, CSV, Foundry or Roll20), a One Page Dungeon (JSON) or an adventure.\n" +
			"A FILE of - is standard input.",
		Example: `  printf 'd6 Weather\n1-4 Rain\n5-6 Fog\n' | chamberlain check -`,
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			name := args[0]
			if name == "-" {
				name = ""
			}
			found, err := readInput(cmd, args[0], func(r io.Reader) (exchange.Import, error) {
				return exchange.ReadAny(name, r, content.Builtin())
			})
			if err != nil {
				return err
			}
			found.CheckIcons(static.HasIcon)
			return report(cmd, importReport(found))
		},
	}
}

func importReport(found exchange.Import) fmt.Stringer {
	head := checked{Kind: found.Kind, Warnings: append([]string{}, found.Warnings...)}
	switch found.Kind {
	case exchange.KindAdventure:
		return checkedAdventureOf(head, found.Bundle.Adventure)
	case exchange.KindLevel:
		return checkedLevelOf(head, found.Survey)
	case exchange.KindTable:
		return checkedTable{head, tableReportOf(found.Pack.Tables[0]), tableReports(found.Spare)}
	case exchange.KindTables:
		return checkedTables{head, tableReports(found.Pack.Tables), tableReports(found.Spare)}
	}
	return checkedPackOf(head, found.Pack)
}

// checked is what the report of every kind of import has.
type checked struct {
	Kind     string   `json:"kind"`
	Warnings []string `json:"warnings"`
}

// print puts the warnings last, where they are seen.
func (c checked) print(lines []string) string {
	for _, warning := range c.Warnings {
		lines = append(lines, "Warning: "+warning)
	}
	return strings.Join(lines, "\n")
}

type checkedAdventure struct {
	checked
	adventureReport
}

func checkedAdventureOf(head checked, a *adventure.Adventure) checkedAdventure {
	book := adventure.Book{Adventure: a, Tables: content.Builtin().Overlay(a.Homebrew)}
	for _, gap := range book.Gaps() {
		head.Warnings = append(head.Warnings, views.GapWords(gap))
	}
	return checkedAdventure{head, describeAdventure(book)}
}

func (r checkedAdventure) String() string {
	return r.print([]string{"An adventure: " + r.adventureReport.String()})
}

type checkedLevel struct {
	checked
	Name        string         `json:"name"`
	Story       string         `json:"story"`
	Width       int            `json:"width"`
	Height      int            `json:"height"`
	Walkable    int            `json:"walkable"`
	SecretDoors int            `json:"secret_doors"`
	Grid        []string       `json:"grid"`
	Notes       []dungeon.Note `json:"notes"`
}

func checkedLevelOf(head checked, survey *dungeon.Survey) checkedLevel {
	level := survey.Level
	r := checkedLevel{
		checked: head, Name: level.Name, Story: survey.Story, Width: level.Width, Height: level.Height,
		Grid: level.Grid(), Notes: append([]dungeon.Note{}, survey.Notes...),
	}
	for _, tile := range level.Tiles {
		if !tile.Solid() {
			r.Walkable++
		}
	}
	for _, spot := range level.Spots {
		if spot.Door != nil && spot.Door.Secret {
			r.SecretDoors++
		}
	}
	return r
}

func (r checkedLevel) String() string {
	lines := append([]string{
		"A level: " + r.Name,
		fmt.Sprintf("%d × %d; walkable tiles: %d; secret doors: %d; notes: %d",
			r.Width, r.Height, r.Walkable, r.SecretDoors, len(r.Notes)),
	}, r.Grid...)
	if r.Story != "" {
		lines = append(lines, r.Story)
	}
	for _, note := range r.Notes {
		lines = append(lines, fmt.Sprintf("%s %s", note.At, note.Text))
	}
	return r.print(lines)
}

// A checkedPack reports a pack or a bestiary, which is a pack of foes.
type checkedPack struct {
	checked
	Foes       []checkedFoe `json:"foes"`
	Vessels    []string     `json:"vessels,omitempty"`
	Encounters []string     `json:"encounters,omitempty"`
	Traps      []string     `json:"traps,omitempty"`
	Items      []string     `json:"items,omitempty"`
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
	Stats   string          `json:"stats,omitempty"`

	Mind       content.Mind `json:"mind,omitempty"`
	Implacable bool         `json:"implacable,omitempty"`
	Doings     []string     `json:"doings,omitempty"`
}

func checkedPackOf(head checked, pack *content.Pack) checkedPack {
	r := checkedPack{
		checked: head, Foes: []checkedFoe{}, Vessels: rowNames(pack.Vessels),
		Encounters: rowNames(pack.Encounters), Traps: rowNames(pack.Traps), Items: rowNames(pack.Items),
		Tables: rowNames(pack.Tables),
	}
	for _, f := range pack.Foes {
		r.Foes = append(r.Foes, checkedFoe{
			ID: f.ID, Name: f.Name, Level: f.Levels.Least, Levels: f.Levels, Number: f.Number, Depths: f.Depths,
			Row: f.Row, Traits: f.Traits, Verbs: f.Verbs, Spells: f.Spells, Summons: f.Calls, Text: f.Text,
			Mind: f.Mind, Implacable: f.Implacable, Doings: f.Doings, Stats: f.Stats,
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
		if foe.Stats != "" {
			lines = append(lines, "       "+foe.Stats)
		}
	}
	list := func(noun string, names []string) {
		for _, name := range names {
			lines = append(lines, fmt.Sprintf("  %s: %s", noun, name))
		}
	}
	list("Vessel", r.Vessels)
	list("Encounter", r.Encounters)
	list("Trap", r.Traps)
	list("Item", r.Items)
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
