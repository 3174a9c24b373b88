package combat

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/refuse"
)

// An Opening is who has the advantage as a fight starts.
type Opening string

// The openings.
const (
	Fair     Opening = ""
	Ambush   Opening = "ambush"   // the enemy has one round first
	Surprise Opening = "surprise" // the enemy loses its first round
)

// ambushChance is the percent chance that foes with the trait strike first.
const ambushChance = 50

// AfflictChance is the percent chance that a trait or a move's rider takes effect on a hit.
const AfflictChance = 25

// RollOpening decides whether mustered enemies with the ambush trait get the drop on the party.
func (b *Battle) RollOpening() Opening {
	lurks := func(enemy creature.Creature) bool { return enemy.Has(content.Ambush) }
	if slices.ContainsFunc(b.Enemies, lurks) && b.happens(ambushChance) {
		return Ambush
	}
	return Fair
}

// Begin starts the fight against the mustered enemies.
func (b *Battle) Begin(opening Opening) {
	b.clearStances()
	if b.Duel != nil {
		b.fieldChampion()
	}
	b.appointLeader()
	b.Round, b.Surprise = 1, opening == Surprise
	if opening == Ambush { // a round 0, in which the party has no turn
		b.say(event.Bad, "ambush", nil, nil)
		b.Round = 0
		for c := range b.Party.Members() {
			c.Stance.Acted = true
		}
	}
	b.Advance()
}

// clearStances ends fatigue and wards, as a fight's start and its end both do.
func (b *Battle) clearStances() {
	b.Fatigued = false
	for c := range b.Party.Members() {
		c.Stance = creature.Stance{}
	}
}

// spend ends a fighter's action, and plays on until the party has a choice to make.
func (b *Battle) spend(c *creature.Creature) {
	c.Stance.Acted = true
	b.playOn()
}

// Advance plays all that needs no choice: the enemy's intents, its turn once the party has acted, the
// round's end, and the fight's. Call it after changing the fight from outside.
func (b *Battle) Advance() {
	b.steady, b.declared = false, false
	b.playOn()
}

func (b *Battle) playOn() {
	for !b.decided() {
		switch dominated, waiting := b.pending(); {
		case dominated != nil:
			dominated.Stance.Acted = true
			b.turnOnAlly(dominated, b.Fighters())
		case waiting, b.EnemiesWait && b.AnyDue():
			if !b.declared {
				b.declare()
			}
			return
		default:
			if b.enemyTurn(); !b.decided() {
				b.endRound()
			}
		}
	}
}

// decided ends the fight if one side is finished, and reports whether it is over.
func (b *Battle) decided() bool { return !b.steady && b.judge() }

// judge looks both sides over, which is needed only once somebody has left the fight.
func (b *Battle) judge() bool {
	if b.Outcome != "" {
		return true
	}
	if b.Party.Lost() {
		b.End(Lost)
		return true
	}
	if b.Duel != nil {
		b.keepDuelGoing()
	}
	if anyStanding(b.Enemies) {
		b.steady = true
		b.testMorale()
		return false
	}
	b.loot()
	b.End(Won)
	return true
}

func anyStanding(side []creature.Creature) bool {
	for i := range side {
		if side[i].Standing() {
			return true
		}
	}
	return false
}

// End closes the fight with an outcome.
func (b *Battle) End(outcome Outcome) {
	b.Outcome, b.Round, b.steady = outcome, max(b.Round, 1), false
	b.clearStances()
	for c := range b.Party.Members() {
		if c.Conditions.Dominated = false; c.Statuses != nil {
			c.LiftTimed()
		}
	}
	for i := range b.Enemies {
		if enemy := &b.Enemies[i]; enemy.Statuses != nil {
			enemy.LiftTimed()
		}
	}
}

// loot takes back what was stolen and, where no treasure is at stake, 5L + 0..20 for each slain foe.
func (b *Battle) loot() {
	for i := range b.Enemies {
		enemy := &b.Enemies[i]
		if fate := enemy.Stance.Fate; fate.Beaten() && fate != creature.Routed {
			b.Gold += enemy.Stance.Stolen
		}
		if enemy.IsFoe() && enemy.Stance.Fate == creature.Slain && !b.Treasure {
			b.Gold += 5*enemy.Level + dice.Between(b.Dice, 0, 20, dice.Bookkeeping)
		}
	}
	b.Party.Gold += b.Gold
}

// The party's side of a fight is a line of heroes, their allies, and one who is sent in. It is walked
// several times a round, so with plain loops, which cost a fraction of what an iterator does.

// line returns the heroes who fight side by side, living or dead. A duel has none.
func (b *Battle) line() []creature.Creature {
	if b.Duel != nil {
		return nil
	}
	return b.Party.Heroes
}

// allies returns those who fight beside the line.
func (b *Battle) allies() []creature.Creature {
	if b.Duel != nil {
		return nil
	}
	return b.Party.Allies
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
	for i, allies := 0, b.allies(); i < len(allies); i++ {
		if allies[i].HP > 0 {
			fighters = append(fighters, &allies[i])
		}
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

// free reports whether no condition or status costs a creature its turn.
func free(c *creature.Creature) bool { return !c.Helpless() && !c.Stunned() }

// waits reports whether a fighter still has its action. In a duel the party keeps its one action
// even when the champion is helpless, so long as a hero can throw a scroll or send in another.
func (b *Battle) waits(c *creature.Creature) bool {
	return unspent(c) && (free(c) && !b.sluggish(c) || b.Duel != nil && !b.Party.Helpless())
}

// Next returns the first fighter who has yet to act this round, or nil.
func (b *Battle) Next() *creature.Creature {
	line := b.line()
	for i := range line {
		if hero := &line[i]; unspent(hero) && free(hero) {
			return hero
		}
	}
	for i, allies := 0, b.allies(); i < len(allies); i++ {
		if b.waits(&allies[i]) {
			return &allies[i]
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
		if hero := &line[i]; unspent(hero) && free(hero) {
			if hero.Conditions.Dominated {
				return hero, true
			}
			waiting = true
		}
	}
	for i, allies := 0, b.allies(); i < len(allies); i++ {
		if ally := &allies[i]; b.waits(ally) {
			if ally.Conditions.Dominated {
				return ally, true
			}
			waiting = true
		}
	}
	c := b.sentIn()
	if c == nil || !unspent(c) {
		return nil, waiting
	}
	if c.Conditions.Dominated && free(c) {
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
	return c.IsHero() || c.ID == b.Party.Active || c.IsAlly()
}

// canMove says what keeps a creature from lifting a hand, if anything does.
func (b *Battle) canMove(c *creature.Creature) error {
	switch {
	case c.Conditions.Asleep:
		return refuseFor(c, "is asleep")
	case c.Conditions.Paralysed:
		return refuseFor(c, "is paralysed")
	case c.Stunned():
		return refuseFor(c, "loses this turn")
	case b.sluggish(c):
		return refuseFor(c, "is too slow to act this round")
	}
	return nil
}

func refuseFor(c *creature.Creature, why string) error {
	return refuse.Reason(event.Sentence(c.The() + " " + why + "."))
}
