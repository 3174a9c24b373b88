package game

import (
	"fmt"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

func rollTrap(p *play, f *form) func() {
	c, kind := f.unkept(encounter.TrapRow), optionalRow(f, field.Trap)
	difficulty := readOr(f, field.Difficulty, 0)
	return func() {
		var rolls []event.Roll
		if kind == nil {
			sides := len(p.Content.Traps)
			face := p.cup.From(&p.Streams.Prep).Roll(sides, gmRolls("rolls a trap", 0))
			kind = p.Content.Traps[face-1]
			rolls = append(rolls, event.Face(sides, face, "Each kind of trap is as likely as the next."))
		}
		trap := encounter.NewTrap(kind, c.Depth, &p.Streams.Prep)
		if difficulty > 0 {
			trap.Difficulty = difficulty
		}
		p.rerolling(c, func() {
			p.revise(c.ID, func(c *encounter.Chamber) { c.Trap = encounter.Copy(trap) })
		}, encounter.TrapRow)
		name := event.A(trap.Name(p.Content))
		p.log.Note(fmt.Sprintf("%s holds %s of difficulty %d.", c.Name, name, trap.Difficulty), rolls...)
	}
}

func removeTrap(p *play, f *form) func() {
	c := f.chamber()
	f.Need(c.Trap != nil, "There is no trap.")
	return func() {
		p.revise(c.ID, func(c *encounter.Chamber) { c.Trap = nil })
		p.log.Notef("Removed the trap from %s.", c.Name)
	}
}

func springTrap(p *play, f *form) func() {
	here := f.here()
	f.Check(p.canSpring(here.Trap))
	return func() { p.spring(p.edit(here).Trap) }
}

// canSpring says why the trap of the party's chamber cannot go off now, if it cannot.
func (s *State) canSpring(trap *encounter.Trap) error {
	switch {
	case !trap.Armed():
		return refuse.Reason("There is no armed trap here.")
	case s.Fight != nil && s.InDungeon() && s.Content.Traps.Get(trap.Kind).Mischief == content.Teleports:
		return refuse.Reason("A teleport trap cannot be sprung during a fight.")
	}
	return nil
}

// spring sets off a trap, which must be this step's own.
func (p *play) spring(trap *encounter.Trap) {
	kind := p.Content.Traps.Get(trap.Kind)
	p.mishaps++
	trap.Spring(kind, &p.Party, p.roller(), &p.Streams.Words, &p.log)
	if kind.Mischief == content.Teleports && !p.Party.Lost() {
		p.scatter()
	}
}

// KnownTrap returns an armed trap within reach that the party has found, or nil.
func (s *State) KnownTrap() *encounter.Trap {
	for _, trap := range s.trapsInReach() {
		if trap.Known() {
			return trap
		}
	}
	return nil
}

func disarm(p *play, f *form) func() {
	thief := p.Party.Thief()
	f.Need(p.KnownTrap() != nil, "The party knows of no trap here.")
	f.Need(thief != nil, "It takes a thief.")
	return func() {
		p.editSurroundings()
		p.spend(Turn)
		trap := p.KnownTrap()
		chance := trap.DisarmChance(thief)
		face := p.rollFor(thief, "disarms the trap", chance)
		roll := event.Under(face, chance, "To disarm: "+trap.FindSum(thief)+" + 20, within 5..95")
		if face > chance {
			p.log.Tell(event.Bad, thief.Name+"'s hand slips.", roll)
			p.spring(trap)
			return
		}
		trap.State = encounter.Disarmed
		p.log.Tell(event.Good, fmt.Sprintf("%s disarms the %s.", thief.Name, trap.Name(p.Content)), roll)
		p.earn(creature.Worth(trap.Difficulty))
	}
}
