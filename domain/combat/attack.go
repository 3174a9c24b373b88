package combat

import (
	"math"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/refuse"
)

// An Attack is a Fight action.
type Attack struct {
	By, At *creature.Creature
	Move   int  // a vessel's, by slot; see [BestMove]
	Subdue bool // cannot take the target below 1 HP
	// Doubled says that it is a backstab.
	Doubled bool
}

// InReach reports whether weapons and moves can reach an enemy: the back groups only once the
// front ones are gone.
func (f *Fight) InReach(enemy *creature.Creature) bool {
	if enemy.Row == content.Front {
		return true
	}
	for i := range f.Enemies {
		if other := &f.Enemies[i]; other.Row == content.Front && other.Standing() {
			return false
		}
	}
	return true
}

// Reaches is [Fight.InReach] for one fighter. A captive that is a scout reaches anyone.
func (f *Fight) Reaches(fighter, enemy *creature.Creature) bool {
	return f.InReach(enemy) || fighter.IsCaptive() && fighter.Knack() == content.Scout
}

// Weakest returns the enemy within reach that has the least HP, or nil.
func (f *Fight) Weakest() (weakest *creature.Creature) {
	enemies, least := f.Enemies, math.MaxInt
	for i := range enemies {
		if enemy := &enemies[i]; enemy.HP < least && enemy.Standing() && f.InReach(enemy) {
			weakest, least = enemy, enemy.HP
		}
	}
	return weakest
}

func canTarget(enemy *creature.Creature) error {
	if !enemy.IsEnemy() || !enemy.Standing() {
		return refuseFor(enemy, "is not among the enemies still fighting")
	}
	return nil
}

// CanAttack says why an attack cannot be made, if it cannot.
func (b *Battle) CanAttack(a Attack) error {
	if err := b.CanAct(a.By); err != nil {
		return err
	}
	if err := b.canMove(a.By); err != nil {
		return err
	}
	if err := canTarget(a.At); err != nil {
		return err
	}
	if !b.Reaches(a.By, a.At) {
		return refuse.Reason("Out of reach behind the front row.")
	}
	if a.By.IsVessel() {
		return canUseMove(a.By, a.Move)
	}
	return nil
}

// Attack makes a fighter's attack.
func (b *Battle) Attack(a Attack) error {
	if err := b.CanAttack(a); err != nil {
		return err
	}
	b.strike(a)
	b.spend(a.By)
	return nil
}

// EveryoneFights plays out the round: each fighter who has yet to act attacks the chosen enemy
// while it stands within reach, and otherwise the weakest. None strikes one that is about to yield.
// chosen may be 0.
func (b *Battle) EveryoneFights(chosen creature.ID) {
	for round := b.Round; b.Outcome == "" && b.Round == round && b.Next() != nil; {
		b.FightNext(b.Next(), chosen)
	}
}

// FightNext has one waiting fighter act as in [Battle.EveryoneFights].
func (b *Battle) FightNext(fighter *creature.Creature, chosen creature.ID) {
	a := Attack{By: fighter}
	if chosen != 0 {
		a.At = creature.Find(b.Enemies, chosen)
	}
	if a.At == nil || !a.At.Standing() || !b.Reaches(fighter, a.At) {
		a.At = b.Weakest()
	}
	if yielding(a.At) {
		if a.At = b.defiant(); a.At == nil {
			b.say(event.Plain, "passes", fighter, nil)
			b.spend(fighter)
			return
		}
	}
	if fighter.IsVessel() {
		a.Move = BestMove(fighter, a.At)
	}
	if b.Duel == nil || b.canMove(fighter) == nil { // a champion waits even when it cannot move
		b.strike(a)
	}
	b.spend(fighter)
}

// defiant returns the first enemy within reach that is not about to yield, or nil.
func (f *Fight) defiant() *creature.Creature {
	for i := range f.Enemies {
		if enemy := &f.Enemies[i]; enemy.Standing() && f.InReach(enemy) && !yielding(enemy) {
			return enemy
		}
	}
	return nil
}

// HitChance is the percent chance that an attack hits, by the attacker's own rule.
func (b *Battle) HitChance(a Attack) int {
	switch {
	case a.By.IsHero():
		return min(max(HitScore(a.By, a.At), 0), 100)
	case a.By.IsFoe() && !a.At.Helpless():
		return min(max(100-DodgeScore(a.By, a.At), 0), 100)
	case a.By.IsVessel() && a.Move != Struggle:
		return 5 * (21 - b.MoveNeeds(a.By, a.By.Vessel.Moves[a.Move], a.At))
	}
	return 100
}

// strike applies the attacker's own rule, whoever the target is.
func (b *Battle) strike(a Attack) {
	b.Joined = true
	switch a.By.Nature {
	case creature.HeroNature:
		b.heroAttacks(a)
	case creature.VesselNature:
		b.vesselAttacks(a)
	default:
		b.foeAttacks(a)
		if a.By.Has(content.Swift) && a.By.Standing() && a.At.Standing() {
			b.foeAttacks(a)
		}
	}
	if a.At.Foe.Might != nil {
		b.riposte(a)
	}
}

// Dealt is what comes of an attack's damage, once it is subdued, doubled or guarded against.
func (a Attack) Dealt(damage int) int {
	switch {
	case a.Subdue:
		return min(damage, a.At.HP-1)
	case a.Doubled:
		return 2 * damage
	case a.At.Guarding():
		return damage / 2
	}
	return damage
}

// cowing is what a roar or spores have taken from a creature's damage.
func cowing(c *creature.Creature) int {
	if c.Stance.Cowed {
		return 1
	}
	return 0
}

// LastAttackOver is what a dying foe's d100 must beat for it to strike back.
const LastAttackOver = 70

// wound deals damage, and plays out a fall. The killer is nil when nobody struck the blow.
func (b *Battle) wound(c *creature.Creature, damage int, killer *creature.Creature) {
	b.Joined = true
	if c.Wound(damage); c.HP == 0 {
		b.fall(c, killer)
	} else if c.Stance.Intent.Do != "" && killer != nil && damage > 0 && b.Readying(c) {
		b.jolt(c, damage, killer)
	}
}

// Hurt deals damage that nobody has struck, such as a ruling's.
func (b *Battle) Hurt(c *creature.Creature, damage int) { b.wound(c, damage, nil) }

// fall is what follows when a creature reaches 0 HP.
func (b *Battle) fall(c, killer *creature.Creature) {
	b.steady = false
	switch {
	case c.IsCaptive():
		b.say(event.Bad, "knocked-out", c, nil)
	case !c.IsEnemy():
		b.say(event.Bad, "hero-dies", c, nil)
	case c.IsFoe() && killer != nil && killer.HP > 0:
		c.Stance.Fate = creature.Slain
		face := b.roll(c, 100, "dies, and strikes back above 70", 0)
		b.tellDeath(c, face)
		if face > LastAttackOver && !b.sheltered(c, killer) {
			b.foeAttacks(Attack{By: c, At: killer})
		}
	default:
		c.Stance.Fate = creature.Slain
		b.say(event.Good, "enemy-falls", c, nil)
	}
}

// BreakChance is the percent chance that a weapon breaks on a hit that does not kill.
const BreakChance = 5

// HeroDie is the die that a hero rolls for damage.
const HeroDie = 5

// HitScore is what a hero's d100 must not exceed. It is not clamped.
func HitScore(hero, target *creature.Creature) int {
	return 20 + 5*(11-target.Threat()) + hero.Hero.DX + 3*hero.Hero.Weapon.Tier + creature.Sway(hero, target)
}

// HeroDamage is what a hero's hit deals when its d5 shows face.
func (b *Battle) HeroDamage(hero, target *creature.Creature, face int) int {
	return max(hero.Hero.Weapon.Tier+hero.Hero.ST/3+(face-1)-2+b.heroEdge(hero, target), 1)
}

// heroEdge is all that House rules add to a hero's damage, or take from it.
func (b *Battle) heroEdge(hero, target *creature.Creature) int {
	return b.Party.MagicDamage(hero) - hero.Hero.Weapon.Wear - cowing(hero) - stoniness(target)
}

// stoniness is what a creature's hide takes from a hero's damage.
func stoniness(c *creature.Creature) int {
	if c.Has(content.Stony) {
		return 1
	}
	return 0
}

func (b *Battle) heroAttacks(a Attack) {
	hero, target := a.By, a.At
	score := HitScore(hero, target)
	hit := b.roll(hero, 100, "attacks", score)
	if hit > score {
		b.tellHeroAttack(a, hit, 0)
		return
	}
	face := b.roll(hero, HeroDie, "rolls damage", 0)
	b.tellHeroAttack(a, hit, face)
	b.wound(target, a.Dealt(b.HeroDamage(hero, target, face)), hero)
	if target.HP == 0 || !hero.Hero.Weapon.Frail() {
		return
	}
	if breakage := b.roll(hero, 100, "tests the weapon, which breaks on 5 or less", 0); breakage <= BreakChance {
		b.tellBreakage(hero, breakage)
		hero.Hero.Weapon = creature.Gear{}
	}
}

// DodgeScore is what a foe's d100 must exceed for it to hit. It is not clamped.
func DodgeScore(foe, target *creature.Creature) int {
	return 20 + 5*(11-foe.Level) + 2*target.Nimbleness() - creature.Sway(foe, target)
}

// might is floor(2.5 + L/3), in whole numbers.
func might(level int) int { return (15 + 2*level) / 6 }

// FoeDamage is what a foe's hit deals when its dL shows face.
func (b *Battle) FoeDamage(foe, target *creature.Creature, face int) int {
	return max((face-1)+might(foe.Level)+foeEdge(foe)-b.Party.Armour(target), 0)
}

// foeEdge is all that House rules add to a foe's damage, or take from it.
func foeEdge(foe *creature.Creature) int { return brutality(foe) - cowing(foe) }

func brutality(foe *creature.Creature) int {
	if foe.Has(content.Brutal) {
		return 2
	}
	return 0
}

// rollPastDodge is [Battle.roll] for the one d100 whose roller wants it high.
func (b *Battle) rollPastDodge(a Attack, score int) int {
	if stream, ok := b.Dice.(*dice.Stream); ok {
		return stream.Die(100)
	}
	why := purpose(a.By, "attacks "+a.At.The(), score)
	why.Over = true
	return b.Dice.Roll(100, why)
}

func (b *Battle) foeAttacks(a Attack) {
	foe, target := a.By, a.At
	dodge := 0
	if !target.Helpless() {
		score := DodgeScore(foe, target)
		if dodge = b.rollPastDodge(a, score); dodge <= score {
			b.tellFoeAttack(a, dodge, 0)
			return
		}
	}
	face := b.roll(foe, foe.Level, "rolls damage", 0)
	b.tellFoeAttack(a, dodge, face)
	damage := a.Dealt(b.FoeDamage(foe, target, face))
	b.wound(target, damage, foe)
	for _, trait := range foe.Foe.Traits {
		b.traitBites(trait, a, damage)
	}
}

var traitConditions = map[content.Trait]content.Condition{
	content.Poison:     content.Poisoned,
	content.Paralysis:  content.Paralysed,
	content.Sleep:      content.Asleep,
	content.Domination: content.Dominated,
}

// traitBites applies what one of a foe's traits does on a hit.
func (b *Battle) traitBites(trait content.Trait, a Attack, damage int) {
	foe, target := a.By, a.At
	if trait == content.Draining && foe.Standing() {
		if drained := foe.Heal(damage / 2); drained > 0 {
			b.sayAmount(event.Plain, "drains", foe, target, drained)
		}
	}
	if target.HP == 0 {
		return
	}
	armour := &target.Hero.Armour
	switch condition := traitConditions[trait]; {
	case condition != "" && b.happens(AfflictChance):
		b.inflict(target, condition)
	case trait == content.Rust && b.happens(AfflictChance) && target.Spoil(content.Armour):
		b.say(event.Bad, "rusts", target, nil)
	case trait == content.Corrosion && b.happens(AfflictChance) && target.Spoil(content.Weapon):
		b.say(event.Bad, "corrodes", target, nil)
	case trait == content.Dissolving && armour.Frail() && armour.Tier < content.MaxTier && b.happens(AfflictChance):
		*armour = creature.Gear{}
		b.say(event.Bad, "dissolves", target, nil)
	case trait == content.Thieving && foe.IsEnemy() && b.Party.Gold > 0 && b.happens(AfflictChance):
		stolen := min(b.Party.Gold, 5*foe.Level)
		b.Party.Gold -= stolen
		foe.Stance.Stolen += stolen
		b.sayAmount(event.Bad, "steals", foe, target, stolen)
	}
}

func (b *Battle) inflict(c *creature.Creature, condition content.Condition) {
	if b.Party.Inflict(c, condition) {
		b.say(against(c), string(condition), c, nil)
	}
}
