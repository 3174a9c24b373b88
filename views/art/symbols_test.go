package art

import (
	"image"
	"strings"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/scene"
	"chamberlain/static"
)

func hall() *scene.Map { return mapOf(".....", ".....", ".....", ".....", ".....").Map }

func feature(icon string, x, y int) scene.Mark {
	return scene.Mark{X: x, Y: y, Kind: scene.Feature, Icon: icon, Name: "A " + icon}
}

func TestEachPieceOfFurnitureHasASymbolOfItsOwn(t *testing.T) {
	owners := map[path]string{}
	for _, piece := range content.Builtin().Furniture {
		d := symbols[piece.Icon].lines + symbols[piece.Icon].solid
		if d == "" || owners[d] != "" {
			t.Errorf("%s has no symbol, or that of %q", piece.ID, owners[d])
		}
		owners[d] = piece.ID
	}
	for icon, lender := range standIns {
		if _, found := symbols[lender]; !found {
			t.Errorf("%s borrows from %s, which has no symbol", icon, lender)
		}
	}
}

func TestOnlyFeaturesAreDrawnFromAboveAndOnlyTheirSymbolsAreSent(t *testing.T) {
	m := hall()
	m.Marks = []scene.Mark{feature("bed", 0, 0), feature("harp", 1, 0), {X: 2, Kind: scene.Thing, Icon: "cauldron"}}
	for _, svg := range []string{render(t, Map(Draw(m))), render(t, PrintedMap(Draw(m)))} {
		for icon, symbol := range symbols {
			if sent := strings.Contains(svg, `"`+string(symbol.lines)+`"`); sent != (icon == "bed") {
				t.Errorf("the symbol for %s is sent: %t", icon, sent)
			}
		}
		for icon, want := range map[string]bool{"bed": false, "harp": true, "cauldron": true} {
			if strings.Contains(svg, static.IconURL(icon)) != want {
				t.Errorf("the icon for %s is used: %t", icon, !want)
			}
		}
	}
}

func TestFurnitureTurnsToSuitItsPlace(t *testing.T) {
	for name, tc := range map[string]struct {
		marks []scene.Mark
		want  int
	}{
		"a bed by the east wall":     {[]scene.Mark{feature("bed", 4, 2)}, 90},
		"a throne near the south":    {[]scene.Mark{feature("stone-throne", 2, 3)}, 180},
		"a well":                     {[]scene.Mark{feature("well", 4, 2)}, 0},
		"a chair with table to east": {[]scene.Mark{feature("wooden-chair", 2, 0), feature("table", 3, 0)}, 270},
	} {
		m := hall()
		m.Marks = tc.marks
		if got := Draw(m).Signs[0].Turn; got != tc.want {
			t.Errorf("%s is turned by %d°, want %d°", name, got, tc.want)
		}
	}
}

func TestFurnitureFollowsACurvedWall(t *testing.T) {
	m := hall()
	m.Curves = []scene.Curve{{Width: 5, Height: 5, Bends: [4][2]int{{5, 5}, {5, 5}, {5, 5}, {5, 5}}}}
	m.Marks, m.At(4, 1).Bend = []scene.Mark{feature("bookshelf", 4, 1)}, scene.Rounded
	if sign := Draw(m).Signs[0]; sign.Turn != 63 || sign.Nudge != image.Pt(-2, 1) {
		t.Errorf("it is turned by %d° and moved by %v", sign.Turn, sign.Nudge)
	}
}
