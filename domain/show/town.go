package show

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/creature"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
	"chamberlain/domain/town"
)

func (v viewer) town() *scene.Town {
	t := &scene.Town{Inn: v.beds(), Rumour: v.do(command.HearRumour), Board: v.board()}
	for c := range v.Party.Members() {
		if c.IsHero() && c.HP == 0 || c.Conditions.Curable() {
			t.Prayers = append(t.Prayers, v.do(command.Pray, field.Who.Is(c.ID)).Costing(town.TemplePrice(c)))
		}
	}
	return t
}

func (v viewer) board() *scene.Board {
	board := &scene.Board{Leads: v.leads()}
	board.Errands = slices.DeleteFunc(v.errands(), func(e scene.Errand) bool { return e.Paid || e.Lapsed })
	for i := range board.Errands { // it has no map to turn to
		board.Errands[i].Site.Open = scene.Offer{}
	}
	for i := range board.Leads {
		board.Leads[i].Site.Open = scene.Offer{}
	}
	for depth := v.Site().First; depth <= v.Tally.Deepest; depth++ {
		if known := v.Known[depth]; known != nil && !known.Blank() {
			board.Levels = append(board.Levels, scene.Stratum{
				Depth: depth, Name: v.Levels[depth].Name, Place: v.placeAt(depth), Chambers: len(known.Found),
			})
		}
	}
	return board
}

func (v viewer) beds() scene.Offer { return v.do(command.Sleep).Costing(town.BedPrice(&v.Party)) }

// waysOut offers the dungeon and the road, and a new party the other starter vessels.
func (v viewer) waysOut() scene.Offers {
	ways := append(v.restocking(), v.downward(v.Site().First)...)
	ways = append(ways, v.do(command.EnterDungeon), v.do(command.TakeRoad))
	for _, kind := range v.Starters() {
		o := v.do(command.ChooseStarter, field.Vessel.Is(kind.ID))
		o.Subject, o.Icon = kind.Name, kind.Icon
		ways = append(ways, allowed(o)...)
	}
	return ways
}

func (v viewer) road() *scene.Road {
	switch leg := v.Place.Road; {
	case leg.Sighting == town.Merchant:
		return &scene.Road{Sighting: scene.Merchant}
	case leg.Sighting == town.Tavern:
		return v.tavern(leg.Recruit)
	case len(leg.Team) == 0:
		return &scene.Road{}
	default:
		road := &scene.Road{Sighting: scene.WildVessel, Offers: scene.Offers{v.do(command.StartFight)}}
		if leg.Sighting == town.Summoner {
			road.Sighting, road.Size, road.Purse = scene.Summoner, len(leg.Team), leg.Purse
			return road
		}
		road.Icon, road.Team = leg.Team[0].Icon(v.Content), leg.Team.Describe(v.Content)
		if leg.Sighting == town.Monster {
			road.Sighting = scene.Monster
		}
		return road
	}
}

func (v viewer) tavern(recruit *creature.Creature) *scene.Road {
	stake := scene.Number(field.Stake, min(10, max(v.Party.Gold, 1)))
	road := &scene.Road{
		Sighting: scene.Tavern,
		Offers:   scene.Offers{v.beds(), v.do(command.HearRumour), v.offer(command.Gamble.Of(), stake)},
	}
	if recruit != nil {
		road.Recruit = new(v.creature(recruit))
		road.Offers = append(road.Offers, v.do(command.Recruit).About(recruit.Name).Costing(town.RecruitPrice(recruit)))
	}
	return road
}

// onRoad offers the ways on and back. Only a GM can take the party past a summoner.
func (v viewer) onRoad() scene.Offers {
	if v.Threatened() && !v.seat.GM {
		return nil
	}
	return slices.Concat(scene.Offers{v.do(command.TakeRoad)}, v.tending(), scene.Offers{v.do(command.LeaveRoad)})
}
