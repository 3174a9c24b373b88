package show

import (
	"strconv"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

// addLevel offers the brushes of the level, and what is open on it: a chamber, a tile, or else the level itself.
func (a author) addLevel() {
	depth := field.Depth.Is(a.Depth)
	a.add(a.form(command.AddLevel.Of(), scene.Flag(field.Generated, false)))
	level := a.State.Written.Levels[a.Depth]
	if level == nil {
		a.add(a.do(command.ChartLevel, depth))
	} else {
		a.addBoard(level)
		a.add(a.do(command.StockRooms, depth))
	}
	switch {
	case a.Chamber != nil:
		a.addKey(a.Chamber)
	case level == nil:
	case a.Board.Tapped != nil:
		a.Tile = a.tileAt(level, *a.Board.Tapped)
	default:
		a.addArranging(level)
	}
}

func (a author) addBoard(level *dungeon.Level) {
	a.Board = &secret.Board{Map: LevelMap(a.Content, level, a.State.Written.Chambers, nil), Brushes: a.brushes(level)}
	if a.InDungeon() && a.Place.Depth == level.Depth {
		a.Board.Map.Party = a.marker()
	}
	if at, found := tapped(level, a.bench); found {
		a.Board.Tapped = &at
	}
}

func tapped(level *dungeon.Level, b scene.Bench) (dungeon.Point, bool) {
	across, down, _ := field.On(level)
	x, noX := across.Read(b.X)
	y, noY := down.Read(b.Y)
	return dungeon.Point{X: x, Y: y}, noX == nil && noY == nil
}

// AuthorLooks returns a bench after a look. A tap on a room's floor opens its chamber, unless the tile holds
// something of its own, or is what was asked for.
func AuthorLooks(s *game.State, b scene.Bench, look command.Command) scene.Bench {
	b = b.After(look)
	depth, _ := strconv.Atoi(b.Level) // anything else names no level
	level := s.Written.Levels[depth]
	if level == nil || b.Row == secret.TileItself {
		return b
	}
	at, found := tapped(level, b)
	bare := level.Tile(at) == dungeon.Floor && level.Spot(at) == dungeon.Spot{At: at}
	if room := level.RoomAt(at); found && bare && room != nil {
		return b.After(command.Look.Of(field.BenchOpen.Is(room.Chamber)))
	}
	return b
}

func (a author) brushes(level *dungeon.Level) scene.Offers {
	across, down, _ := field.On(level)
	tap := func(verb command.Verb, inputs ...scene.Input) scene.Offer {
		at := []scene.Input{scene.Number(across, 1), scene.Number(down, 1)}
		return a.form(verb.Of(field.Depth.Is(level.Depth)), append(at, inputs...)...)
	}
	drag := func(verb command.Verb, inputs ...scene.Input) scene.Offer {
		to := []scene.Input{
			scene.Number(field.ToX.Within(0, across.Most), min(3, across.Most)),
			scene.Number(field.ToY.Within(0, down.Most), min(3, down.Most)),
		}
		return tap(verb, append(to, inputs...)...)
	}
	look := scene.Look(field.BenchLevel.Is(level.Depth))
	look.Inputs = []scene.Input{
		scene.Number(field.BenchX.Within(0, across.Most), 1), scene.Number(field.BenchY.Within(0, down.Most), 1),
	}
	inspect := look
	inspect.Command = look.And(field.BenchRow.Is(secret.TileItself))
	return scene.Offers{
		look, inspect, drag(command.MoveRoom), drag(command.ResizeRoom),
		drag(command.DrawRoom, scene.Words(field.RoomShape, encounter.Rectangle)),
		drag(command.DrawGround, scene.Words(field.Laid, field.Corridor), scene.Flag(field.DownFirst, false)),
		tap(command.SetTile, scene.Select(field.Tile.Is("door"), tileKinds())),
		tap(command.Furnish, scene.Select(field.Furniture.Is(""), scene.Rows(a.Content.Furniture))),
		tap(command.SetTileTrap), tap(command.SetCache),
	}
}

// addArranging offers what can be done to a level as a whole.
func (a author) addArranging(level *dungeon.Level) {
	depth := field.Depth.Is(level.Depth)
	telling := []scene.Input{scene.Text(field.LevelName, level.Name), scene.Flag(field.Quiet, level.Quiet)}
	if tables := scene.Rows(a.Content.Tables, scene.Option{}); len(a.Content.Tables) > 0 {
		telling = append(telling, scene.Select(field.WanderTable.Is(level.WanderTable), tables),
			scene.Select(field.RumourTable.Is(level.RumourTable), tables))
	}
	a.add(
		a.form(command.WriteLevel.Of(depth), append(telling, scene.Text(field.Arrival, level.Arrival),
			scene.Text(field.History, level.History), a.notes(field.Idea, adventure.Notes(level.Idea)))...),
		a.form(command.SizeLevel.Of(depth), scene.Number(field.Width, level.Width),
			scene.Number(field.Height, level.Height)),
		a.form(command.SetWanderer.Of(depth, field.Listed.Is(true)),
			scene.Select(field.Enemy.Is(""), a.foes(level.Depth))),
		a.do(command.RestockLevel, depth), a.do(command.RegenerateLevel, depth), a.do(command.RemoveLevel, depth),
	)
	for _, to := range []int{level.Depth - 1, level.Depth + 1} {
		if a.Site().Holds(to) {
			a.add(a.do(command.MoveLevel, depth, field.ToLevel.Is(to)))
		}
	}
	for _, foe := range level.Wanderers {
		a.add(a.do(command.SetWanderer, depth, field.Enemy.Is(foe), field.Listed.Is(false)))
	}
}
