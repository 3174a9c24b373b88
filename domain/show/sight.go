package show

import (
	"slices"

	"chamberlain/domain/dungeon"
	"chamberlain/domain/scene"
)

// sight is the view from where the party stands on a level, or nil. It holds only tiles that are in sight
// and the walls around them, so the picture has nothing hidden behind what it shows.
func (v viewer) sight(icon string) *scene.Sight {
	if !v.InDungeon() {
		return nil
	}
	sight := &scene.Sight{Depth: v.BelievedDepth(), Around: *v.around(), Icon: icon}
	if v.Blind() {
		return sight
	}
	level := v.Level()
	glimpses := map[dungeon.Point]scene.Glimpse{}
	for _, at := range level.Visible(v.Place.At, v.Lit()) {
		glimpses[at] = v.glimpse(at)
		for side, walled := range level.Walled(at) {
			if walled {
				glimpses[at.Step(dungeon.Facings[side])] = scene.Wall
			}
		}
	}
	origin := dungeon.Point{}
	ahead, right := origin.Step(v.Place.Facing), origin.Step(v.Place.Facing.Turn(1))
	for far := range sight.Tiles {
		for i := range sight.Tiles[far] {
			aside := i - scene.SightAside
			sight.Tiles[far][i] = glimpses[dungeon.Point{
				X: v.Place.At.X + far*ahead.X + aside*right.X,
				Y: v.Place.At.Y + far*ahead.Y + aside*right.Y,
			}]
		}
	}
	return sight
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
