package art

import "fmt"

// A symbol is a thing seen from above. It is drawn about the origin, with its back to the north.
type symbol struct {
	lines  path // inked, and filled with paper
	solid  path // filled with ink
	stance stance
}

// symbolScale fits 22 of a symbol's units to a tile.
const symbolScale = "scale(.45)"

// A stance is how a symbol is turned.
type stance int

const (
	backed  stance = iota // to the nearest wall
	upright               // never
	strewn                // any way
	seated                // to face a table beside it, or else as if backed
	entered               // so that its south end is open to the floor
)

const iconTable = "table"

func ring(x, y, r float64) path {
	return path(fmt.Sprintf("M%s %sa%[3]s %[3]s 0 1 1 0 .1z", num(x-r), num(y), num(r)))
}

func oblong(x, y, width, height int) path {
	return path(fmt.Sprintf("M%d %dh%dv%dh%dz", x, y, width, height, -width))
}

// symbols are known by the icons that they stand in for, which is all that a feature says of its looks.
var symbols = map[string]symbol{
	IconStairsUp: {lines: oblong(-11, -11, 22, 22) + "m0 4h22m0 3h-22m0 3h22m0 4h-22m0 4h22", stance: entered},
	IconStairsDown: {
		solid: "M-11 10h22v-2h-22zm2-4h18v-2h-18zm2-4h14v-2h-14zm2-4h10v-2h-10zm2-4h6v-2h-6z", stance: entered,
	},

	iconTable:      {lines: oblong(-9, -5, 18, 10) + "m0 3h18m0 4h-18" + ring(-4, -7.5, 1.8) + ring(4, 7.5, 1.8)},
	"wooden-chair": {lines: "M-4-3h8v6q0 2-4 2t-4-2z", solid: "M-5-2v-3q5-3 10 0v3q-5-3-10 0z", stance: seated},
	"bed":          {lines: oblong(-6, -9, 12, 18) + oblong(-4, -7, 8, 3) + "M-6-2h12m0 2q-6 2-12 0m7 9q1-4 5-5"},
	"bookshelf": {
		lines: oblong(-10, -10, 20, 8) + "m0 6h20m-2 0v-6m-2 0v6m-2 0v-6m-2 0l-2 6m-2 0v-6m-2 0v6m-2 0v-6m-2 0v6",
	},
	"barrel": {
		lines: ring(-3, -3, 5.5) + ring(-3, -3, 4) + "M-4.5-6.5v7m3 0v-7" + ring(5, 4, 4) + "M2 1.5h6m1 2.5h-8m1 2.5h6",
	},
	"wooden-crate": {lines: oblong(-8, -8, 10, 10) + oblong(-6, -6, 6, 6) + "l6 6m0-6l-6 6M3 0l6 2-2 6-6-2zl4 8"},
	"star-altar": {
		lines: oblong(-8, -7, 16, 8) + "M-6 1v3h12v-3" + ring(-5.5, -3, 1) + ring(5.5, -3, 1),
		solid: "M0-6l1 2 2 1-2 1-1 2-1-2-2-1 2-1z",
	},
	"stone-bust": {lines: ring(0, 0, 7), solid: "M0 6l-4-11 10 7h-12l10-7z"},
	"stone-throne": {
		lines: "M-8-9h16v11q0 6-8 6t-8-6z" + oblong(-5, -5, 2, 8) + oblong(3, -5, 2, 8) + "M-3 2h6",
		solid: "M-5-5v-3l3 1 2-2 2 2 3-1v3z",
	},
	"sarcophagus":  {lines: "M-3-9h6l3 5-2 13h-8l-2-13z" + ring(0, -5, 1.6) + "M-3-2h6l-1.5 9h-3zl5 3m1-3l-5 3"},
	"ringing-bell": {lines: ring(0, 0, 6.5) + ring(0, 0, 4), solid: oblong(-9, -1, 18, 2) + ring(0, 0, 2)},
	"fire-bowl": {
		lines: ring(0, 0, 5.5) + "M0-6v-2M5 3l2 1M-5 3l-2 1", solid: "M0-4q0 2 2 3t-1 4q-5 0-3-5l1 2z",
		stance: upright,
	},
	"water-fountain": {
		lines: "M-4-9h8l5 5v8l-5 5h-8l-5-5v-8z" + ring(0, 0, 7) + ring(0, 0, 1.6) +
			"M-2-4q2-1 4 0m2 2q1 2 0 4m-2 2q-2 1-4 0m-2-2q-1-2 0-4",
		stance: upright,
	},
	"well": {
		lines: ring(0, 0, 7.5) + "h15M0-7.5v15M-4-6.5l8 13m0-13l-8 13", solid: ring(0, 0, 4.6), stance: upright,
	},
	"cage":  {lines: oblong(-7, -7, 14, 14) + "m3.5-1v16m3.5 0v-16m3.5 0v16M-8 0h16", solid: oblong(-2, 6, 4, 3)},
	"lever": {lines: oblong(-4, -9, 8, 6) + "M0-6l4 8", solid: oblong(-2, -7, 4, 2) + ring(4, 2, 2)},
	"anvil": {lines: oblong(-6, -6, 10, 12), solid: "M-9-3h12v1q4 0 7 2-3 2-7 2v1h-12z"},
	"stone-pile": {
		lines: "M-6-4l4-3 4 2v4l-5 2zM3 0l4-1 1 4-3 3-3-2zM-5 3l4 0 1 3-4 2-2-2z" +
			"M4-6l3-1 1 2-3 2zM-8-1l1 1-1 2-1-2zM2 7h2v2z",
		stance: strewn,
	},
	"fireplace": {
		lines: oblong(-9, -10, 18, 8) + "M-7-2v3h14v-3M-2-2v3m4 0v-3",
		solid: "M-6-2l2-6h8l2 6h-3l-1-3-1 1-1-3-2 4-1-1v2z",
	},
	"cauldron": {lines: ring(0, 0, 6) + "M-6-2q-4 2 0 4M6-2q4 2 0 4", solid: ring(0, 0, 4.4), stance: strewn},
	"spears": {
		lines: oblong(-9, -8, 18, 3) + "M-6-9v10m4 0v-10m4 0v10m4 0v-10",
		solid: "M-7 0h2l-1 4zm4 0h2l-1 4zm4 0h2l-1 4zm4 0h2l-1 4z",
	},
	"mine-wagon": {
		lines: oblong(-7, -4, 13, 8) + oblong(-5, -2, 9, 4) + "M6-2h4m0 4h-4",
		solid: "M-6-6h4v2h-4zm7 0h4v2h-4zm0 10h4v2h-4zm-7 0h4v2h-4z",
	},
	"gears": {
		lines: "M-3-9h2l1 2 2-1 2 2-1 2 2 1v2l-2 1 1 2-2 2-2-1-1 2h-2l-1-2-2 1-2-2 1-2-2-1v-2l2-1-1-2 2-2 2 1z" +
			ring(6, 6, 2.6) + "M6 2v8M2 6h8M3 3l6 6m0-6l-6 6",
		solid: ring(-2, -2, 2) + ring(6, 6, 1.5),
	},
	"amphora": {
		lines: ring(-4, -4, 4) + ring(4, -5, 3) + ring(2, 3, 3.5),
		solid: ring(-4, -4, 1.6) + ring(4, -5, 1.2) + ring(2, 3, 1.4),
	},
	"flour": {
		lines: "M-9-9q4 1 8 0 2 5 0 10-4-1-8 0-1-5 0-10m2 2h4M2-8q4 1 7 1 1 5-1 9-4-1-7-1-1-5 1-9m1 2l4 1" +
			"M-5 3q5-1 10 1-1 3-1 6-5 0-10-1 1-3 1-6m2 2v3",
	},
	"wood-pile": {lines: "M-8-8h15v3h-15zm1 3h16v3h-16zm-2 3h15v3h-15zM-6 3l13 2-.5 3-13-2zM-4-6.5h5m0 3h5m-11 3h4"},
	"rope-coil": {
		lines:  "M0 0a1 1 0 0 0-2 0 2 2 0 0 0 4 0 3 3 0 0 0-6 0 4 4 0 0 0 8 0 5 5 0 0 0-10 0q0 6 6 6t8 2",
		stance: strewn,
	},
	"ladder": {lines: "M-4-9v17m8 0v-17m-8 2h8m0 3h-8m0 3h8m0 3h-8m0 3h8"},
	"crossed-chains": {
		lines: "M-4-9q-2 2 0 4 2-2 0-4m0 4q-3 2-1 4 3-2 1-4m-1 4q-1 3 2 3 1-3-2-3" +
			"M4-9q-2 2 0 4 2-2 0-4m0 4q-1 3 1 4 2-3-1-4" + ring(-2, 4, 2) + ring(5, 1, 2),
		solid: oblong(-6, -10, 12, 1),
	},
	"stone-tablet": {lines: oblong(-6, -9, 12, 17) + oblong(-4, -7, 8, 13) + "M6-3l-4 1-1 3-3 1m3-1l1 2"},
	"candles": {
		lines: ring(-4, -3, 2.4) + ring(3, -5, 2) + ring(2, 2, 2.4) + "M-8-3h-1m2-4l-1-1M6-7l1-1M6 3h2M2 6v2M-2 4l-1 1",
		solid: ring(-4, -3, .9) + ring(3, -5, .9) + ring(2, 2, .9),
	},
	"book-pile": {
		lines:  "M-1-7q-3-2-7 0v8q4-2 7 0 3-2 7 0v-8q-4-2-7 0v8M-6-5h3m0 2h-3m7 0h3m0-2h-3M1 3l7-1 1 5-7 1zm1 0l1 5",
		stance: strewn,
	},
	"mirror-mirror": {
		lines: "M-7-8q7 9 14 0zM-3-6l1-1m1 2l2-2M-5-1l-1 2M0 0v3M5-1l1 2", solid: oblong(-8, -9, 16, 1),
	},
	"vertical-banner": {lines: "M-5-8h10v12l-5-3-5 3z", solid: oblong(-7, -9, 14, 1) + "M0-6l2 2.5-2 2.5-2-2.5z"},
	"crossed-bones": {
		lines: "M-6 0v-2a4 4 0 1 1 4 0v2zM-5 5l10-4q0-3 2-1 3 1-1 2l-10 4q0 3-2 1-3-1 1-2zM2-6l4 2M3 7l4-1",
		solid: ring(-5.5, -5, 1) + ring(-2.5, -5, 1), stance: strewn,
	},
	"nest-eggs": {
		lines: ring(0, 0, 6) + "M-8 1l4-8M-5-6l10-1M3-8l5 9M8-2l-4 10M7 6l-11 1M-1 9l-7-8" +
			ring(-2, -1, 1.7) + ring(2, -1, 1.7) + ring(0, 2.4, 1.7),
		stance: strewn,
	},
	"mushrooms": {
		lines: ring(-3, -3, 4.5) + ring(5, 1, 3) + ring(-2, 6, 2) + ring(5, -6, 1.2),
		solid: ring(-5, -4, .9) + ring(-2, -5, .9) + ring(-2, -1, .9) + ring(5, 1, .9), stance: strewn,
	},
	"tree-roots": {
		solid: "M-6-10q1 4-3 8 5-2 6-5 2 5-3 12 4-3 5-7 3 4 1 10 4-6 0-13 3 4 7 5-4-4-3-10z",
	},
	"crystal-cluster": {
		lines:  "M0 3l-3-8 2-4 3 4zl-1-12M1 3l3-6 4-1-1 4zl7-7M-1 3l-6-1-2-3 4-1zl-8-4M0 5l4 0 2 3-4 0z",
		stance: strewn,
	},
	"stalactites": {
		lines: "M-9-3q0-6 6-6t6 5-5 6-7-5M2 4q1-4 5-3t2 5-5 2-2-4M-6 6q2-3 4 0t-1 3-3-3M-6-3q0-3 3-3t3 2-3 3-3-2",
		solid: ring(-3, -3.5, 1) + ring(5.5, 4.5, 1), stance: strewn,
	},
}

// standIns lends symbols to the other icons that features often have.
var standIns = map[string]string{
	"tattered-banner": "vertical-banner", "open-book": "book-pile", "animal-skull": "crossed-bones",
	"window-bars": "cage",
}
