package combat

import (
	"cmp"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
	"chamberlain/domain/refuse"
)

// An Exploit is a feat, its hero, and its target if it takes one: an enemy or, for a sanctuary, one of the party.
type Exploit struct {
	By   *creature.Creature
	Feat content.Feat
	At   *creature.Creature
}

// House numbers of the feats.
const (
	featBreadth = 3   // how many of a group one feat touches
	smokeAim    = -25 // percent
	rebukeDread = 20  // off a group's nerve
)

// Aimed reports whether a feat is done to an enemy that the hero picks.
func Aimed(feat content.Feat) bool {
	switch feat {
	case content.Challenge, content.Smoke, content.Counterspell, content.Sanctuary, content.Litany:
		return false
	}
	return true
}

// CanPerform says why a feat cannot be done, if it cannot.
func (b *Battle) CanPerform(e Exploit) error {
	facts := e.Feat.Facts()
	switch err := cmp.Or(b.CanAct(e.By), b.canMove(e.By)); {
	case !e.By.IsHero() || e.By.Kind != facts.Class:
		return refuse.Because("%s is for %s.", facts.Name, event.A(event.Title(facts.Class)))
	case e.By.Level < facts.Level:
		return refuse.Because("%s comes at level %d.", facts.Name, facts.Level)
	case e.By.Hero.Winded:
		return refuseFor(e.By, "needs a rest before another feat")
	case err != nil:
		return err
	case facts.Magical && stilled(b.Party, e.By) != nil:
		return stilled(b.Party, e.By)
	case Aimed(e.Feat) && canTarget(e.At) != nil:
		return canTarget(e.At)
	}
	return b.suits(e)
}

// suits says why a feat that the hero has would do nothing here, if it would.
func (b *Battle) suits(e Exploit) error {
	switch e.Feat {
	case content.Bash, content.Cleave:
		return b.CanAttack(Attack{By: e.By, At: e.At})
	case content.Challenge:
		return b.canStandInLine(e.By)
	case content.Feint:
		if e.At.Foe.Boss || !b.HasTurn(e.At) {
			return refuseFor(e.At, "will not fall for it")
		}
	case content.Slumber:
		if len(b.touched(e)) == 0 {
			return refuseFor(e.At, "cannot be put to sleep")
		}
	case content.Rebuke:
		if len(b.touched(e)) == 0 || b.fearless() {
			return refuseFor(e.At, "will not be driven off")
		}
	case content.Firestorm:
		return CanWork(b.Party, Cast{By: e.By, Spell: content.Fireball, At: e.At})
	case content.Litany:
		return CanWork(b.Party, Cast{By: e.By, Spell: content.Heal, At: b.worstHurt()})
	case content.Sanctuary:
		if b.fighter(e.At.ID) == nil {
			return refuseFor(e.At, "is not standing in the fight")
		}
	}
	return nil
}

// Sleeps reports whether an enemy would fall to a slumber.
func Sleeps(enemy *creature.Creature) bool {
	return !enemy.Foe.Boss && enemy.Mind() != content.Mindless && !enemy.Helpless()
}

// touched returns the enemies that a feat would be done to: its target first, and then others of the group.
func (b *Battle) touched(e Exploit) []*creature.Creature {
	group := []*creature.Creature{e.At}
	for _, c := range b.StandingEnemies() {
		if c != e.At && c.Stance.Group == e.At.Stance.Group {
			group = append(group, c)
		}
	}
	switch e.Feat {
	case content.Rebuke:
		return slices.DeleteFunc(group, func(c *creature.Creature) bool { return !mayLoseHeart(c) })
	case content.Slumber:
		group = slices.DeleteFunc(group, func(c *creature.Creature) bool { return !Sleeps(c) })
	case content.Cleave:
		group = slices.DeleteFunc(group, func(c *creature.Creature) bool { return c != e.At && !b.InReach(c) })
	case content.Firestorm:
	default:
		return group[:1]
	}
	return group[:min(len(group), featBreadth)]
}

// Perform spends a hero's action on a feat.
func (b *Battle) Perform(e Exploit) error {
	if err := b.CanPerform(e); err != nil {
		return err
	}
	e.By.Hero.Winded = true
	if b.say(event.Plain, "feat-"+string(e.Feat), e.By, e.At); Aimed(e.Feat) {
		b.assail(e)
	} else {
		b.aid(e)
	}
	b.spend(e.By)
	return nil
}

// assail is the effect of a feat that is done to some enemies.
func (b *Battle) assail(e Exploit) {
	touched := b.touched(e)
	switch e.Feat {
	case content.Rebuke:
		b.rebuke(touched)
		return
	case content.Firestorm:
		e.By.SpendCharge(content.Fireball)
	}
	for _, enemy := range touched {
		if !e.By.Able() { // a dying foe may have struck back
			return
		}
		switch e.Feat {
		case content.Feint:
			enemy.Stance.Intent, enemy.Conditions.Dominated = creature.Intent{}, true
		case content.Slumber:
			b.inflict(enemy, content.Asleep)
		case content.Firestorm:
			b.takeEffect(Cast{By: e.By, Spell: content.Fireball, At: enemy})
		default:
			if e.Feat == content.Bash && b.Readying(enemy) {
				b.spoil(enemy)
			}
			b.strike(Attack{By: e.By, At: enemy, Doubled: e.Feat == content.Backstab})
		}
	}
}

// aid is the effect of one that is done for the party.
func (b *Battle) aid(e Exploit) {
	switch e.Feat {
	case content.Challenge:
		e.By.Stance.Round.Guards = creature.Everyone
	case content.Sanctuary:
		e.At.Stance.Round.Sheltered = true
	case content.Smoke:
		for _, enemy := range b.StandingEnemies() {
			if len(enemy.Statuses) < creature.MaxStatuses {
				b.Impose(enemy, creature.Status{Name: "blinded", Rounds: 2, Aim: smokeAim})
			}
		}
	case content.Counterspell:
		for _, enemy := range b.StandingEnemies() {
			if b.Readying(enemy) && enemy.Stance.Intent.Do.Conjured() {
				b.spoil(enemy)
			}
		}
	case content.Litany:
		e.By.SpendCharge(content.Heal)
		for _, hero := range b.Party.Living() {
			if Needs(hero, content.Heal) {
				Mend(Cast{By: e.By, Spell: content.Heal, At: hero}, b.Dice, b.Log)
			}
		}
	}
}

// worstHurt returns the living hero who has lost the most HP.
func (b *Battle) worstHurt() *creature.Creature {
	return slices.MaxFunc(b.Party.Living(), func(a, b *creature.Creature) int {
		return (a.MaxHP - a.HP) - (b.MaxHP - b.HP)
	})
}
