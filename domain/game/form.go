package game

import (
	"slices"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

// A form reads a command's fields as the things in a game that they name.
type form struct {
	command.Reader
	state    *State
	standIns []*creature.Creature // raised once, if a field names any
}

func read[T any](f *form, from command.Readable[T]) T { return command.Read(&f.Reader, from) }

func readOr[T any](f *form, from command.Readable[T], absent T) T {
	return command.ReadOr(&f.Reader, from, absent)
}

// row reads a row of one of the game's tables.
func row[T content.Row](f *form, from field.Row[T]) *T {
	return rowAmong(f, from, from.Table(f.state.Content))
}

func rowAmong[T content.Row](f *form, from field.Row[T], table content.Table[T]) *T {
	found := table.Get(f.Get(from))
	if found == nil {
		f.Check(refuse.Unknown(from.Name, f.Get(from)))
		return table[0]
	}
	return found
}

// optionalRow is [row] for a field that may be left empty, which gives nil.
func optionalRow[T content.Row](f *form, from field.Row[T]) *T {
	if !f.Has(from) {
		return nil
	}
	return row(f, from)
}

// entry reads something of the story.
func entry[T any](f *form, shelf adventure.Shelf[T], from field.Field) *T {
	if !f.Need(shelf[f.Get(from)] != nil, "That is no longer in the adventure.") {
		return new(T)
	}
	return shelf[f.Get(from)]
}

// mention reads the ID of something of the story, which may be left empty.
func mention[T any](f *form, shelf adventure.Shelf[T], from field.Field) string {
	if f.Has(from) {
		entry(f, shelf, from)
	}
	return f.Get(from)
}

// depth reads one that the adventure has a level at.
func (f *form) depth(from field.Number) int {
	return read(f, from.Within(f.state.Site().First, f.state.Site().Last))
}

// creature reads anyone in the game.
func (f *form) creature(from field.Creature) *creature.Creature {
	c := f.state.Creature(f.Get(from))
	if c == nil {
		f.Check(refuse.Unknown("creature", f.Get(from)))
		return &f.state.Party.Heroes[0]
	}
	return c
}

// member reads a hero or a captive that is with the party.
func (f *form) member(from field.Creature) *creature.Creature {
	c := f.creature(from)
	f.Need(f.state.Party.Member(c.ID) != nil, "%s is not with the party.", c.Name)
	return c
}

func (f *form) hero(from field.Creature) *creature.Creature {
	c := f.member(from)
	f.Need(c.IsHero(), "%s is not a hero.", c.Name)
	return c
}

// subject reads one whom a ruling is about: anyone in the game, or one of [State.Opposite].
func (f *form) subject(id string) *creature.Creature {
	id = strings.TrimSpace(id)
	if c := f.state.Creature(id); c != nil {
		return c
	}
	if f.standIns == nil {
		f.standIns = f.state.Opposite()
	}
	for _, c := range f.standIns {
		if c.ID.String() == id {
			return c
		}
	}
	f.Check(refuse.Unknown("creature", id))
	return &f.state.Party.Heroes[0]
}

// several reads those whom a ruling is about, each once. They are with the party, or facing it.
func (f *form) several() (list []*creature.Creature) {
	f.Need(f.Has(field.Whom), "Choose whom it is for.")
	for id := range strings.SplitSeq(f.Get(field.Whom), ",") {
		c := f.subject(id)
		if f.Need(f.state.Party.Member(c.ID) != nil || c.IsEnemy(), "%s is not with the party.", c.Name) {
			list = append(without(list, c), c)
		}
	}
	return list
}

// standing is [form.several] for what cannot be done to the fallen.
func (f *form) standing() []*creature.Creature {
	list := f.several()
	for _, c := range list {
		f.Need(c.HP > 0, "%s is down.", c.Name)
	}
	return list
}

// anyOf returns those of some creatures who can do something. If none can, it refuses as the first would.
func (f *form) anyOf(list []*creature.Creature, can func(*creature.Creature) error) []*creature.Creature {
	able := slices.DeleteFunc(slices.Clone(list), func(c *creature.Creature) bool { return can(c) != nil })
	if len(able) == 0 && len(list) > 0 {
		f.Check(can(list[0]))
	}
	return able
}

// chamber reads a chamber, or takes the party's own if none is named.
func (f *form) chamber() *encounter.Chamber {
	if !f.Has(field.Chamber) {
		return f.here()
	}
	c := f.state.Chambers[f.Get(field.Chamber)]
	if c == nil {
		f.Check(refuse.Unknown("chamber", f.Get(field.Chamber)))
		return &encounter.Chamber{}
	}
	return c
}

func (f *form) here() *encounter.Chamber {
	here := f.state.Here()
	if !f.Need(here != nil, "The party is not in a chamber.") {
		return &encounter.Chamber{}
	}
	return here
}

func (f *form) point(level *dungeon.Level) dungeon.Point {
	x, y, _ := field.On(level)
	return dungeon.Point{X: read(f, x), Y: read(f, y)}
}
