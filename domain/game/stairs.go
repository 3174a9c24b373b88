package game

import (
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

func enterDungeon(p *play, f *form) func() {
	f.Need(p.InTown(), "The way in is in town.")
	top := p.Levels[p.Site().First]
	f.Need(top == nil || !top.Solid(), "Nothing has been drawn on the first level yet.")
	return func() { p.climbTo(p.Site().First) }
}

func takeStairs(p *play, f *form) func() {
	tile := p.Level().Tile(p.Place.At)
	f.Need(tile == dungeon.StairsUp || tile == dungeon.StairsDown, "There are no stairs here.")
	f.Need(tile == dungeon.StairsUp || p.Place.Depth < p.Site().Last, errNoWayDown, p.Place.Depth)
	return func() {
		if tile == dungeon.StairsUp {
			p.climbTo(p.above(p.Place.Depth))
		} else {
			p.climbTo(p.Place.Depth + 1)
		}
		p.spendMove()
	}
}

const errNoWayDown = "There is no way down from level %d."

// above returns the depth over another. Town, at 0, is over the first level.
func (s *State) above(depth int) int {
	if depth == s.Site().First {
		return 0
	}
	return depth - 1
}

// climbTo takes the stairs to the level above or below, and pairs their two ends.
func (p *play) climbTo(depth int) {
	from := stop{p.Place.Depth, p.Place.At}
	if depth == 0 {
		p.editKnown(from.depth).Climb(from.at, dungeon.Point{})
		p.wait(homeTime)
		p.comeToTown()
		return
	}
	if from.depth == 0 {
		p.wait(homeTime)
	}
	p.chart(depth)
	at, found := p.stairhead(from, depth)
	if found && from.depth > 0 {
		p.editKnown(from.depth).Climb(from.at, at)
		p.editKnown(depth).Climb(at, from.at)
	}
	p.alight(depth, at, found)
}

// stairhead returns where the stairs at a stop come out on a charted level, if it has stairs to meet them.
func (s *State) stairhead(from stop, depth int) (dungeon.Point, bool) {
	level, known, stairs := s.Levels[depth], s.Known[depth], dungeon.StairsUp
	if from.depth == 0 {
		return level.Entrance(known)
	}
	if depth < from.depth {
		stairs = dungeon.StairsDown
	}
	return level.Stairhead(known, stairs, s.Known[from.depth], from.at)
}

// alight steps off stairs or an elevator, facing an open way. If the GM has removed them, the party
// comes down on the nearest floor.
func (p *play) alight(depth int, at dungeon.Point, found bool) {
	level := p.chart(depth)
	if !found {
		at = level.NearestLanding(p.Place.At)
	}
	walled := level.Walled(at)
	for turns := 0; turns < len(walled) && walled[p.Place.Facing]; turns++ {
		p.Place.Facing = p.Place.Facing.Turn(1)
	}
	p.Place.Astray = nil
	p.land(depth, at)
}

func ride(p *play, f *form) func() {
	shaft := p.Level().Spot(p.Place.At).Shaft
	if !f.Need(shaft != nil, "There is no elevator here.") {
		return nil
	}
	depth := read(f, field.Depth.Within(shaft.Top, shaft.Bottom))
	f.Need(depth != p.Place.Depth, "The elevator is at that level.")
	f.Need(p.mayRide(*shaft), "It will not move without the elevator pass.")
	return func() {
		p.rideTo(depth)
		p.spendMove()
	}
}

func (s *State) mayRide(shaft dungeon.Shaft) bool {
	return !shaft.NeedsPass || s.Party.Inventory[content.ElevatorPass] > 0
}

// rideTo takes the elevator that the party stands in to another level.
func (p *play) rideTo(depth int) {
	p.log.Tell(event.Plain, "Chains rattle, and the cage lurches into motion.")
	at, found := p.chart(depth).Cage(*p.Level().Spot(p.Place.At).Shaft)
	p.alight(depth, at, found)
}

// campShare is the percentage of missing HP that a camp restores.
const campShare = 50

func camp(p *play, f *form) func() {
	f.Need(p.Here() != nil, "The party can camp only in a cleared chamber.")
	return func() {
		line, share := "The party camps. Half of what was lost comes back", campShare
		if bulwark := p.Party.Helper(content.Bulwark); bulwark != nil {
			line = "The party camps in the lee of " + bulwark.The() + ". Three quarters of what was lost comes back"
			share += bulwarksHelp
		}
		p.Party.Rest(p.Content, share)
		p.Party.FieldSomeone()
		p.log.Tell(event.Good, line+", and so do spells and PP.")
		p.wear()
		p.wait(campTime)
		if !p.pounce(p.Here()) {
			p.checkForWanderers(true)
		}
	}
}
