package creature

import (
	"slices"

	"chamberlain/domain/refuse"
)

// MaxAllies is how many foes and vessels can fight for a party of their own will.
const MaxAllies = 6

// ForGood is the pact of an ally that stays until it falls or is sent away.
const ForGood = -1

// CanAlly says why the party has no room for n more allies, if it has not.
func (p *Party) CanAlly(n int) error {
	if room := MaxAllies - len(p.Allies); n > room {
		return refuse.Because("A party has %d allies at most, and has room for %d.", MaxAllies, room)
	}
	return nil
}

// Ally brings foes or vessels over to the party as they are, and returns them there.
// Those that have no name of their own are numbered.
func (p *Party) Ally(group []Creature, pact int) []Creature {
	for _, c := range group {
		taken := func(other Creature) bool { return other.Name == c.Name }
		lettered := c.Tag.Group != "" // which means nothing outside its fight
		if c.Person == "" && (lettered || slices.ContainsFunc(p.Allies, taken) || c.Common && len(group) > 1) {
			for n, free := 1, false; !free; n++ {
				c.CallByTag(Tag{Number: n})
				free = !slices.ContainsFunc(p.Allies, taken)
			}
		}
		c.ID, c.Pact, c.Stance = p.NewID(), pact, Stance{Acted: c.Stance.Acted}
		p.Allies = append(p.Allies, c)
	}
	return p.Allies[len(p.Allies)-len(group):]
}

// TakeBack returns a hero or a captive to the party, and reports whether it must wait in town for want of room.
func (p *Party) TakeBack(c Creature) (waits bool) {
	c.Stance, c.Spared = Stance{Acted: c.Stance.Acted}, false
	switch {
	case !c.IsHero():
		if waits = p.Keep(c); !waits && p.Active == 0 {
			p.Active = c.ID
		}
	case c.IsAlly() || p.Size() < MaxHeroes:
		p.Enlist(c)
		slices.SortStableFunc(p.Heroes, func(a, b Creature) int { return int(a.ID - b.ID) })
	default:
		p.Guild, waits = append(p.Guild, c), true
	}
	return waits
}

// Serve counts a fight against an ally's stay, and reports whether that was its last.
func (c *Creature) Serve() (done bool) {
	stay := &c.Pact
	if c.IsHero() {
		stay = &c.Hero.Stay
	}
	if *stay > 1 {
		*stay--
		return false
	}
	return *stay == 1
}
