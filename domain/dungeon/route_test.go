package dungeon

import (
	"encoding/json"
	"reflect"
	"testing"

	"chamberlain/domain/encounter"
)

// knowing returns the knowledge of a party that has seen all of a level.
func knowing(l *Level) *Known {
	k := NewKnown(l)
	for _, p := range l.Bounds().Points() {
		k.See(p)
	}
	return k
}

func TestARouteAvoidsOnlyTheDangersThatThePartyKnows(t *testing.T) {
	const through, around, never = 2, 6, 0
	from, middle, to := Point{0, 0}, Point{1, 0}, Point{2, 0}
	for name, c := range map[string]struct {
		glyph      string
		marked     bool
		trap       *encounter.Trap
		past, onto int
	}{
		"a closed door":         {"+", false, nil, through, 1},
		"a locked door":         {"L", false, nil, around, 1},
		"a secret door":         {"S", false, nil, around, never},
		"an unknown teleporter": {"T", false, nil, through, 1},
		"a known teleporter":    {"T", true, nil, around, 1},
		"an unknown chute":      {"C", false, nil, through, 1},
		"a known chute":         {"C", true, nil, around, 1},
		"an unknown spinner":    {"@", false, nil, through, 1},
		"a known spinner":       {"@", true, nil, around, 1},
		"an unfound trap":       {".", false, &encounter.Trap{}, through, 1},
		"a found trap":          {".", false, &encounter.Trap{State: encounter.Found}, around, 1},
		"a disarmed trap":       {".", false, &encounter.Trap{State: encounter.Disarmed}, through, 1},
	} {
		l := Draw(1,
			"."+c.glyph+".",
			".#.",
			"...",
		)
		k, spot := knowing(l), l.Spot(middle)
		spot.Trap = c.trap
		l.SetSpot(spot)
		if c.marked {
			k.Mark(middle)
		}
		past, _ := l.Route(k, from, to)
		onto, _ := l.Route(k, from, middle)
		want(t, "steps past "+name, len(past), c.past)
		want(t, "steps onto "+name, len(onto), c.onto)
	}
}

func TestARouteKeepsToSeenTilesAndPrefersWalkedOnes(t *testing.T) {
	l := Draw(1,
		"...",
		".#.",
		"...",
	)
	k := NewKnown(l)
	k.See(Point{2, 2})
	_, found := l.Route(k, Point{}, Point{2, 2})
	want(t, "a route through the unseen", found, false)

	k = knowing(l)
	k.Walk(Point{0, 2})
	route, _ := l.Route(k, Point{}, Point{2, 2})
	wantMarked(t, l, route,
		"...",
		"*#.",
		"***",
	)
	want(t, "first step", route[0], Point{0, 1})
}

func TestKnowledgeIsSavedAndClonedWhole(t *testing.T) {
	k := NewKnown(Draw(1, ".....", "....."))
	k.Walk(Point{4, 1})
	k.Mark(Point{1, 0})
	k.See(Point{5, 0})
	k.Found = []string{"1-2"}
	want(t, "a walked tile is seen", k.Seen(Point{4, 1}), true)
	want(t, "outside wraps round", k.Seen(Point{0, 1}) || k.Seen(Point{-1, 2}), false)

	text, err := json.Marshal(k)
	want(t, "saving", err, nil)
	clone := k.Clone()
	clone.Walk(Point{})
	clone.Mark(Point{})
	clone.Found[0] = "1-3"
	var loaded *Known
	want(t, "loading", json.Unmarshal(text, &loaded), nil)
	if !reflect.DeepEqual(loaded, k) {
		t.Errorf("loaded %+v, want %+v", loaded, k)
	}
}
