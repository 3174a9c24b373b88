// Package adventure is what an author writes: a story, levels, chambers, people and homebrew. No party ever changes
// one. Everything in it but a level has a permanent ID, and refers to the rest by theirs.
package adventure

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

// An Adventure shares its parts with its clones, so a part is replaced and never changed in place.
type Adventure struct {
	Story    *Story
	Levels   map[int]*dungeon.Level // by depth; a themed site's are made when they are first needed
	Chambers map[string]*encounter.Chamber
	People   Shelf[Person]
	Factions Shelf[Faction]
	Secrets  Shelf[Secret]
	Clues    Shelf[Clue]
	Triggers Shelf[Trigger]
	Clocks   Shelf[Clock]
	Handouts Shelf[Handout]
	Homebrew *content.Pack
}

// Limits on an adventure, all well above real use.
const (
	MaxName     = 40   // characters
	MaxRooms    = 1000 // on one level
	MaxEntries  = 500  // of each of people, factions, secrets, clues, triggers, clocks and handouts
	MaxPictures = 48 << 20
	MaxList     = 40 // of features, choices, effects, wanderers, or items in one treasure
	MaxMeetings = 4  // in one chamber
)

// New returns an adventure that has a story and nothing else.
func New(story Story) *Adventure {
	return &Adventure{
		Story: &story, Levels: map[int]*dungeon.Level{}, Chambers: map[string]*encounter.Chamber{},
		People: Shelf[Person]{}, Factions: Shelf[Faction]{}, Secrets: Shelf[Secret]{}, Clues: Shelf[Clue]{},
		Triggers: Shelf[Trigger]{}, Clocks: Shelf[Clock]{}, Handouts: Shelf[Handout]{}, Homebrew: &content.Pack{},
	}
}

// Clone returns an adventure whose parts can be replaced without changing a.
func (a *Adventure) Clone() *Adventure {
	return &Adventure{
		Story: new(*a.Story), Levels: maps.Clone(a.Levels), Chambers: maps.Clone(a.Chambers),
		People: maps.Clone(a.People), Factions: maps.Clone(a.Factions), Secrets: maps.Clone(a.Secrets),
		Clues: maps.Clone(a.Clues), Triggers: maps.Clone(a.Triggers), Handouts: maps.Clone(a.Handouts),
		Clocks: maps.Clone(a.Clocks), Homebrew: a.Homebrew,
	}
}

// A Shelf holds things by their IDs.
type Shelf[T any] map[string]*T

// IDs lists the shelf in the order of its making, which its IDs count.
func (s Shelf[T]) IDs() []string {
	return slices.SortedFunc(maps.Keys(s), func(a, b string) int {
		return cmp.Or(len(a)-len(b), strings.Compare(a, b))
	})
}

// Where lists those that keep accepts, in the order of their making.
func (s Shelf[T]) Where(keep func(*T) bool) (list []*T) {
	kept := Shelf[T]{} // which is sorted, and is usually small
	for id, entry := range s {
		if keep(entry) {
			kept[id] = entry
		}
	}
	for _, id := range kept.IDs() {
		list = append(list, s[id])
	}
	return list
}

// All lists the whole shelf, in the order of its making.
func (s Shelf[T]) All() []*T { return s.Where(func(*T) bool { return true }) }

// NewID returns an ID that nothing in the adventure has had.
func (a *Adventure) NewID(kind Kind) string {
	for {
		a.Story.Made++
		if id := fmt.Sprint(kind, "-", a.Story.Made); a.KindOf(id) == "" {
			return id
		}
	}
}

// Install adds a level at a depth that has none. A chamber whose ID is in use gets a new one.
func (a *Adventure) Install(level *dungeon.Level, chambers []*encounter.Chamber) {
	for i, c := range chambers {
		if a.KindOf(c.ID) != "" {
			c.ID = a.NewID(ChamberKind)
		}
		a.Chambers[c.ID], level.Rooms[i].Chamber = c, c.ID
	}
	a.Levels[level.Depth] = level
}

// Revise replaces a chamber with a changed copy.
func (a *Adventure) Revise(id string, change func(*encounter.Chamber)) {
	a.Chambers[id] = a.Chambers[id].Clone()
	change(a.Chambers[id])
}

// Redraw replaces a level with a changed copy.
func (a *Adventure) Redraw(depth int, change func(*dungeon.Level)) {
	a.Levels[depth] = a.Levels[depth].Clone()
	change(a.Levels[depth])
}

// Housed yields the chambers that lie on levels, from the top, each with its number there.
func (a *Adventure) Housed(yield func(int, *encounter.Chamber) bool) {
	for _, depth := range slices.Sorted(maps.Keys(a.Levels)) {
		for i, room := range a.Levels[depth].Rooms {
			if !yield(i+1, a.Chambers[room.Chamber]) {
				return
			}
		}
	}
}

// Generated reports whether the dice have told any of the story.
func (a *Adventure) Generated() bool {
	for _, level := range a.Levels {
		if level.Place != "" {
			return true
		}
	}
	return a.Story.Plot != ""
}

// ChambersOn lists those of a level, in the order of their numbers.
func (a *Adventure) ChambersOn(depth int) (chambers []*encounter.Chamber) {
	if level := a.Levels[depth]; level != nil {
		for _, room := range level.Rooms {
			chambers = append(chambers, a.Chambers[room.Chamber])
		}
	}
	return chambers
}

// Lair returns the Boss Chamber of a level, or nil.
func (a *Adventure) Lair(depth int) *encounter.Chamber {
	for _, c := range a.ChambersOn(depth) {
		if c.Type == content.BossChamber {
			return c
		}
	}
	return nil
}

// Lone lists the IDs of the chambers that lie on no level, in the order of their making.
func (a *Adventure) Lone() []string {
	lone := maps.Clone(a.Chambers)
	for _, c := range a.Housed {
		delete(lone, c.ID)
	}
	return Shelf[encounter.Chamber](lone).IDs()
}

// Whereabouts returns the chamber that a person is in, or nil.
func (a *Adventure) Whereabouts(person string) (found *encounter.Chamber) {
	is := func(m encounter.Meeting) bool { return m.Band.Person().ID == person }
	for _, c := range a.Chambers {
		if slices.ContainsFunc(c.Meetings, is) && (found == nil || c.ID < found.ID) {
			found = c
		}
	}
	return found
}

// Pictures lists the hashes of the handouts' pictures, each once, and what they come to in bytes.
func (a *Adventure) Pictures() (hashes []string, bytes int) {
	for _, h := range a.Handouts.All() {
		if p := h.Picture; p.Hash != "" && !slices.Contains(hashes, p.Hash) {
			hashes, bytes = append(hashes, p.Hash), bytes+p.Bytes
		}
	}
	return hashes, bytes
}
