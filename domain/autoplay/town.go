package autoplay

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
)

// An outing is one trip from town and back.
type outing struct {
	over     bool // the party is in town, and has planned its errands
	homeward bool

	gold, troubles int // as it set out
}

// wantsTown reports whether there is a new trouble, or the gold to do something about an old one.
func (o outing) wantsTown(v view) bool {
	earned := v.Party.Gold - o.gold
	return v.troubles() > o.troubles || v.troubles() > 0 && earned > 100*v.level() || earned > 300+300*v.level()
}

// comeHome plans a visit to town: the dead first, then the shop, then bed.
func (b *Bot) comeHome() {
	b.outing = outing{over: true}
	b.errands = []errand{pray, b.outfit(), lights, b.shopping(), sleep}
}

func (b *Bot) setOut(v view) scene.Offer {
	b.delve.cleared = max(b.delve.cleared, v.Story.Top-1)
	b.outing = outing{gold: v.Party.Gold, troubles: v.troubles()}
	return scene.First(b.delve.journeyDown(v), v.offer(command.EnterDungeon))
}

func pray(v view) scene.Offer {
	if !v.Party.Any(func(m scene.Member) bool { return own(m) && m.Dead() || ailing(m) }) {
		return none
	}
	return in(scene.TempleMenu, func(v view) scene.Offer { return scene.First(v.Town.Prayers...) })(v)
}

func lights(v view) scene.Offer { return v.offer(command.BuyLights).IfAllowed() }

func sleep(v view) scene.Offer {
	switch {
	case !v.Party.Any(func(m scene.Member) bool { return m.Tired() && (m.IsHero() || m.Active) }):
		return none
	case v.Menu != scene.NoMenu:
		return scene.NoMenu.Open()
	}
	return v.Town.Inn.IfAllowed()
}

// A want is a line of the shopping list.
type want struct {
	ware   string // an item or a spell
	stock  int
	holder string // the class that holds the charges of a spell
	spare  bool   // it is bought only with gold beyond the price of a raising
	trial  bool   // it may be used at once, and so be wanted again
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
	counter := in(scene.ShopMenu, func(v view) scene.Offer {
		if o := sell(v); o.Made() {
			return o
		}
		for _, w := range shoppingList(v.level()) {
			o, have := w.onSale(v)
			if o.Made() && have < w.stock && (!w.spare || v.Party.Gold-o.Price >= 60*v.level()) {
				if w.trial {
					trying = w.ware
				}
				return o
			}
			if w.ware == trying {
				break
			}
		}
		return none
	})
	return func(v view) scene.Offer {
		o := counter(v)
		if !o.Made() && trying != "" {
			b.errands = slices.Insert(b.errands, 1, b.outfit(), b.shopping())
		}
		return o
	}
}

// onSale returns the purchase of one more, if it can be had, and how many the party has.
func (w want) onSale(v view) (o scene.Offer, have int) {
	if caster, spell := v.hero(w.holder), content.Spell(w.ware); caster.Alive() {
		charge := v.Shop.Charges.Of(command.BuyCharge, field.Spell.Is(spell))
		return forHero(charge, caster), caster.Hero.Charges.Of(spell)
	}
	for _, ware := range v.Shop.Wares {
		if ware.ID == w.ware {
			return scene.First(ware.Batch, ware.Buy), ware.Held
		}
	}
	return none, 0
}

// castOffs are what the party has no use for once it has been outfitted.
var castOffs = []string{
	"dagger", "short-sword", "leather", "wooden",
	"wolf-tooth", "warding-ring", "toadstone", "waking-bell", "glow-stone", "troll-knuckle",
}

// sell parts with cast-offs, while they fetch enough to be worth the press.
func sell(v view) scene.Offer {
	for _, ware := range v.Shop.Wares {
		if slices.Contains(castOffs, ware.ID) && 40*ware.Sell.Price > v.Party.Gold && v.Party.Gold >= 100 {
			return ware.Sell
		}
	}
	return none
}
