package game

import (
	"chamberlain/domain/adventure"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

// Time is a stretch of a game's own time, counted in what it takes to walk one tile.
type Time int

// House rules for how long things take. A turn is about ten minutes.
const (
	Stride Time = 1
	Turn        = 12 * Stride
	Day         = 144 * Turn

	campTime = 48 * Turn
	legTime  = 12 * Turn // of the road
	homeTime = 3 * Turn  // between town and the dungeon
)

// Day counts the days from 1.
func (t Time) Day() int { return int(t/Day) + 1 }

// Turn counts the turns of its day from 1.
func (t Time) Turn() int { return int(t%Day/Turn) + 1 }

// turns is the length in turns, rounded up.
func (t Time) turns() int { return int((t + Turn - 1) / Turn) }

// spend lets time pass with the party up and about.
func (p *play) spend(t Time) {
	p.burn(t)
	p.wait(t)
}

// wait lets time pass with no light burning.
func (p *play) wait(t Time) {
	was := p.Time
	p.Time += t
	if turns := int(p.Time/Turn - was/Turn); turns > 0 {
		p.tick(adventure.ByTurns, turns)
	}
	if days := p.Time.Day() - was.Day(); days > 0 {
		p.log.Tellf(event.Plain, "It is day %d.", p.Time.Day())
		p.tick(adventure.ByDays, days)
	}
}

// passTurns is the GM's word that time has gone by. Nothing wanders in it.
func passTurns(p *play, f *form) func() {
	turns := readOr(f, field.Turns, 1)
	return func() {
		p.log.Tellf(event.Plain, "Time passes: %s.", event.Count(turns, "turn"))
		p.spend(Time(turns) * Turn)
	}
}
