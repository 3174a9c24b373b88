package combat

import (
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
	"chamberlain/domain/refuse"
)

// The party's side of a fight is a line of heroes and one who is sent in. It is walked several
// times a round, so with plain loops, which cost a fraction of what an iterator does.

// line returns the heroes who fight side by side, living or dead. A duel has none.
func (b *Battle) line() []creature.Creature {
	if b.Duel != nil {
		return nil
	}
	return b.Party.Heroes
}

// sentIn returns a duel's champion or else the active captive, standing or not, or nil.
func (b *Battle) sentIn() *creature.Creature {
	if b.Duel != nil {
		return b.Party.Member(b.Duel.Champion)
	}
	return b.Party.ActiveCaptive()
}

// Fighters returns those on the party's side who are standing in the fight.
func (b *Battle) Fighters() []*creature.Creature {
	var fighters []*creature.Creature
	if b.Duel == nil {
		fighters = b.Party.Living()
	}
	if c := b.sentIn(); c != nil && c.HP > 0 {
		fighters = append(fighters, c)
	}
	return fighters
}

// sluggish reports whether a slow creature must sit this round out.
func (f *Fight) sluggish(c *creature.Creature) bool { return c.Has(content.Slow) && f.Round%2 == 1 }

// unspent reports whether a fighter is standing and has yet to act this round.
func unspent(c *creature.Creature) bool { return !c.Stance.Acted && c.HP > 0 }

// waits reports whether a fighter still has its action. In a duel the party keeps its one action
// even when the champion is helpless, so long as a hero can throw a scroll or send in another.
func (b *Battle) waits(c *creature.Creature) bool {
	return unspent(c) && (!c.Helpless() && !b.sluggish(c) || b.Duel != nil && !b.Party.Helpless())
}

// Next returns the first fighter who has yet to act this round, or nil.
func (b *Battle) Next() *creature.Creature {
	line := b.line()
	for i := range line {
		if hero := &line[i]; unspent(hero) && !hero.Helpless() {
			return hero
		}
	}
	if c := b.sentIn(); c != nil && b.waits(c) {
		return c
	}
	return nil
}

// pending returns a dominated fighter, who must act before any other, and whether anyone waits to act.
func (b *Battle) pending() (dominated *creature.Creature, waiting bool) {
	line := b.line()
	for i := range line {
		if hero := &line[i]; unspent(hero) && !hero.Helpless() {
			if hero.Conditions.Dominated {
				return hero, true
			}
			waiting = true
		}
	}
	c := b.sentIn()
	if c == nil || !unspent(c) {
		return nil, waiting
	}
	if c.Conditions.Dominated && !c.Helpless() {
		return c, true
	}
	return nil, waiting || b.waits(c)
}

// CanAct says why a member of the party cannot act now, if it cannot.
func (b *Battle) CanAct(c *creature.Creature) error {
	switch {
	case b.Outcome != "":
		return refuse.Reason("The fight is over.")
	case c.HP == 0:
		return refuseFor(c, "is down")
	case !b.fielded(c):
		return refuseFor(c, "is not in the fight")
	case c.Stance.Acted:
		return refuseFor(c, "has already acted this round")
	case !b.waits(c):
		return b.canMove(c)
	}
	return nil
}

// fielded reports whether a member of the party has a place in the fight.
func (b *Battle) fielded(c *creature.Creature) bool {
	if b.Duel != nil {
		return c.ID == b.Duel.Champion
	}
	return c.IsHero() || c.ID == b.Party.Active
}

// canMove says what keeps a creature from lifting a hand, if anything does.
func (b *Battle) canMove(c *creature.Creature) error {
	switch {
	case c.Conditions.Asleep:
		return refuseFor(c, "is asleep")
	case c.Conditions.Paralysed:
		return refuseFor(c, "is paralysed")
	case b.sluggish(c):
		return refuseFor(c, "is too slow to act this round")
	}
	return nil
}

func refuseFor(c *creature.Creature, why string) error {
	return refuse.Reason(event.Sentence(c.The() + " " + why + "."))
}
