package main

import (
	"fmt"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/exchange"
)

func importReport(found exchange.Import) fmt.Stringer {
	head := checked{Kind: found.Kind, Warnings: append([]string{}, found.Warnings...)}
	switch found.Kind {
	case exchange.KindLevel:
		return checkedLevelOf(head, found.Survey)
	case exchange.KindTable:
		return checkedTableOf(head, found.Pack.Tables[0])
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

type checkedTable struct {
	checked
	Name    string       `json:"name"`
	Formula string       `json:"formula"`
	Rows    []checkedRow `json:"rows"`
}

type checkedRow struct {
	Low  int    `json:"low"`
	High int    `json:"high"`
	Text string `json:"text"`
}

func checkedTableOf(head checked, table *content.RollTable) checkedTable {
	r := checkedTable{checked: head, Name: table.Name, Formula: table.Formula}
	for _, row := range table.Rows {
		r.Rows = append(r.Rows, checkedRow{row.Range.Least, row.Range.Most, row.Text})
	}
	return r
}

func (r checkedTable) String() string {
	lines := []string{fmt.Sprintf("A roll table: %s (%s)", r.Name, r.Formula)}
	for _, row := range r.Rows {
		lines = append(lines, fmt.Sprintf("%8s  %s", dice.Span{Least: row.Low, Most: row.High}, row.Text))
	}
	return r.print(lines)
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
