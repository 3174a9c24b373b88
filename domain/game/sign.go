package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// A peril is a tile beside the party that gives a sign: of its own hidden trap, or of the chamber that it leads into.
type peril struct {
	at      dungeon.Point
	trap    *encounter.Trap
	chamber *encounter.Chamber // which the party has yet to enter
}

// sign is read aloud. It says where the peril lies, unless the party has lost its bearings.
func (s *State) sign(p peril, toward dungeon.Facing) string {
	var text string
	if p.trap != nil {
		text = p.trap.Sign
	} else {
		text = strings.Join(p.chamber.Signs(), " ")
	}
	if s.Place.Astray != nil {
		return text
	}
	return fmt.Sprintf("To the %s: %s", toward, text)
}

func (p peril) heeded() bool {
	return p.trap != nil && p.trap.Heeded || p.chamber != nil && p.chamber.Heeded
}

// perilsToward lists those of the next tile from another.
func (s *State) perilsToward(from dungeon.Point, toward dungeon.Facing) (perils []peril) {
	level, next := s.Level(), from.Step(toward)
	if level.Walled(from)[toward] || level.In(dungeon.Dark, from) && !s.Lit() || s.InGloom() {
		return nil
	}
	if trap := level.Spot(next).Trap; trap.Hidden() && trap.Sign != "" {
		perils = append(perils, peril{at: next, trap: trap})
	}
	if room := cmp.Or(level.RoomAt(next), level.RoomAt(next.Step(toward))); room != nil {
		if c := s.Chambers[room.Chamber]; !c.Entered && len(c.Signs()) > 0 {
			perils = append(perils, peril{at: next, chamber: c})
		}
	}
	return perils
}

// heed has the party notice the signs of what lies a step away. A trip stops rather than take that step.
func (p *play) heed() {
	var signs []string
	for _, toward := range dungeon.Facings {
		for _, peril := range p.perilsToward(p.Place.At, toward) {
			if peril.heeded() {
				continue
			}
			if signs, p.warned = append(signs, p.sign(peril, toward)), append(p.warned, peril.at); peril.trap != nil {
				p.editLevel(p.Place.Depth).Spot(peril.at).Trap.Heeded = true
			} else {
				p.edit(peril.chamber).Heeded = true
			}
		}
	}
	if p.Signs = signs; len(signs) > 0 {
		p.log.Tell(event.Story, strings.Join(signs, " "))
	}
}

// Warns reports whether a party that walked from one tile to the next would first notice a sign, and so stop.
func (s *State) Warns(from, to dungeon.Point) bool {
	return slices.ContainsFunc(dungeon.Facings[:], func(toward dungeon.Facing) bool {
		return from.Step(toward) == to &&
			slices.ContainsFunc(s.perilsToward(from, toward), func(p peril) bool { return !p.heeded() })
	})
}
