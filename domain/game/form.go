package game

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/refuse"
)

// A form reads a command's fields and keeps the first refusal. After a refusal it returns harmless
// stand-ins, so a rule reads straight down with no error handling; its deed is then never run.
type form struct {
	command.Command
	state *State
	err   error
}

func (f *form) check(err error) {
	if f.err == nil {
		f.err = err
	}
}

// need refuses the command unless ok, and reports whether it stands so far.
func (f *form) need(ok bool, refusal string, args ...any) bool {
	if !ok {
		f.check(refuse.Because(refusal, args...))
	}
	return f.err == nil
}

func (f *form) number(name string, least, most int) int {
	n, err := f.Int(name, least, most)
	f.check(err)
	return max(n, least)
}

func (f *form) numberOr(name string, absent, least, most int) int {
	if !f.Has(name) {
		return absent
	}
	return f.number(name, least, most)
}

func (f *form) nameOr(field, absent string) string {
	if !f.Has(field) {
		return absent
	}
	name, err := f.Name(field)
	f.check(err)
	return name
}

func (f *form) prose(field string) string {
	text, err := f.Text(field)
	f.check(err)
	return text
}

// creature reads the ID of anyone in the game.
func (f *form) creature(field string) *creature.Creature {
	c := f.state.Creature(f.Get(field))
	if c == nil {
		f.check(refuse.Unknown("creature", f.Get(field)))
		return &f.state.Party.Heroes[0]
	}
	return c
}

// member reads the ID of a hero or a captive that is with the party.
func (f *form) member(field string) *creature.Creature {
	c := f.creature(field)
	f.need(f.state.Party.Member(c.ID) != nil, "%s is not with the party.", c.Name)
	return c
}

func (f *form) hero(field string) *creature.Creature {
	c := f.member(field)
	f.need(c.IsHero(), "%s is not a hero.", c.Name)
	return c
}

// chamber reads a chamber's ID, or takes the party's own if there is none.
func (f *form) chamber() *encounter.Chamber {
	if !f.Has("chamber") {
		return f.here()
	}
	c := f.state.Chambers[f.Get("chamber")]
	if c == nil {
		f.check(refuse.Unknown("chamber", f.Get("chamber")))
		return &encounter.Chamber{}
	}
	return c
}

func (f *form) here() *encounter.Chamber {
	here := f.state.Here()
	if !f.need(here != nil, "The party is not in a chamber.") {
		return &encounter.Chamber{}
	}
	return here
}

func (f *form) spell() content.Spell {
	spell := content.Spell(f.Get("spell"))
	if !spell.Known() {
		f.check(refuse.Unknown("spell", string(spell)))
		return content.Protection
	}
	return spell
}

// row reads the ID of a row of a table.
func row[T content.Row](f *form, field string, table content.Table[T]) *T {
	found := table.Get(f.Get(field))
	if found == nil {
		f.check(refuse.Unknown(field, f.Get(field)))
		return table[0]
	}
	return found
}

// optionalRow is [row] for a field that may be left empty, which gives nil.
func optionalRow[T content.Row](f *form, field string, table content.Table[T]) *T {
	if !f.Has(field) {
		return nil
	}
	return row(f, field, table)
}

// word reads one of a few words.
func word[W ~string](f *form, field string, words ...W) W {
	if w := W(f.Get(field)); slices.Contains(words, w) {
		return w
	}
	f.check(refuse.Unknown(field, f.Get(field)))
	return words[0]
}

func (f *form) point(level *dungeon.Level) dungeon.Point {
	return dungeon.Point{X: f.number("x", 0, level.Width-1), Y: f.number("y", 0, level.Height-1)}
}

// yes reads "yes" or "no".
func (f *form) yes(field string) bool { return word(f, field, "no", "yes") == "yes" }
