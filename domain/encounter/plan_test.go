package encounter_test

import (
	"testing"

	"chamberlain/domain/dice"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/encounter"
)

// reachable counts the tiles that can be walked to from a plan's first.
func reachable(plan encounter.Plan) int {
	seen := map[[2]int]bool{}
	var walk func(x, y int)
	walk = func(x, y int) {
		if !plan.Floor(x, y) || seen[[2]int{x, y}] {
			return
		}
		seen[[2]int{x, y}] = true
		walk(x+1, y)
		walk(x-1, y)
		walk(x, y+1)
		walk(x, y-1)
	}
	walk(plan.Tiles()[0][0], plan.Tiles()[0][1])
	return len(seen)
}

func eachPlan(check func(encounter.Plan)) {
	s := dicetest.Stream(1)
	for range 3000 {
		check(encounter.RollPlan(dice.Span{Least: 3, Most: 9}, s))
	}
}

func TestPlansComeInFiveShapesAndAreConnected(t *testing.T) {
	shapes := map[encounter.Shape]bool{}
	eachPlan(func(plan encounter.Plan) {
		shapes[plan.Shape] = true
		if tiles := len(plan.Tiles()); reachable(plan) != tiles || len(plan.Places()) != tiles {
			t.Fatalf("%+v is in pieces", plan)
		}
	})
	equal(t, "shapes", len(shapes), 5)
}

func TestWidthTimesHeightTellsWhetherAPlanIsLarge(t *testing.T) {
	eachPlan(func(plan encounter.Plan) {
		if plan.Large() != (plan.Width*plan.Height >= 20) {
			t.Fatalf("%+v has %d tiles", plan, len(plan.Tiles()))
		}
	})
}

func TestExitsLieOnThePlansEdgeAndTheFirstIsAWayIn(t *testing.T) {
	eachPlan(func(plan encounter.Plan) {
		if way := plan.Exits[0].Kind; way != encounter.Archway && way != encounter.PlainDoor {
			t.Fatalf("%+v is entered by a %s", plan, way)
		}
		for _, e := range plan.Exits {
			onEdge := map[string]bool{
				"north": e.Y == -1 && plan.Floor(e.X, 0),
				"south": e.Y == plan.Height && plan.Floor(e.X, e.Y-1),
				"west":  e.X == -1 && plan.Floor(0, e.Y),
				"east":  e.X == plan.Width && plan.Floor(e.X-1, e.Y),
			}
			if !onEdge[e.Side] {
				t.Fatalf("%+v is not on the edge of %+v", e, plan)
			}
		}
	})
}
