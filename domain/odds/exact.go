package odds

import (
	"context"

	"chamberlain/domain/combat"
	"chamberlain/domain/creature"
)

// maxExactHP bounds the foe in an exact forecast, whose work grows with the square of it.
// Only a GM's hand gives a plain foe so much.
const maxExactHP = 200

// A duel is one hero against one plain foe, reduced to the chances that the rules give each blow.
type duel struct {
	heroHP   int
	vitality spread        // the foe's, as play starts
	heroBlow [grips]spread // by what is left in the hero's hand
	foeBlow  spread
	breaks   float64 // the chance that a hit which does not kill takes the weapon
	opening  combat.Opening
}

// A grip says whether the hero still holds the weapon that the forecast began with.
type grip int

const (
	held grip = iota
	broken
	grips
)

// duel reduces the question to a duel, if nothing in it can change but HP and a breaking weapon.
func (q Question) duel() (duel, bool) {
	b := &combat.Battle{Fight: q.Fight, Party: q.Party}
	fighters, enemies := b.Fighters(), b.StandingEnemies()
	if b.Duel != nil || len(fighters) != 1 || len(enemies) != 1 {
		return duel{}, false
	}
	hero, foe := *fighters[0], enemies[0]
	d := duel{heroHP: hero.HP}
	switch {
	case q.Fresh:
		hero.Stance, d.opening = creature.Stance{}, q.Opening
	case b.Surprise:
		d.opening = combat.Surprise
	}
	if !ready(&hero) || b.Party.Regeneration(&hero) > 0 || !ready(foe) || !plain(foe) {
		return duel{}, false
	}

	if q.rerolls(foe) {
		for face := 1; face <= creature.VitalityDie; face++ {
			d.vitality.add(creature.Vitality(foe.Level, face), 1.0/creature.VitalityDie)
		}
	} else {
		d.vitality.add(foe.HP, 1)
	}
	d.foeBlow = blow(b, combat.Attack{By: foe, At: &hero})
	d.heroBlow[held] = blow(b, combat.Attack{By: &hero, At: foe})
	if hero.Hero.Weapon.Frail() {
		d.breaks, hero.Hero.Weapon = percent(combat.BreakChance), creature.Gear{}
	}
	d.heroBlow[broken] = blow(b, combat.Attack{By: &hero, At: foe})
	return d, true
}

// ready reports whether a creature has its action, and nothing ails it.
func ready(c *creature.Creature) bool {
	return !c.Stance.Acted && len(c.Conditions.List()) == 0 && len(c.Statuses) == 0
}

// plain reports whether a creature is a foe that follows the Core rules and nothing else.
func plain(c *creature.Creature) bool {
	intent := c.Stance.Intent.Do
	return c.IsFoe() && len(c.Foe.Traits) == 0 && c.Foe.Summons == 0 && c.Caster.Charges == 0 && c.HP <= maxExactHP &&
		c.Foe.Might == nil && (intent == "" || intent == creature.Strike)
}

// negligible is a chance too small to show in a float64 beside 1. Dropping it lets a hero of any
// HP be solved in the time of an ordinary one.
const negligible = 1e-18

// A position is where a duel can stand between blows.
type position struct {
	lost     int // by the hero
	vitality int // left to the foe
	grip     grip
}

// An arrival is the chance that play comes to a position, by whose turn it then is.
type arrival struct{ hero, foe float64 }

// A solver pours the chance of a duel's start through its positions until all of it has come to a
// win or a death. HP only falls, so one pass in order of wounds meets each position after all
// that lead to it.
type solver struct {
	duel
	arrivals           [][][grips]arrival // by HP lost, vitality and grip
	win, death, rounds float64
	loss               spread
}

func (d duel) solve(ctx context.Context) (Forecast, error) {
	s := solver{duel: d}
	for vitality, p := range d.vitality {
		s.open(position{vitality: vitality}, p)
	}
	for lost := 0; lost < len(s.arrivals); lost++ {
		if err := ctx.Err(); err != nil {
			return Forecast{}, err
		}
		for vitality := len(s.arrivals[lost]) - 1; vitality > 0; vitality-- {
			for grip := range grips {
				s.leave(position{lost, vitality, grip})
			}
		}
		s.arrivals[lost] = nil
	}
	return Forecast{
		Win: min(s.win, 1), Death: min(s.death, 1), Rounds: s.rounds, HPLost: s.loss.mean(), Loss: s.loss,
		Exact: true,
	}, nil
}

func (s *solver) at(pos position) *arrival {
	s.arrivals = reach(s.arrivals, pos.lost)
	if s.arrivals[pos.lost] == nil {
		s.arrivals[pos.lost] = make([][grips]arrival, len(s.vitality))
	}
	return &s.arrivals[pos.lost][pos.vitality][pos.grip]
}

// open plays the opening from a position that has chance p of being the start.
func (s *solver) open(start position, p float64) {
	switch {
	case p == 0:
	case s.opening == combat.Ambush:
		s.at(start).foe += p
		s.rounds += p * s.foeBlow.atLeast(s.heroHP) // a fight lost to the ambush still ends in round 1
	case s.opening == combat.Surprise:
		s.rounds += p
		s.at(start).hero += p * s.heroBlow[held][0]
		s.heroHits(start, p, func(next position, p float64) { s.at(next).hero += p })
	default:
		s.at(start).hero += p
	}
}

// leave passes on all the chance that has come to a position.
func (s *solver) leave(pos position) {
	came := *s.at(pos)
	if came.hero+came.foe < negligible {
		return
	}
	// Blows that do no harm hand the turn back and forth, so the turns taken here are a geometric series.
	heroFails, foeFails := s.heroBlow[pos.grip][0], s.foeBlow[0]
	heroTurns := (came.hero + came.foe*foeFails) / (1 - heroFails*foeFails)
	foeTurns := came.foe + heroTurns*heroFails

	s.rounds += heroTurns
	s.heroHits(pos, heroTurns, func(next position, p float64) { s.at(next).foe += p })
	s.foeHits(pos, foeTurns, func(next position, p float64) { s.at(next).hero += p })
}

// heroHits plays the hero's blows that do harm, and hands on those that the foe survives.
func (s *solver) heroHits(pos position, p float64, then func(position, float64)) {
	blow := s.heroBlow[pos.grip]
	for damage := 1; damage < min(len(blow), pos.vitality); damage++ {
		then(position{pos.lost, pos.vitality - damage, pos.grip}, p*blow[damage]*(1-s.breaks))
		then(position{pos.lost, pos.vitality - damage, broken}, p*blow[damage]*s.breaks)
	}
	if slain := p * blow.atLeast(pos.vitality); slain > 0 {
		strikesBack := 1 - percent(combat.LastAttackOver)
		s.wins(pos, slain*(1-strikesBack+strikesBack*s.foeBlow[0]))
		s.foeHits(pos, slain*strikesBack, s.wins)
	}
}

// foeHits plays the foe's blows that do harm, and hands on those that the hero survives.
func (s *solver) foeHits(pos position, p float64, then func(position, float64)) {
	left := s.heroHP - pos.lost
	for damage := 1; damage < min(len(s.foeBlow), left); damage++ {
		then(position{pos.lost + damage, pos.vitality, pos.grip}, p*s.foeBlow[damage])
	}
	if dies := p * s.foeBlow.atLeast(left); dies > 0 {
		s.death += dies
		s.loss.add(s.heroHP, dies)
	}
}

func (s *solver) wins(pos position, p float64) {
	s.win += p
	s.loss.add(pos.lost, p)
}
