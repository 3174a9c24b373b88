package field

import (
	"math"

	"chamberlain/domain/adventure"
	"chamberlain/domain/creature"
)

// Time and light.
var (
	Turns      = Number{key("turns"), 1, 9999}
	CountLight = yesNo("torches")
	Torches    = Number{key("torches"), 0, creature.MaxCount}
	Oil        = Number{&Key{"oil", "Flasks of oil"}, 0, creature.MaxCount}
)

// Clocks.
var (
	ClockName  = name(&Key{"name", "What is coming"})
	ClockSteps = Number{key("steps"), 1, adventure.MaxSteps}
	ClockPace  = word("pace", adventure.Paces...)
	ClockEvery = Number{key("every"), 1, adventure.MaxEvery}
	ClockOpen  = yesNo("open")
	ClockSay   = prose(&Key{"say", "Read aloud when it fills"})
	Backwards  = yesNo("back")
)

// The dungeon's answer to the party.
var (
	Stir  = Number{key("change"), 1, math.MaxInt32}
	Trace = prose(&Key{"trace", "What the party finds"})
	Talk  = prose(&Key{"talk", "What town says"})
)

// Evenings.
var (
	Evening     = Number{key("evening"), 1, math.MaxInt32}
	Recap       = Text{&Key{"text", "The recap"}, Prose, 4 * MaxText}
	SecretRecap = Text{&Key{"notes", "For your eyes only"}, Prose, Recap.Most}
	RecapRead   = key("read") // the evening whose recap a seat has put away
)

// Pinned notes.
var (
	Pin      = key("pin")
	PinText  = Text{&Key{"text", "The note"}, Prose, 500}
	PinPlace = key("place") // a depth, an x and a y, with commas
	PinOpen  = yesNo("open")
)

// Rewinding.
var (
	Step     = Number{key("step"), 0, math.MaxInt32}
	Sideline = key("line")
	Anyway   = yesNo("anyway")
)
