package town

import (
	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
)

// A Sighting is what lies ahead on a leg of the road.
type Sighting string

// The sightings.
const (
	Merchant Sighting = "merchant"
	Tavern   Sighting = "tavern"
	Monster  Sighting = "monster"
	Vessel   Sighting = "vessel"
	Summoner Sighting = "summoner"
)

// RoadDie is the die that a leg is rolled on.
const RoadDie = 1000

// SightingOf reads the road's die.
func SightingOf(face int) Sighting {
	switch {
	case face <= 100:
		return Merchant
	case face <= 150:
		return Tavern
	case face <= 155:
		return Monster
	case face <= 700:
		return Vessel
	}
	return Summoner
}

// A Leg is one stretch of the road.
type Leg struct {
	Face     int              `json:"face"`
	Sighting Sighting         `json:"sighting"`
	Team     encounter.Band   `json:"team,omitempty"`  // vessels to duel, in turn
	Purse    int              `json:"purse,omitempty"` // what a beaten summoner pays
	Stall    *encounter.Stall `json:"stall,omitempty"`

	Recruit  *creature.Creature `json:"recruit,omitempty"`
	Rumoured bool               `json:"rumoured,omitempty"`
}

// Muster sets a battle up as a duel against the leg's team, which must not be empty.
func (l *Leg) Muster(b *combat.Battle) {
	l.Team[:1].Muster(b)
	b.Enemies[0].Stance.Owned = l.Sighting == Summoner
	b.Duel = &combat.Duel{}
	for _, troop := range l.Team[1:] {
		vessel := troop.Raise(b.Content, b.Dice)[0]
		vessel.Stance.Owned = true
		b.Duel.Reserve = append(b.Duel.Reserve, vessel)
	}
}

// A Standing is how far a party has come, which sets the level of what it meets.
type Standing struct {
	BestVessel int // the level of its best vessel, or 0
	Deepest    int // the deepest depth that it has reached
}

// StandingOf measures a party.
func StandingOf(party *creature.Party, deepest int) Standing {
	standing := Standing{Deepest: deepest}
	for _, c := range party.Captives {
		if c.IsVessel() {
			standing.BestVessel = max(standing.BestVessel, c.Level)
		}
	}
	return standing
}

func (st Standing) rollLevel(s *dice.Stream) int {
	return min(max(max(st.BestVessel, 1)+s.Between(-1, 3), 1), creature.MaxVesselLevel, 5*st.Deepest+5)
}

// RollLeg makes a leg's one roll with r, and settles its details with s.
func RollLeg(pack *content.Pack, standing Standing, r dice.Roller, s *dice.Stream) Leg {
	leg := Leg{Face: r.Roll(RoadDie, dice.Purpose{Who: "The GM", What: "rolls for the road", Hand: dice.Table})}
	leg.Sighting = SightingOf(leg.Face)
	kinds := pack.Vessels.Where(func(v *content.Vessel) bool { return v.Monster() == (leg.Sighting == Monster) })
	vessels := 0
	switch leg.Sighting {
	case Merchant:
		leg.Stall = rollStall(pack, s)
	case Monster, Vessel:
		vessels = 1
	case Summoner:
		vessels = s.Between(1, min(creature.MaxCaptives, 2+standing.rollLevel(s)/8))
	}
	for range vessels {
		troop := encounter.VesselTroop(dice.Pick(s, kinds).ID, standing.rollLevel(s), s)
		leg.Team = append(leg.Team, troop)
		if leg.Sighting == Summoner {
			leg.Purse += 15 + 5*troop.Level
		}
	}
	return leg
}

// rollStall stocks a travelling merchant with some of the shop's goods, and one that the shop lacks.
func rollStall(pack *content.Pack, s *dice.Stream) *encounter.Stall {
	rare := pack.Items.Where(func(item *content.Item) bool { return item.Price > 0 && !item.Shop })
	wares := dice.Shuffled(s, Shop(pack).Items)[:7]
	return &encounter.Stall{Items: append(wares, dice.Pick(s, rare).ID), Percent: 10 * s.Between(9, 11)}
}
