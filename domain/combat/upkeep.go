package combat

import (
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
)

const (
	// loosenChance is the percent chance that paralysis ends with a round.
	loosenChance = 25
	// regenerationRounds is how long regeneration lasts, so that no fight can go on for ever.
	regenerationRounds = 50
)

func (b *Battle) endRound() {
	line := b.line()
	for i := range line {
		if hero := &line[i]; hero.HP > 0 && needsUpkeep(hero) {
			b.upkeep(hero)
		}
	}
	if c := b.sentIn(); c != nil && c.HP > 0 {
		b.upkeep(c)
	}
	enemies := b.Enemies
	for i := range enemies {
		enemy := &enemies[i]
		if enemy.Stance.Acted = false; needsUpkeep(enemy) && enemy.Standing() {
			b.upkeep(enemy)
		}
	}
	restoreActions(b.Party.Heroes)
	restoreActions(b.Party.Captives)
	b.Round++
}

func restoreActions(side []creature.Creature) {
	for i := range side {
		side[i].Stance.Acted = false
	}
}

// needsUpkeep reports whether [Battle.upkeep] could do anything to a creature. For most it could
// not, and asking costs less than calling.
func needsUpkeep(c *creature.Creature) bool {
	return c.Stance.Silenced > 0 || c.Helpless() || c.Conditions.Poisoned ||
		len(c.Foe.Traits) > 0 || c.Hero.Charm.Power.Regeneration > 0
}

// upkeep is what the end of a round does to a creature.
func (b *Battle) upkeep(c *creature.Creature) {
	c.Stance.Silenced = max(0, c.Stance.Silenced-1)
	if hp := b.Party.Regeneration(c); hp > 0 && c.HP < c.MaxHP && b.Round <= regenerationRounds {
		b.sayAmount(event.Plain, "regenerates", c, nil, c.Heal(hp))
	}
	if c.Conditions.Asleep && b.happens(creature.WakeChance) {
		c.Conditions.Set(content.Asleep, false)
		b.say(event.Plain, "wakes", c, nil)
	}
	if c.Conditions.Paralysed && b.happens(loosenChance) {
		c.Conditions.Set(content.Paralysed, false)
		b.say(event.Plain, "loosens", c, nil)
	}
	if c.Conditions.Poisoned {
		b.say(event.Plain, "poison-bites", c, nil)
		b.wound(c, 1, nil)
	}
}
