package autoplay

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
)

// outfit is the errand of putting all that the party carries to use.
func (b *Bot) outfit() errand {
	return in(scene.PartyMenu, func(v view) scene.Offer {
		var uses scene.Offers
		for _, ware := range slices.Backward(v.Pack.Wares) { // the best gear is listed last
			uses = append(uses, ware.Use.IfAllowed())
		}
		// Gear is offered only to those who would gain by it.
		return scene.First(uses.Of(command.Equip), train(v, uses), b.fieldChampion(v))
	})
}

// train gives each potion that raises something to the hero who has most use for it.
func train(v view, uses scene.Offers) scene.Offer {
	heroes := v.living()
	slices.SortStableFunc(heroes, func(a, b scene.Member) int { return sturdiness(a) - sturdiness(b) })
	for _, potion := range []string{"dexterity-potion", "strength-potion", "intellect-potion", "vigour-potion"} {
		for _, hero := range heroes {
			drink := forHero(uses.Of(command.Use, field.Item.Is(potion)), hero)
			if drink.Made() && (potion != "intellect-potion" || hero.Class.ID == mage) {
				return drink
			}
		}
	}
	return none
}

// sturdiness ranks a hero by how long it would last. The front row takes the blows.
func sturdiness(hero scene.Member) int {
	if hero.Row == content.Front {
		return hero.MaxHP
	}
	return hero.MaxHP * 3 / 2
}

// fieldChampion makes the sturdiest captive the active one.
func (b *Bot) fieldChampion(v view) (best scene.Offer) {
	b.champion = v.Party.Captive().MaxHP
	for _, m := range v.Party.Members {
		if o := v.Pack.Fielding.Of(command.Field, field.Who.Is(m.ID)); o.Made() && m.MaxHP > b.champion {
			best, b.champion = o, m.MaxHP
		}
	}
	return best
}
