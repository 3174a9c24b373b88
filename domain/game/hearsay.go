package game

import (
	"cmp"
	"slices"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// heardOf reports whether the party has had a person's word, a chamber's rumour or a faction's name.
func (s *State) heardOf(id string) bool { return slices.Contains(s.Progress.Heard, id) }

// hear reads notes aloud, and puts on the party's map the chambers that they name.
func (p *play) hear(notes adventure.Notes) {
	if notes == "" {
		return
	}
	p.log.Tell(event.Story, p.Book().Aloud(notes))
	for _, link := range slices.Compact(notes.Links()) {
		if c := p.Chambers[link]; c != nil && !c.Entered && !p.IsLone(c) {
			level := p.Levels[c.Depth]
			level.Show(p.editKnown(c.Depth), level.Rooms[level.RoomOf(c.ID)].Points())
			p.log.Tellf(event.Good, "The party marks %s on its map of level %d.", event.The(c.Name, true), c.Depth)
		}
	}
}

// gossip is the one rumour that a visit to town brings: of a chamber that the party has yet to enter, as deep as it
// has been or else one level deeper.
func (p *play) gossip() {
	p.Progress.Gossiped = true
	for _, depth := range []int{p.Tally.Deepest, p.Tally.Deepest + 1} {
		depth = p.Site().Nearest(depth)
		for _, room := range p.chart(depth).Rooms {
			if c := p.Chambers[room.Chamber]; c.Rumour != "" && !c.Entered && !p.heardOf(c.ID) {
				p.Progress.Heard = noted(p.Progress.Heard, c.ID)
				p.hear(adventure.Notes(c.Rumour))
				return
			}
		}
	}
	p.log.Tell(event.Plain, "The talk is all of prices and the weather.")
}

// signed returns the chambers that the party stands outside of for the first time, and the tiles beside it that hide
// a trap. In the dark it notices nothing.
func (s *State) signed() (chambers []*encounter.Chamber, traps []dungeon.Point) {
	if !s.InDungeon() || s.Blind() {
		return nil, nil
	}
	level := s.Level()
	for side, walled := range level.Walled(s.Place.At) {
		if walled {
			continue
		}
		next := s.Place.At.Step(dungeon.Facing(side))
		if trap := level.Spot(next).Trap; trap.Hidden() && trap.Sign != "" {
			traps = append(traps, next)
		}
		room := cmp.Or(level.RoomAt(next), level.RoomAt(next.Step(dungeon.Facing(side))))
		if room != nil && !s.Chambers[room.Chamber].Entered {
			chambers = append(chambers, s.Chambers[room.Chamber])
		}
	}
	return chambers, traps
}

// heed has the party notice the signs of what lies a step away, which stops a trip.
func (p *play) heed() {
	var signs []string
	chambers, traps := p.signed()
	for _, c := range chambers {
		if c = p.Chambers[c.ID]; !c.Heeded && len(c.Signs()) > 0 {
			p.edit(c).Heeded, signs = true, append(signs, c.Signs()...)
		}
	}
	for _, at := range traps {
		if trap := p.Level().Spot(at).Trap; !trap.Heeded {
			p.editLevel(p.Place.Depth).Spot(at).Trap.Heeded, signs = true, append(signs, trap.Sign)
		}
	}
	if len(signs) > 0 {
		p.mishaps++
		p.log.Tell(event.Story, strings.Join(signs, " "))
	}
}

// Signs lists those that the party has noticed where it stands.
func (s *State) Signs() (signs []string) {
	chambers, traps := s.signed()
	for _, c := range chambers {
		if c.Heeded {
			signs = append(signs, c.Signs()...)
		}
	}
	for _, at := range traps {
		if trap := s.Level().Spot(at).Trap; trap.Heeded {
			signs = append(signs, trap.Sign)
		}
	}
	return slices.Compact(signs)
}
