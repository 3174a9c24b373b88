package game

import (
	"cmp"
	"slices"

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
	Reward int              `json:"reward"`
	Stall  *encounter.Stall `json:"stall,omitempty"`
}

// The returns the follower's name as it stands inside a sentence.
func (f Follower) The() string { return cmp.Or(f.Called, "the "+f.Name) }

func (o outcome) join(e content.Effect) {
	kind := o.Kind(o.meeting)
	if e.What == "follower" {
		o.Followers = with(o.Followers, Follower{
			Name: kind.Name, Called: kind.The(), Icon: kind.Icon,
			Reward: e.Amount * o.chamber.Depth, Stall: o.meeting.Stall,
		})
		o.log.Tellf(event.Good, "%s will follow the party until it reaches town.", kind.The())
		return
	}
	if i := slices.IndexFunc(o.Party.Heroes, func(c creature.Creature) bool { return c.IsAlly() }); i >= 0 {
		o.Party.Heroes[i].Hero.Stay += e.Amount
		o.log.Tellf(event.Good, "One ally is enough, but %s is heartened, and will stay longer.", o.Party.Heroes[i].Name)
		return
	}
	ally := o.peer(dice.Pick(&o.Streams.Play, o.Content.Races), o.Content.Classes[0], &o.Streams.Play)
	ally.Icon, ally.Hero.Stay = kind.Icon, e.Amount
	o.Party.Enlist(ally)
	o.log.Tellf(event.Good, "%s, %s, joins the party for %s.", ally.Name, event.A(ally.Species), event.Count(e.Amount, "fight"))
}

// partWithAllies counts a fight against each ally's stay, and sees off those whose stay is over.
func (p *play) partWithAllies() {
	p.Party.Heroes = slices.DeleteFunc(p.Party.Heroes, func(ally creature.Creature) bool {
		if ally.Hero.Stay == 1 && ally.HP > 0 {
			p.log.Tellf(event.Story, "%s counts the debt paid, shakes hands all round, and heads for the surface.", ally.Name)
		}
		return ally.Hero.Stay == 1 || ally.IsAlly() && ally.HP == 0
	})
	for i := range p.Party.Heroes {
		if ally := &p.Party.Heroes[i].Hero; ally.Stay > 1 {
			ally.Stay--
		}
	}
}
