package show

import (
	"fmt"
	"slices"
	"strconv"

	"chamberlain/domain/command"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

func (v viewer) wholeLevel(level *dungeon.Level) *secret.Map {
	m := LevelMap(v.Content, level, v.Chambers, v.Known[level.Depth])
	if level == v.Level() {
		if m.Party, m.Around = v.marker(), v.around(); !v.seat.Focus.TapEdits() {
			m.Walk = v.walking()
		}
	}
	return m
}

// nearby is how far from the party, in tiles, the GM's notes list what lies hidden.
const nearby = 3

func (v viewer) level(level *dungeon.Level) *secret.Level {
	notes := &secret.Level{Depth: level.Depth}
	for _, fault := range v.Faults(level) {
		notes.Warnings = append(notes.Warnings, fault.String())
	}
	if level == v.Level() {
		notes.Astray, notes.Near = v.Place.Astray != nil, v.spotsIn(level, v.Place.At.Around(nearby))
		for i := range notes.Near {
			v.addReveal(&notes.Near[i], level)
		}
	}
	for _, room := range level.Rooms {
		notes.Chambers = append(notes.Chambers, v.heading(room.Chamber))
	}
	return notes
}

func (v viewer) addReveal(spot *secret.Spot, level *dungeon.Level) {
	if spot.Door != nil && spot.Door.Secret {
		x, y := field.X.Is(spot.At.X), field.Y.Is(spot.At.Y)
		spot.Reveal = v.do(command.RevealDoor, field.Depth.Is(level.Depth), x, y).IfAllowed()
	}
}

// spotsIn lists the tiles of an area that are more than bare floor or stairs.
func (v viewer) spotsIn(level *dungeon.Level, area dungeon.Rect) (spots []secret.Spot) {
	for _, at := range area.Points() {
		if spot := v.spot(level, at); spot.Tile.Trick() || spot.Spot != (dungeon.Spot{At: at}) {
			spots = append(spots, spot)
		}
	}
	return spots
}

func (v viewer) spot(level *dungeon.Level, at dungeon.Point) secret.Spot {
	spot := secret.Spot{Spot: level.Spot(at), Tile: landmarks[level.Tile(at)]}
	spot.EastWest = spot.Door != nil && doorAt(level, spot.Spot).EastWest
	if jump := spot.Jump; jump != nil && v.Levels[jump.Depth] != nil {
		spot.Landing = new(v.Levels[jump.Depth].Landing(*jump))
	}
	return spot
}

// Key returns all of a charted level.
func Key(s *game.State, depth int) *secret.Key {
	v, level := viewer{State: s}, s.Levels[depth]
	key := &secret.Key{
		Lore: v.lore(), Map: LevelMap(s.Content, level, s.Chambers, nil), Spots: v.spotsIn(level, level.Bounds()),
	}
	for _, room := range level.Rooms {
		key.Chambers = append(key.Chambers, s.Chambers[room.Chamber])
	}
	return key
}

func (v viewer) levels(reading *dungeon.Level) *secret.Levels {
	levels := &secret.Levels{Names: map[int]string{}}
	for _, depth := range v.Site().Depths() {
		if level := v.Levels[depth]; level != nil {
			levels.Names[depth] = level.Name
		} else {
			levels.Offers = append(levels.Offers, v.do(command.ChartLevel, field.Depth.Is(depth)))
		}
	}
	if reading != nil {
		depth := field.Depth.Is(reading.Depth)
		_, _, reach := field.On(reading)
		levels.Offers = append(levels.Offers, v.do(command.RestockLevel, depth), v.do(command.RegenerateLevel, depth),
			v.do(command.RevealArea, depth, field.X.Is(0), field.Y.Is(0), reach.Is(reach.Most)))
	}
	if !v.InTown() {
		levels.Offers = append(levels.Offers, v.do(command.PutParty, field.Depth.Is(0)))
	}
	return levels
}

// tile returns the tile of a level that the GM is editing, if the focus names one.
func (v viewer) tile(level *dungeon.Level) *secret.Tile {
	var at dungeon.Point
	if _, err := fmt.Sscanf(v.seat.Focus.Of, "%d,%d", &at.X, &at.Y); err != nil || !level.Bounds().Holds(at) {
		return nil
	}
	tile := v.tileAt(level, at)
	v.addReveal(&tile.Spot, level)
	return tile
}

func (v viewer) tileAt(level *dungeon.Level, at dungeon.Point) *secret.Tile {
	on := func(verb command.Verb, values ...field.Value) command.Command {
		return verb.Of(append(values, field.Depth.Is(level.Depth), field.X.Is(at.X), field.Y.Is(at.Y))...)
	}
	var zones []scene.Option
	for i, name := range game.Zones {
		zones = append(zones, scene.Option{Value: strconv.Itoa(i), Name: event.Title(name)})
	}
	kind := game.TileKindAt(level, at)
	_, _, reach := field.On(level)
	tile := &secret.Tile{Spot: v.spot(level, at), Kind: kind.Name, Offers: scene.Offers{
		v.offer(on(command.PutParty)), v.offer(on(command.RevealArea), scene.Number(reach, 2)),
		v.offer(on(command.SetTile), scene.Select(field.Tile.Is(kind.ID), tileKinds()),
			scene.Number(field.Lock, level.Depth)),
		v.offer(on(command.SetZone),
			scene.Select(field.Zone.Is(int(level.ZoneAt(at)&dungeon.Uncanny)), zones),
			scene.Number(field.ZoneReach, 0)),
		v.offer(on(command.SetTeleporter), jumpInputs(level, at)...),
	}}
	if room := level.RoomAt(at); room != nil {
		tile.Chamber = new(v.heading(room.Chamber))
	}
	if level.Tile(at).Solid() {
		return tile
	}
	tile.Offers = append(tile.Offers, v.offer(on(command.SetTileTrap), v.trapInputs(level.Depth)...),
		v.offer(on(command.SetGuard), v.enemies(level.Depth), scene.Number(field.HowMany, 1),
			scene.Flag(field.Repeats, false)),
		v.offer(on(command.SetCache)))
	if tile.Door != nil {
		key := scene.Select(field.Item.Is(tile.Door.Key), v.items(scene.Option{}))
		tile.Offers = append(tile.Offers, v.offer(on(command.SetDoorKey), key))
	}
	if tile.Trap != nil {
		tile.NoTrap = v.offer(on(command.SetTileTrap, field.Trap.Is(field.None)))
	}
	if tile.Guard != nil {
		tile.NoGuard = v.offer(on(command.SetGuard, field.Enemy.Is(field.None)))
	}
	if tile.Cache != nil {
		tile.NoCache = v.offer(on(command.SetCache, field.NoCache.Is(true)))
	}
	return tile
}

func tileKinds() (kinds []scene.Option) {
	for _, kind := range game.TileKinds {
		kinds = append(kinds, scene.Option{Value: kind.ID, Name: kind.Name})
	}
	return kinds
}

// jumpInputs start at a tile that a teleporter could lead to, so that they can be sent as they are.
func jumpInputs(level *dungeon.Level, pad dungeon.Point) []scene.Input {
	tiles, to := level.Bounds().Points(), pad
	if i := slices.IndexFunc(tiles, func(p dungeon.Point) bool { return p != pad && level.Bears(p) }); i >= 0 {
		to = tiles[i]
	}
	return []scene.Input{
		scene.Number(field.ToLevel, level.Depth), scene.Number(field.ToX, to.X), scene.Number(field.ToY, to.Y),
		scene.Flag(field.Silent, false),
	}
}
