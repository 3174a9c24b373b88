package game

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
)

// importLevel puts a map that was drawn elsewhere in the place of one of the ten levels.
func importLevel(p *play, f *form) func() {
	depth, stock := read(f, field.Depth), read(f, field.Stocked)
	var survey dungeon.Survey
	err := json.Unmarshal([]byte(f.Get(field.Survey)), &survey)
	if !f.Need(err == nil && survey.Level != nil, "There is no map to import.") {
		return nil
	}
	f.Need(p.Fight == nil || p.Place.Depth != depth, "Not during a fight on that level.")
	f.roomForLocked(depth)
	f.Check(survey.Level.Adopt(depth))
	return func() {
		level, noted := survey.Level, survey.NotesByRoom()
		var chambers []*encounter.Chamber
		for i, room := range level.Rooms {
			c := &encounter.Chamber{
				ID: room.Chamber, Type: content.EmptyRoom, Name: fmt.Sprint("Chamber ", i+1), Depth: depth, Checked: true,
				Plan: encounter.Bare(room.Width, room.Height, &p.Streams.Prep), Light: "Unlit",
				Text: fmt.Sprintf("A chamber of %d paces by %d.", 2*room.Width, 2*room.Height),
			}
			// The story needs its named bosses, whether or not the rest is stocked.
			if stock || room.Boss && p.Content.ThemeAt(depth).Boss != "" {
				c = p.stocked(room, depth, nil)
			}
			notes := slices.Concat(noted[i], []string{c.Notes})
			if i == 0 && survey.Story != "" { // where the level's key starts
				notes = append([]string{"The story of this level: " + survey.Story}, notes...)
			}
			c.Notes = strings.TrimSpace(strings.Join(notes, " "))
			chambers = append(chambers, c)
		}
		level.Warnings = level.Faults()
		p.tellRuling(false, "Level %d is now %s. %s", depth, level.Name, survey.Story)
		for _, warning := range level.Warnings {
			p.tellRuling(false, "Warning: %s", warning)
		}
		p.replaceLevel(level, chambers)
		if p.Place.Depth != depth {
			p.cues = append(p.cues, Cue{Kind: LevelOpened, Depth: depth})
		}
	}
}
