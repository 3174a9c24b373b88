package show

import (
	"cmp"
	"slices"

	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/scene"
)

// sight is the view from where the party stands on a level, or nil. It holds only tiles that are in sight
// and the walls around them, so the picture has nothing hidden behind what it shows.
func (v viewer) sight(icon string) *scene.Sight {
	if !v.InDungeon() {
		return nil
	}
	sight := &scene.Sight{Place: v.placeAt(v.BelievedDepth()), Around: *v.around(), Icon: icon}
	if v.Blind() {
		return sight
	}
	level := v.Level()
	glimpses, decor := map[dungeon.Point]scene.Glimpse{}, map[dungeon.Point]scene.Decor{}
	for _, at := range level.Visible(v.Place.At, v.Lit()) {
		glimpses[at] = v.glimpse(at)
		decor[at] = scene.Decor{Water: level.In(dungeon.Water, at), Column: level.In(dungeon.Column, at)}
		for side, walled := range level.Walled(at) {
			if walled {
				glimpses[at.Step(dungeon.Facings[side])] = scene.Wall
			}
		}
	}
	v.furnishSight(decor)
	origin := dungeon.Point{}
	ahead, right := origin.Step(v.Place.Facing), origin.Step(v.Place.Facing.Turn(1))
	// A pier is kept by the tile whose north-west corner it is on.
	farLeft := dungeon.Point{X: (ahead.X - right.X + 1) / 2, Y: (ahead.Y - right.Y + 1) / 2}
	for far := range sight.Tiles {
		for i := range sight.Tiles[far] {
			aside := i - scene.SightAside
			at := v.Place.At.Plus(dungeon.Point{X: far*ahead.X + aside*right.X, Y: far*ahead.Y + aside*right.Y})
			held, seen := decor[at]
			held.Pier = seen && level.In(dungeon.Pier, at.Plus(farLeft))
			sight.Tiles[far][i], sight.Decor[far][i] = glimpses[at], held
		}
	}
	return sight
}

// placeAt is what a level was built as. One that an author drew looks like the theme of its depth.
func (v viewer) placeAt(depth int) string {
	return cmp.Or(v.Levels[depth].Place, v.Content.ThemeAt(depth).ID)
}

// furnishSight adds, to the tiles in sight, what the party knows to be in the chambers that it has entered.
func (v viewer) furnishSight(decor map[dungeon.Point]scene.Decor) {
	for _, room := range v.Level().Rooms {
		c := v.Chambers[room.Chamber]
		inSight := func(at dungeon.Point) bool { _, seen := decor[at]; return seen }
		if !c.Entered || !slices.ContainsFunc(room.Points(), inSight) {
			continue
		}
		for _, mark := range v.furnishings(room, c) {
			at := dungeon.Point{X: mark.X, Y: mark.Y}
			if held, seen := decor[at]; seen {
				held.Kind, held.Name, held.Icon = mark.Kind, mark.Name, mark.Icon
				decor[at] = held
			}
		}
	}
}

// furnishings are a room's furniture, and then its treasure and those whom the party has left be, near its middle.
func (v viewer) furnishings(room dungeon.Room, c *encounter.Chamber) (marks []scene.Mark) {
	level := v.Level()
	free := slices.DeleteFunc(room.Points(), func(at dungeon.Point) bool {
		return level.In(dungeon.Column, at) || v.glimpse(at) != scene.Floor
	})
	for _, f := range c.Features {
		if f.Stands() {
			marks = append(marks, marking(room.Place(f), featureMark(f)))
			free = slices.DeleteFunc(free, func(at dungeon.Point) bool { return at == room.Place(f) })
		}
	}
	slices.SortStableFunc(free, func(a, b dungeon.Point) int {
		a, b = a.Minus(room.Centre()), b.Minus(room.Centre())
		return a.X*a.X + a.Y*a.Y - b.X*b.X - b.Y*b.Y
	})
	if c.Treasure.Waiting() && len(free) > 0 {
		marks = append(marks, marking(free[0], scene.Mark{Kind: scene.Treasure, Name: c.Treasure.Place()}))
	}
	for i := range c.Meetings {
		if m := &c.Meetings[i]; m.Present() && m.Passed && len(free) > 1 {
			free = free[1:]
			marks = append(marks, marking(free[0], meetingMark(v.Content, m)))
		}
	}
	return marks
}

// landmarks are the tiles that a map marks.
var landmarks = map[dungeon.Tile]scene.Glimpse{
	dungeon.StairsUp: scene.StairsUp, dungeon.StairsDown: scene.StairsDown, dungeon.Elevator: scene.Elevator,
	dungeon.Teleporter: scene.Pad, dungeon.Spinner: scene.Spinner, dungeon.Chute: scene.Pit,
}

// glimpse is what a tile in sight looks like. One whose trick the party has not learned looks like floor,
// as a spinner always does.
func (v viewer) glimpse(at dungeon.Point) scene.Glimpse {
	level := v.Level()
	marked := v.Place.Astray == nil && v.Known[level.Depth].Marked(at)
	switch kind, door := landmarks[level.Tile(at)], level.Spot(at).Door; {
	case door != nil && door.Open:
		return scene.OpenDoor
	case door != nil && door.Lock > 0:
		return scene.LockedDoor
	case door != nil:
		return scene.ClosedDoor
	case kind == scene.Murk || kind == scene.Spinner || kind.Trick() && !marked:
		return scene.Floor
	default:
		return kind
	}
}

func (v viewer) around() *scene.Around {
	around := &scene.Around{Blind: v.Blind()}
	if around.Blind {
		return around
	}
	level := v.Level()
	visible := level.Visible(v.Place.At, v.Lit())
	for turn := range around.Sides {
		facing := v.Place.Facing.Turn(turn)
		switch next := v.Place.At.Step(facing); {
		case level.Walled(v.Place.At)[facing]:
			around.Sides[turn] = scene.Wall
		case !slices.Contains(visible, next):
		case level.Spot(next).Trap.Known():
			around.Sides[turn] = scene.Trap
		default:
			around.Sides[turn] = v.glimpse(next)
		}
	}
	return around
}
