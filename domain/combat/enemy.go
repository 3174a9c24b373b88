package combat

import (
	"slices"

	"chamberlain/domain/creature"
	"chamberlain/domain/event"
)

// StandingEnemies returns the enemies that are still fighting.
func (b *Battle) StandingEnemies() []*creature.Creature {
	var standing []*creature.Creature
	for i := range b.Enemies {
		if b.Enemies[i].Standing() {
			standing = append(standing, &b.Enemies[i])
		}
	}
	return standing
}

// HasTurn reports whether an enemy has a turn to come in this round.
func (f *Fight) HasTurn(enemy *creature.Creature) bool {
	return !enemy.Stance.Acted && enemy.Standing() && free(enemy) && !f.sluggish(enemy) && !f.Surprise
}

// Due reports whether an enemy will do anything more in this round. It takes no turn to yield.
func (f *Fight) Due(enemy *creature.Creature) bool {
	return f.HasTurn(enemy) || yielding(enemy) && enemy.Standing() && !f.Surprise
}

func yielding(enemy *creature.Creature) bool { return enemy.Stance.Intent.Do == creature.Yield }

// AnyDue reports whether any enemy will.
func (f *Fight) AnyDue() bool {
	for i := range f.Enemies {
		if f.Due(&f.Enemies[i]) {
			return true
		}
	}
	return false
}

// enemyTurn has each enemy act that has yet to.
func (b *Battle) enemyTurn() {
	if b.Surprise {
		b.Surprise = false
		b.say(event.Good, "surprise", nil, nil)
		return
	}
	for i := range len(b.Enemies) {
		if !b.steady && b.Party.Lost() {
			return
		}
		if b.Due(&b.Enemies[i]) {
			b.enemyActs(i)
		}
	}
}

// enemyActs is the turn of the enemy that stands at a place in the list.
func (b *Battle) enemyActs(at int) {
	if b.Duel != nil {
		b.keepDuelGoing()
	}
	enemy := &b.Enemies[at]
	enemy.Stance.Acted = true
	switch {
	case enemy.Conditions.Dominated && !yielding(enemy):
		b.turnOnAlly(enemy, b.StandingEnemies())
	case enemy.Stance.Intent.Do != "":
		b.carryOut(enemy, b.reconsider(enemy))
	case plain(enemy):
		b.swing(Attack{By: enemy, At: b.victim(enemy)})
	default:
		b.carryOut(enemy, b.choose(enemy))
	}
}

// swing is an enemy's plain attack, which a guard or a sanctuary may meet.
func (b *Battle) swing(a Attack) {
	if a.At = b.intercept(a.At); !b.sheltered(a.By, a.At) {
		b.strike(a)
	}
}

// carryOut does what an enemy intends, to its mark if it has one.
func (b *Battle) carryOut(enemy, mark *creature.Creature) {
	in := enemy.Stance.Intent
	enemy.Stance.Intent = creature.Intent{}
	switch in.Do {
	case creature.Strike:
		b.swing(Attack{By: enemy, At: mark, Move: in.Move})
	case creature.Crush:
		b.land(Attack{By: enemy, At: b.intercept(mark)}, in.Do)
	case creature.Sweep:
		b.sweep(enemy)
	case creature.Riposte, creature.Reel:
		b.say(event.Plain, string(in.Do)+"-ends", enemy, nil)
	case creature.Cast:
		if enemy.SpendCharge(in.Spell); !b.sheltered(enemy, mark) {
			b.takeEffect(Cast{By: enemy, Spell: in.Spell, At: mark})
		}
	case creature.Summon:
		if !b.summon(enemy) {
			b.carryOut(enemy, b.chooseHarm(enemy))
		}
	case creature.Hold:
		b.say(event.Plain, "passes", enemy, nil)
	case creature.Yield:
		b.Quit(enemy, creature.Yielded)
	case creature.Flee:
		if in.Cause == "" {
			b.Quit(enemy, creature.Escaped)
		} else {
			b.Quit(enemy, creature.Routed)
		}
	}
}

// Quit takes an enemy out of the fight alive: it has escaped, been routed or yielded.
func (b *Battle) Quit(enemy *creature.Creature, fate creature.Fate) {
	enemy.Stance.Fate, b.steady = fate, false
	if fate == creature.Yielded {
		b.giveBack(enemy)
		b.say(event.Good, "yields", enemy, nil)
	} else {
		b.say(event.Plain, "bolts", enemy, nil)
	}
}

// giveBack returns what an enemy has stolen, however the fight then ends.
func (b *Battle) giveBack(enemy *creature.Creature) {
	if stolen := enemy.Stance.Stolen; stolen > 0 {
		b.Party.Gold, enemy.Stance.Stolen = b.Party.Gold+stolen, 0
		b.sayAmount(event.Good, "gives-back", enemy, nil, stolen)
	}
}

// summon calls one foe to an enemy's side, and reports whether there was room for it. The foe has its
// summoner's level, which is the one level known to suit the depth, and waits for the next round.
func (b *Battle) summon(enemy *creature.Creature) bool {
	kind := b.Content.Foes.Get(enemy.Foe.Calls[b.pick(len(enemy.Foe.Calls))])
	if kind == nil {
		return false
	}
	id, called := enemy.ID, creature.NewFoe(kind, enemy.Level, b.Dice)
	called.Stance.Acted = true
	if b.Reinforce([]creature.Creature{called}) != nil {
		return false
	}
	enemy = creature.Find(b.Enemies, id) // reinforcing may move the enemies in memory
	enemy.Foe.Summons--
	b.say(event.Bad, "summons", enemy, &b.Enemies[len(b.Enemies)-1])
	return true
}

func (b *Battle) turnOnAlly(c *creature.Creature, side []*creature.Creature) {
	c.Conditions.Dominated = false
	allies := slices.DeleteFunc(side, func(ally *creature.Creature) bool { return ally == c })
	if len(allies) == 0 {
		b.say(event.Plain, "shakes-off", c, nil)
		return
	}
	ally := allies[b.pick(len(allies))]
	b.say(against(c), "turns-on", c, ally)
	b.strike(Attack{By: c, At: ally, Move: b.anyMove(c)})
}
