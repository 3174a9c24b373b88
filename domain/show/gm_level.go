package show

import (
	"fmt"
	"maps"
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

func warnings(level *dungeon.Level) []scene.Section {
	var rows []scene.Row
	for _, warning := range level.Warnings {
		rows = append(rows, scene.Row{Icon: scene.IconWarning, Title: "Warning", Text: warning})
	}
	if len(rows) == 0 {
		return nil
	}
	return []scene.Section{{Rows: rows}}
}

// nearby is how far from the party, in tiles, the GM's notes list what lies hidden.
const nearby = 3

// levelNotes lists what lies near the party, and offers the level's chambers.
func (v viewer) levelNotes(level *dungeon.Level) []scene.Section {
	var near scene.Section
	if level == v.Level() {
		if v.Place.Astray != nil {
			near.Text = "The party has lost its bearings, and its map records nothing."
		}
		at := v.Place.At
		for _, p := range (dungeon.Rect{X: at.X - nearby, Y: at.Y - nearby, Width: 2*nearby + 1, Height: 2*nearby + 1}).Points() {
			for _, row := range v.secretsAt(level, p) {
				row.Title += " at " + p.String()
				near.Rows = append(near.Rows, row)
			}
		}
	}
	var options []scene.Option
	for i, room := range level.Rooms {
		c := v.Chambers[room.Chamber]
		options = append(options, scene.Option{Value: c.ID, Label: fmt.Sprintf("%d. %s (%s)", i+1, c.Name, v.Content.Chambers.Get(c.Type).Name)})
	}
	if len(options) > 0 {
		key := look("Open its key")
		key.Fields = []scene.Field{scene.Select("chamber", "Chamber", v.seat.Focus.Chamber, options)}
		near.Actions = []scene.Action{key}
	}
	return []scene.Section{near}
}

// secretsAt describes what one tile hides.
func (v viewer) secretsAt(level *dungeon.Level, at dungeon.Point) []scene.Row {
	var rows []scene.Row
	spot := level.Spot(at)
	if mark := tileMarks[level.Tile(at)]; mark.hidden {
		rows = append(rows, scene.Row{Icon: mark.icon, Title: mark.label})
		if jump := spot.Jump; jump != nil {
			rows[0].Text = fmt.Sprintf("To level %d, on the safe floor nearest to %s.", jump.Depth, jump.To)
			if goal := v.Levels[jump.Depth]; goal != nil {
				rows[0].Text = fmt.Sprintf("To level %d, at %s.", jump.Depth, goal.Landing(*jump))
			}
			if jump.Silent {
				rows[0].Title = "Silent teleporter"
			}
		}
	}
	if door := spot.Door; door != nil && door.Secret {
		rows = append(rows, scene.Row{Icon: scene.IconHide, Title: "Secret door"})
	} else if door != nil && door.Lock > 0 {
		rows = append(rows, scene.Row{Icon: scene.IconLock, Title: fmt.Sprint("Lock of difficulty ", door.Lock)})
	}
	if spot.Trap.Armed() {
		rows = append(rows, v.trapRow(spot.Trap))
	}
	if guard := spot.Guard; guard != nil {
		band := guard.Next()
		row := scene.Row{Icon: band[0].Icon(v.Content), Title: "Fixed encounter"}
		row.Text = event.Title(band.Describe(v.Content)) + "."
		if guard.Repeats {
			row.Text += " It fires every time."
		}
		rows = append(rows, row)
	}
	if spot.Cache.Waiting() {
		rows = append(rows, v.treasureRow(spot.Cache))
	}
	return rows
}

func (v viewer) levels() *scene.Panel {
	list := scene.Section{Heading: "Open a map"}
	for depth := 1; depth <= content.MaxDepth; depth++ {
		label := fmt.Sprint("Level ", depth)
		a := v.do(label, command.ChartLevel, "depth", itoa(depth)).Hinted("generate " + v.Content.ThemeAt(depth).Name)
		if level := v.Levels[depth]; level != nil {
			a = look(label, "level", itoa(depth), "chamber", "", "menu", "").Hinted(level.Name)
		}
		list.Actions = append(list.Actions, a)
	}
	sections := []scene.Section{list}
	if level := v.readingLevel(); level != nil {
		depth := itoa(level.Depth)
		sections = append(sections, scene.Section{Heading: levelTitle(level), Text: "Locked chambers are kept. Tap the map to edit a tile.",
			Actions: []scene.Action{
				v.do("Restock", command.RestockLevel, "depth", depth).Hinted("new chambers, same map"),
				v.do("Regenerate", command.RegenerateLevel, "depth", depth).Hinted("a new map"),
				v.do("Reveal it all", command.RevealArea, "depth", depth, "x", "0", "y", "0", "reach", itoa(max(level.Width, level.Height))).
					Hinted("but for secrets"),
				tileOpener(level, dungeon.Point{X: level.Width / 2, Y: level.Height / 2}),
			}})
	}
	if !v.InTown() {
		sections = append(sections, scene.Section{Actions: []scene.Action{v.do("Put the party in town", command.PutParty, "depth", "0")}})
	}
	return &scene.Panel{Title: "The dungeon", Icon: scene.IconDungeon, Spread: scene.BesideMap, Sections: append(sections, legend())}
}

func legend() scene.Section {
	section := scene.Section{Heading: "Reading the map", Text: "Shaded floor is what the party has not seen. Slanting lines are darkness, " +
		"and blue rings anti-magic. A keyhole is a locked door, and S a secret one. A violet creature, trap or chest in a chamber's " +
		"corner is somewhere in that chamber; in a corridor, it is on its tile."}
	for _, tile := range slices.Sorted(maps.Keys(tileMarks)) {
		section.Rows = append(section.Rows, scene.Row{Icon: tileMarks[tile].icon, Title: tileMarks[tile].label})
	}
	return section
}

// tile is where the GM changes one tile.
func (v viewer) tile() *scene.Panel {
	level := v.readingLevel()
	at, open := v.openTile(level)
	if !open {
		return nil
	}
	on := func(verb command.Verb, pairs ...string) command.Command {
		return command.New(verb, "depth", itoa(level.Depth), "x", itoa(at.X), "y", itoa(at.Y)).With(pairs...)
	}
	kind, spot := game.TileKindAt(level, at), level.Spot(at)
	top := scene.Section{Rows: v.secretsAt(level, at), Actions: []scene.Action{
		v.offer("Put the party here", on(command.PutParty)),
		v.offer("Reveal", on(command.RevealArea), scene.Number("reach", "Tiles around", 2, 0, max(level.Width, level.Height))),
	}}
	if room := level.RoomAt(at); room != nil {
		top.Actions = append(top.Actions, look("Open the chamber's key", "menu", "", "chamber", room.Chamber).Hinted(v.Chambers[room.Chamber].Name))
	}
	var kinds, zones []scene.Option
	for _, k := range game.TileKinds {
		kinds = append(kinds, scene.Option{Value: k.ID, Label: k.Name})
	}
	for i, name := range game.Zones {
		zones = append(zones, scene.Option{Value: itoa(i), Label: event.Title(name)})
	}
	ground := scene.Section{Heading: "Ground", Actions: []scene.Action{
		v.offer("Change", on(command.SetTile), scene.Select("tile", "Tile", kind.ID, kinds),
			scene.Number("lock", "Lock, if locked", level.Depth, 1, encounter.MaxDifficulty)),
		v.offer("Set the zone", on(command.SetZone), scene.Select("zone", "Zone", itoa(int(level.ZoneAt(at))), zones),
			scene.Number("reach", "Tiles around", 0, 0, 5)),
		v.offer("Make a teleporter", on(command.SetTeleporter), jumpFields(level, at)...),
	}}
	sections := []scene.Section{top, ground}
	if !level.Tile(at).Solid() {
		sections = append(sections, v.tileContents(level, spot, on))
	}
	return &scene.Panel{Title: fmt.Sprintf("%s at %s", kind.Name, at), Icon: scene.IconPlan, Spread: scene.BesideMap, Sections: sections}
}

// jumpFields start at a tile that a teleporter could lead to, so that the form can be sent.
func jumpFields(level *dungeon.Level, pad dungeon.Point) []scene.Field {
	tiles, to := level.Bounds().Points(), pad
	if i := slices.IndexFunc(tiles, func(p dungeon.Point) bool { return p != pad && level.Bears(p) }); i >= 0 {
		to = tiles[i]
	}
	return []scene.Field{
		scene.Number("to-level", "To level", level.Depth, 1, content.MaxDepth),
		scene.Number("to-x", "X", to.X, 0, dungeon.MaxSide-1), scene.Number("to-y", "Y", to.Y, 0, dungeon.MaxSide-1),
		yesNo("silent", "Silent", false),
	}
}

func (v viewer) tileContents(level *dungeon.Level, spot dungeon.Spot, on func(command.Verb, ...string) command.Command) scene.Section {
	actions := []scene.Action{
		v.offer("Set a trap", on(command.SetTileTrap), v.trapFields(level.Depth)...),
		v.offer("Post them", on(command.SetGuard), scene.Select("kind", "Fixed encounter", "", v.enemyOptions(level.Depth)),
			scene.Number("number", "How many", 1, 1, combat.MaxGroupSize), yesNo("repeats", "Every time", false)),
		v.offer("Hide treasure", on(command.SetCache)),
	}
	if spot.Trap != nil {
		actions = append(actions, v.offer("Remove the trap", on(command.SetTileTrap, "trap", game.None)))
	}
	if spot.Guard != nil {
		actions = append(actions, v.offer("Remove the encounter", on(command.SetGuard, "kind", game.None)))
	}
	if spot.Cache != nil {
		actions = append(actions, v.offer("Remove the treasure", on(command.SetCache, "treasure", game.None)))
	}
	return scene.Section{Heading: "What it holds", Actions: actions}
}
