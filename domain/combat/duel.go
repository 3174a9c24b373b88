package combat

import (
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
)

// A Duel is a fight on the road: one enemy at a time, and one action a round for the party.
type Duel struct {
	Champion creature.ID         `json:"champion"`
	Reserve  []creature.Creature `json:"reserve,omitempty"` // a summoner's vessels, still to come
	// FreeUntil is the round in which a change of champion costs nothing: the first, or the one after a fall.
	FreeUntil int `json:"free_until,omitempty"`
}

// fieldChampion sends in the active captive, else another, else a hero.
func (b *Battle) fieldChampion() *creature.Creature {
	b.Party.FieldSomeone()
	champion := b.Party.ActiveCaptive()
	if champion == nil || champion.HP == 0 {
		champion = b.Party.Living()[0]
	}
	b.Duel.Champion, b.Duel.FreeUntil = champion.ID, b.Round+1
	return champion
}

// FreeChange reports whether changing the champion now would cost no action.
func (f *Fight) FreeChange() bool { return f.Duel != nil && f.Round <= f.Duel.FreeUntil }

func (b *Battle) changeChampion(incoming *creature.Creature) {
	incoming.Stance.Acted = !b.FreeChange()
	b.Duel.Champion, b.Duel.FreeUntil = incoming.ID, 0
	if incoming.IsCaptive() {
		b.Party.Active = incoming.ID
	}
}

// keepDuelGoing replaces whoever has fallen. Once the party has spent its action, a newcomer on
// either side waits for the next round; one that comes in before then plays this one.
func (b *Battle) keepDuelGoing() {
	champion := b.Party.Member(b.Duel.Champion)
	spent := champion != nil && champion.Stance.Acted
	if champion == nil || champion.HP == 0 {
		champion = b.fieldChampion()
		champion.Stance.Acted = spent
		if !spent {
			b.Duel.FreeUntil = max(b.Round, 1)
		}
		b.say(event.Plain, "steps-in", champion, nil)
	}
	if len(b.Duel.Reserve) > 0 && !anyStanding(b.Enemies) {
		next := b.Duel.Reserve[0]
		next.Stance.Acted = spent
		b.Duel.Reserve = b.Duel.Reserve[1:]
		b.enrol([]creature.Creature{next}, groupLetters[0])
		b.say(event.Plain, "called-out", &b.Enemies[len(b.Enemies)-1], nil)
	}
}
