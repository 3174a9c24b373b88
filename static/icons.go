package static

import (
	"strings"
	"sync"
)

// icons maps each icon's name to its drawing, which fills a box of 512 × 512 in currentColor.
var icons = sync.OnceValue(func() map[string]string {
	sprite, _ := files.ReadFile("vendor/game-icons.svg") // embedded, so it cannot fail
	drawings := map[string]string{}
	for line := range strings.Lines(string(sprite)) {
		if rest, isSymbol := strings.CutPrefix(line, `<symbol id="`); isSymbol {
			name, rest, _ := strings.Cut(rest, `"`)
			_, rest, _ = strings.Cut(rest, ">")
			drawings[name], _, _ = strings.Cut(rest, "</symbol>")
		}
	}
	return drawings
})

// Drawing returns an icon's SVG elements, for a picture that must stand alone.
func Drawing(icon string) string { return icons()[orStandIn(icon)] }

// HasIcon reports whether the sprite has an icon.
func HasIcon(icon string) bool { return icons()[icon] != "" }

// orStandIn replaces an icon that homebrew names and the sprite lacks.
func orStandIn(icon string) string {
	if HasIcon(icon) {
		return icon
	}
	return "monster-grasp"
}

// IconURL returns an icon's file, which is also what a <use> element refers to.
func IconURL(icon string) string { return URL("icons/"+orStandIn(icon)+".svg") + "#i" }
