package game

import (
	"slices"

	"chamberlain/domain/dungeon"
)

// CanBeLed reports whether the party is in the dungeon and free to move.
func (s *State) CanBeLed() bool { return exploring(s) == nil }

// TrueWays returns the party's ways by its level's true map, which only the GM may know. They go
// round the chambers in which a trip would stop, if they can.
func (s *State) TrueWays() dungeon.Ways {
	return s.Level().WaysFrom(s.Place.At, func(id string) bool {
		return !s.Chambers[id].Entered || !s.Chambers[id].Clear()
	})
}

// Halts reports whether a party that is being led stops short of a tile. It walks into a chute or a
// teleporter only while it knows no better.
func (s *State) Halts(at dungeon.Point) bool {
	hitch := s.Level().HitchAt(at)
	pitfall := hitch == dungeon.ChuteHitch || hitch == dungeon.TeleporterHitch
	return hitch == dungeon.SecretHitch || s.barred(at) || pitfall && s.Known[s.Place.Depth].Marked(at)
}

// leadParty walks the party to a chamber of its level, for a GM who narrates the way there.
func leadParty(p *play, f *form) func() {
	to := f.chamber()
	if f.Err != nil || !f.withBearings() {
		return nil
	}
	way, found := p.TrueWays().To(to.ID)
	if !f.Need(found, "No way on this level leads there.") || !f.Need(len(way) > 0, "The party is there already.") {
		return nil
	}
	halt := slices.IndexFunc(way, p.Halts)
	f.Need(halt != 0 || p.Place.At.Step(p.Place.Facing) != way[0], "A %s bars the way.", p.Level().HitchAt(way[0]))
	return func() {
		p.cue(Moved, Interrupted)
		t := &trip{play: p}
		for i, next := range way {
			if i == halt {
				t.stopShort(next, to.Name)
			}
			if i == halt || !t.advance(next) {
				break
			}
		}
		t.end()
	}
}

// stopShort turns the party to what bars its way to a chamber, and tells the GM alone what that is.
func (t *trip) stopShort(bar dungeon.Point, chamber string) {
	t.face(bar)
	hitch := t.Level().HitchAt(bar)
	if hitch != dungeon.SecretHitch {
		t.editKnown(t.Place.Depth).See(bar) // in the dark, the party has just felt it
	}
	t.log.Notef("The party stops short of %s: a %s to the %s, at %s, bars the way.",
		chamber, hitch, t.Place.Facing, bar)
}
