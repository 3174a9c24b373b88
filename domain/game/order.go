package game

import (
	"fmt"

	"chamberlain/domain/combat"
	"chamberlain/domain/creature"
	"chamberlain/domain/field"
)

// orderEnemy replaces the intents of one enemy or of several. Those who cannot obey keep their own.
func orderEnemy(p *play, f *form) func() {
	enemies, order := f.standing(), creature.Intent{Do: read(f, field.Tactic)}
	var mark *creature.Creature
	switch order.Do {
	case field.OwnChoice:
		order.Do = ""
	case creature.Cast:
		order.Spell = read(f, field.Spell)
		fallthrough
	case creature.Strike, creature.Crush:
		f.Need(f.Has(field.Target), "Choose a target.")
		mark = f.creature(field.Target)
		order.At = mark.ID
	}
	intent := func(enemy *creature.Creature) creature.Intent {
		in := order
		if in.Do == creature.Strike && enemy.IsVessel() {
			in.Move = readOr(f, field.Move, combat.BestMove(enemy, mark))
		}
		return in
	}
	enemies = f.anyOf(enemies, func(c *creature.Creature) error { return p.Battle().CanOrder(c, intent(c)) })
	return func() {
		for _, enemy := range enemies {
			p.battle().Order(enemy, intent(enemy))
		}
		p.cue(Interrupted)
		p.tellRuling(false, "%s to %s.", subject(enemies, "is", "are"), worded(order, mark))
	}
}

func worded(order creature.Intent, mark *creature.Creature) string {
	switch order.Do {
	case "":
		return "choose freely"
	case creature.Strike:
		return "attack " + mark.The()
	case creature.Crush:
		return "wind up a blow at " + mark.The()
	case creature.Cast:
		return fmt.Sprintf("cast %s at %s", order.Spell.Name(), mark.The())
	}
	return string(order.Do)
}

// sendEnemy has some enemies take their turn now or, if none is named, all that have one to come.
func sendEnemy(p *play, f *form) func() {
	if !f.Has(field.Whom) {
		f.Need(p.Fight.AnyDue(), "No enemy has a turn to come in this round.")
		return func() { p.battle().SendAll() }
	}
	var ids []creature.ID
	for _, enemy := range f.anyOf(f.standing(), p.Battle().CanSend) {
		ids = append(ids, enemy.ID)
	}
	return func() {
		b, round := p.battle(), p.Fight.Round
		b.EnemiesWait = true // or the last of them could set the others off
		p.cue(Interrupted)
		for _, id := range ids { // each turn may change what the next can do
			if enemy := p.Creature(id.String()); b.Outcome == "" && b.Round == round && enemy != nil && b.Due(enemy) {
				b.Send(enemy)
			}
		}
	}
}

func setEnemies(p *play, f *form) func() {
	wait, hidden, steadfast := read(f, field.EnemiesWait), read(f, field.HiddenIntents), read(f, field.Steadfast)
	return func() {
		p.Rules.EnemiesWait, p.Rules.HiddenIntents, p.Rules.Steadfast = wait, hidden, steadfast
		if p.Fight != nil {
			p.Fight.Morale.Steadfast = steadfast
		}
		p.tellRuling(false, "Enemies %s, their intents are %s, and morale is %s.",
			f.Get(field.EnemiesWait), f.Get(field.HiddenIntents), f.Get(field.Steadfast))
	}
}
