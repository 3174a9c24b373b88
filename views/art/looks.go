package art

import (
	"fmt"
	"strings"
)

// A look is how one kind of place is built and lit.
type look struct {
	stone   stone
	light   string // what its air is tinged with
	masonry masonry
	paving  paving
	fitting fitting
	trim    string // the colour of its fittings, and of any carpet
}

type (
	masonry int
	paving  int
	fitting int
)

const (
	ashlar masonry = iota
	brick
	megaliths
	livingRock
	plates
	niches
	panels
	tiled
)

const (
	flagged paving = iota
	railed
	grated
	chequered
	carpeted
	boarded
	flooded
	molten
	beaten // earth
)

const (
	bare fitting = iota
	timbers
	ribs
	roots
	chains
	banners
	lamps
	pipes
	runes
)

// looks are by the ID of a place: the built-in dungeon's ten themes, and then the sites of generated adventures.
var looks = map[string]look{
	"old-cellars":      {stone{182, 122, 92}, "#f93", brick, flagged, roots, "#d8c9a3"},
	"spent-mines":      {stone{134, 122, 106}, "#fb5", livingRock, railed, timbers, oak},
	"lost-garrison":    {stone{146, 150, 148}, "#fc8", ashlar, flagged, banners, "#8f2f28"},
	"iron-gaol":        {stone{118, 124, 136}, "#e74", plates, grated, chains, steel},
	"silent-college":   {stone{196, 184, 152}, "#9bf", panels, chequered, lamps, "#bfe0ff"},
	"drowned-cisterns": {stone{92, 136, 122}, "#3db", brick, flooded, roots, "#4f9a5c"},
	"ember-foundry":    {stone{150, 88, 66}, "#f40", brick, molten, chains, "#ff8a2b"},
	"royal-catacombs":  {stone{190, 188, 178}, "#acf", niches, flagged, banners, "#2a2233"},
	"unmade-halls":     {stone{156, 128, 190}, "#c6f", megaliths, chequered, runes, "#f0b8ff"},
	"sanctum":          {stone{84, 80, 104}, "#6df", panels, carpeted, runes, arcane},

	"abbey":     {stone{196, 174, 132}, "#fd8", ashlar, flagged, ribs, "#d9c79c"},
	"barrow":    {stone{128, 140, 116}, "#ad8", megaliths, beaten, roots, "#c9b78f"},
	"baths":     {stone{128, 178, 184}, "#8ef", tiled, chequered, pipes, "#6d7480"},
	"gaol":      {stone{128, 126, 120}, "#f84", ashlar, flagged, chains, steel},
	"lazaret":   {stone{206, 204, 184}, "#ee6", panels, carpeted, ribs, "#c9a92c"},
	"menagerie": {stone{188, 142, 84}, "#fa4", brick, beaten, banners, "#2f7a52"},
	"mine":      {stone{176, 140, 134}, "#fc9", livingRock, railed, timbers, "#5f4630"},
	"mint":      {stone{150, 140, 112}, "#fd4", plates, grated, lamps, brass},
	"oracle":    {stone{204, 196, 204}, "#b9f", tiled, flagged, lamps, "#d9b8ff"},
	"playhouse": {stone{170, 112, 104}, "#f86", panels, carpeted, banners, "#a3222c"},
	"refuge":    {stone{132, 144, 156}, "#cdf", livingRock, flagged, pipes, "#b5793a"},
	"wharf":     {stone{112, 126, 104}, "#7ca", megaliths, boarded, timbers, "#54432c"},
}

// lookOf returns that of a place, or else of the last word of its ID: anybody's sanctum is a sanctum, and no code
// names its owner. One that is unknown is plain sandstone.
func lookOf(place string) look {
	for _, name := range []string{place, place[strings.LastIndex(place, "-")+1:]} {
		if known, ok := looks[name]; ok {
			return known
		}
	}
	return look{stone: stone{178, 146, 106}, light: "#f93"}
}

// A stone is the colour of a level's masonry, as red, green and blue.
type stone [3]float64

// lit returns the stone's colour in a share of the light.
func (s stone) lit(light float64) string {
	channel := func(i int) int { return min(255, int(s[i]*light)) }
	return fmt.Sprintf("#%02x%02x%02x", channel(0), channel(1), channel(2))
}
