package combat

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
)

// House chances, in percent.
const (
	boltChance   = 50 // for a timid foe that has reason to
	summonChance = 30
)

// enemyTurn has each enemy act once. Those summoned during it wait for the next.
func (b *Battle) enemyTurn() {
	if b.Surprise {
		b.Surprise = false
		b.say(event.Good, "surprise", nil, nil)
		return
	}
	for i := range len(b.Enemies) {
		enemy := &b.Enemies[i]
		if !b.steady && b.Party.Lost() {
			return
		}
		if enemy.Able() && !enemy.Stance.Acted && !b.sluggish(enemy) {
			b.enemyActs(enemy)
		}
	}
}

func (b *Battle) enemyActs(enemy *creature.Creature) {
	switch {
	case enemy.Conditions.Dominated:
		b.turnOnAlly(enemy, b.StandingEnemies())
	case enemy.Has(content.Timid) && b.shaken(enemy) && b.happens(boltChance):
		enemy.Stance.Fate, b.steady = creature.Escaped, false
		b.say(event.Plain, "bolts", enemy, nil)
	case enemy.Foe.Summons > 0 && b.happens(summonChance) && b.summon(enemy):
	case enemy.Caster.Charges > 0 && enemy.Stance.Silenced == 0 && !b.Party.AntiMagic && b.pick(3) == 0:
		b.enemyCasts(enemy)
	default:
		if target := b.victim(enemy); target != nil {
			a := Attack{By: enemy, At: target}
			if enemy.IsVessel() {
				a.Move = b.anyMove(enemy)
			}
			b.strike(a)
		}
	}
}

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

func (b *Battle) shaken(enemy *creature.Creature) bool {
	return enemy.HP < enemy.MaxHP || len(b.StandingEnemies()) < len(b.Enemies)
}

// anyMove picks evenly among a vessel's usable moves.
func (b *Battle) anyMove(c *creature.Creature) int {
	if slots := usableMoves(c); len(slots) > 0 {
		return slots[b.pick(len(slots))]
	}
	return Struggle
}

// victim picks whom an enemy attacks: a random member of the front row or the active captive,
// unless a trait says otherwise.
func (b *Battle) victim(enemy *creature.Creature) *creature.Creature {
	if b.Duel != nil {
		b.keepDuelGoing()
		return b.Party.Member(b.Duel.Champion)
	}
	var room [creature.MaxFront + 1]*creature.Creature // so that the list allocates nothing
	exposed := b.Party.AppendFront(room[:0])
	if enemy.Has(content.MetalHunting) {
		return slices.MaxFunc(exposed, func(a, b *creature.Creature) int { return metal(a) - metal(b) })
	}
	if captive := b.Party.ActiveCaptive(); captive != nil && captive.HP > 0 && !enemy.Has(content.HeroHunting) {
		exposed = append(exposed, captive)
	}
	if !enemy.Has(content.Drilled) {
		return exposed[b.pick(len(exposed))]
	}
	if !slices.ContainsFunc(exposed, func(c *creature.Creature) bool { return c.ID == b.Marked }) {
		b.Marked = exposed[b.pick(len(exposed))].ID
	}
	return b.Party.Member(b.Marked)
}

// metal weighs a hero's sound metal. Of armour, only chain mail is metal.
func metal(hero *creature.Creature) int {
	weight := hero.Hero.Weapon.Tier - hero.Hero.Weapon.Wear
	if armour := hero.Hero.Armour; armour.Tier == content.MaxTier {
		weight += armour.Tier - armour.Wear
	}
	return weight
}

func (b *Battle) enemyCasts(enemy *creature.Creature) {
	enemy.Caster.Charges--
	spell := enemy.Caster.Spells[b.pick(len(enemy.Caster.Spells))]
	if spell == content.Heal {
		worst := slices.MaxFunc(b.StandingEnemies(), func(a, b *creature.Creature) int {
			return (a.MaxHP - a.HP) - (b.MaxHP - b.HP)
		})
		if worst.HP < worst.MaxHP {
			b.takeEffect(Cast{By: enemy, Spell: spell, At: worst})
			return
		}
		spell = content.Fireball
	}
	if targets := b.Fighters(); len(targets) > 0 {
		b.takeEffect(Cast{By: enemy, Spell: spell, At: targets[b.pick(len(targets))]})
	}
}

// summon calls one foe to an enemy's side, and reports whether there was room for it.
// The foe has its summoner's level, which is the one level known to suit the depth.
func (b *Battle) summon(enemy *creature.Creature) bool {
	kind := b.Content.Foes.Get(enemy.Foe.Calls[b.pick(len(enemy.Foe.Calls))])
	if kind == nil {
		return false
	}
	id := enemy.ID // reinforcing may move the enemies in memory
	if b.Reinforce([]creature.Creature{creature.NewFoe(kind, enemy.Level, b.Dice)}) != nil {
		return false
	}
	enemy = creature.Find(b.Enemies, id)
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
