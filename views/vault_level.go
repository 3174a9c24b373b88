package views

import (
	"cmp"
	"context"
	"fmt"

	"chamberlain/domain/adventure"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/secret"
	"chamberlain/views/art"
	"chamberlain/views/vault"
)

// noteTile is the most pixels to a tile of a map that is to be read in a note.
const noteTile = 60

func (s *scribe) writeLevel(ctx context.Context, key *secret.Key) error {
	depth, sheet := key.Map.Depth, art.DrawWhole(key.Map)
	level, note, corridors := s.Written.Levels[depth], s.levels[depth], s.letter(&sheet, key.Spots)
	picture, err := art.PNG(ctx, sheet, min(noteTile, sheet.TilePixels()))
	if err != nil {
		return err
	}
	file := s.out.Picture("Pictures", fmt.Sprint("Level ", depth, " - ", level.Name), ".png")
	s.out.Store(file, picture)

	var chambers []vault.Markdown
	for i, exits := range level.Exits() {
		c := key.Chambers[i]
		s.writeChamber(i+1, c, s.waysOut(level, level.Rooms[i], exits))
		chambers = append(chambers, s.leaf(adventure.ChamberKind, c.ID).link())
	}
	afterword := s.afterword(depth)
	s.out.Write(note.File, "level", note.title,
		vault.Join(" · ", vault.Fact("In", s.home.link()),
			vault.Fact("Above", s.levels[depth-1].link()), vault.Fact("Below", s.levels[depth+1].link())),
		vault.Quote(vault.Text(level.Arrival)), file.Embed(), vault.Text(mapWords(sheet.Map, true)),
		vault.Section("Chambers", vault.List(chambers...)), s.headed(2, s.overview(depth)),
		vault.Text(s.wanderers(depth)), vault.Fact("Homebrew", s.links(adventure.FoeKind, level.Wanderers...)...),
		vault.Fact("Roll wanderers on", s.links(adventure.TableKind, level.WanderTable)...),
		vault.Fact("Roll rumours on", s.links(adventure.TableKind, level.RumourTable)...),
		vault.Section(corridors.Heading, s.headed(3, corridors.Rows)),
		vault.Section(afterword.Heading, s.headed(3, afterword.Rows)))
	return nil
}

func (s *scribe) waysOut(level *dungeon.Level, room dungeon.Room, exits []dungeon.Exit) (ways []vault.Markdown) {
	for _, exit := range exits {
		var rooms []string
		for _, i := range exit.Rooms {
			rooms = append(rooms, string(s.leaf(adventure.ChamberKind, level.Rooms[i].Chamber).link()))
		}
		if exit.Further {
			rooms = append(rooms, "others")
		}
		to := vault.Markdown(either(len(rooms) > 0, "to "+event.List(rooms), "to no other chamber"))
		ways = append(ways, vault.Fact(event.Title(exit.Side.String()), s.doorWords(exit.Door), to))
	}
	for _, at := range room.Points() {
		switch level.Tile(at) {
		case dungeon.StairsUp:
			ways = append(ways, vault.Fact("Stairs up", cmp.Or(s.levels[level.Depth-1].link(), "the way out")))
		case dungeon.StairsDown:
			ways = append(ways, vault.Fact("Stairs down", s.levels[level.Depth+1].link()))
		default:
		}
	}
	return ways
}

func (s *scribe) doorWords(door *dungeon.Door) vault.Markdown {
	if door == nil {
		return "an opening"
	}
	words := vault.Words(either(door.Open, "an open", "a") + when(door.Secret, " secret") + " door")
	switch {
	case door.Lock > 0 && door.Key != "":
		key := adventure.Thing{Kind: adventure.ItemKind, ID: door.Key}
		return words + " that is opened by " + s.mention(key.Link(), "by ")
	case door.Lock > 0:
		return words + vault.Words(fmt.Sprint(" with a lock of difficulty ", door.Lock))
	}
	return words
}

// writeChamber writes its key. Its number is 0 if it lies on no level.
func (s *scribe) writeChamber(number int, c *encounter.Chamber, ways []vault.Markdown) {
	key := s.printedKey(number, c)
	var people, secrets, handouts, items []string
	var homebrew []vault.Markdown
	for _, m := range c.Meetings {
		people, homebrew = append(people, m.Band.Person().ID),
			append(homebrew, s.links(adventure.EncounterKind, m.Encounter)...)
		for _, troop := range m.Band {
			kind := either(troop.Vessel, adventure.VesselKind, adventure.FoeKind)
			homebrew = append(homebrew, s.links(kind, troop.Kind)...)
		}
	}
	if c.Trap != nil {
		homebrew = append(homebrew, s.links(adventure.TrapKind, c.Trap.Kind)...)
	}
	if c.Treasure != nil {
		items = c.Treasure.Items
	}
	for _, clue := range s.Written.CluesIn(c.ID) {
		secrets = append(secrets, clue.Secret)
	}
	for _, h := range s.Written.Handouts.Where(func(h *adventure.Handout) bool { return h.Chamber == c.ID }) {
		handouts = append(handouts, h.ID)
	}
	s.out.Write(s.leaf(adventure.ChamberKind, c.ID).File, string(adventure.ChamberKind), key.Heading,
		vault.Quote(vault.Text(key.Text)),
		vault.List(vault.Fact("In", either(number == 0, s.home, s.levels[c.Depth]).link()),
			vault.Fact("People", s.links(adventure.PersonKind, people...)...),
			vault.Fact("Clues to", s.links(adventure.SecretKind, secrets...)...),
			vault.Fact("Handouts", s.links(adventure.HandoutKind, handouts...)...),
			vault.Fact("See also", append(homebrew, s.links(adventure.ItemKind, items...)...)...)),
		vault.Section("Ways out", vault.List(ways...)), vault.Section("Key", s.headed(3, key.Rows)))
}
