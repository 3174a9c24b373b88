package dungeon

import (
	"errors"
	"fmt"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
)

// A Survey is a level that was drawn elsewhere, with the notes that came with it.
type Survey struct {
	Level *Level `json:"level"` // its depth and its rooms' chambers are not yet set
	Story string `json:"story,omitempty"`
	Notes []Note `json:"notes,omitempty"`
}

// A Note is what a map's author wrote about one place.
type Note struct {
	At   Point  `json:"at"`
	Text string `json:"text"`
}

// NotesOf returns the notes that lie in a room, or nearer to it than to any other.
func (s Survey) NotesOf(room int) []string {
	var texts []string
	for _, note := range s.Notes {
		away := func(r Room) int {
			return max(r.X-note.At.X, 0, note.At.X-r.X-r.Width+1) + max(r.Y-note.At.Y, 0, note.At.Y-r.Y-r.Height+1)
		}
		if slices.MinFunc(s.Level.Rooms, func(a, b Room) int { return away(a) - away(b) }) == s.Level.Rooms[room] {
			texts = append(texts, note.Text)
		}
	}
	return texts
}

// Adopt fits a surveyed level into the dungeon at a depth: its rooms get chamber IDs, one of them is
// the boss's, and it has the stairs that the depth needs.
func (l *Level) Adopt(depth int) error {
	if l.Width < 1 || len(l.Tiles) != l.Width*l.Height || len(l.Zones) != len(l.Tiles) || len(l.Rooms) == 0 {
		return command.Refusal("The map has no room of two tiles by two or more.")
	}
	l.Depth = depth
	for i := range l.Rooms {
		l.Rooms[i].Chamber = fmt.Sprint(depth, "-", i+1)
	}
	boss := slices.IndexFunc(l.Rooms, func(r Room) bool { return r.Boss })
	if boss < 0 {
		boss = len(l.Rooms) - 1
	}
	for i := range l.Rooms {
		l.Rooms[i].Boss = i == boss
	}
	if depth < content.MaxDepth {
		return errors.Join(l.needStairs(StairsUp, l.Rooms[0]), l.needStairs(StairsDown, l.Rooms[boss]))
	}
	for at, found := l.Find(StairsDown); found; at, found = l.Find(StairsDown) {
		l.Build(at, Floor)
	}
	return l.needStairs(StairsUp, l.Rooms[0])
}

// needStairs builds stairs in a room, if the level has none of that kind.
func (l *Level) needStairs(stairs Tile, room Room) error {
	if _, found := l.Find(stairs); found {
		return nil
	}
	for _, at := range slices.Backward(room.Points()) {
		if l.Tile(at) == Floor {
			l.Build(at, stairs)
			return nil
		}
	}
	return command.Refusal("The map has no floor to put stairs on.")
}
