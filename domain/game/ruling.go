package game

import (
	"cmp"
	"fmt"
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice/formula"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

// ruling is the deed of a ruling: the GM's own sentence, and then what comes of it.
func (p *play) ruling(f *form, deed func()) func() {
	story := read(f, field.Story)
	return func() {
		if story != "" {
			p.log.Tell(event.Story, story)
		}
		p.cue(RulingMade)
		deed()
	}
}

// formula reads dice that are sure to come to a total.
func (f *form) formula() *formula.Formula {
	sum, err := formula.Parse(f.Get(field.Formula))
	if err == nil && sum.Divides() { // only a divisor can fail a roll
		_, err = sum.Distribution()
	}
	if f.Check(refuse.Typed(err)) {
		f.Need(sum.CanPass(0), "%s never comes to more than 0.", sum)
	}
	return sum
}

// rollFormula rolls once for all whom a ruling is about. The total is never below 0.
func (p *play) rollFormula(sum *formula.Formula, what string) (total int, rolls []event.Roll) {
	result, _ := sum.Roll(p.roller(), gmRolls(what, 0)) // form.formula has ruled a failure out
	if sum.String() != fmt.Sprint(result.Total) {       // a plain number has no working to show
		rolls = []event.Roll{{Dice: fmt.Sprint(sum, " → ", result.Total), Sum: sum.Meaning() + " " + result.Working}}
	}
	return max(result.Total, 0), rolls
}

// subject starts a sentence about some creatures, with the form of a verb that suits their number.
func subject(list []*creature.Creature, one, many string) string {
	var names []string
	for _, c := range list {
		names = append(names, c.The())
	}
	if len(list) > 1 {
		return event.List(names) + " " + many
	}
	return names[0] + " " + one
}

func dealDamage(p *play, f *form) func() {
	victims, sum := f.standing(), f.formula()
	return p.ruling(f, func() {
		damage, rolls := p.rollFormula(sum, "rolls damage")
		p.log.Tell(event.Ruling, fmt.Sprintf("%s %d.", subject(victims, "takes", "each take"), damage), rolls...)
		p.upon(victims, func(b *combat.Battle, c *creature.Creature) { b.Hurt(c, damage) })
	})
}

// giveHealing tells only the most that it could give, since an enemy's HP may be a secret.
func giveHealing(p *play, f *form) func() {
	patients, sum := f.several(), f.formula()
	return p.ruling(f, func() {
		hp, rolls := p.rollFormula(sum, "rolls healing")
		line := fmt.Sprintf("%s up to %d HP.", subject(patients, "regains", "each regain"), hp)
		p.log.Tell(event.Ruling, line, rolls...)
		p.upon(patients, func(_ *combat.Battle, c *creature.Creature) {
			if down := c.HP == 0; c.Heal(hp) > 0 && down {
				p.log.Tellf(event.Good, "%s rises again.", c.The())
			}
		})
	})
}

func setStatus(p *play, f *form) func() {
	bearers := f.standing()
	status := creature.Status{
		Name: read(f, field.Status), Rounds: readOr(f, field.Rounds, 0), Stuns: readOr(f, field.Stuns, false),
		Aim: readOr(f, field.Aim, 0), Exposure: readOr(f, field.Exposure, 0),
	}
	f.Need(!status.Stuns || status.Rounds > 0, "A condition that costs turns needs a number of rounds.")
	for _, c := range bearers {
		f.Need(len(c.Statuses) < creature.MaxStatuses || c.Bears(status.Name),
			"%s has %d of your conditions already. Lift one first.", c.Name, creature.MaxStatuses)
	}
	return p.ruling(f, func() {
		p.upon(bearers, func(b *combat.Battle, c *creature.Creature) { b.Impose(c, status) })
		lasting := ""
		if status.Rounds > 0 {
			lasting = ", for " + event.Count(status.Rounds, "round")
		}
		p.tellRuling(true, "%s %s%s.", subject(bearers, "is", "are"), status.Name, lasting)
	})
}

func liftStatus(p *play, f *form) func() {
	c, name := f.subject(f.Get(field.Who)), read(f, field.Status)
	f.Need(c.Bears(name), "%s is not %s.", c.Name, name)
	return p.ruling(f, func() {
		p.upon([]*creature.Creature{c}, func(_ *combat.Battle, c *creature.Creature) { c.Lift(name) })
		p.tellRuling(true, "%s is no longer %s.", c.The(), name)
	})
}

func spoilTurn(p *play, f *form) func() {
	losers := f.anyOf(f.standing(), p.hasTurn)
	return p.ruling(f, func() {
		for _, c := range losers {
			c.Stance.Acted, c.Stance.Intent = true, creature.Intent{}
		}
		p.tellRuling(true, "%s this turn.", subject(losers, "loses", "lose"))
	})
}

// rout has enemies yield or flee at once, where an order would wait for their turn.
func rout(p *play, f *form) func() {
	enemies, fate := f.standing(), creature.Yielded
	if read(f, field.WayOut) == creature.Flee {
		fate = creature.Routed
	}
	f.Need(!slices.ContainsFunc(enemies, func(c *creature.Creature) bool { return !c.IsEnemy() }),
		"Only an enemy can yield or flee.")
	return p.ruling(f, func() {
		p.label = "have them " + f.Get(field.WayOut)
		for _, c := range enemies {
			p.battle().Quit(c, fate)
		}
	})
}

func giveExperience(p *play, f *form) func() {
	xp := read(f, field.Experience)
	return p.ruling(f, func() { p.earn(xp) })
}

// speak writes a line in the name of anyone present, or with no name as the narrator.
func speak(p *play, f *form) func() {
	speaker, speech := cmp.Or(readOr(f, field.Name, ""), read(f, field.Speaker)), read(f, field.Speech)
	return func() {
		p.log.Add(event.Event{Speaker: speaker, Text: cmp.Or(speech, "…"), Tone: event.Story, Public: true})
	}
}
