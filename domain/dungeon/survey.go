package dungeon

import (
	"fmt"
	"slices"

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
// Of two rooms that are as near, the first wins.
func (s Survey) NotesByRoom() [][]string {
	rooms := s.Level.Rooms
	if len(rooms) == 0 {
		return nil
	}
	texts := make([][]string, len(rooms))
	for _, note := range s.Notes {
		closest := 0
		for i := range rooms {
			if rooms[i].stepsTo(note.At) < rooms[closest].stepsTo(note.At) {
				closest = i
			}
		}
		texts[closest] = append(texts[closest], note.Text)
	}
	return texts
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
		room := l.Rooms[stairs.room]
		floor := where(room.Points(), func(p Point) bool { return l.Tile(p) == Floor && room.Encloses(p) })
		if len(floor) == 0 {
			return nil, refuse.Reason("The map has no floor to put stairs on.")
		}
		// The room's number is drawn at its centre, which in the smallest rooms is a corner.
		at := floor[len(floor)-1]
		if at == room.Centre() {
			at = floor[0]
		}
		l.Build(at, stairs.tile)
		built = append(built, fmt.Sprintf("There are no stairs %s, so they are added in chamber %d, at %s.",
			stairs.way, stairs.room+1, at))
	}
	return built, nil
}

// Adopt fits a surveyed level into a site at a depth: its rooms get chamber IDs, and the last
// level has no stairs down.
func (l *Level) Adopt(site Site, depth int) error {
	if _, err := l.Complete(); err != nil {
		return err
	}
	l.Depth = depth
	for i := range l.Rooms {
		l.Rooms[i].Chamber = chamberID(depth, i+1)
	}
	if depth == site.Last {
		for _, at := range l.all(StairsDown) {
			l.Build(at, Floor)
		}
	}
	return nil
}
