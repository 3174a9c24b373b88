package encounter

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
)

// Survivors returns the enemies that a fight with the band has left standing, wounds and all, whether
// or not they were of the band. Each group is one troop. A kind that the tables have lost cannot stay.
func (b Band) Survivors(pack *content.Pack, enemies []creature.Creature) Band {
	var left Band
	for _, enemy := range enemies {
		troop := troopOf(&enemy)
		if !enemy.Standing() || !troop.listed(pack) {
			continue
		}
		at := slices.IndexFunc(left, func(t Troop) bool {
			return t.alike(troop) && t.Veterans[0].Stance.Group == enemy.Stance.Group
		})
		if at < 0 {
			troop.Stranger = !slices.ContainsFunc(b, func(t Troop) bool { return t.alike(troop) && !t.Stranger })
			at, left = len(left), append(left, troop)
		}
		enemy.Stance.Acted = false
		left[at].Number, left[at].Veterans = left[at].Number+1, append(left[at].Veterans, enemy)
	}
	if len(b) > 0 && !slices.ContainsFunc(left, b[0].alike) {
		for i := range left {
			left[i].Stranger = true
		}
	}
	return left
}

// Fought returns those who were in a fight to its end or to theirs, and not those whom the GM took out of it.
func Fought(pack *content.Pack, enemies []creature.Creature) Band {
	var band Band
	for _, enemy := range enemies {
		if troop := troopOf(&enemy); enemy.Stance.Fate != creature.Removed && troop.listed(pack) {
			troop.Number = 1
			band = append(band, troop)
		}
	}
	return band
}

func troopOf(enemy *creature.Creature) Troop {
	return Troop{Kind: enemy.Kind, Vessel: enemy.IsVessel(), Level: enemy.Level}
}

// Rested returns the band as a party that has fled will find it again.
func (b Band) Rested() Band {
	rested := slices.Clone(b)
	for i := range rested {
		rested[i].Rested = true
	}
	return rested
}

// Strangers reports whether those whom a band was known by are gone, leaving only their followers or
// those who joined its fights.
func (b Band) Strangers() bool {
	return len(b) > 0 && !slices.ContainsFunc(b, func(t Troop) bool { return !t.Stranger })
}

func (t Troop) alike(other Troop) bool { return t.Kind == other.Kind && t.Vessel == other.Vessel }

func (t Troop) listed(pack *content.Pack) bool {
	if t.Vessel {
		return pack.Vessels.Get(t.Kind) != nil
	}
	return pack.Foes.Get(t.Kind) != nil
}

// rally brings the veterans back. Once they have rested, foes reroll their vitality and vessels are whole.
func (t Troop) rally(pack *content.Pack, r dice.Roller) []creature.Creature {
	group := slices.Clone(t.Veterans)
	if !t.Rested {
		return group
	}
	for i := range group {
		c := &group[i]
		if c.IsFoe() {
			*c = creature.NewFoe(pack.Foes.Get(t.Kind), c.Level, r)
			continue
		}
		c.HP, c.Conditions, c.Stance = c.MaxHP, creature.Conditions{}, creature.Stance{}
		c.Vessel.RestorePP()
		c.TeachEnemy(c.Caster.Spells)
	}
	return group
}

// byLevel splits veterans into troops of one, since those who stand together need not share a level.
func (b Band) byLevel() Band {
	var split Band
	for _, t := range b {
		if len(t.Veterans) == 0 {
			split = append(split, t)
		}
		for _, c := range t.Veterans {
			split = append(split, Troop{Kind: t.Kind, Vessel: t.Vessel, Number: 1, Level: c.Level})
		}
	}
	return split
}
