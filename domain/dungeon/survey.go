package dungeon

import (
	"fmt"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/refuse"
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

// NotesByRoom returns the notes of each room: those that lie in it, or nearer to it than to any other.
func (s Survey) NotesByRoom() [][]string {
	l := s.Level
	nearest, texts := l.nearestRooms(), make([][]string, len(l.Rooms))
	for _, note := range s.Notes {
		at := Point{min(max(note.At.X, 0), l.Width-1), min(max(note.At.Y, 0), l.Height-1)}
		if room := nearest[l.index(at)]; room >= 0 {
			texts[room] = append(texts[room], note.Text)
		}
	}
	return texts
}

// nearestRooms gives each tile the room that is fewest steps away, through rock or not. The rooms
// spread outward in their order, so of two that are as near the first wins.
func (l *Level) nearestRooms() []int {
	nearest, claimed := slices.Repeat([]int{-1}, len(l.Tiles)), make([]Point, 0, len(l.Tiles))
	claim := func(p Point, room int) {
		if l.Bounds().Holds(p) && nearest[l.index(p)] < 0 {
			nearest[l.index(p)], claimed = room, append(claimed, p)
		}
	}
	for i, room := range l.Rooms {
		for _, p := range room.Points() {
			claim(p, i)
		}
	}
	for ; len(claimed) > 0; claimed = claimed[1:] {
		for _, p := range claimed[0].beside() {
			claim(p, nearest[l.index(claimed[0])])
		}
	}
	return nearest
}

// Complete gives a surveyed level what every level needs: a Boss Chamber, and stairs both ways.
// It returns a sentence for each flight that it has built.
func (l *Level) Complete() (built []string, err error) {
	if l.Width < 1 || len(l.Tiles) != l.Width*l.Height || len(l.Zones) != len(l.Tiles) || len(l.Rooms) == 0 {
		return nil, refuse.Reason("The map has no room of two tiles by two or more.")
	}
	boss := slices.IndexFunc(l.Rooms, func(r Room) bool { return r.Boss })
	if boss < 0 {
		boss = len(l.Rooms) - 1
	}
	for i := range l.Rooms {
		l.Rooms[i].Boss = i == boss
	}
	for _, stairs := range []struct {
		tile Tile
		way  string
		room int
	}{{StairsUp, "up", 0}, {StairsDown, "down", boss}} {
		if _, found := l.Find(stairs.tile); found {
			continue
		}
		floor := where(l.Rooms[stairs.room].Points(), func(p Point) bool { return l.Tile(p) == Floor })
		if len(floor) == 0 {
			return nil, refuse.Reason("The map has no floor to put stairs on.")
		}
		// The room's number is drawn at its centre, which in the smallest rooms is a corner.
		at := floor[len(floor)-1]
		if at == l.Rooms[stairs.room].Centre() {
			at = floor[0]
		}
		l.Build(at, stairs.tile)
		built = append(built, fmt.Sprintf("There are no stairs %s, so they are added in chamber %d, at %s.",
			stairs.way, stairs.room+1, at))
	}
	return built, nil
}

// Sealed returns the numbers of the rooms to which no way leads from the stairs up, even through
// locked and secret doors.
func (l *Level) Sealed() (numbers []int) {
	reached := l.flood(anywhere, l.all(StairsUp)...)
	for i, room := range l.Rooms {
		if !reached.has(room.Centre()) {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

// Adopt fits a surveyed level into the dungeon at a depth: its rooms get chamber IDs, and the last
// level has no stairs down.
func (l *Level) Adopt(depth int) error {
	if _, err := l.Complete(); err != nil {
		return err
	}
	l.Depth = depth
	for i := range l.Rooms {
		l.Rooms[i].Chamber = chamberID(depth, i+1)
	}
	if depth == content.MaxDepth {
		for _, at := range l.all(StairsDown) {
			l.Build(at, Floor)
		}
	}
	return nil
}
