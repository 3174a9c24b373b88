// Package stir works out how a dungeon answers a party that has gone back to town: who moves in, who lies in wait,
// who sends terms, bars a door or falls on a rival. It changes nothing itself.
package stir

import (
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/sift"
)

// Most is how many stirs one return to town brings.
const Most = 5

// A Deed is something that the party did, which the dungeon may answer.
type Deed struct {
	Did     Act    `json:"did"`
	Chamber string `json:"chamber,omitempty"`
	Person  string `json:"person,omitempty"`
}

// An Act is a kind of deed.
type Act string

// The acts.
const (
	Emptied Act = "emptied" // a chamber
	Felled  Act = "felled"  // a person, in a chamber
	Helped  Act = "helped"  // a person
)

// A Stir is one change that the dungeon makes by itself.
type Stir struct {
	Number  int    `json:"number"`
	Kind    Kind   `json:"kind"`
	Cause   Deed   `json:"cause"`
	Faction string `json:"faction,omitempty"` // that acts; none for scavengers

	Chamber string              `json:"chamber,omitempty"` // where it happens, unless that is town
	Band    encounter.Band      `json:"band,omitempty"`    // that moves in, or lies in wait
	Mood    content.Disposition `json:"mood,omitempty"`
	Victim  string              `json:"victim,omitempty"` // the person who is driven out
	Door    dungeon.Point       `json:"door,omitzero"`
	Lock    int                 `json:"lock,omitempty"`
	Gold    int                 `json:"gold,omitempty"`

	Trace    string `json:"trace"`              // read aloud where it is found
	Talk     string `json:"talk,omitempty"`     // read aloud in town, once
	Called   string `json:"called,omitempty"`   // the faction's name, if both say it
	Reworded bool   `json:"reworded,omitempty"` // by the GM, so that they may say something else
	Made     bool   `json:"made,omitempty"`     // it has happened, and its trace has yet to be found
}

// Gist says in a few words what the stir leaves in its chamber, for a line that the GM keeps.
func (s Stir) Gist(b adventure.Book) string {
	switch {
	case s.Kind == Bar:
		return "a newly locked door"
	case s.Kind == Clash:
		return "the signs of a raid"
	case !s.Band[0].Listed(b.Tables):
		return "newcomers"
	case s.Kind == Avenge:
		return "avengers (" + s.Band.Name(b.Tables) + ")"
	}
	return "newcomers (" + s.Band.Name(b.Tables) + ")"
}

// A Kind is a sort of stir.
type Kind string

// The kinds.
const (
	MoveIn  Kind = "move-in"
	Avenge  Kind = "avenge"
	Bargain Kind = "bargain"
	Bar     Kind = "bar"
	Clash   Kind = "clash"
)

// A World is a dungeon as a party has left it.
type World struct {
	adventure.Book
	Played   map[string]*encounter.Chamber
	Walked   map[int]*dungeon.Level
	Known    map[int]*dungeon.Known
	Fallen   []string // people
	Standing func(*adventure.Faction) int
	Named    func(*adventure.Faction) bool // whether the party may be told its name
}

// Allows reports whether a stir could still happen, since play or the GM may have overtaken it.
func (w World) Allows(s Stir) bool {
	if s.Faction != "" && w.Factions[s.Faction] == nil {
		return false
	}
	if s.Kind == Bargain {
		return true
	}
	level, room, housed := w.roomOf(s.Chamber)
	switch {
	case !housed:
		return false
	case s.Kind == Bar:
		return slices.Contains(level.Barrable(w.Known[level.Depth], room), s.Door)
	case s.Kind == Clash:
		return slices.ContainsFunc(w.present(), func(m Member) bool {
			return m.ID == s.Victim && m.Chamber.ID == s.Chamber && w.expendable(m)
		})
	}
	return w.vacant(s.Chamber) && s.Band[0].Listed(w.Tables)
}

func (w World) roomOf(chamber string) (level *dungeon.Level, room dungeon.Room, housed bool) {
	if c := w.Played[chamber]; c != nil && w.Walked[c.Depth] != nil {
		if level = w.Walked[c.Depth]; level.RoomOf(chamber) >= 0 {
			return level, level.Rooms[level.RoomOf(chamber)], true
		}
	}
	return nil, room, false
}

// vacant reports whether a chamber has had occupants and has none. Nobody takes a Boss Chamber, or one that a party
// would come down the stairs into.
func (w World) vacant(chamber string) bool {
	level, room, housed := w.roomOf(chamber)
	c := w.Played[chamber]
	return housed && c.Entered && !room.Boss && len(c.Meetings) > 0 && !level.Thoroughfare(room) &&
		!slices.ContainsFunc(c.Meetings, func(m encounter.Meeting) bool { return m.Present() })
}

// A Member is one of the adventure's people, who is still in a chamber.
type Member struct {
	*adventure.Person
	Chamber *encounter.Chamber
	Place   int // among its meetings
}

func (m Member) meeting() *encounter.Meeting { return &m.Chamber.Meetings[m.Place] }

func (w World) present() (all []Member) {
	for _, written := range w.Housed {
		c := w.Played[written.ID]
		for i := range c.Meetings {
			if p := w.People[c.Meetings[i].Band.Person().ID]; p != nil && c.Meetings[i].Present() {
				all = append(all, Member{p, c, i})
			}
		}
	}
	return all
}

// Members lists those of a faction, from the top level down.
func (w World) Members(faction string) []Member {
	return sift.Where(w.present(), func(m Member) bool { return m.Faction == faction })
}

// Swayable lists those of a faction whom a truce would calm: the hostile ones, but for any that lurk, hold a Boss
// Chamber or are the party's goal.
func (w World) Swayable(faction string) []Member {
	return sift.Where(w.Members(faction), func(m Member) bool {
		return m.meeting().Hostile() && !m.meeting().Hidden && !m.Chamber.HeldBy(m.Place) && m.ID != w.Story.Goal.Of
	})
}

// expendable reports whether the story could do without someone whom the party has yet to come upon.
func (w World) expendable(m Member) bool {
	asked := func(p *adventure.Person) bool { return p.Errand.Of == m.ID }
	awaited := func(t *adventure.Trigger) bool { return t.Of == m.ID }
	f := w.Factions[m.Faction]
	return !m.Chamber.Entered && m.Chamber.Type != content.BossChamber && m.ID != w.Story.Goal.Of &&
		(f == nil || f.Leader != m.ID) && m.Errand.Of == "" && m.Sells == "" && m.meeting().Script == nil &&
		len(m.meeting().Band.Drops(w.Tables)) == 0 && len(w.People.Where(asked))+len(w.Triggers.Where(awaited)) == 0
}
