package game

import (
	"strings"

	"chamberlain/domain/combat"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

// troop reads a kind of enemy, how many, and their level, which by default suits the depth.
func (f *form) troop(depth int) encounter.Troop {
	t := encounter.Troop{Number: readOr(f, field.HowMany, 1)}
	t.Kind, t.Vessel = strings.CutPrefix(f.Get(field.Enemy), field.VesselPrefix)
	if t.Vessel && f.Need(f.state.Content.Vessels.Get(t.Kind) != nil, "%v", refuse.Unknown("vessel", t.Kind)) {
		t.Level = readOr(f, field.VesselLevel, readOr(f, field.Level, 3*depth))
		return t
	}
	foe := row(f, field.Enemy)
	t.Kind, t.Vessel = foe.ID, false
	t.Level = readOr(f, field.LevelOf(creature.FoeNature), min(max(depth, foe.Levels.Least), foe.Levels.Most))
	return t
}

// seeded gives a troop of vessels the seed of their abilities.
func (p *play) seeded(t encounter.Troop) encounter.Troop {
	if t.Vessel {
		t.Seed = encounter.VesselTroop(t.Kind, t.Level, &p.Streams.Prep).Seed
	}
	return t
}

// addEnemy adds enemies to the fight, or starts one against them.
func addEnemy(p *play, f *form) func() {
	troop := f.troop(p.Depth())
	if p.Fight != nil {
		f.Need(p.Fight.Duel == nil, "A duel has one enemy at a time.")
		f.Check(p.hasRoomFor(troop))
	}
	return func() {
		troop := p.seeded(troop)
		band := encounter.Band{troop}
		if p.Fight == nil {
			p.muster(band, Source{}).Begin(combat.Fair)
			return
		}
		must(p.battle().Reinforce(troop.Raise(p.Content, &p.Streams.Prep)))
		p.tellRuling(true, "Joining the fight: %s.", band.Describe(p.Content))
	}
}

// hasRoomFor tries a reinforcement on a copy of the fight.
func (s *State) hasRoomFor(troop encounter.Troop) error {
	fight := s.Fight.Clone()
	trial := combat.Battle{Fight: &fight, Party: &creature.Party{}}
	return trial.Reinforce(troop.Raise(s.Content, &dice.Stream{}))
}

func endFight(p *play, f *form) func() {
	outcome := read(f, field.Outcome)
	return func() {
		if outcome == combat.Stopped {
			p.tellRuling(true, "The fight is called off.")
			p.battle().End(combat.Stopped)
			return
		}
		p.tellRuling(true, "The enemy is beaten.")
		if p.Fight.Duel != nil {
			p.Fight.Duel.Reserve = nil
		}
		for i := range p.Fight.Enemies {
			if enemy := &p.Fight.Enemies[i]; enemy.Standing() {
				enemy.Wound(enemy.HP)
				fell(enemy)
			}
		}
	}
}

// stopIfDeserted calls off a fight whose last enemy the GM has removed, which is no victory.
func (p *play) stopIfDeserted() {
	if b := p.battle(); len(b.StandingEnemies()) == 0 && (b.Duel == nil || len(b.Duel.Reserve) == 0) {
		p.tellRuling(true, "With nobody left to fight, the fight is called off.")
		b.End(combat.Stopped)
	}
}
