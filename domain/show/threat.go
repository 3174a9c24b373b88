package show

import (
	"cmp"
	"math"
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/field"
	"chamberlain/domain/odds"
	"chamberlain/domain/scene"
	"chamberlain/domain/sift"
)

// threat returns the enemy whose intent the seat should answer now, or nil, and how many there are to answer. It is
// the seat's own target if that is one, and otherwise the one that could do most harm.
func (t turn) threat() (*scene.Threat, int) {
	b := t.Battle()
	threats := b.Threats()
	if len(threats) == 0 || !t.readsIntents() {
		return nil, 0
	}
	if t.seat.Focus.Target != t.at.ID.String() || !slices.Contains(threats, t.at) {
		harm := func(c *creature.Creature) int { return t.intent(c, c.Stance.Intent).Harm.Most }
		t.at = slices.MaxFunc(threats, func(a, b *creature.Creature) int { return harm(a) - harm(b) })
	}
	r := reply{turn: t, mark: t.Party.Member(t.at.Stance.Intent.At), own: sift.Where(t.waiting(), t.seat.Plays)}
	return &scene.Threat{Enemy: t.enemy(t.at), Answers: r.answers(), Deadly: b.Deadly(t.at)}, len(threats)
}

// A reply is a turn against an enemy whose intent is grave.
type reply struct {
	turn
	mark *creature.Creature   // of the intent, or nil
	own  []*creature.Creature // the seat's fighters who have yet to act
}

func (r reply) answers() (answers []scene.Answer) {
	add := func(way scene.Remedy, offers ...scene.Offer) {
		for _, o := range allowed(offers...) {
			answers = append(answers, scene.Answer{Offer: o, Way: way})
		}
	}
	switch tactic := r.at.Stance.Intent.Do; tactic {
	case creature.Reel:
		add(scene.Presses, r.feat(content.Backstab), r.onslaught())
	case creature.Riposte:
		add(scene.Shuns, r.elsewhere())
		add(scene.Shields, r.bracing())
	case creature.Sweep:
		add(scene.Spoils, r.spoilers()...)
		add(scene.Shields, r.feat(content.Challenge))
		if r.seat.Guest == nil || slices.Contains(r.Battle().Swept(), r.by) {
			add(scene.Shields, r.bracing())
		}
	case creature.Crush:
		add(scene.Spoils, r.spoilers()...)
		if r.mark == nil {
			break
		}
		add(scene.Shields, r.feat(content.Sanctuary), r.guard())
		if r.mark.IsHero() && r.mark.Row == content.Front && r.at.Stance.Grudge != r.mark.ID {
			add(scene.Evades, r.shift(r.mark))
		}
	default:
		add(scene.Spoils, r.spoilers()...)
		if r.mark != nil {
			add(scene.Shields, r.feat(content.Sanctuary))
		}
	}
	return answers
}

// feat offers one in the hands of whoever has it ready.
func (r reply) feat(feat content.Feat) scene.Offer {
	for _, hero := range r.own {
		if slices.Contains(hero.Feats(), feat) {
			if o := r.exploit(hero, feat, r.mark); o.Allowed() {
				return o
			}
		}
	}
	return scene.Offer{}
}

// spoilers offers the best of the ways that cannot fail, and then the likeliest of those that can.
func (r reply) spoilers() scene.Offers {
	sure := scene.First(r.feat(content.Feint), r.feat(content.Bash))
	if combat.Sleeps(r.at) {
		sure = scene.First(sure, r.feat(content.Slumber))
	}
	if r.at.Stance.Intent.Do.Conjured() {
		sure = scene.First(r.feat(content.Counterspell), sure)
	}
	sure.Chance = 100
	tries := slices.DeleteFunc(allowed(r.onslaught(), r.backstab(), r.bolt()), func(o scene.Offer) bool {
		return o.Chance == 0
	})
	slices.SortStableFunc(tries, func(a, b scene.Offer) int { return b.Chance - a.Chance })
	return append(scene.Offers{sure}, tries[:min(len(tries), 2)]...)
}

// needed is the damage that would stop the enemy, as far as the seat can tell.
func (r reply) needed() int {
	if r.seat.Vague {
		return combat.Poise(r.at)
	}
	return min(combat.Poise(r.at), r.at.HP)
}

// inPercent keeps a chance that is neither nil nor sure from being rounded to either.
func inPercent(chance float64) int {
	const doubt = 1e-9
	if chance < doubt || chance > 1-doubt {
		return int(math.Round(100 * chance))
	}
	return min(max(int(math.Round(100*chance)), 1), 99)
}

// onslaught has all who can reach the enemy attack it. A guest can speak only for one fighter.
func (r reply) onslaught() scene.Offer {
	attackers := sift.Where(r.own, func(c *creature.Creature) bool { return r.Fight.Reaches(c, r.at) })
	if len(attackers) == 0 {
		return scene.Offer{}
	}
	c := r.of(command.EveryoneFights)
	if r.seat.Guest != nil || r.Fight.Duel != nil {
		attackers, r.by = attackers[:1], attackers[0]
		c = r.of(command.Fight)
		if r.by.IsVessel() {
			c = c.And(field.Move.Is(r.likeliestAttack().Move))
		}
	}
	var attacks []combat.Attack
	for _, attacker := range attackers {
		attacks = append(attacks, turn{r.viewer, attacker, r.at}.likeliestAttack())
	}
	o := r.offer(c).About(r.at.Name)
	o.By, o.Chance = r.by.Name, inPercent(odds.Spoil(r.Battle(), r.needed(), attacks...))
	return o
}

func (r reply) backstab() scene.Offer {
	o := r.feat(content.Backstab)
	if o.Made() {
		stab := combat.Attack{By: r.Creature(field.Actor.In(o.Args)), At: r.at, Doubled: true}
		o.Chance = inPercent(odds.Spoil(r.Battle(), r.needed(), stab))
	}
	return o
}

// bolt offers the spell that is likeliest to hit hard enough, and the lesser if either would.
func (r reply) bolt() (best scene.Offer) {
	for _, o := range r.bolts() {
		cast := combat.Cast{By: r.Creature(field.Actor.In(o.Args)), Spell: field.Spell.In(o.Args)}
		if o.Kill, o.Chance = 0, inPercent(odds.SpellSpoil(cast, r.needed())); o.Chance >= best.Chance {
			best = o
		}
	}
	return best
}

// guard is by whoever would have most HP left. If that is nobody else, the mark braces.
func (r reply) guard() scene.Offer {
	able := sift.Where(r.own, func(c *creature.Creature) bool { return r.Battle().CanGuard(c, r.mark) == nil })
	if len(able) == 0 {
		return scene.Offer{}
	}
	return r.guards(slices.MaxFunc(able, func(a, b *creature.Creature) int { return a.HP - b.HP }), r.mark)
}

func (r reply) bracing() scene.Offer {
	if r.seat.Guest != nil {
		return r.guards(r.by, r.by)
	}
	return r.do(command.EveryoneBraces)
}

// elsewhere has the actor attack the weakest other enemy within reach. A whole round of attacks would not do: once
// the others had fallen, the rest would go to the one that waits for them.
func (r reply) elsewhere() scene.Offer {
	others := sift.Where(r.Battle().StandingEnemies(), func(c *creature.Creature) bool {
		return c != r.at && r.Fight.Reaches(r.by, c)
	})
	if len(others) == 0 {
		return scene.Offer{}
	}
	if r.at = others[0]; !r.seat.Vague {
		r.at = slices.MinFunc(others, func(a, b *creature.Creature) int { return cmp.Compare(a.HP, b.HP) })
	}
	o := r.attacks()[0].About(r.at.Name)
	o.By = r.by.Name
	return o
}
