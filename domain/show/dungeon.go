package show

import (
	"errors"
	"slices"
	"strconv"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

func (v viewer) place() scene.Place {
	place := scene.Place{Depth: v.BelievedDepth(), Threatened: v.Threatened()}
	if here := v.Here(); here != nil {
		place.Chamber, place.Searched = seen(here), v.Searched == here.ID
	}
	switch {
	case v.Place.Road != nil:
		place.Kind = scene.OnRoad
	case v.Place.Lone != "":
		place.Kind, place.Depth = scene.InLoneChamber, v.Depth()
	case v.InDungeon():
		place.Kind = scene.InDungeon
		v.addBearings(&place)
	}
	return place
}

func (v viewer) addBearings(place *scene.Place) {
	// A corridor's line changes as the party walks, and owes nothing to where it really is.
	theme := v.Content.ThemeAt(place.Depth)
	words := dice.NewStream(uint64(v.Tally.Steps/6), theme.ID)
	level, halls := v.Levels[place.Depth], theme.Halls
	if len(level.Halls) > 0 {
		halls = level.Halls
	}
	place.Level, place.Hall, place.Signs = level.Name, content.OneOf(&words, halls), v.Signs
	place.Underfoot, place.Omen = v.glimpse(v.Place.At), v.atBossDoor()
	lock := v.DoorInReach(true)
	place.AtLock = lock.Door != nil && lock.At == v.Place.At.Step(v.Place.Facing)
	if place.Astray = v.Place.Astray != nil; place.Astray {
		return
	}
	place.Facing = scene.Facing(v.Place.Facing)
	if !v.Rules.AutoGM || v.Fight != nil {
		return
	}
	place.KnowsStairs = v.KnowsStairsDown()
	if err := v.WayHome(); errors.Is(err, game.ErrBarred) {
		place.WayHome = scene.BarredWay
	} else if err != nil {
		place.WayHome = scene.NoWay
	}
}

// atBossDoor reports whether the party faces the door of a boss, whom it could not flee.
func (v viewer) atBossDoor() bool {
	level, next := v.Level(), v.Place.At.Step(v.Place.Facing)
	room := level.RoomAt(next.Step(v.Place.Facing))
	if room == nil || !room.Boss || level.Spot(next).Door == nil || level.Walled(v.Place.At)[v.Place.Facing] {
		return false
	}
	lair := v.Chambers[room.Chamber]
	reigns := slices.ContainsFunc(lair.Meetings, func(m encounter.Meeting) bool {
		return slices.ContainsFunc(m.Band, encounter.Troop.Reigns)
	})
	return !lair.Entered && (reigns || v.Site().Boss(v.Content, level.Depth) != nil)
}

func (v viewer) steps() scene.Offers {
	return scene.Offers{
		v.do(command.TurnLeft), v.do(command.Forward), v.do(command.TurnRight),
		v.do(command.StrafeLeft), v.do(command.Back), v.do(command.StrafeRight),
	}
}

// delving offers what the party can do where it stands, the most pressing first.
func (v viewer) delving() scene.Offers {
	offers := slices.Concat(
		allowed(v.do(command.TakeBearings)), v.disarming(), v.looting(), v.unlocking(), allowed(v.do(command.Explore)),
		v.climbing(), v.returning(), v.searching(), allowed(v.do(command.OpenDoor)), v.tending(),
	)
	if !v.Lit() && v.darknessNear() {
		offers = append(offers, v.peaceSpells(content.Milwa)...)
	}
	camp := v.do(command.Camp)
	if !v.Levels[v.BelievedDepth()].Quiet {
		camp.Chance = encounter.WanderChance(v.BelievedDepth(), v.Rules.Pace)
	}
	return slices.Concat(offers, allowed(camp), v.chasing(), v.homeward())
}

func (v viewer) chasing() scene.Offers {
	offers := allowed(v.do(command.GiveChase))
	for i := range offers {
		offers[i].Subject = v.Scattered.Name(v.Content)
	}
	return offers
}

func (v viewer) darknessNear() bool {
	return v.Blind() || slices.ContainsFunc(dungeon.Facings[:], func(f dungeon.Facing) bool {
		return !v.Level().Walled(v.Place.At)[f] && v.Level().In(dungeon.Dark, v.Place.At.Step(f))
	})
}

func (v viewer) unlocking() scene.Offers {
	door := v.DoorInReach(true).Door
	if door == nil {
		return nil
	}
	key := v.do(command.Unlock)
	if key.Left = v.Party.Inventory[game.KeyTo(door)]; door.Key != "" && key.Allowed() {
		key.Subject = v.Content.Items.Get(door.Key).The()
	}
	chance := func(thief *creature.Creature) int { return v.PickChance(thief, door.Lock) }
	return scene.Offers{v.byThief(command.PickLock, chance), key}
}

// homeward offers the way to town. If the party knows none, the highest level that it can reach comes first.
func (v viewer) homeward() scene.Offers {
	home := v.do(command.Journey, field.Floor.Is(0))
	for depth := v.Site().First; depth < v.BelievedDepth() && !home.Allowed(); depth++ {
		if up := v.do(command.Journey, field.Floor.Is(depth)); up.Allowed() {
			return scene.Offers{up, home}
		}
	}
	return scene.Offers{home}
}

// downward offers the deepest level below a depth that the party knows a way back to, if there is one.
func (v viewer) downward(below int) scene.Offers {
	for depth := v.Tally.Deepest; depth > below; depth-- {
		if down := v.do(command.Journey, field.Floor.Is(depth)); down.Allowed() {
			return scene.Offers{down}
		}
	}
	return nil
}

// returning offers a party with no GM the way back to the last level's Boss Chamber, where a goal may yet be waiting.
func (v viewer) returning() scene.Offers {
	if !v.Rules.AutoGM || v.Place.Astray != nil || v.Place.Depth != v.Site().Last {
		return nil
	}
	for _, room := range v.Level().Rooms {
		if !room.Boss || room.Holds(v.Place.At) {
			continue
		}
		tiles := room.Points()
		if at := slices.IndexFunc(tiles, v.Known[v.Place.Depth].Walked); at >= 0 {
			back := v.do(command.Travel, field.X.Is(tiles[at].X), field.Y.Is(tiles[at].Y))
			return allowed(back.About(v.Chambers[room.Chamber].Name))
		}
	}
	return nil
}

// climbing offers the known way down, and the stairs or the elevator under the party.
func (v viewer) climbing() scene.Offers {
	level := v.Level()
	if level.Tile(v.Place.At) == dungeon.StairsDown {
		return scene.Offers{v.do(command.TakeStairs)}
	}
	ways := v.downward(v.BelievedDepth())
	if len(ways) == 0 {
		if stairs, found := v.NearestStairsDown(); found {
			ways = allowed(v.do(command.Travel, field.X.Is(stairs.X), field.Y.Is(stairs.Y)))
		}
	}
	switch level.Tile(v.Place.At) {
	case dungeon.StairsUp:
		return append(ways, v.do(command.TakeStairs))
	case dungeon.Elevator:
		shaft := level.Spot(v.Place.At).Shaft
		stops := scene.Range(field.Depth.Within(shaft.Top, shaft.Bottom), level.Depth)
		others := slices.DeleteFunc(stops.Options, func(o scene.Option) bool {
			return o.Value == strconv.Itoa(level.Depth)
		})
		return append(ways, v.offer(command.Ride.Of(), scene.Select(stops.Value, others)))
	}
	return ways
}
