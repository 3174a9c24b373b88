package combat

import (
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/refuse"
)

// A Cast is a spell, its caster, and its target if it takes one.
type Cast struct {
	By    *creature.Creature
	Spell content.Spell
	At    *creature.Creature
}

// ProtectionWard is what each Protection adds to the caster's ward.
const ProtectionWard = 3

// Harms reports whether a spell is cast at an enemy.
func Harms(spell content.Spell) bool {
	return spell == content.Fireball || spell == content.Lightning || spell == content.Weaken
}

// Helps reports whether a spell is cast on a member of the party.
func Helps(spell content.Spell) bool { return spell == content.Heal || spell == content.Cure }

// SpellDamage returns the die that Fireball or Lightning rolls, and what the caster's IQ adds.
func SpellDamage(spell content.Spell, iq int) (sides, plus int) {
	if spell == content.Fireball {
		return 5, iq / 3
	}
	return 10, iq / 2
}

// SpellHarm is the least and the most that a spell deals. Only Weaken needs a mark.
func SpellHarm(spell content.Spell, caster, mark *creature.Creature) dice.Span {
	switch spell {
	case content.Fireball, content.Lightning:
		sides, plus := SpellDamage(spell, caster.IQ())
		return dice.Span{Least: 1 + plus, Most: sides + plus}
	case content.Weaken:
		return dice.Span{Least: WeakenDamage(mark), Most: WeakenDamage(mark)}
	}
	return dice.Span{}
}

// WeakenDamage is what Weaken takes from its target, which keeps half its HP, rounded down.
func WeakenDamage(target *creature.Creature) int { return target.HP - target.HP/2 }

// Needs reports whether Heal or Cure would do a creature any good.
func Needs(c *creature.Creature, spell content.Spell) bool {
	return c.HP > 0 && (spell == content.Heal && c.HP < c.MaxHP || spell == content.Cure && c.Conditions.Curable())
}

// CanWork says what one of the party lacks to cast a spell, in a fight or out of one: IQ first, then a charge.
// A spell that would do no good is refused as that, whether there is a charge or not.
func CanWork(party *creature.Party, c Cast) error {
	switch {
	case !c.By.IsHero() && len(c.By.Caster.Spells) == 0:
		return refuseFor(c.By, "casts no spells")
	case c.By.IQ() < creature.CastingIQ:
		return refuse.Because("Needs IQ %d; %s has %d.", creature.CastingIQ, c.By.Name, c.By.IQ())
	case Helps(c.Spell) && !c.At.IsEnemy() && !Needs(c.At, c.Spell):
		return needless(party, c)
	case c.By.ChargesOf(c.Spell) == 0:
		return refuse.Because("%s has no charge of %s.", c.By.Name, c.Spell.Name())
	case stilled(party, c.By) != nil:
		return stilled(party, c.By)
	case !c.By.Able():
		return refuseFor(c.By, "is in no state to cast")
	case Helps(c.Spell) && c.At.IsEnemy():
		return refuse.Because("%s is for the party, not its enemies.", c.Spell.Name())
	}
	return nil
}

// stilled says why a caster on either side can work no magic where the party stands, if it cannot.
func stilled(party *creature.Party, caster *creature.Creature) error {
	switch {
	case party.AntiMagic:
		return refuse.Reason("Magic does not work here.")
	case caster.Stance.Silenced > 0:
		return refuseFor(caster, "is barred from casting this round")
	}
	return nil
}

// needless says why Heal or Cure would do its target no good.
func needless(party *creature.Party, c Cast) error {
	wanted := false
	for member := range party.Members() {
		wanted = wanted || Needs(member, c.Spell)
	}
	switch {
	case c.At.HP == 0:
		return refuseFor(c.At, "is beyond a spell's help")
	case wanted && c.Spell == content.Heal:
		return refuseFor(c.At, "is unhurt")
	case wanted:
		return refuseFor(c.At, "needs no cure")
	case c.Spell == content.Heal:
		return refuse.Reason("Nobody needs healing.")
	}
	return refuse.Reason("Nobody needs a cure.")
}

// CanCast says why a spell cannot be cast in the fight, if it cannot.
func (b *Battle) CanCast(c Cast) error {
	if err := b.CanAct(c.By); err != nil {
		return err
	}
	if err := CanWork(b.Party, c); err != nil {
		return err
	}
	switch {
	case c.Spell == content.Milwa:
		return refuse.Reason("There is no time for MILWA in a fight.")
	case c.Spell == content.Teleport && b.Boss() != nil:
		return refuse.Reason("Teleport fails against a boss.")
	case c.Spell == content.Weaken && c.At.Foe.Boss && c.At.Stance.Weakened:
		return refuse.Reason("Weaken works only once on a boss.")
	case Harms(c.Spell):
		return canTarget(c.At)
	}
	return nil
}

// Cast spends a fighter's action and a charge on a spell. Spells do not miss.
func (b *Battle) Cast(c Cast) error {
	if err := b.CanCast(c); err != nil {
		return err
	}
	c.By.SpendCharge(c.Spell)
	if c.Spell == content.Teleport {
		b.say(event.Good, "teleports", c.By, nil)
		b.End(Fled)
		return nil
	}
	b.takeEffect(c)
	b.spend(c.By)
	return nil
}

func (b *Battle) takeEffect(c Cast) {
	switch c.Spell {
	case content.Protection:
		c.By.Stance.Ward += ProtectionWard
		b.sayAmount(event.Good, "protects", c.By, nil, c.By.Stance.Ward)
	case content.Fireball, content.Lightning:
		sides, plus := SpellDamage(c.Spell, c.By.IQ())
		face := b.roll(c.By, sides, "casts "+c.Spell.Name(), 0)
		b.tellBlast(c, face)
		b.wound(c.At, face+plus, c.By)
	case content.Weaken:
		c.At.Stance.Weakened = true
		b.tellWeakening(c)
		b.wound(c.At, WeakenDamage(c.At), c.By)
	default:
		Mend(c, b.Dice, b.Log)
	}
}

// Mend is the effect of Heal or Cure, in a fight or out of one. log may be nil.
func Mend(c Cast, r dice.Roller, log *event.Log) {
	if c.Spell == content.Cure {
		c.At.Conditions.Cure()
		tellMending(log, c, 0, 0)
		return
	}
	face := r.Roll(8, purpose(c.By, "casts Heal", 0))
	tellMending(log, c, face, c.At.Heal(face+c.By.Level))
}
