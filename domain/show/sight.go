package show

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/dungeon"
	"chamberlain/domain/scene"
)

// sight is the view from where the party stands. It holds only tiles that are in sight and the
// walls around them, so the picture has nothing hidden behind what it shows.
func (v viewer) sight(icon string) *scene.Sight {
	sight := &scene.Sight{Depth: v.BelievedDepth(), Words: v.exits(), Icon: icon}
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

// glimpse is what a tile in sight looks like. One whose trick the party has not learned looks like floor.
func (v viewer) glimpse(at dungeon.Point) scene.Glimpse {
	level := v.Level()
	marked := v.Place.Astray == nil && v.Known[level.Depth].Marked(at)
	switch tile, door := level.Tile(at), level.Spot(at).Door; {
	case door != nil && door.Open:
		return scene.OpenDoor
	case door != nil && door.Lock > 0:
		return scene.LockedDoor
	case door != nil:
		return scene.ClosedDoor
	case tile == dungeon.StairsUp:
		return scene.StairsUp
	case tile == dungeon.StairsDown:
		return scene.StairsDown
	case tile == dungeon.Elevator:
		return scene.Elevator
	case tile == dungeon.Teleporter && marked:
		return scene.Pad
	case tile == dungeon.Chute && marked:
		return scene.Pit
	}
	return scene.Floor
}

var glimpseWords = map[scene.Glimpse]string{
	scene.Floor: "open", scene.ClosedDoor: "a door", scene.LockedDoor: "a locked door", scene.OpenDoor: "an open door",
	scene.StairsUp: "stairs up", scene.StairsDown: "stairs down", scene.Elevator: "an elevator",
	scene.Pad: "a teleporter", scene.Pit: "a chute",
}

// exits says in words what lies on each side of the party.
func (v viewer) exits() string {
	if v.Blind() {
		return "Darkness on every side."
	}
	level := v.Level()
	visible := level.Visible(v.Place.At, v.Lit())
	var parts []string
	for turn, side := range []string{"Ahead", "Right", "Behind", "Left"} {
		facing := v.Place.Facing.Turn(turn)
		switch next := v.Place.At.Step(facing); {
		case level.Walled(v.Place.At)[facing]:
			parts = append(parts, side+": wall.")
		case !slices.Contains(visible, next):
			parts = append(parts, side+": darkness.")
		case level.Spot(next).Trap.Known():
			parts = append(parts, side+": a trap.")
		default:
			parts = append(parts, fmt.Sprintf("%s: %s.", side, glimpseWords[v.glimpse(next)]))
		}
	}
	return strings.Join(parts, " ")
}
