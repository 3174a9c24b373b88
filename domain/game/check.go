package game

import (
	"fmt"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

// A Check is a d100 against an attribute, whether a choice calls for it or the GM does.
type Check struct {
	By          *creature.Creature
	Attribute   content.Attribute
	Ease, Depth int
	Help        int // a herald's
}

// Ease is what each of the GM's words for a task adds to a check's chance.
func Ease(task field.Task) int {
	return map[field.Task]int{field.EasyTask: 20, field.HardTask: -20, field.DesperateTask: -40}[task]
}

// level is a hero's own, and any other creature's threat.
func (c Check) level() int {
	if c.By.IsHero() {
		return c.By.Level
	}
	return c.By.Threat()
}

// Chance is the percent chance that the check is passed.
func (c Check) Chance() int {
	return min(max(20+3*c.By.Score(c.Attribute)+c.level()-2*c.Depth+c.Ease+c.Help, 5), 95)
}

func (c Check) roll(face int) event.Roll {
	return event.Under(face, c.Chance(), fmt.Sprintf(
		"%s's check: 20 + 3 × %s %d + level %d − 2 × depth %d%s%s, within 5..95",
		c.By.Name, c.Attribute.Name(), c.By.Score(c.Attribute), c.level(), c.Depth,
		event.Term(c.Ease, "for the task"), event.Term(c.Help, "for a herald")))
}

// rollFor asks for a creature's open d100.
func (p *play) rollFor(c *creature.Creature, what string, chance int) int {
	why := dice.Purpose{Who: c.Name, What: what, Needs: int16(chance), Hand: dice.Party, By: int32(c.ID)}
	if c.IsEnemy() {
		why.Hand = dice.Enemy
	}
	return p.roller().Roll(100, why)
}

// makeCheck is one that the GM improvises. Nothing hangs on it until the GM says what does.
func makeCheck(p *play, f *form) func() {
	checkers, attribute, task := f.standing(), read(f, field.Attribute), read(f, field.Hardness)
	unseen, spends, story := readOr(f, field.Secret, false), readOr(f, field.Spends, false), read(f, field.Story)
	if spends && f.Need(p.Fight != nil, "Only in a fight is there an action to spend.") {
		f.anyOf(checkers, p.hasTurn)
	}
	return func() {
		if story != "" {
			p.log.Add(event.Event{Text: story, Tone: event.Story, Public: !unseen})
		}
		what, made := event.A(fmt.Sprint(task, " ", attribute.Name(), " check")), Cue{Kind: CheckMade}
		for _, c := range checkers {
			check := Check{By: c, Attribute: attribute, Ease: Ease(task), Depth: p.Depth()}
			if !p.try(check, what, unseen) && len(checkers) > 1 {
				made.Failed = append(made.Failed, c.ID)
			}
		}
		if len(checkers) > 1 {
			passed := fmt.Sprintf("Passed: %d of %d.", len(checkers)-len(made.Failed), len(checkers))
			p.log.Add(event.Event{Text: passed, Public: !unseen})
		}
		p.cues = append(p.cues, made)
		if spends {
			p.spendOnCheck(checkers)
		}
	}
}

// try rolls a check and tells of it. A secret one's die is the app's.
func (p *play) try(check Check, what string, unseen bool) (passed bool) {
	var face int
	if unseen {
		face = p.roller().Roll(100, dice.Bookkeeping)
	} else {
		face = p.rollFor(check.By, "makes "+what, check.Chance())
	}
	verb, tone := " fails ", event.Bad
	if passed = face <= check.Chance(); passed {
		verb = " passes "
	}
	if passed != check.By.IsEnemy() {
		tone = event.Good
	}
	rolls := []event.Roll{check.roll(face)}
	p.log.Add(event.Event{Text: check.By.The() + verb + what + ".", Tone: tone, Rolls: rolls, Public: !unseen})
	return passed
}

// spendOnCheck takes the checkers' actions. If that was the party's last, the enemy waits to be sent,
// so that what the check has earned can be ruled first.
func (p *play) spendOnCheck(checkers []*creature.Creature) {
	for _, c := range slices.DeleteFunc(checkers, func(c *creature.Creature) bool { return p.hasTurn(c) != nil }) {
		c.Stance.Acted = true
	}
	p.cue(TurnTaken)
	if p.Battle().Next() == nil {
		p.Fight.Paused = p.Fight.Round
	}
}

// hasTurn says why a creature of either side has no turn to come in this round, if it has none.
func (s *State) hasTurn(c *creature.Creature) error {
	if c.IsEnemy() {
		return s.Battle().CanSend(c)
	}
	return s.Battle().CanAct(c)
}
