package tale

import (
	"cmp"

	"chamberlain/domain/adventure"
	"chamberlain/domain/dice"
	"chamberlain/domain/lore"
	"chamberlain/domain/sift"
)

// mostFactions is how many a story founds.
const mostFactions = 3

func (t *Teller) faction(side lore.Side) *adventure.Faction {
	return cmp.Or(t.Factions.Where(func(f *adventure.Faction) bool { return f.Side == string(side) })...)
}

// found adds a faction, which wants nothing until it has a rival.
func (t *Teller) found(kind lore.Faction) *adventure.Faction {
	f := &adventure.Faction{ID: t.NewID(adventure.FactionKind), Name: kind.Name, Side: string(kind.Side)}
	t.Factions[f.ID] = f
	return f
}

// adversary returns whoever leads the masters, or nil.
func (t *Teller) adversary() *adventure.Person {
	if masters := t.faction(lore.Masters); masters != nil {
		return t.People[masters.Leader]
	}
	return nil
}

// foe is how the adversary is spoken of. A themed site knows the name before that level is made.
func (t *Teller) foe() adventure.Notes {
	if boss := t.Story.Site.Boss(t.Tables, t.Story.Site.Last); boss != nil {
		return adventure.Notes(boss.The())
	}
	if foe := t.adversary(); foe != nil {
		return link(adventure.PersonKind, foe.ID)
	}
	return ""
}

// enrol puts the people that the dice have made in the factions of their sides, and gives each faction a leader, a
// rival and something to want of it.
func (t *Teller) enrol() {
	var loose []occupant
	for _, c := range t.Housed {
		loose = append(loose, sift.Where(t.occupants(c), func(o occupant) bool {
			return o.rolled() && o.person.Faction == ""
		})...)
	}
	for _, side := range []lore.Side{lore.Masters, lore.Locals, lore.Incomers, lore.Tenants} {
		members := sift.Where(loose, func(o occupant) bool { return o.side() == side })
		faction := t.faction(side)
		// Beasts make a poor faction, and are one only if there would be a single side without them.
		wanted := len(t.Factions) < mostFactions && (side != lore.Tenants || len(t.Factions) < 2)
		if faction == nil && wanted && len(members) > 0 {
			faction = t.found(dice.Pick(t.s, t.lore.FactionsOf(side)))
		}
		for i := 0; faction != nil && i < len(members); i++ {
			amend(t.People, members[i].person.ID, func(p *adventure.Person) { p.Faction = faction.ID })
		}
	}
	factions := t.Factions.Where(func(f *adventure.Faction) bool { return f.Side != "" })
	for i, f := range factions {
		if t.People[f.Leader] == nil {
			leader := t.leaderOf(f)
			amend(t.Factions, f.ID, func(f *adventure.Faction) { f.Leader = leader })
		}
		if rival := factions[(i+1)%len(factions)]; f.Wants == "" && rival != f {
			t.covet(f, rival)
		}
	}
}

func (o occupant) side() lore.Side {
	if o.folk.Side == "" && o.Hostile() {
		return lore.Tenants
	}
	return o.folk.Side
}

// leaderOf returns the master of the last level for the masters, and for the rest the deepest member who can talk.
func (t *Teller) leaderOf(f *adventure.Faction) (leader string) {
	site := t.Story.Site
	for _, c := range t.Housed {
		for _, o := range t.occupants(c) {
			switch {
			case o.person == nil || o.person.Faction != f.ID:
			case f.Side == string(lore.Masters):
				if o.reigns() && (!site.Themed || c.Depth == site.Last) {
					leader = o.person.ID
				}
			case leader == "" || o.folk.Talks:
				leader = o.person.ID
			}
		}
	}
	return leader
}

// covet has a faction want what its lore says of a rival, if there is an adversary for that to speak of.
func (t *Teller) covet(f, rival *adventure.Faction) {
	b := blanks{"rival": link(adventure.FactionKind, rival.ID), "foe": t.foe()}
	if wants := t.lore.WantsOf(f.Name); wants != "" && b.suit(wants) {
		told := t.fill(wants, b)
		amend(t.Factions, f.ID, func(f *adventure.Faction) { f.Rival, f.Wants = rival.ID, told })
	}
}
