package art

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"chamberlain/domain/scene"
	"chamberlain/static"
)

func TestEveryGlimpseLooksDifferent(t *testing.T) {
	s := sightOf(".......", ".......", ".......")
	for _, at := range []spot{{0, 1}, {-1, 1}, {1, 0}} {
		drawn := map[string]scene.Glimpse{}
		for g := scene.Murk; g <= scene.Pit; g++ {
			changed := *s
			changed.Tiles[at.row][scene.SightAside+at.lane] = g
			parse(t, Sight(&changed))
			// The same luck for all, or the weathering alone would tell them apart.
			p := painter{sight: &changed, stone: stoneAt(1), luck: weathering(s)}
			p.tile(at)
			picture := fmt.Sprint(p.shapes)
			if twin, taken := drawn[picture]; taken {
				t.Errorf("at %v, glimpses %d and %d look the same", at, twin, g)
			}
			drawn[picture] = g
		}
	}
}

func TestWhatIsUnderfootShowsAtTheBottom(t *testing.T) {
	for _, tiles := range []string{"###<###", "###>###", "###E###", "###*###", "###O###"} {
		s := sightOf(tiles)
		p := painter{sight: s, stone: stoneAt(1), luck: weathering(s)}
		p.fixture(spot{})
		shows := false
		for _, painted := range p.shapes {
			var x, y int
			if _, err := fmt.Sscanf(string(painted.d), "M%d %d", &x, &y); err != nil {
				t.Fatal(err)
			}
			shows = shows || 125 < y && y < 250
		}
		if !shows {
			t.Errorf("nothing of %q is in the bottom quarter", tiles)
		}
	}
}

func TestHiddenTilesAreNotDrawn(t *testing.T) {
	got := inView(sightOf(
		"...<...",
		"..#+#..",
		"..#.#..",
	))
	if want := (map[spot]bool{{-1, 0}: true, {0, 0}: true, {1, 0}: true, {0, 1}: true}); !maps.Equal(got, want) {
		t.Errorf("in view: %v, want %v", got, want)
	}
}

func TestStandingInMurkShowsNothing(t *testing.T) {
	s := sightOf("###+###", "### ###")
	s.Icon, s.Around.Blind = IconSummoner, true
	svg := parse(t, Sight(s))
	if len(svg.Children) != 1 {
		t.Errorf("%d elements are drawn, want only the dark", len(svg.Children))
	}
	if got := svg.attr("aria-label"); got != "Darkness on every side." {
		t.Errorf("the label is %q", got)
	}
}

func TestCreatureIsShown(t *testing.T) {
	s := passage()
	s.Icon = IconSummoner
	parse(t, Sight(s)).find(t, "href", static.IconURL(s.Icon))
}

func TestEachDepthHasItsOwnStone(t *testing.T) {
	colours := map[stone]bool{}
	for depth := -1; depth <= 12; depth++ {
		colours[stoneAt(depth)] = true
	}
	if len(colours) != 10 {
		t.Errorf("there are %d colours of stone", len(colours))
	}
}

func TestSightIsSmallAndRepeatable(t *testing.T) {
	if size := gzipped(t, Sight(passage())); size > 2200 {
		t.Errorf("a passage is %d bytes gzipped", size)
	}
	if first, second := render(t, Sight(passage())), render(t, Sight(passage())); first != second {
		t.Error("the same sight was drawn in two ways")
	}
}

func TestPicturesHaveNoInlineStyle(t *testing.T) {
	if svg := render(t, Sight(passage())) + render(t, Map(fullLevel())); strings.Contains(svg, "style") {
		t.Error("the content security policy would block a style")
	}
}
