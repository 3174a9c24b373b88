package combat

import (
	"cmp"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
	"chamberlain/domain/refuse"
)

const errAlone = refuse.Reason("A champion stands alone.")

// canStandInLine says why a fighter cannot spend its action on its place among the others, if it cannot.
func (b *Battle) canStandInLine(c *creature.Creature) error {
	if b.Duel != nil {
		return errAlone
	}
	return b.CanAct(c)
}

// CanGuard says why a fighter cannot guard another, or itself, if it cannot.
func (b *Battle) CanGuard(c, ward *creature.Creature) error {
	switch err := b.canStandInLine(c); {
	case err != nil:
		return err
	case !c.IsHero() && c != ward && (!c.IsCaptive() || c.Knack() != content.Bulwark):
		return refuseFor(c, "can guard nobody else")
	case b.fighter(ward.ID) == nil:
		return refuseFor(ward, "is not standing in the fight")
	case c != ward && b.Shield(ward) != ward:
		return refuseFor(ward, "is guarded already")
	}
	return nil
}

// Guard spends a fighter's action on taking the blows that are aimed at a ward. Until the round ends, any blow
// deals the guard half.
func (b *Battle) Guard(c, ward *creature.Creature) error {
	if err := b.CanGuard(c, ward); err != nil {
		return err
	}
	if c.Stance.Round.Guards = ward.ID; c == ward {
		b.say(event.Plain, "braces", c, nil)
	} else {
		b.say(event.Plain, "stands-guard", c, ward)
	}
	b.spend(c)
	return nil
}

// EveryoneBraces plays out the round, with each fighter who has yet to act guarding itself. It is not for a duel.
func (b *Battle) EveryoneBraces() {
	b.say(event.Plain, "all-brace", nil, nil)
	for c := b.Next(); c != nil; c = b.Next() {
		c.Stance.Round.Guards, c.Stance.Acted = c.ID, true
	}
	b.playOn()
}

// Shield returns whoever takes a blow that is aimed at a fighter: its guard, or else itself.
func (b *Battle) Shield(mark *creature.Creature) *creature.Creature {
	guards := func(c *creature.Creature) bool {
		ward := c.Stance.Round.Guards
		return (ward == mark.ID || ward == creature.Everyone) && c != mark && c.HP > 0 && free(c)
	}
	for i, line := 0, b.line(); i < len(line); i++ {
		if guards(&line[i]) {
			return &line[i]
		}
	}
	if c := b.sentIn(); c != nil && guards(c) {
		return c
	}
	return mark
}

// intercept is [Battle.Shield] as the blow falls. Nobody needs to step in front of a sanctuary.
func (b *Battle) intercept(mark *creature.Creature) *creature.Creature {
	guard := b.Shield(mark)
	if guard == mark || mark.Stance.Round.Sheltered {
		return mark
	}
	b.say(event.Plain, "intercepts", guard, mark)
	return guard
}

// sheltered reports whether a sanctuary turns an enemy away from its mark, and tells of it.
func (b *Battle) sheltered(enemy, mark *creature.Creature) bool {
	if mark.Stance.Round.Sheltered {
		b.say(event.Good, "turned-away", enemy, mark)
	}
	return mark.Stance.Round.Sheltered
}

// CanShift says why a hero cannot spend an action on changing rows, if they cannot.
func (b *Battle) CanShift(hero *creature.Creature) error {
	err := b.canStandInLine(hero)
	if front := b.Party.AppendFront(nil); hero.Row == content.Front && len(front) == 1 {
		return cmp.Or(err, refuseFor(hero, "is the last in the front row"))
	}
	return err
}

// Shift spends the action of a hero who has changed rows. Blows that can no longer reach them are aimed afresh,
// unless they are the GM's orders.
func (b *Battle) Shift(hero *creature.Creature) {
	for i := range b.Enemies {
		stance := &b.Enemies[i].Stance
		blow := stance.Intent.Do == creature.Strike || stance.Intent.Do == creature.Crush
		if blow && stance.Intent.At == hero.ID && hero.Row == content.Back && stance.Grudge != hero.ID {
			stance.Intent.At = 0
		}
	}
	hero.Stance.Acted = true
	b.Advance()
}
