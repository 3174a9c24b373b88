package show

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

// Charted lists the depths whose maps a seat can have: for players, those that the party knows something of.
func (seat Seat) Charted(s *game.State) []int {
	var depths []int
	for depth := 1; depth <= content.MaxDepth; depth++ {
		known := s.Known[depth]
		if known != nil && (seat.GM || slices.ContainsFunc(s.Levels[depth].Bounds().Points(), known.Seen)) {
			depths = append(depths, depth)
		}
	}
	return depths
}

// Handout returns a charted level's map as the party knows it.
func Handout(s *game.State, depth int) scene.Sheet {
	v := viewer{State: s}
	sheet := scene.Sheet{Map: v.knownMap(depth)}
	sheet.Map.Window = window(sheet.Map)
	for n, id := range s.Known[depth].Found {
		sheet.Key = append(sheet.Key, scene.Section{Heading: keyHeading(n+1, v.foundName(id), "")})
	}
	return sheet
}

// Key returns a charted level's whole map, with a numbered key to its chambers and a lettered one to its corridors.
func Key(s *game.State, depth int) scene.Sheet {
	v, level := viewer{s, Seat{Seat: game.Seat{GM: true}}}, s.Levels[depth]
	sheet := scene.Sheet{Map: LevelMap(s.Content, level, s.Chambers, nil), Secret: true}
	for i, room := range level.Rooms {
		c := s.Chambers[room.Chamber]
		section := scene.Section{Heading: keyHeading(i+1, c.Name, s.Content.Chambers.Get(c.Type).Name), Text: c.Text}
		for _, row := range v.keyRows(c) {
			if row.Text != "" {
				section.Rows = append(section.Rows, scene.Row{Title: row.Title, Text: row.Text})
			}
		}
		sheet.Key = append(sheet.Key, section)
	}
	if corridors := v.letterSecrets(sheet.Map, level); len(corridors.Rows) > 0 {
		sheet.Key = append(sheet.Key, corridors)
	}
	return sheet
}

// keyHeading says nothing twice. A chamber that is named by its number came unstocked from a map, and has no type to speak of.
func keyHeading(number int, name, kind string) string {
	switch {
	case name == fmt.Sprint("Chamber ", number):
		return name
	case kind == "" || strings.EqualFold(kind, name):
		return fmt.Sprintf("%d. %s", number, name)
	}
	return fmt.Sprintf("%d. %s (%s)", number, name, kind)
}

// letterSecrets puts a letter on each tile that hides something, in place of its icon, and returns their key.
func (v viewer) letterSecrets(m *scene.Map, level *dungeon.Level) scene.Section {
	section, lettered := scene.Section{Heading: "Doors and corridors"}, 0
	for _, at := range level.Bounds().Points() {
		rows := v.secretsAt(level, at)
		if door := level.Spot(at).Door; len(rows) == 0 || len(rows) == 1 && door != nil && door.Secret {
			continue // a secret door has its own sign
		}
		const letters = "ABCDEFGHJKLMNPQRTUVWXYZ" // none looks like a number, or a secret door's S
		letter := strings.Repeat(string(letters[lettered%len(letters)]), 1+lettered/len(letters))
		lettered++
		m.Marks = slices.DeleteFunc(m.Marks, func(mark scene.Mark) bool { return mark.X == at.X && mark.Y == at.Y && mark.Ink == scene.GMInk })
		mark := scene.Mark{X: at.X, Y: at.Y, Text: letter, Label: rows[0].Title, Ink: scene.GMInk}
		// A door fills its tile, so its letter stands in the wall beside it.
		if spot := level.Spot(at); spot.Door != nil && doorAt(level, spot).EastWest {
			mark.Y--
		} else if spot.Door != nil {
			mark.X++
		}
		m.Marks = append(m.Marks, mark)
		for _, row := range rows {
			section.Rows = append(section.Rows, scene.Row{Title: letter + ". " + row.Title, Text: row.Text})
		}
	}
	return section
}
