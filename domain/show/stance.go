package show

import (
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
	"chamberlain/domain/sift"
)

// guards offers one fighter's guard of another, or of itself.
func (v viewer) guards(c, ward *creature.Creature) scene.Offer {
	o := v.do(command.Guard, field.Actor.Is(c.ID), field.Who.Is(ward.ID))
	if o.By = c.Name; c != ward {
		o.Subject = ward.Name
	}
	return o
}

// guard offers the actor's guard of the worst hurt hero in front, who may be the actor.
func (t turn) guard() scene.Offer {
	front := t.Party.AppendFront(nil)
	ward := t.neediest(func(c *creature.Creature) bool { return slices.Contains(front, c) })[0]
	return scene.First(t.guards(t.by, ward), t.guards(t.by, t.by))
}

// guarding offers the actor's guard of anyone.
func (t turn) guarding() scene.Offer {
	wards := t.neediest(func(c *creature.Creature) bool { return t.Battle().CanGuard(t.by, c) == nil })
	if len(wards) == 0 {
		return scene.Offer{}
	}
	return t.offer(command.Guard.Of(field.Actor.Is(t.by.ID)), whom(wards))
}

func (v viewer) shift(hero *creature.Creature) scene.Offer {
	other := content.Front
	if hero.Row == content.Front {
		other = content.Back
	}
	return v.do(command.ChangeRow, field.Who.Is(hero.ID), field.Rank.Is(other)).About(hero.Name)
}

func (t turn) shifts() (offers scene.Offers) {
	for _, hero := range t.Party.Living() {
		offers = append(offers, allowed(t.shift(hero))...)
	}
	return offers
}

// parley is in the mouth of the cleverest of the seat's heroes who have yet to act.
func (t turn) parley() scene.Offer {
	speaker := t.by
	for _, c := range sift.Where(t.waiting(), t.seat.Plays) {
		if c.IsHero() && c.Hero.IQ > speaker.Hero.IQ {
			speaker = c
		}
	}
	o := t.do(command.Parley, field.Actor.Is(speaker.ID))
	o.By, o.Chance = speaker.Name, t.Battle().ParleyChance(speaker)
	return o
}

// exploit offers a feat against the turn's target. A sanctuary is for a ward or, if that is nil, for anyone.
func (t turn) exploit(hero *creature.Creature, feat content.Feat, ward *creature.Creature) (o scene.Offer) {
	c := command.Perform.Of(field.Actor.Is(hero.ID), field.Feat.Is(feat))
	switch b := t.Battle(); {
	case combat.Aimed(feat):
		o = t.offer(c.And(field.Target.Is(t.at.ID)))
		if feat == content.Rebuke {
			o.Chance = b.RebukeChance(t.at)
		}
	case feat != content.Sanctuary:
		o = t.offer(c)
	case ward != nil:
		o = t.offer(c.And(field.Who.Is(ward.ID))).About(ward.Name)
	default:
		fighters := b.Fighters()
		o = t.offer(c, whom(t.neediest(func(c *creature.Creature) bool { return slices.Contains(fighters, c) })))
	}
	o.By = hero.Name
	return o
}

// feats offers all those of the seat's heroes.
func (t turn) feats() scene.Offers {
	offers := scene.Offers{}
	for _, hero := range sift.Where(t.Battle().Fighters(), t.seat.Plays) {
		for _, feat := range hero.Feats() {
			offers = append(offers, t.exploit(hero, feat, nil))
		}
	}
	return offers
}

func (t turn) readyFeats() (ready []content.Feat) {
	for _, hero := range sift.Where(t.waiting(), t.seat.Plays) {
		for _, feat := range hero.Feats() {
			at := t.at
			if feat == content.Sanctuary {
				at = hero
			}
			if t.Battle().CanPerform(combat.Exploit{By: hero, Feat: feat, At: at}) == nil {
				ready = append(ready, feat)
			}
		}
	}
	return ready
}
