package game

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

// adopt makes some rows the adventure's homebrew.
func (s *State) adopt(written *adventure.Adventure, rows *content.Pack) {
	written.Homebrew, s.Content, s.binder = rows, s.builtin.Overlay(rows), s.binder.holding(rows)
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
	for _, hero := range slices.Concat(p.Party.Heroes, p.Party.Guild) {
		for _, item := range p.Written.Homebrew.Items {
			slot, next := hero.Hero.Wears(item.ID), tables.Items.Get(item.ID)
			f.Need(slot == "" || next != nil && next.Kind == slot,
				"%s has %s. Take it off first.", hero.Name, item.The())
		}
	}
	return func() {
		p.adopt(p.write(), rows)
		p.Party.Refit(p.Content)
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
	all := p.Written.Homebrew.Overlay(rows)
	f.Check(fitsAPack(all, p.Written.Homebrew))
	adopt, changed := p.rebrew(f, all, lines...), Cue{Kind: HomebrewChanged}
	if leaves := rows.Leaves(); len(leaves) == 1 {
		changed.Entry = leaves[0].Table + ":" + leaves[0].ID
	}
	return func() {
		adopt()
		p.cues = append(p.cues, changed)
	}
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
	rows, name := p.Written.Homebrew.Without(table, id)
	f.Need(name != "", "There is no such homebrew.")
	for _, back := range p.builtin.EntriesIn(table) {
		if back.ID == id && !strings.EqualFold(back.Name, name) {
			namesake := func(own content.Entry) bool { return strings.EqualFold(own.Name, back.Name) }
			f.Need(!slices.ContainsFunc(rows.EntriesIn(table), namesake),
				"The built-in %s would come back, and another has its name. Rename that one first.", back.Name)
		}
	}
	for _, foe := range rows.Foes {
		dropped := adventure.Kind(table) == adventure.ItemKind && foe.Boss != nil && slices.Contains(foe.Boss.Drops, id)
		f.Need(!dropped || p.builtin.Items.Get(id) != nil, "%s drops it. Take it out of those hands first.", foe.Name)
	}
	drop := p.rebrew(f, rows, "Homebrew removed: "+name+".")
	if gone := (adventure.Thing{Kind: adventure.Kind(table), ID: id}); f.Err == nil &&
		!(adventure.Book{Adventure: p.Written, Tables: p.builtin}).Has(gone) {
		where := p.inUse(gone)
		f.Need(where == "", "It is in use in %s. Take it out of there first.", where)
	}
	return func() {
		drop()
		p.mend()
		p.cue(HomebrewChanged)
	}
}

// inUse says where a row of the tables is that cannot do without it, if anywhere. Creatures carry their own
// numbers, and need none.
func (s *State) inUse(row adventure.Thing) string {
	needs := func(ref adventure.Ref) bool { return ref.To == row && ref.Needed }
	played := s.Written.Clone()
	played.Chambers, played.Levels = s.Chambers, s.Levels
	refs := append(s.Book().Refs(needs), adventure.Book{Adventure: played, Tables: s.Content}.Refs(needs)...)
	var met encounter.Band
	if s.Passers != nil {
		met = s.Passers.Band
	}
	if s.Place.Road != nil {
		met = slices.Concat(met, s.Place.Road.Team)
	}
	switch {
	case len(refs) > 0:
		return s.Book().Places(refs)
	case slices.ContainsFunc(met, func(t encounter.Troop) bool { return adventure.KindOfTroop(t) == row }):
		return "the party's present encounter"
	case row.Kind != adventure.ItemKind:
	case s.Party.Inventory[row.ID] > 0:
		return "the party's pack"
	case slices.Contains(slices.Concat(slices.Collect(maps.Values(s.Spoils))...), row.ID):
		return "what a boss has dropped"
	}
	return ""
}
