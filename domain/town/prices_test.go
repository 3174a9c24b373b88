package town_test

import (
	"testing"

	"chamberlain/domain/creature"
	"chamberlain/domain/encounter"
	"chamberlain/domain/town"
)

func TestPrices(t *testing.T) {
	hero := func(level, hp int) creature.Creature {
		return creature.Creature{Nature: creature.HeroNature, Level: level, HP: hp}
	}
	heroes := []creature.Creature{hero(1, 5), hero(4, 5), hero(3, 0)}
	scroll := pack.Items.Get("command")
	for what, price := range map[string]struct{ got, want int }{
		"a scroll in town":          {town.Price(scroll, town.Shop(pack)), 25},
		"a scroll at 70%":           {town.Price(scroll, encounter.Stall{Percent: 70}), 17},
		"an offer for a scroll":     {town.Offer(scroll), 12},
		"beds for the living":       {town.BedPrice(&creature.Party{Heroes: heroes, Gold: 99}), 14},
		"beds for a poor party":     {town.BedPrice(&creature.Party{Heroes: heroes, Gold: 3}), 3},
		"a cure":                    {town.TemplePrice(&heroes[1]), 10},
		"raising a hero of level 3": {town.TemplePrice(&heroes[2]), 200},
		"a recruit of level 4":      {town.RecruitPrice(&heroes[1]), 160},
	} {
		if price.got != price.want {
			t.Errorf("%s: got %d, want %d", what, price.got, price.want)
		}
	}
}
