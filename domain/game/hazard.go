package game

import (
	"fmt"

	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// tread sets off the tile under the party, and reports whether it threw the party elsewhere.
func (p *play) tread() (thrown bool) {
	level, at := p.Level(), p.Place.At
	switch level.Tile(at) {
	case dungeon.Spinner:
		p.goAstray()
		p.Place.Facing = p.Place.Facing.Turn(p.roller().Roll(3, dice.Bookkeeping))
		p.log.Notef("A spinner turns the party to face %s.", p.Place.Facing)
	case dungeon.Teleporter:
		p.jump(*level.Spot(at).Jump)
		return true
	case dungeon.Chute:
		p.fall()
		return true
	}
	return false
}

func (p *play) goAstray() {
	p.look()
	if p.Place.Astray == nil {
		p.Place.Astray = &Astray{Depth: p.Place.Depth, At: p.Place.At}
	}
}

// markHere puts the tile under the party on its map as what it is.
func (p *play) markHere() {
	p.look()
	if p.Place.Astray == nil {
		p.editKnown(p.Place.Depth).Mark(p.Place.At)
	}
}

func (p *play) jump(to dungeon.Jump) {
	if to.Silent {
		p.goAstray()
		p.log.Note("A silent teleporter moves the party.")
	} else {
		p.markHere()
		p.log.Tell(event.Story, "The floor flares white, and the party is somewhere else.")
	}
	p.Place.Facing = p.anyFacing()
	p.land(to.Depth, p.chart(to.Depth).Landing(to))
}

func (p *play) anyFacing() dungeon.Facing {
	return dungeon.Facings[p.roller().Roll(4, dice.Bookkeeping)-1]
}

// fall drops the party 1..3 levels, for levels rolled × one d6 each.
func (p *play) fall() {
	p.markHere()
	levels := p.roller().Roll(3, dice.Purpose{Who: "The chute", What: "rolls its depth", Hand: dice.Table})
	d6 := p.roller().Roll(6, dice.Purpose{Who: "The chute", What: "rolls damage", Hand: dice.Table})
	depth := p.Site().Nearest(p.Place.Depth + levels)
	p.log.Tell(event.Bad, "The floor tips. A chute!", event.Face(3, levels, "Levels fallen, to the last at most"))
	encounter.Hurt(p.Party.Living(), levels*d6, &p.log,
		event.Face(6, d6, fmt.Sprintf("%s × %d", event.Count(levels, "level"), d6)))
	if !p.Party.Lost() {
		p.Place.Astray = nil
		p.land(depth, p.chart(depth).NearestLanding(p.Place.At))
	}
}

// scatter is a teleport trap. In a lone chamber, the GM narrates where it leads.
func (p *play) scatter() {
	if !p.InDungeon() {
		p.log.Note("With no level around the chamber, say where the party lands.")
		return
	}
	if landings := p.Level().Landings(); len(landings) > 0 {
		p.Place.Facing = p.anyFacing()
		p.land(p.Place.Depth, dice.Pick(&p.Streams.Play, landings))
	}
}

// flee moves a party that has escaped a fight to another chamber on its level, which it enters at once.
func (p *play) flee() {
	havens := p.Level().Havens(p.Place.At)
	if len(havens) == 0 {
		p.scatter()
		return
	}
	p.land(p.Place.Depth, p.Level().NearestLanding(dice.Pick(&p.Streams.Play, havens).Centre()))
}

// land puts the party down on a tile of any level.
func (p *play) land(depth int, at dungeon.Point) {
	level, changed := p.chart(depth), depth != p.Place.Depth
	if level.Solid() {
		p.log.Tell(event.Plain, "The way is choked with fallen rock, and the party stays where it is.")
		return
	}
	p.Place.Depth, p.Place.At, p.Place.Lone, p.Place.Road = depth, at, "", nil
	p.Passers = nil
	p.cue(Landed)
	if p.Place.Astray != nil {
		p.Tally.Strayed = max(p.Tally.Strayed, depth)
	} else if changed {
		p.announce(level)
	}
	p.arrive(false)
}

// announce tells the party which level it is on, and describes one that it has not been on before.
func (p *play) announce(level *dungeon.Level) {
	p.log.Tellf(event.Heading, "Level %d: %s", level.Depth, level.Name)
	if level.Depth > p.Tally.Deepest {
		p.record(descent(level))
		if p.Tally.Deepest = level.Depth; level.Arrival != "" {
			p.log.Tell(event.Story, level.Arrival)
		}
	}
}

func takeBearings(p *play, f *form) func() {
	f.Need(p.Place.Astray != nil, "The party knows where it is.")
	return func() {
		astray := p.Place.Astray
		p.Place.Astray = nil
		p.editKnown(astray.Depth).Mark(astray.At)
		if astray.Depth != p.Place.Depth {
			p.announce(p.Level())
		}
		p.look()
		p.log.Tellf(event.Plain, "The party takes its bearings, and marks where it lost them. It faces %s.",
			p.Place.Facing)
		p.spendMove()
	}
}
