package game

import (
	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/event"
)

// quarters gives each step and turn its direction, in quarter turns clockwise from the party's facing.
var quarters = map[command.Verb]int{
	command.Forward: 0, command.StrafeRight: 1, command.Back: 2, command.StrafeLeft: -1,
	command.TurnRight: 1, command.TurnLeft: -1,
}

// turn is not a move: it costs no time and draws no wanderers.
func turn(p *play, f *form) func() {
	return func() {
		p.Place.Facing = p.Place.Facing.Turn(quarters[f.Verb])
	}
}

func walk(p *play, f *form) func() {
	toward := p.Place.Facing.Turn(quarters[f.Verb])
	obstacle := p.obstacle(toward)
	// In the dark, a refusal would show the walls that the party cannot see.
	f.Need(obstacle == "" || p.Blind(), "%s.", event.Sentence(obstacle))
	return func() {
		if obstacle != "" {
			p.log.Tellf(event.Plain, "The party walks into %s.", obstacle)
			return
		}
		if p.step(toward) {
			p.checkForWanderers(false)
		}
	}
}

// obstacle names what bars a step, if anything does.
func (s *State) obstacle(toward dungeon.Facing) string {
	if s.Level().Walled(s.Place.At)[toward] {
		return "a wall"
	}
	if door := s.Level().Spot(s.Place.At.Step(toward)).Door; door != nil && door.Lock > 0 {
		return "a locked door"
	}
	return ""
}

// step moves the party one tile, opening a door on the way. It reports whether the move still owes
// a wandering check, as it does unless it entered a new chamber or ran into something worse.
func (p *play) step(toward dungeon.Facing) (owesCheck bool) {
	p.discovered = false
	p.move(toward)
	return !p.discovered && p.Fight == nil && !p.Threatened() && !p.Party.Lost() && !p.Party.Helpless()
}

func (p *play) move(toward dungeon.Facing) {
	from, to, room := p.Place, p.Place.At.Step(toward), p.Here()
	if door := p.Level().Spot(to).Door; door != nil && !door.Open {
		p.open(to)
		if p.Place != from || p.Party.Lost() || p.Party.Helpless() {
			p.look() // the door is open, whatever its trap has done
			return
		}
	}
	if room != nil {
		p.cues = append(p.cues, Cue{Kind: ChamberLeft, Chamber: room.ID})
	}
	p.Place.At = to
	p.Tally.Steps++
	p.feelZone()
	p.wear()
	p.spend(Stride)
	if p.Level().Spot(to).Trap.Armed() {
		p.look()
		p.spring(p.editLevel(from.Depth).Spot(to).Trap)
	} else if room != nil && room == p.Here() && room.Trap.Hidden() {
		p.spring(p.edit(room).Trap)
	}
	if p.Party.Lost() || p.Place.At != to || p.Place.Depth != from.Depth || p.tread() {
		return
	}
	p.arrive(room != nil && p.Here() != nil && room.ID == p.Here().ID)
}

// arrive looks about, and meets whatever is on the party's tile.
func (p *play) arrive(sameChamber bool) {
	p.Signs = nil
	p.feelZone()
	p.look()
	if here := p.Here(); here != nil && !sameChamber {
		p.discovered = !here.Entered
		p.enter(here)
	} else if here != nil && !p.Party.Helpless() {
		p.cross(here)
	}
	if guard := p.Level().Spot(p.Place.At).Guard; guard != nil && p.Fight == nil {
		p.confront(guard.Next())
	}
	if exploring(p.State) == nil {
		p.heed()
	}
	p.findBarring()
}

// feelZone stills the party's magic if it stands in anti-magic, and frees it if not.
func (p *play) feelZone() {
	if !p.InDungeon() || !p.Level().In(dungeon.AntiMagic, p.Place.At) {
		p.Party.AntiMagic = false
		return
	}
	if !p.Party.AntiMagic {
		p.log.Tell(event.Plain, "The air goes flat and dead. No magic works here.")
	}
	p.Party.AntiMagic, p.Light = true, 0
}

// look records what the party sees on its map, unless it has lost its bearings.
func (p *play) look() {
	if !p.InDungeon() || p.Place.Astray != nil {
		return
	}
	known := p.editKnown(p.Place.Depth)
	known.Walk(p.Place.At)
	for _, at := range p.Level().Visible(p.Place.At, p.Lit()) {
		known.See(at)
	}
	if here := p.Here(); here != nil && known.Number(here.ID) == 0 {
		known.Found = with(known.Found, here.ID)
	}
}

// House rules for conditions on the march.
const (
	poisonChance   = 25
	paralysisSteps = 20
)

// wear is what one move does to MILWA and to conditions.
func (p *play) wear() {
	if p.Light > 0 {
		if p.Light--; p.Light == 0 {
			p.log.Tell(event.Plain, "The light of MILWA gutters out.")
		}
	}
	for c := range p.Party.Members() {
		combat.Outlast(c, &p.log)
		p.drawPoison(c)
		if c.Conditions.Poisoned && c.HP > 1 && p.roller().Roll(100, dice.Bookkeeping) <= poisonChance {
			c.Wound(1)
		}
		if c.Conditions.Asleep && p.roller().Roll(100, dice.Bookkeeping) <= creature.WakeChance {
			c.Conditions.Set(content.Asleep, false)
			p.log.Tellf(event.Plain, "%s wakes.", c.The())
		}
		if c.Conditions.Paralysed {
			if c.Conditions.Steps++; c.Conditions.Steps >= paralysisSteps {
				c.Conditions.Set(content.Paralysed, false)
				p.log.Tellf(event.Plain, "%s can move again.", c.The())
			}
		}
	}
}

// spendMove is the cost of searching, picking a lock or taking bearings.
func (p *play) spendMove() {
	if p.spend(Turn); p.InDungeon() && !p.Threatened() {
		p.wear()
		p.checkForWanderers(false)
	}
}
