package combat

import (
	"fmt"
	"strconv"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
)

// A line is a phrase from the tables, and what goes into its blanks.
type line struct {
	phrase    string
	who, whom *creature.Creature
	amount    int
	what      string
}

func (b *Battle) tell(tone event.Tone, l line, rolls ...event.Roll) {
	b.Log.Tell(tone, b.word(l), rolls...)
}

func (b *Battle) word(l line) string {
	blanks := []string{"{n}", strconv.Itoa(l.amount), "{what}", l.what}
	if l.who != nil {
		blanks = append(blanks, "{who}", l.who.The())
	}
	if l.whom != nil {
		blanks = append(blanks, "{whom}", l.whom.The())
	}
	return b.Content.Say(b.Words, l.phrase, blanks...)
}

func (b *Battle) say(tone event.Tone, phrase string, who, whom *creature.Creature) {
	b.sayAmount(tone, phrase, who, whom, 0)
}

func (b *Battle) sayAmount(tone event.Tone, phrase string, who, whom *creature.Creature, amount int) {
	if b.Log != nil {
		b.tell(tone, line{phrase: phrase, who: who, whom: whom, amount: amount})
	}
}

// against is the tone of something bad that happens to c.
func against(c *creature.Creature) event.Tone {
	if c.IsEnemy() {
		return event.Good
	}
	return event.Bad
}

func (b *Battle) tellRun(face int) {
	if b.Log == nil {
		return
	}
	roll := event.Under(face, RunChance, "Running works 40% of the time.")
	if face <= RunChance {
		b.tell(event.Good, line{phrase: "escapes"}, roll)
		return
	}
	b.tell(event.Bad, line{phrase: "fatigued"}, roll)
}

func (b *Battle) tellBlast(c Cast, face int) {
	if b.Log == nil {
		return
	}
	sides, plus := SpellDamage(c.Spell, c.By.IQ())
	b.tell(event.Plain, line{phrase: string(c.Spell), who: c.By, whom: c.At, amount: face + plus},
		event.Face(sides, face, fmt.Sprintf("Damage: %d + %d from IQ %d = %d", face, plus, c.By.IQ(), face+plus)))
}

// tellWeakening has a second wording for an enemy, since half of its HP tells the other half.
func (b *Battle) tellWeakening(c Cast) {
	if b.Log == nil {
		return
	}
	text := b.word(line{phrase: "weakens", who: c.By, whom: c.At, amount: WeakenDamage(c.At)})
	told := event.Event{Text: text, Public: true}
	if c.At.IsEnemy() {
		told.Veiled = b.word(line{phrase: "weakens-veiled", who: c.By, whom: c.At})
	}
	b.Log.Add(told)
}

func tellMending(log *event.Log, c Cast, face, healed int) {
	switch {
	case log == nil:
	case c.Spell == content.Cure:
		log.Tellf(event.Good, "%s casts Cure, and %s is well again.", c.By.The(), c.At.The())
	default:
		log.Tell(event.Plain, fmt.Sprintf("%s casts Heal, and %s regains %d HP.", c.By.The(), c.At.The(), healed),
			event.Face(8, face, fmt.Sprintf("Healing: %d + level %d, up to max HP", face, c.By.Level)))
	}
}

func (b *Battle) tellThrow(t Throw, face int) {
	if b.Log == nil {
		return
	}
	l := line{phrase: "binds", who: t.By, whom: t.At, what: t.Scroll.Name}
	if !t.By.IsHero() {
		l.who = b.Party.Living()[0]
	}
	if t.Scroll.Sure {
		b.tell(event.Good, l)
		return
	}
	q := QuarryOf(t.At)
	dc, tone := q.DC(t.Scroll), event.Good
	if face < dc {
		l.phrase, tone = "resists", event.Plain
	}
	b.tell(tone, l, event.Reaching(fmt.Sprintf("d20 %d", face), face, dc, fmt.Sprintf("DC: base %d%s%s%s = %d",
		q.base(), event.Term(q.wounds(), "for its health"), event.Term(t.Scroll.DC, "for the scroll"),
		event.Term(q.penalty(), "for a Monster"), dc)))
}

// tellHeroAttack tells of a hit or, if no damage die was rolled, a miss. Like tellFoeAttack, it
// leaves the words to another function, so that it is inlined and costs a simulation no call.
func (b *Battle) tellHeroAttack(a Attack, hit, face int) {
	if b.Log != nil {
		b.wordHeroAttack(a, hit, face)
	}
}

func (b *Battle) wordHeroAttack(a Attack, hit, face int) {
	hero, score := &a.By.Hero, HitScore(a.By, a.At)
	toHit := event.Under(hit, score, fmt.Sprintf("To hit: 20 + 5 × (11 − threat %d) + DX %d + 3 × weapon %d%s = %d",
		a.At.Threat(), hero.DX, hero.Weapon.Tier, swayTerm(creature.Sway(a.By, a.At)), score))
	if face == 0 {
		b.noteMiss(a)
		b.tell(event.Plain, line{phrase: "hero-misses", who: a.By, whom: a.At}, toHit)
		return
	}
	damage, phrase := b.HeroDamage(a.By, a.At, face), "hero-hits"
	if a.Subdue {
		phrase = "hero-subdues"
	} else if hero.Weapon.Tier == 0 {
		phrase = "hero-punches"
	}
	edge := event.Term(b.Party.MagicDamage(a.By), "for magic") + event.Term(-hero.Weapon.Wear, "for corrosion") +
		cowedTerm(a.By) + event.Term(-stoniness(a.At), "for a stony hide")
	b.tell(event.Plain, line{phrase: phrase, who: a.By, whom: a.At, amount: a.Dealt(damage)}, toHit,
		event.Face(HeroDie, face, fmt.Sprintf(
			"Damage: weapon %d + ST %d / 3 + (%d − 1) − 2%s = %d, and never below 1%s",
			hero.Weapon.Tier, hero.ST, face, edge, damage, a.pulled(damage))))
}

func (b *Battle) noteMiss(a Attack) {
	if b.Missed != nil {
		*b.Missed = append(*b.Missed, a.At.ID)
	}
}

func swayTerm(n int) string { return event.Term(n, "for conditions") }

func cowedTerm(c *creature.Creature) string { return event.Term(-cowing(c), "for being cowed") }

// pulled ends the sum of a blow whose damage [Attack.Dealt] has changed.
func (a Attack) pulled(damage int) string {
	switch dealt := a.Dealt(damage); {
	case dealt == damage:
		return ""
	case a.Subdue:
		return fmt.Sprintf("; subduing caps it at %d, to leave 1 HP", dealt)
	case a.Doubled:
		return fmt.Sprintf("; a backstab doubles it to %d", dealt)
	default:
		return fmt.Sprintf("; a guard halves it to %d", dealt)
	}
}

func (b *Battle) tellHeavyBlow(a Attack, tactic creature.Tactic, face int) {
	if b.Log == nil {
		return
	}
	damage := b.heavyDamage(a, tactic, face)
	b.tell(event.Bad, line{phrase: string(tactic) + "-lands", who: a.By, whom: a.At, amount: a.Dealt(damage)},
		event.Face(CrushDie, face, fmt.Sprintf("Damage: force %d + %d%s − armour %d = %d, and never below 0%s",
			force(a.By, tactic), face, cowedTerm(a.By), b.Party.Armour(a.At), damage, a.pulled(damage))))
}

func (b *Battle) tellBreakage(hero *creature.Creature, face int) {
	if b.Log != nil {
		weapon := strings.ToLower(b.Content.Gear(content.Weapon, hero.Hero.Weapon.Tier).Name)
		if own := hero.Hero.Weapon.Make; own != nil {
			weapon = event.Bare(own.Name)
		}
		b.tell(event.Bad, line{phrase: "weapon-breaks", who: hero, what: weapon},
			event.Under(face, BreakChance, "A weapon breaks on 5% of hits that do not kill."))
	}
}

// tellFoeAttack tells of a hit or, if no damage die was rolled, a dodge. A helpless target has no dodge die.
func (b *Battle) tellFoeAttack(a Attack, dodge, face int) {
	if b.Log != nil {
		b.wordFoeAttack(a, dodge, face)
	}
}

func (b *Battle) wordFoeAttack(a Attack, dodge, face int) {
	var rolls []event.Roll
	if score := DodgeScore(a.By, a.At); dodge > 0 {
		rolls = append(rolls, event.Under(dodge, score,
			fmt.Sprintf("To dodge: 20 + 5 × (11 − level %d) + 2 × DX %d%s = %d",
				a.By.Level, a.At.Nimbleness(), swayTerm(-creature.Sway(a.By, a.At)), score)))
	}
	l := line{phrase: "foe-misses", who: a.By, whom: a.At, what: "hits"}
	if face > 0 {
		damage := b.FoeDamage(a.By, a.At, face)
		l.phrase, l.amount = "foe-hits", a.Dealt(damage)
		if damage == 0 {
			l.phrase = "foe-glances"
		}
		if verbs := a.By.Foe.Verbs; len(verbs) > 0 {
			l.what = dice.Pick(b.Words, verbs)
		}
		edge := event.Term(brutality(a.By), "for being brutal") + cowedTerm(a.By)
		roll := event.Face(a.By.Level, face,
			fmt.Sprintf("Damage: (%d − 1) + %d for its level%s − armour %d = %d, and never below 0%s",
				face, might(a.By.Level), edge, b.Party.Armour(a.At), damage, a.pulled(damage)))
		if a.By.Level == 1 {
			roll.Dice = fmt.Sprintf("%d − %d", might(1)+foeEdge(a.By), b.Party.Armour(a.At))
		}
		rolls = append(rolls, roll)
	} else {
		b.noteMiss(a)
	}
	b.tell(event.Plain, l, rolls...)
}

func (b *Battle) tellDeath(foe *creature.Creature, face int) {
	if b.Log == nil {
		return
	}
	phrase := "foe-dies"
	if face > LastAttackOver {
		phrase = "last-attack"
	}
	b.tell(event.Good, line{phrase: phrase, who: foe},
		event.Under(face, LastAttackOver, "A dying foe makes one last attack on a roll above 70."))
}

// tellMove tells of a hit or, if no damage was rolled, a miss.
func (b *Battle) tellMove(a Attack, move content.Move, hit, rolled int) {
	if b.Log == nil {
		return
	}
	ability := event.Term(abilityModifier(a.By, move), string(move.Ability))
	against := fmt.Sprint("AC ", b.acAgainst(move, a.At))
	if move.Rider == content.Pierces {
		against += ", seeing through all defences"
	}
	toHit := event.Reaching(fmt.Sprintf("d20 %d", hit), hit, b.MoveNeeds(a.By, move, a.At),
		fmt.Sprintf("To hit: %d + %d proficiency%s against %s. A 1 misses and a 20 hits.",
			hit, a.By.Proficiency(), ability+swayTerm(swayOnD20(a.By, a.At)), against))
	l := line{phrase: "move-misses", who: a.By, whom: a.At, what: move.Name}
	if rolled == 0 {
		b.noteMiss(a)
		b.tell(event.Plain, l, toHit)
		return
	}
	damage := MoveDamage(a.By, move, rolled)
	l.phrase, l.amount = "move-hits", a.Dealt(damage)
	if hit == 20 {
		l.phrase = "move-crushes"
	}
	b.tell(event.Plain, l, toHit, event.Roll{
		Dice: fmt.Sprintf("%s %d", move.Dice, rolled),
		Sum: fmt.Sprintf("Damage: %d%s%s = %d, and never below 1%s",
			rolled, ability, cowedTerm(a.By), damage, a.pulled(damage)),
	})
}

func (b *Battle) tellStruggle(a Attack, dealt, taken int) {
	if b.Log != nil {
		l := line{phrase: "struggles", who: a.By, whom: a.At, amount: a.Dealt(dealt), what: fmt.Sprint(taken)}
		b.tell(event.Plain, l,
			event.Face(StruggleDie, dealt, "Damage to the target"+a.pulled(dealt)),
			event.Face(StruggleDie, taken, "Damage to itself"))
	}
}
