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
	if b.Round > 0 { // an ambush has no upkeep
		b.keepUp(b.line())
		b.keepUp(b.allies())
		if c := b.sentIn(); c != nil && c.HP > 0 {
			b.upkeep(c)
			b.tend(c)
		}
		b.keepUp(b.Enemies)
	}
	restoreActions(b.Party.Heroes)
	restoreActions(b.Party.Allies)
	restoreActions(b.Party.Captives)
	restoreActions(b.Enemies)
	b.dropMissedBeats()
	b.Round, b.declared = b.Round+1, false
}

func (b *Battle) keepUp(side []creature.Creature) {
	for i := range side {
		if c := &side[i]; needsUpkeep(c) && c.Standing() {
			b.upkeep(c)
		}
	}
}

func restoreActions(side []creature.Creature) {
	for i := range side {
		side[i].Stance.Acted, side[i].Stance.Round = false, creature.Round{}
	}
}

// needsUpkeep reports whether [Battle.upkeep] could do anything to a creature. For most it could
// not, and asking costs less than calling.
func needsUpkeep(c *creature.Creature) bool {
	return c.Stance.Silenced > 0 || c.Helpless() || c.Conditions.Poisoned || c.Statuses != nil ||
		len(c.Foe.Traits) > 0 || c.Hero.Regeneration() > 0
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
	Outlast(c, b.Log)
}

// tend has a captive that is a mender see to the worst hurt hero.
func (b *Battle) tend(c *creature.Creature) {
	if b.Duel != nil || !c.Able() || c.Knack() != content.Mender || b.Party.Lost() || b.Round > regenerationRounds {
		return
	}
	if hero := b.worstHurt(); hero.HP < hero.MaxHP {
		b.sayAmount(event.Good, "tends", c, hero, hero.Heal(c.Threat()))
	}
}

// Impose gives a creature a status. An ambush counts against none, so in one it cannot come late.
func (b *Battle) Impose(c *creature.Creature, s creature.Status) {
	s.Late = c.Stance.Acted && b.Round > 0
	c.Bear(s)
}

// Outlast counts a round, or a move between fights, against a creature's statuses. log may be nil.
func Outlast(c *creature.Creature, log *event.Log) {
	for _, name := range c.Outlast() {
		if log != nil {
			log.Tellf(event.Plain, "%s is no longer %s.", c.The(), name)
		}
	}
}
