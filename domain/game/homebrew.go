package game

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

// Homebrew is the rows that a GM has added to a game's tables, or changed. It is saved as a YAML pack.
type Homebrew struct {
	content.Pack
}

// MarshalJSON saves the pack as the text that it would be exported as.
func (h *Homebrew) MarshalJSON() ([]byte, error) {
	text, err := h.YAML()
	if err != nil {
		return nil, err
	}
	return json.Marshal(string(text))
}

// UnmarshalJSON reads the pack from its text.
func (h *Homebrew) UnmarshalJSON(saved []byte) error {
	var text string
	if err := json.Unmarshal(saved, &text); err != nil {
		return err
	}
	pack, err := content.ParsePack([]byte(text))
	h.Pack = *pack
	return err
}

// OwnRows returns the game's homebrew, which may be empty.
func (s *State) OwnRows() *content.Pack {
	if s.Homebrew == nil {
		return &content.Pack{}
	}
	return &s.Homebrew.Pack
}

// rebrew checks that a game can be played with other homebrew, and returns the deed that adopts it.
func (p *play) rebrew(f *form, rows *content.Pack, lines ...string) func() {
	tables, err := p.builtin.With(rows)
	if fault, ok := errors.AsType[content.Fault](err); ok {
		f.Need(false, "That would break the %s %q: %s.", fault.Noun, fault.Row.Name, fault.Cause)
	}
	if !f.Need(err == nil, "%v", err) {
		return nil
	}
	missing := p.missingRow(tables)
	f.Need(missing == "", "It is in use in this game (%s). Undo, or restock whatever holds it, first.", missing)
	return func() {
		p.Homebrew, p.Content = &Homebrew{*rows}, tables
		if len(rows.Entries()) == 0 {
			p.Homebrew = nil // or an empty pack would be offered for export
		}
		p.cue(HomebrewChanged)
		for _, line := range lines {
			p.tellRuling(false, "%s", line)
		}
	}
}

// importPack adds the rows of a YAML pack, all or none.
func importPack(p *play, f *form) func() {
	rows, err := content.ParsePack([]byte(f.Args[field.Pack.Name]))
	if err == nil {
		_, err = p.Content.With(rows)
	}
	if !f.Need(err == nil, "%v", err) {
		return nil
	}
	var names []string
	for _, row := range rows.Entries() {
		names = append(names, row.Name)
	}
	f.Need(len(names) > 0, "The pack holds nothing.")
	if len(names) > 5 {
		names = append(names[:4], event.Count(len(names)-4, "other"))
	}
	lines := []string{"Homebrew: " + event.List(names) + "."}
	for warning := range strings.Lines(f.Get(field.Warnings)) {
		lines = append(lines, "Warning: "+strings.TrimSpace(warning))
	}
	all := p.OwnRows().Overlay(rows)
	f.Check(fitsAPack(all, p.OwnRows()))
	return p.rebrew(f, all, lines...)
}

// fitsAPack refuses homebrew that could be exported but not imported again. What is too large
// already may still shrink.
func fitsAPack(after, before *content.Pack) error {
	text, err := after.YAML()
	if err != nil || len(text) <= content.MaxPack {
		return err
	}
	old, err := before.YAML()
	if err == nil && len(text) > len(old) {
		err = refuse.Because("A game's homebrew can be %d MB at most. Remove some first.", content.MaxPack>>20)
	}
	return err
}

// removeHomebrew drops a row. If it had replaced a built-in one, that one is back.
func removeHomebrew(p *play, f *form) func() {
	table, id := f.Get(field.Shelf), f.Get(field.Entry)
	rows, name := p.OwnRows().Without(table, id)
	f.Need(name != "", "There is no such homebrew.")
	for _, back := range p.builtin.EntriesIn(table) {
		if back.ID == id && !strings.EqualFold(back.Name, name) {
			namesake := func(own content.Entry) bool { return strings.EqualFold(own.Name, back.Name) }
			f.Need(!slices.ContainsFunc(rows.EntriesIn(table), namesake),
				"The built-in %s would come back, and another has its name. Rename that one first.", back.Name)
		}
	}
	return p.rebrew(f, rows, "Homebrew removed: "+name+".")
}

// missingRow names something in the game that a set of tables has no row for, if anything.
// Creatures carry their own numbers, and need none.
func (s *State) missingRow(tables *content.Pack) string {
	u := usage{tables: tables}
	for _, c := range s.Chambers {
		u.trap(c.Trap)
		for _, m := range c.Meetings {
			u.note(m.Encounter, tables.Encounters.Get(m.Encounter) != nil)
			u.band(m.Band)
		}
	}
	for _, level := range s.Levels {
		for _, spot := range level.Spots {
			u.trap(spot.Trap)
			if spot.Guard != nil {
				u.band(slices.Concat(spot.Guard.Band, spot.Guard.Left))
			}
		}
	}
	if s.Passers != nil {
		u.band(s.Passers.Band)
	}
	if s.Place.Road != nil {
		u.band(s.Place.Road.Team)
	}
	if len(u.missing) == 0 {
		return ""
	}
	return slices.Min(u.missing)
}

type usage struct {
	tables  *content.Pack
	missing []string
}

func (u *usage) note(id string, found bool) {
	if !found {
		u.missing = append(u.missing, id)
	}
}

func (u *usage) trap(trap *encounter.Trap) {
	if trap != nil {
		u.note(trap.Kind, u.tables.Traps.Get(trap.Kind) != nil)
	}
}

func (u *usage) band(band encounter.Band) {
	for _, t := range band {
		u.note(t.Kind, t.Vessel && u.tables.Vessels.Get(t.Kind) != nil || !t.Vessel && u.tables.Foes.Get(t.Kind) != nil)
	}
}
