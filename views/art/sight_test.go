package art

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"chamberlain/domain/lore"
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
			p := painter{sight: &changed, look: lookOf(""), luck: weathering(s)}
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
		p := painter{sight: s, look: lookOf(""), luck: weathering(s)}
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

func TestEachPlaceHasItsOwnStoneLightAndBuild(t *testing.T) {
	type build struct {
		masonry masonry
		paving  paving
		fitting fitting
	}
	stones, builds := map[stone]bool{}, map[build]bool{}
	for _, place := range lore.Builtin().Places {
		l := lookOf(place.ID)
		if l == lookOf("") || stones[l.stone] {
			t.Errorf("%s has no stone of its own", place.ID)
		}
		if b := (build{l.masonry, l.paving, l.fitting}); place.Theme > 0 && builds[b] {
			t.Errorf("%s is built like another theme", place.ID)
		} else if place.Theme > 0 {
			builds[b] = true
		}
		stones[l.stone] = true
		s := passage()
		s.Place = place.ID
		parse(t, Sight(s)).find(t, "stop-color", l.light)
		if size := gzipped(t, Sight(s)); size > 2200 {
			t.Errorf("a passage of %s is %d bytes gzipped", place.ID, size)
		}
	}
}

func TestWhatAChamberHoldsIsDrawnAndDescribed(t *testing.T) {
	bare := render(t, Sight(sightOf(".......", ".......", ".......")))
	for said, held := range map[string]scene.Decor{
		"water": {Water: true}, "columns": {Column: true},
		"barrel":      {Kind: scene.Feature, Name: "Barrel", Icon: "barrel"},
		"a bribe box": {Kind: scene.Treasure, Name: "a bribe box"},
	} {
		s := sightOf(".......", ".......", ".......")
		s.Decor[1][scene.SightAside] = held
		svg := parse(t, Sight(s))
		if label := svg.attr("aria-label"); !strings.HasSuffix(label, "In view: "+said+".") {
			t.Errorf("the label is %q, want it to tell of %s", label, said)
		}
		if drawn := render(t, Sight(s)); strings.Count(drawn, "<") <= strings.Count(bare, "<") {
			t.Errorf("nothing is drawn for %s", said)
		}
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
