package combat

import (
	"fmt"
	"strconv"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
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
