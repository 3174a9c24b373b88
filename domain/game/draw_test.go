package game

import (
	"fmt"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

// workshop starts a blank adventure in the library.
func workshop(t *testing.T, levels int) *sitting {
	return &sitting{State: Shelve(content.Builtin(), adventure.Blank(dungeon.Site{First: 1, Last: levels}), 1).State,
		t: t}
}

// run starts a game of the sitting's adventure, with a human GM and no wanderers.
func (g *sitting) run() *sitting {
	setup := Setup{Seed: 1, PlaySeed: 1, Adventure: g.Unplayed(), Rules: Rules{Pace: encounter.NoPace}}
	return &sitting{State: New(content.Builtin(), setup).State, t: g.t}
}

// dragged gives the fields of a stroke on level 1, unless the others name a depth.
func dragged(x, y, toX, toY int, others ...string) []string {
	return append([]string{
		"depth", "1", "x", fmt.Sprint(x), "y", fmt.Sprint(y), "to-x", fmt.Sprint(toX), "to-y", fmt.Sprint(toY),
	}, others...)
}

func tapped(x, y int, others ...string) []string {
	return append([]string{"depth", "1", "x", fmt.Sprint(x), "y", fmt.Sprint(y)}, others...)
}

func (g *sitting) lay(ground string, x, y, toX, toY int) *sitting {
	g.t.Helper()
	return g.gm(command.DrawGround, dragged(x, y, toX, toY, "ground", ground)...)
}

// The chambers of twoRooms.
const porch, nave = "chamber-1", "chamber-2"

// twoRooms draws a porch from (1, 1) to (3, 3), with the stairs up, and a corridor east to a nave from (7, 1) to
// (11, 5).
func twoRooms(t *testing.T) *sitting {
	g := workshop(t, 1).gm(command.DrawRoom, dragged(1, 1, 3, 3, "shape", "rectangular")...)
	return g.gm(command.DrawRoom, dragged(11, 5, 7, 1, "shape", "rectangular")...).lay("corridor", 3, 2, 7, 2)
}

func (g *sitting) tile(x, y int) dungeon.Tile { return g.Levels[1].Tile(dungeon.Point{X: x, Y: y}) }

func (g *sitting) gaps() (kinds []adventure.GapKind) {
	for _, gap := range g.Book().Gaps() {
		kinds = append(kinds, gap.Kind)
	}
	return kinds
}

func TestADraggedRoomIsAChamberAtOnceAndTheFirstHasTheStairs(t *testing.T) {
	g := twoRooms(t)
	equal(t, "the second room", g.Levels[1].Rooms[1].Rect, dungeon.Rect{X: 7, Y: 1, Width: 5, Height: 5})
	equal(t, "its chamber's width", g.Chambers[nave].Plan.Width, 5)
	equal(t, "the first room's corner", g.tile(1, 1), dungeon.StairsUp)
	equal(t, "gaps", len(g.gaps()), 0)

	g.refuses("overlap 2.", command.DrawRoom, dragged(10, 4, 14, 8, "shape", "rectangular")...)
	g.refuses("at least 2 × 2", command.DrawRoom, dragged(15, 1, 15, 9, "shape", "rectangular")...)
	g.refusesPlayer("GM", command.DrawRoom, dragged(15, 1, 18, 4, "shape", "rectangular")...)
}

func TestARoundRoomHasNoCornersAndAnApseLiesWhereItsStrokeEnded(t *testing.T) {
	g := twoRooms(t).gm(command.DrawRoom, dragged(1, 8, 7, 14, "shape", "round")...)
	equal(t, "a corner and the middle", [2]bool{g.tile(1, 8).Solid(), g.tile(4, 11).Solid()}, [2]bool{true, false})
	g.gm(command.DrawRoom, dragged(10, 18, 14, 8, "shape", "apsed")...)
	equal(t, "the north and south corners", [2]bool{g.tile(10, 8).Solid(), g.tile(10, 18).Solid()},
		[2]bool{true, false})
}

func TestARoomThatNothingLeadsToIsAGapUntilACorridorDoes(t *testing.T) {
	g := twoRooms(t).lay("erase", 4, 2, 6, 2)
	gaps := g.Book().Gaps()
	if len(gaps) != 1 || gaps[0].About.ID != nave {
		t.Fatalf("the gaps are %+v", gaps)
	}
	equal(t, "gaps once it is joined", len(g.lay("corridor", 3, 3, 7, 4).gaps()), 0)
}

func TestASecondStrokeOfWaterTakesItOffAgain(t *testing.T) {
	g, at := twoRooms(t).lay("water", 0, 0, 8, 2), dungeon.Point{X: 5, Y: 2}
	equal(t, "water in the corridor", g.Levels[1].In(dungeon.Water, at), true)
	equal(t, "and after", g.lay("water", 4, 2, 6, 2).Levels[1].In(dungeon.Water, at), false)
	g.refuses("on the floor", command.DrawGround, dragged(15, 15, 16, 16, "ground", "water")...)
}

func TestARoomMovesAndShrinksWithWhatIsInIt(t *testing.T) {
	g := twoRooms(t).gm(command.Furnish, tapped(11, 5, "furniture", "bell")...).lay("water", 8, 4, 8, 4)
	g.gm(command.AddOccupant, "chamber", nave, "kind", "orc", "number", "2")
	bell := func() dungeon.Point { return g.Levels[1].Rooms[1].Place(g.Chambers[nave].Features[0]) }

	g.gm(command.MoveRoom, dragged(9, 3, 14, 13)...)
	equal(t, "the bell", bell(), dungeon.Point{X: 16, Y: 15})
	equal(t, "the pool", g.Levels[1].In(dungeon.Water, dungeon.Point{X: 13, Y: 14}), true)
	equal(t, "rock where it was", g.tile(9, 3).Solid(), true)

	g.gm(command.ResizeRoom, dragged(16, 15, 14, 13)...)
	equal(t, "the room", g.Levels[1].Rooms[1].Rect, dungeon.Rect{X: 12, Y: 11, Width: 3, Height: 3})
	equal(t, "the bell is still inside", g.Levels[1].Rooms[1].Holds(bell()), true)
	equal(t, "the orcs", g.Chambers[nave].Meetings[0].Band.Size(), 2)
	g.refuses("off the level's edge", command.MoveRoom, dragged(12, 11, 23, 11)...)
}

func TestATapOfTheEraserTakesTheFurnitureAndADragTheRoom(t *testing.T) {
	g := twoRooms(t).gm(command.Furnish, tapped(9, 3, "furniture", "bell")...).lay("erase", 9, 3, 9, 3)
	equal(t, "features", len(g.Chambers[nave].Features), 0)
	equal(t, "the tile", g.tile(9, 3), dungeon.Floor)
	equal(t, "the chamber is gone", g.lay("erase", 7, 0, 12, 6).Written.Chambers[nave] == nil, true)
}

func TestLevelsAreAddedReorderedSizedAndRemovedWithTheirChambers(t *testing.T) {
	g := twoRooms(t).gm(command.AddLevel, "start", "generated").gm(command.MoveLevel, "depth", "1", "to-level", "2")
	equal(t, "the nave's depth", g.Chambers[nave].Depth, 2)
	equal(t, "the nave's place", g.Levels[2].RoomOf(nave), 1)

	g.gm(command.SizeLevel, "depth", "2", "width", "100", "height", "100")
	g.gm(command.DrawRoom, dragged(95, 95, 98, 98, "shape", "round", "depth", "2")...)
	g.refuses("What is drawn needs", command.SizeLevel, "depth", "2", "width", "50", "height", "50")
	g.refuses("100", command.SizeLevel, "depth", "2", "width", "101", "height", "100")

	g.gm(command.RemoveLevel, "depth", "1").gm(command.SetDepth, "depth", "10")
	equal(t, "chambers left", len(g.Written.Chambers), 3)
	g.refuses("needs one level", command.RemoveLevel, "depth", "10")
	g.refuses("No level lies below depth 10", command.AddLevel)
	equal(t, "the fault", g.Book().Check(), nil)
	equal(t, "a party to suit the depth", g.run().hero("mage").Level > 10, true)
}

func TestARunningGameIsRedrawnAroundItsParty(t *testing.T) {
	g := twoRooms(t).gm(command.AddLevel).run().player(command.EnterDungeon)
	g.refuses("party is standing there", command.MoveRoom, dragged(2, 2, 2, 12)...)
	g.refuses("party is standing there", command.DrawGround, dragged(0, 0, 4, 4, "ground", "erase")...)
	g.refuses("has mapped level 1", command.MoveLevel, "depth", "1", "to-level", "2")
	g.lay("corridor", 1, 3, 1, 9).gm(command.PutParty, tapped(1, 9)...).standsAt(1, 1, 9)
}
