package dungeon

import (
	"fmt"
	"slices"

	"chamberlain/domain/content"
)

// Faults tells a GM how the level could strand a party that has no thief and no key.
//
// A party can always walk back the way it came, since doors stay open behind it. So it can only be
// stranded where it arrives without walking: by stairs, by elevator or by teleporter.
func (l *Level) Faults() []string {
	var faults []string
	fault := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	hops, ups, downs := l.hops(), l.all(StairsUp), l.all(StairsDown)
	cutOff := func(goal string, tiles []Point, from string, starts []Point) {
		back := l.leadingTo(l.passable, hops, tiles...)
		if i := slices.IndexFunc(starts, func(p Point) bool { return !back.has(p) }); i >= 0 {
			fault("%s cut off from the %s at %s.", goal, from, starts[i])
		}
	}

	if len(ups) == 0 {
		fault("There are no stairs up.")
	} else {
		cutOff("The stairs up are", ups, "stairs down", downs)
	}
	if len(downs) > 0 {
		cutOff("The stairs down are", downs, "stairs up", ups)
	} else if l.Depth < content.MaxDepth {
		fault("There are no stairs down.")
	}
	for _, room := range l.Rooms {
		if room.Boss {
			cutOff("The Boss Chamber is", where(room.Points(), l.passable), "stairs up", ups)
		}
	}

	out := l.leadingTo(l.passable, hops, slices.Concat(ups, downs)...)
	for _, p := range l.all(Elevator) {
		if !out.has(p) {
			fault("There is no way out from the elevator at %s.", p)
		}
	}
	for _, h := range hops {
		if !out.has(h.landing) {
			fault("There is no way out from %s, where the teleporter at %s leads.", h.landing, h.pad)
		}
	}
	return faults
}
