package game

import (
	"cmp"
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// A Follower is someone whom the party is escorting to town.
type Follower struct {
	Name   string           `json:"name"`
	Called string           `json:"called,omitempty"` // inside a sentence
	Icon   string           `json:"icon"`
	Person string           `json:"person,omitempty"` // who it is in the story, if anyone
	Reward int              `json:"reward"`
	Stall  *encounter.Stall `json:"stall,omitempty"`
}

// The returns the follower's name as it stands inside a sentence.
func (f Follower) The() string { return cmp.Or(f.Called, "the "+f.Name) }

func (o outcome) join(e content.Effect) {
	kind := o.stranger
	if kind == nil {
		kind = o.Kind(o.meeting)
	}
	if e.What == content.AsFollower {
		follower := Follower{Name: kind.Name, Called: kind.The(), Icon: kind.Icon, Reward: o.byDepth(e.Amount)}
		if o.stranger == nil {
			follower.Stall, follower.Person = o.meeting.Stall, o.meeting.Band.Person().ID
		}
		o.Followers = with(o.Followers, follower)
		o.log.Tellf(event.Good, "%s will follow the party until it reaches town.", kind.The())
		return
	}
	if i := slices.IndexFunc(o.Party.Heroes, func(c creature.Creature) bool { return c.IsAlly() }); i >= 0 {
		o.Party.Heroes[i].Hero.Stay += e.Amount
		o.log.Tellf(event.Good, "One ally is enough, but %s is heartened, and will stay longer.",
			o.Party.Heroes[i].Name)
		return
	}
	ally := o.peer(dice.Pick(&o.Streams.Play, o.Content.Races), o.Content.Classes[0], &o.Streams.Play)
	if ally.Icon, ally.Hero.Stay = kind.Icon, e.Amount; o.stranger != nil && kind.Proper {
		ally.Name = kind.Name
	}
	o.Party.Enlist(ally)
	o.log.Tellf(event.Good, "%s, %s, joins the party for %s.", ally.Name, event.A(ally.Species),
		event.Count(e.Amount, "fight"))
}

// enlist brings as much of a meeting's band over to the party as it has room for.
func (o outcome) enlist(pact int) {
	var band []creature.Creature
	for _, troop := range o.meeting.Band {
		band = append(band, troop.Raise(o.Content, o.roller())...)
	}
	room := min(len(band), creature.MaxAllies-len(o.Party.Allies))
	o.welcome(band[:room], pact)
	if room < len(band) {
		o.log.Tellf(event.Plain, "A party has %d allies at most, so the rest go their own way.", creature.MaxAllies)
	}
	o.comeToTerms()
}

// welcome makes allies of some foes or vessels, and says so.
func (p *play) welcome(group []creature.Creature, pact int) {
	var allies []*creature.Creature
	for i, joined := 0, p.Party.Ally(group, pact); i < len(joined); i++ {
		allies = append(allies, &joined[i])
	}
	switch {
	case len(allies) == 0:
	case pact == creature.ForGood:
		p.log.Tellf(event.Good, "%s the party.", subject(allies, "joins", "join"))
	default:
		p.log.Tellf(event.Good, "%s the party for %s.", subject(allies, "joins", "join"), event.Count(pact, "fight"))
	}
}

// partWithAllies counts a fight against each ally's stay, and sees off the fallen and those whose stay is over.
func (p *play) partWithAllies() {
	for _, list := range []*[]creature.Creature{&p.Party.Heroes, &p.Party.Allies} {
		var staying []creature.Creature
		for _, c := range *list {
			switch {
			case c.IsAlly() && c.HP == 0:
			case c.Serve():
				p.log.Tellf(event.Story, "%s counts the debt paid, and heads for the surface.", c.The())
			default:
				staying = append(staying, c)
			}
		}
		*list = staying
	}
}

func addAlly(p *play, f *form) func() {
	troop := f.troop(p.Depth())
	f.Check(p.Party.CanAlly(troop.Number))
	return func() { p.welcome(p.seeded(troop).Raise(p.Content, &p.Streams.Prep), creature.ForGood) }
}

// changeSides brings enemies over to the party, and sets its own against it, which may start a fight.
func changeSides(p *play, f *form) func() {
	var comers, leavers []creature.ID
	subjects, allies := f.standing(), 0
	for _, c := range subjects {
		switch {
		case !c.IsEnemy():
			leavers = append(leavers, c.ID)
		case c.Stance.Turncoat:
			comers = append(comers, c.ID)
		default:
			comers, allies = append(comers, c.ID), allies+1
		}
	}
	f.Check(p.Party.CanAlly(allies))
	if slices.ContainsFunc(subjects, standsIn) {
		f.Need(len(leavers) == 0, "Before a fight, one side changes at a time.")
		return p.ruling(f, func() {
			p.upon(subjects, func(b *combat.Battle, c *creature.Creature) { b.WinOver(c.ID) })
		})
	}
	if len(leavers) > 0 {
		f.Need(slices.ContainsFunc(p.Party.Living(), func(c *creature.Creature) bool {
			return !c.IsAlly() && !slices.Contains(leavers, c.ID)
		}), "A party needs one living hero.")
		f.Check(p.canDefect(leavers))
	}
	return p.ruling(f, func() {
		begins := p.Fight == nil
		if begins {
			p.openFight("one of its own", Source{})
		}
		for _, id := range leavers {
			leaver := *p.Party.Member(id)
			p.strikeOff(id)
			must(p.battle().Defect(leaver))
		}
		for _, id := range comers {
			p.battle().WinOver(id)
		}
		if begins {
			p.battle().Begin(combat.Fair)
		}
	})
}

// canDefect tries some of the party's changing sides, on a copy of the fight.
func (s *State) canDefect(leavers []creature.ID) error {
	trial := combat.Battle{Fight: &combat.Fight{}, Party: &creature.Party{}}
	if s.Fight != nil {
		*trial.Fight = s.Fight.Clone()
	}
	for _, id := range leavers {
		if err := trial.Defect(*s.Party.Member(id)); err != nil {
			return err
		}
	}
	return nil
}

// takeBackTurncoats returns the heroes and captives who changed sides, once their fight is over: a player
// needs their hero. One who has outlived the rest saves the party from being lost.
func (p *play) takeBackTurncoats(fight *Fight) {
	for _, c := range fight.Turncoats() {
		switch waits := p.Party.TakeBack(c); {
		case waits:
			p.log.Tellf(event.Plain, "%s waits in town for a place in the party.", c.The())
		case c.IsHero() && c.HP == 0:
			p.log.Tellf(event.Bad, "%s is dead, and the party takes up the body.", c.The())
		default:
			p.log.Tellf(event.Plain, "%s is one of the party again.", c.The())
		}
	}
	if fight.Outcome == combat.Lost && !p.Party.Lost() {
		fight.Outcome = combat.Stopped
	}
}
