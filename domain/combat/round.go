package combat

import (
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
)

// An Opening is who has the advantage as a fight starts.
type Opening string

// The openings.
const (
	Fair     Opening = ""
	Ambush   Opening = "ambush"   // the enemy has one round first
	Surprise Opening = "surprise" // the enemy loses its first round
)

// House chances, in percent.
const (
	wakeChance   = 50
	loosenChance = 25
	ambushChance = 50
)

// AfflictChance is the percent chance that a trait or a move's rider takes effect on a hit.
const AfflictChance = 25

// RollOpening decides whether mustered enemies with the ambush trait get the drop on the party.
func (b *Battle) RollOpening() Opening {
	for i := range b.Enemies {
		if b.Enemies[i].Has(content.Ambush) {
			if b.happens(ambushChance) {
				return Ambush
			}
			break
		}
	}
	return Fair
}

// Begin starts the fight against the mustered enemies.
func (b *Battle) Begin(opening Opening) {
	b.clearStances()
	if b.Duel != nil {
		b.fieldChampion()
	}
	b.Surprise = opening == Surprise
	if opening == Ambush {
		b.say(event.Bad, "ambush", nil, nil)
		b.enemyTurn()
	}
	b.Round = 1
	b.Advance()
}

// clearStances ends fatigue and wards, as a fight's start and its end both do.
func (b *Battle) clearStances() {
	b.Fatigued = false
	for c := range b.Party.Members() {
		c.Stance = creature.Stance{}
	}
}

// appendFighters appends those on the party's side who are standing in the fight.
func (b *Battle) appendFighters(to []*creature.Creature) []*creature.Creature {
	if b.Duel != nil {
		if champion := b.Party.Member(b.Duel.Champion); champion != nil && champion.HP > 0 {
			to = append(to, champion)
		}
		return to
	}
	for i := range b.Party.Heroes {
		if hero := &b.Party.Heroes[i]; hero.HP > 0 {
			to = append(to, hero)
		}
	}
	if captive := b.Party.ActiveCaptive(); captive != nil && captive.HP > 0 {
		to = append(to, captive)
	}
	return to
}

// A side is room for the party's fighters, so that listing them allocates nothing.
type side [creature.MaxHeroes + 2]*creature.Creature

// Fighters returns those on the party's side who are standing in the fight.
func (b *Battle) Fighters() []*creature.Creature { return b.appendFighters(nil) }

// sluggish reports whether a slow creature must sit this round out.
func (b *Battle) sluggish(c *creature.Creature) bool { return b.Round%2 == 1 && c.Has(content.Slow) }

// waits reports whether a fighter still has its action. In a duel the party keeps its one action
// even when the champion is helpless, since it can throw a scroll or send in another.
func (b *Battle) waits(c *creature.Creature) bool {
	return !c.Stance.Acted && (b.Duel != nil || !c.Helpless() && !b.sluggish(c))
}

// Next returns the first fighter who has yet to act this round, or nil.
func (b *Battle) Next() *creature.Creature {
	var room side
	for _, c := range b.appendFighters(room[:0]) {
		if b.waits(c) {
			return c
		}
	}
	return nil
}

// CanAct says why a member of the party cannot act now, if it cannot.
func (b *Battle) CanAct(c *creature.Creature) error {
	switch {
	case b.Outcome != "":
		return command.Refusal("The fight is over.")
	case c.HP == 0:
		return refuse(c, "is down")
	case b.Duel != nil && c.ID != b.Duel.Champion, b.Duel == nil && !c.IsHero() && c.ID != b.Party.Active:
		return refuse(c, "is not in the fight")
	case c.Stance.Acted:
		return refuse(c, "has already acted this round")
	case !b.waits(c):
		return b.canMove(c)
	}
	return nil
}

// canMove says what keeps a creature from lifting a hand, if anything does.
func (b *Battle) canMove(c *creature.Creature) error {
	switch {
	case c.Conditions.Asleep:
		return refuse(c, "is asleep")
	case c.Conditions.Paralysed:
		return refuse(c, "is paralysed")
	case b.sluggish(c):
		return refuse(c, "is too slow to act this round")
	}
	return nil
}

func refuse(c *creature.Creature, why string) error {
	return command.Refusal(event.Sentence(c.The() + " " + why + "."))
}

// spend ends a fighter's action, and plays on until the party has a choice to make.
func (b *Battle) spend(c *creature.Creature) {
	c.Stance.Acted = true
	b.Advance()
}

// Advance plays all that needs no choice: the enemy's turn once the party has acted, the round's
// end, and the fight's. Call it after changing the fight from outside.
func (b *Battle) Advance() {
	for !b.decided() {
		if b.obeyDomination() {
			continue
		}
		if b.Next() != nil {
			return
		}
		b.enemyTurn()
		if !b.decided() {
			b.endRound()
		}
	}
}

func (b *Battle) endRound() {
	var room side
	for _, c := range b.appendFighters(room[:0]) {
		b.upkeep(c)
	}
	for i := range b.Enemies {
		if enemy := &b.Enemies[i]; enemy.Standing() {
			b.upkeep(enemy)
		}
	}
	for c := range b.Party.Members() {
		c.Stance.Acted = false
	}
	b.Round++
}

// upkeep is what the end of a round does to a creature.
func (b *Battle) upkeep(c *creature.Creature) {
	c.Stance.Acted = false
	c.Stance.Silenced = max(0, c.Stance.Silenced-1)
	if c.HP < c.MaxHP {
		b.regenerate(c)
	}
	if c.Conditions.Asleep && b.happens(wakeChance) {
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

func (b *Battle) regenerate(c *creature.Creature) {
	hp := b.Party.Power(c).Regeneration
	if c.Has(content.Regeneration) {
		hp += 1 + c.Level/4
	}
	if hp > 0 {
		b.sayAmount(event.Plain, "regenerates", c, nil, c.Heal(hp))
	}
}

// decided ends the fight if one side is finished, and reports whether it is over.
func (b *Battle) decided() bool {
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
	for i := range b.Enemies {
		if b.Enemies[i].Standing() {
			return false
		}
	}
	b.loot()
	b.End(Won)
	return true
}

// End closes the fight with an outcome.
func (b *Battle) End(outcome Outcome) {
	b.Outcome = outcome
	b.clearStances()
	for c := range b.Party.Members() {
		c.Conditions.Dominated = false
	}
}

// loot takes back what was stolen and, where no treasure is at stake, 5L + 0..20 for each slain foe.
func (b *Battle) loot() {
	for i := range b.Enemies {
		enemy := &b.Enemies[i]
		if enemy.Stance.Fate != creature.Escaped {
			b.Gold += enemy.Stance.Stolen
		}
		if enemy.IsFoe() && enemy.Stance.Fate == creature.Slain && !b.Treasure {
			b.Gold += 5*enemy.Level + dice.Between(b.Dice, 0, 20, dice.Bookkeeping)
		}
	}
	b.Party.Gold += b.Gold
}
