// Package town is the rules of town and of the road: what things cost, and what each leg brings.
package town

import (
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/encounter"
)

// Shop returns the stall of the town's shop.
func Shop(pack *content.Pack) encounter.Stall {
	stall := encounter.Stall{Percent: 100}
	for _, item := range pack.Items {
		if item.Shop {
			stall.Items = append(stall.Items, item.ID)
		}
	}
	return stall
}

// Price is what a stall asks for an item.
func Price(item *content.Item, stall encounter.Stall) int { return item.Price * stall.Percent / 100 }

// Offer is what any buyer pays for an item: half its price.
func Offer(item *content.Item) int { return item.Price / 2 }

// BedPrice is what a night costs the party: its price, or the whole purse if that is less.
func BedPrice(party *creature.Party) int {
	price := 0
	for _, hero := range party.Living() {
		price += 2 + 2*hero.Level
	}
	return min(price, party.Gold)
}

// TemplePrice is what the temple asks to raise a dead hero, or else to cure someone.
func TemplePrice(c *creature.Creature) int {
	if c.IsHero() && c.HP == 0 {
		return 50 + 50*c.Level
	}
	return 10
}

// RecruitPrice is what a tavern's recruit asks to join.
func RecruitPrice(hero *creature.Creature) int { return 40 * hero.Level }
