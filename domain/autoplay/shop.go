package autoplay

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/scene"
)

// A want is a line of the shopping list.
type want struct {
	ware   string // an item or a spell
	stock  int
	holder class // who holds the charges of a spell
	spare  bool  // it is bought only with gold beyond the price of a raising
	trial  bool  // it may be used at once, and so be wanted again
}

// shoppingList is what a party of a level likes to carry, the most needed first. Only the party menu
// says who would gain by armour or a potion, so one left in the pack means that nobody would.
func shoppingList(level int) []want {
	return []want{
		{ware: "broadsword", stock: 1, trial: true},
		{ware: "chain-mail", stock: 1, trial: true},
		{ware: "broadsword", stock: 3 + level/2},
		{ware: "healing-potion", stock: 1 + level/3, spare: true},
		{ware: "teleport", stock: min(level/2, 2), holder: mage, spare: true},
		{ware: "weaken", stock: min(level/5, 1), holder: mage, spare: true},
		{ware: "dexterity-potion", stock: 3, spare: true, trial: true},
		{ware: "strength-potion", stock: 3, spare: true, trial: true},
		{ware: "intellect-potion", stock: 1, spare: true, trial: true},
		{ware: "subjugation", stock: 2, spare: true},
		{ware: "lightning", stock: level / 2, holder: mage, spare: true},
		{ware: "heal", stock: level / 2, holder: priest, spare: true},
		{ware: "vigour-potion", stock: 60, spare: true, trial: true},
	}
}

// shopping goes back and forth between the counter and the pack until it buys nothing more to try.
func (b *Bot) shopping() errand {
	var trying string // bought, and yet to be handed out
	counter := in(shopMenu, func(v view) *scene.Action {
		if a := sell(v); a != nil {
			return a
		}
		for _, w := range shoppingList(v.level()) {
			if a := w.buy(v); a != nil {
				if w.trial {
					trying = w.ware
				}
				return a
			}
			if w.ware == trying {
				break
			}
		}
		return nil
	})
	return func(v view) *scene.Action {
		a := counter(v)
		if a == nil && trying != "" {
			b.errands = slices.Insert(b.errands, 1, b.outfit(), b.shopping())
		}
		return a
	}
}

// buy returns the purchase of one more, if one is wanted and the purse can bear it.
func (w want) buy(v view) *scene.Action {
	a, have := w.onSale(v)
	if a == nil || have >= w.stock || w.spare && v.gold()-price(a) < 60*v.level() {
		return nil
	}
	return a
}

func (w want) onSale(v view) (a *scene.Action, have int) {
	if w.holder != "" {
		charge := v.offerOf(command.BuyCharge, "spell", w.ware)
		caster, alive := v.hero(w.holder)
		if charge == nil || !alive {
			return nil, 0
		}
		if id, have, can := optionFor(charge, caster); can {
			return filled(charge, "who", id), have
		}
		return nil, 0
	}
	for _, row := range v.rows() {
		if a := actionOf(row, command.Buy); a != nil && a.Get("item") == w.ware {
			return a, count(row)
		}
	}
	return nil, 0
}

// castOffs are what the party has no use for once it has been outfitted.
var castOffs = []string{
	"dagger", "short-sword", "leather", "wooden",
	"wolf-tooth", "warding-ring", "toadstone", "waking-bell", "glow-stone", "troll-knuckle",
}

// sell parts with cast-offs, while they fetch enough to be worth the press.
func sell(v view) *scene.Action {
	a, _ := first(v.all(command.Sell), func(a *scene.Action) bool {
		return slices.Contains(castOffs, a.Get("item")) && 40*price(a) > v.gold() && v.gold() >= 100
	})
	return a
}
