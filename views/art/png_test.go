package art

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
	"chamberlain/static"
)

func decoded(t *testing.T, s Sheet, tilePixels int) image.Image {
	t.Helper()
	file, err := PNG(t.Context(), s, tilePixels)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// hasInk reports whether any pixel of a tile is of just one colour.
func hasInk(picture image.Image, tilePixels int, at image.Point, ink string) bool {
	corner := at.Mul(tilePixels)
	for p := range tilesOf(image.Rect(0, 0, tilePixels, tilePixels).Add(corner)) {
		if r, g, b, _ := picture.At(p.X, p.Y).RGBA(); fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8) == ink {
			return true
		}
	}
	return false
}

func TestAPNGHasEachThingOnItsTileInItsInk(t *testing.T) {
	const pixels = 40
	picture := decoded(t, fullLevel(), pixels)
	if size := picture.Bounds().Size(); size != image.Pt(20*pixels, 20*pixels) {
		t.Fatalf("it is %v", size)
	}
	for what, want := range map[string]struct {
		at  image.Point
		ink string
	}{
		"a number": {image.Pt(6, 2), blackInk}, "a trap": {image.Pt(11, 3), redInk},
		"floor":         {image.Pt(7, 3), seenFloor},
		"a secret door": {image.Pt(15, 13), violetInk}, "hidden treasure": {image.Pt(6, 18), violetInk},
		"a lock": {image.Pt(9, 9), brass}, "stone": {image.Pt(19, 0), parchment},
	} {
		if !hasInk(picture, pixels, want.at, want.ink) {
			t.Errorf("%s at %v has no %s", what, want.at, want.ink)
		}
	}
}

func TestEveryIconAndSymbolCanBePainted(t *testing.T) {
	sprite, _, _ := static.Find(static.URL("vendor/game-icons.svg"))
	var signs []Sign
	for _, icon := range regexp.MustCompile(`<symbol id="([^"]+)"`).FindAllStringSubmatch(string(sprite.Body), -1) {
		signs = append(signs, Sign{Icon: icon[1]})
	}
	if len(signs) == 0 {
		t.Fatal("the sprite has no icons")
	}
	for _, icon := range slices.Sorted(maps.Keys(symbols)) {
		signs = append(signs, Sign{Icon: icon, FromAbove: true})
	}
	const side, pixels = 20, 40
	s := Sheet{Map: &scene.Map{Width: side, Height: side, Cells: make([]scene.Cell, side*side)}, Signs: signs}
	for i := range signs {
		signs[i].X, signs[i].Y = i%side, i/side
	}
	picture := decoded(t, s, pixels)
	for _, sign := range signs {
		if !hasInk(picture, pixels, image.Pt(sign.X, sign.Y), blackInk) {
			t.Errorf("%s leaves no ink", sign.Icon)
		}
	}
}

func TestNoLevelsPNGOutgrowsATexture(t *testing.T) {
	for side := 1; side <= 100; side++ {
		s := mapOf(strings.Repeat(".", side))
		if pixels := s.TilePixels(); pixels < 40 || pixels*s.Pictured().Dx() > 4096 {
			t.Errorf("a level %d wide has %d pixels to a tile", side, pixels)
		}
	}
}

func BenchmarkPNG(b *testing.B) {
	for _, side := range []int{25, 50, 100} {
		a := showtest.Warren(b, side)
		sheet := DrawWhole(show.LevelMap(content.Builtin(), a.Levels[1], a.Chambers, nil))
		b.Run(fmt.Sprint("side=", side), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				file, err := PNG(b.Context(), sheet, 40)
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(len(file)), "file-bytes")
			}
		})
	}
}
