package combat

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

// House chances, in percent.
const (
	boltChance   = 50 // for a timid foe that has reason to
	summonChance = 30
)

// declare has each enemy that is due to act take an intent, or mend one that events have overtaken.
func (b *Battle) declare() {
	b.declared = true
	for i := 0; b.Whims != nil && i < len(b.Enemies); i++ {
		enemy := &b.Enemies[i]
		// Nobody reads a simulation's intents, and a plain foe's odds are the same whenever it chooses.
		if b.Log == nil && plain(enemy) || !b.HasTurn(enemy) || enemy.Conditions.Dominated {
			continue
		}
		if enemy.Stance.Intent.Do != "" || b.choose(enemy) == nil { // a fresh mark needs no second look
			b.reconsider(enemy)
		}
	}
}

// plain reports whether an enemy has nothing to choose but whom it strikes.
func plain(enemy *creature.Creature) bool {
	return len(enemy.Foe.Traits) == 0 && enemy.Foe.Summons == 0 && enemy.Caster.Charges == 0 &&
		len(enemy.Vessel.Moves) == 0 && enemy.Foe.Might == nil
}

// fancy is an enemy's even choice among n things.
func (b *Battle) fancy(n int) int {
	if b.Whims == nil || n == 1 {
		return b.pick(n)
	}
	return b.Whims.Die(n) - 1
}

func (b *Battle) inclined(percent int) bool { return b.fancy(100) < percent }

// choose gives an enemy an intent of its own. Like the functions below, it returns the intent's mark, or nil.
func (b *Battle) choose(enemy *creature.Creature) *creature.Creature {
	switch beat := Beat(enemy, b.Round); {
	case beat != "" && b.Whims != nil:
		return b.keepTime(enemy, beat)
	case enemy.Has(content.Timid) && !enemy.Spared && b.shaken(enemy) && b.inclined(boltChance):
		enemy.Stance.Intent = creature.Intent{Do: creature.Flee}
	case enemy.Foe.Summons > 0 && b.inclined(summonChance):
		enemy.Stance.Intent = creature.Intent{Do: creature.Summon}
	case b.windsUp(enemy):
		return b.windUp(enemy)
	default:
		return b.chooseHarm(enemy)
	}
	return nil
}

func (b *Battle) shaken(enemy *creature.Creature) bool {
	for i := range b.Enemies {
		if !b.Enemies[i].Standing() {
			return true
		}
	}
	return enemy.HP < enemy.MaxHP
}

// chooseHarm chooses between a spell and a blow.
func (b *Battle) chooseHarm(enemy *creature.Creature) *creature.Creature {
	if enemy.Caster.Charges > 0 && b.canConjure(enemy) == nil && b.fancy(3) == 0 {
		return b.chooseSpell(enemy)
	}
	return b.chooseBlow(enemy)
}

func (b *Battle) chooseSpell(enemy *creature.Creature) *creature.Creature {
	return b.chooseMark(enemy, enemy.Caster.Spells[b.fancy(len(enemy.Caster.Spells))])
}

func (b *Battle) chooseBlow(enemy *creature.Creature) *creature.Creature {
	victim := b.victim(enemy)
	enemy.Stance.Intent = creature.Intent{Do: creature.Strike, At: victim.ID}
	if enemy.IsVessel() {
		enemy.Stance.Intent.Move = b.anyMove(enemy)
	}
	return victim
}

// chooseMark aims a spell. With nobody to heal, the charge goes on a Fireball.
func (b *Battle) chooseMark(enemy *creature.Creature, spell content.Spell) (mark *creature.Creature) {
	if spell == content.Heal {
		mark = slices.MaxFunc(b.StandingEnemies(), func(a, b *creature.Creature) int {
			return (a.MaxHP - a.HP) - (b.MaxHP - b.HP)
		})
		if !Needs(mark, spell) {
			return b.chooseMark(enemy, content.Fireball)
		}
	} else if mark = b.fighter(enemy.Stance.Grudge); mark == nil {
		marks := b.Fighters()
		mark = marks[b.fancy(len(marks))]
	}
	enemy.Stance.Intent = creature.Intent{Do: creature.Cast, Spell: spell, At: mark.ID}
	return mark
}

// reconsider mends an intent that can no longer be carried out, changing as little as it can.
func (b *Battle) reconsider(enemy *creature.Creature) (mark *creature.Creature) {
	switch in := &enemy.Stance.Intent; in.Do {
	case creature.Strike, creature.Crush:
		if in.Do == creature.Strike && enemy.IsVessel() && canUseMove(enemy, in.Move) != nil {
			in.Move = b.anyMove(enemy)
		}
		if mark = b.fighter(in.At); mark == nil {
			mark = b.victim(enemy)
			in.At, in.Cause = mark.ID, ""
		}
	case creature.Cast:
		if b.canConjure(enemy) != nil {
			return b.chooseBlow(enemy)
		}
		if mark = b.Mark(*in); mark == nil || in.Spell == content.Heal && !Needs(mark, in.Spell) {
			return b.chooseMark(enemy, in.Spell)
		}
	case creature.Summon:
		if b.canSummon(enemy) != nil {
			return b.chooseHarm(enemy)
		}
	}
	return mark
}

// Mark returns whom an intent is aimed at, or nil if they are out of the fight.
func (b *Battle) Mark(in creature.Intent) *creature.Creature {
	if in.Spell != content.Heal {
		return b.fighter(in.At)
	}
	if fellow := creature.Find(b.Enemies, in.At); fellow != nil && fellow.Standing() {
		return fellow
	}
	return nil
}

// fighter returns a member of the party who is standing in the fight, or nil.
func (b *Battle) fighter(id creature.ID) *creature.Creature {
	if c := b.Party.Member(id); c != nil && c.HP > 0 && b.fielded(c) {
		return c
	}
	return nil
}

// anyMove picks evenly among a vessel's usable moves.
func (b *Battle) anyMove(c *creature.Creature) int {
	if slots := usableMoves(c); len(slots) > 0 {
		return slots[b.fancy(len(slots))]
	}
	return Struggle
}

// victim picks whom an enemy attacks: a random member of the front row or the active captive,
// unless the GM or a trait says otherwise.
func (b *Battle) victim(enemy *creature.Creature) *creature.Creature {
	if b.Duel != nil {
		return b.Party.Member(b.Duel.Champion)
	}
	if enemy.Stance.Grudge != 0 {
		if hated := b.fighter(enemy.Stance.Grudge); hated != nil {
			return hated
		}
	}
	var room [creature.MaxFront + creature.MaxAllies + 1]*creature.Creature // so that the list allocates nothing
	exposed := b.Party.AppendFront(room[:0])
	if enemy.Has(content.MetalHunting) {
		return slices.MaxFunc(exposed, func(a, b *creature.Creature) int { return metal(a) - metal(b) })
	}
	if !enemy.Has(content.HeroHunting) {
		exposed = b.appendFollowing(exposed)
	}
	if !enemy.Has(content.Drilled) {
		return exposed[b.fancy(len(exposed))]
	}
	if !slices.ContainsFunc(exposed, func(c *creature.Creature) bool { return c.ID == b.Marked }) {
		b.Marked = exposed[b.fancy(len(exposed))].ID
	}
	return b.Party.Member(b.Marked)
}

// appendFollowing appends those who stand in front beside the heroes.
func (b *Battle) appendFollowing(to []*creature.Creature) []*creature.Creature {
	for i := range b.Party.Allies {
		if ally := &b.Party.Allies[i]; ally.HP > 0 && ally.Row == content.Front {
			to = append(to, ally)
		}
	}
	if captive := b.Party.ActiveCaptive(); captive != nil && captive.HP > 0 {
		to = append(to, captive)
	}
	return to
}

// metal weighs a hero's sound metal. Of armour, only chain mail is metal.
func metal(hero *creature.Creature) int {
	weight := hero.Hero.Weapon.Tier - hero.Hero.Weapon.Wear
	if armour := hero.Hero.Armour; armour.Tier == content.MaxTier {
		weight += armour.Tier - armour.Wear
	}
	return weight
}
