package raster

import (
	"context"
	"errors"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"
)

const testScale = 8

func painted(t *testing.T, elements string) *image.RGBA {
	t.Helper()
	picture, err := Paint(t.Context(), []byte("<svg>"+elements+"</svg>"), image.Rect(-20, -20, 20, 20), testScale)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestAFigureCoversItsArea(t *testing.T) {
	const line = `<path fill="none" stroke="#000" stroke-width="2" `
	for figure, want := range map[string]float64{
		`<rect x="-3" y="-2.5" width="6" height="5"/>`:                30,
		`<rect x="-30" y="-30" width="40" height="35"/>`:              30 * 25,
		`<rect width="4" height="4" transform="rotate(30)scale(2)"/>`: 64,
		`<rect width="4" height="4" opacity=".5"/>`:                   8,
		`<circle r="10"/>`:                                                   100 * math.Pi,
		`<path d="M0 0 10 0 0 10z"/>`:                                        50,
		`<path d="m1 1 10 0-10 10z"/>`:                                       50,
		`<path d="M0 0h10v10H0zm2 2v6h6v-6z"/>`:                              64,
		`<path d="M0 0h10v10H0zm2 2h6v6h-6z"/>`:                              100,
		`<path d="M-10 0a10 5 0 0110 5V0z"/>`:                                50 - 12.5*math.Pi,
		`<path d="M0 0h10A10 10 0 1 0 0 10z"/>`:                              75 * math.Pi,
		`<path d="M-12 0q6 18 12 0t12 0z"/>`:                                 144,
		`<path d="M-10 0c0 10 10 10 10 0s10-10 10 0z"/>`:                     120,
		line + `d="M0 0h10v10H0z"/>`:                                         80,
		line + `d="M0 0v10h10V0z" stroke-miterlimit="1"/>`:                   78,
		line + `d="M0 0h10v10H0z" stroke-linejoin="round"/>`:                 76 + math.Pi,
		line + `d="M0 0h10" stroke-linecap="round"/>`:                        20 + math.Pi,
		line + `d="M0 0h10" stroke-dasharray="3 1"/>`:                        16,
		line + `d="M0 0h10" stroke-dasharray="0 4" stroke-linecap="round"/>`: 3 * math.Pi,
		line + `d="m0 0zm5 5z" stroke-linecap="round"/>`:                     2 * math.Pi,

		`<clipPath id="c"><circle r="10"/></clipPath><rect clip-path="url(#c)" width="15" height="15"/>`: 25 * math.Pi,
		`<symbol id="s" viewBox="0 0 2 2"><path d="M0 0h2v1H0z"/></symbol>` +
			`<use href="#s" width="8" height="8"/>`: 32,
		`<pattern id="p" width="2" height="2" patternTransform="rotate(45)"><path d="M0 0h1v2H0z"/></pattern>` +
			`<rect x="-15" y="-15" width="30" height="30" fill="url(#p)"/>`: 450,
	} {
		var got float64
		for i, value := range painted(t, figure).Pix {
			if i%4 == 3 {
				got += float64(value) / 255 / testScale / testScale
			}
		}
		if math.Abs(got-want) > 0.2+want/80 {
			t.Errorf("%s covers %.2f, want %.2f", figure, got, want)
		}
	}
}

func TestColoursAreInheritedAndLaidInOrder(t *testing.T) {
	picture := painted(t, `<rect x="-20" y="-20" width="40" height="40" fill="#fff"/>
		<g color="#102030" fill="currentColor" transform="translate(5 5)"><circle r="2"/></g>`)
	for at, want := range map[image.Point]color.RGBA{{25, 25}: {16, 32, 48, 255}, {20, 20}: {255, 255, 255, 255}} {
		if got := picture.RGBAAt(at.X*testScale, at.Y*testScale); got != want {
			t.Errorf("%v is %v, want %v", at, got, want)
		}
	}
}

func TestTextIsCentredOnItsPlace(t *testing.T) {
	picture := painted(t, `<text y=".35em" font-size="10">808</text>`)
	var inked image.Rectangle
	for i := range len(picture.Pix) / 4 {
		if picture.Pix[4*i+3] > 0 {
			inked = inked.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%picture.Rect.Dx(), i/picture.Rect.Dx())))
		}
	}
	off := inked.Min.Add(inked.Max).Sub(picture.Rect.Max).Div(2)
	if inked.Dx() < 14*testScale || math.Hypot(float64(off.X), float64(off.Y)) > testScale/2 {
		t.Errorf("the text fills %v of %v", inked, picture.Rect)
	}
}

func TestWhatCannotBePaintedIsNamed(t *testing.T) {
	for element, cause := range map[string]string{
		`<ellipse/>`: "ellipse", `<rect rx="2"/>`: "rx", `<rect fill="red"/>`: "red", `<use href="#gone"/>`: "#gone",
		`<g transform="skewX(3)"/>`: "skewX", `<path d="M0 0h"/>`: "path", `<path d="M0 0z1"/>`: "path",
		`<path d="1 2"/>`: "path",
	} {
		_, err := Paint(t.Context(), []byte("<svg>"+element+"</svg>"), image.Rect(0, 0, 1, 1), 1)
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s fails with %v, want a word of %s", element, err, cause)
		}
	}
}

func TestPaintingStopsWhenNobodyWaits(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Paint(ctx, []byte(`<svg><circle r="1"/></svg>`), image.Rect(0, 0, 1, 1), 1)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("it ends with %v", err)
	}
}
