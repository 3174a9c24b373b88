package show

import (
	"slices"
	"strconv"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
	"chamberlain/domain/sift"
	"chamberlain/domain/town"
)

// addMenu fills in the menu that the seat has open, if it has anything to show now.
func (v viewer) addMenu(sc *scene.Scene) {
	menu := v.seat.Focus.Menu
	switch {
	case v.Founding && v.InTown() && v.Fight == nil && v.seat.Guest == nil:
		sc.Making, menu = v.seat.Making(v.State), scene.GuildMenu
	case menu == scene.PartyMenu:
		sc.Pack = v.pack()
	case menu == scene.LooseEndsMenu && !v.seat.GM: // whose desk has fuller ones
		sc.LooseEnds = v.looseEnds()
	case menu == scene.BestiaryMenu:
		sc.Bestiary = v.bestiary()
	case menu == scene.EveningMenu:
		sc.Evenings = v.evenings()
	case menu == scene.HandoutsMenu && sc.Story.Handouts > 0:
		for _, h := range v.Held(v.seat.ID) {
			sc.Handouts = append(sc.Handouts, secret.AsGiven(h))
		}
	case menu == scene.SheetMenu && v.Creature(v.seat.Focus.Of) != nil:
		sc.Sheet = v.sheet(v.Creature(v.seat.Focus.Of))
	case menu == scene.ShopMenu && len(v.Stalls()) > 0 && v.Fight == nil:
		sc.Shop = v.shop()
	case menu == scene.TempleMenu && v.InTown():
		sc.Town = v.town()
	case menu == scene.StableMenu && v.InTown():
		sc.Roster = v.roster(v.Party.Captives, v.Party.Stable)
	case menu == scene.GuildMenu && v.InTown():
		sc.Making, sc.Roster = v.seat.Making(v.State), v.roster(v.Party.Heroes, v.Party.Guild)
	case menu == scene.SettingsMenu && (v.seat.GM || v.Rules.AutoGM && v.seat.Guest == nil):
		sc.Settings = scene.Offers{
			v.pacing(), v.offer(command.SetTorches.Of(), scene.Flag(field.CountLight, v.Rules.Torches)),
			v.do(command.SetMode, field.Solo.Is(v.seat.GM)),
		}
		if v.seat.GM {
			sc.Settings = append(sc.Settings, v.offer(command.SetEnemies.Of(),
				scene.Flag(field.EnemiesWait, v.Rules.EnemiesWait),
				scene.Flag(field.HiddenIntents, v.Rules.HiddenIntents), scene.Flag(field.Steadfast, v.Rules.Steadfast)))
		}
	case menu.OfTurn() && v.Fight != nil:
	default:
		menu = scene.NoMenu
	}
	sc.Menu = menu
}

func (v viewer) pacing() scene.Offer {
	pace := scene.Words(field.Pace, v.Rules.Pace)
	if v.Party.Size() < 4 || v.Rules.SmallParty {
		return v.offer(command.SetRules.Of(), pace, scene.Flag(field.SmallParty, v.Rules.SmallParty))
	}
	return v.offer(command.SetRules.Of(field.SmallParty.Is(false)), pace)
}

func (v viewer) ware(item *content.Item) scene.Ware {
	return scene.Ware{Item: item, Held: v.Party.Inventory[item.ID],
		Own: slices.Contains(v.Written.Homebrew.Items, item)}
}

func (v viewer) pack() *scene.Pack {
	pack := &scene.Pack{}
	for _, item := range v.Party.Carried(v.Content) {
		ware := v.ware(item)
		ware.Use = v.using(item)
		pack.Wares = append(pack.Wares, ware)
	}
	for i := range v.Party.Captives {
		pack.Fielding = append(pack.Fielding, v.fielding(&v.Party.Captives[i]))
	}
	if v.seat.GM && v.Rules.Torches {
		pack.Lights = v.offer(command.SetLights.Of(),
			scene.Number(field.Torches, v.Lights.Torches), scene.Number(field.Oil, v.Lights.Oil))
	}
	if v.Fight == nil {
		pack.Spells = v.peaceSpells(content.Heal, content.Cure, content.Milwa)
	}
	return pack
}

// batch is how many of a bulk item are bought, or drunk, at one press.
const batch = 10

// inBulk reports whether a rich party wants an item by the batch: max HP has no cap.
func inBulk(item *content.Item) bool { return item.Raises == "hp" }

// using offers a potion to those whom it would help, and gear to those who would gain by it.
func (v viewer) using(item *content.Item) scene.Offer {
	verb, takers := command.Use, v.drinkers(item)
	if item.Kind != content.Potion {
		gains := func(c *creature.Creature) bool { return c.Gains(item) }
		verb, takers = command.Equip, sift.Where(v.Party.Living(), gains)
	}
	if takers = sift.Where(takers, v.seat.Plays); len(takers) == 0 || v.Fight != nil {
		return scene.Offer{}
	}
	c := verb.Of(field.Item.Is(item.ID))
	if inBulk(item) && v.Party.Inventory[item.ID] >= batch {
		c = c.And(field.Count.Is(batch))
	}
	return v.offer(c, whom(takers))
}

func (v viewer) shop() *scene.Shop {
	shop := &scene.Shop{Torch: v.buying(game.Lights{Torches: 1}), Oil: v.buying(game.Lights{Oil: 1})}
	for _, item := range v.Content.Items {
		ware, it := v.ware(item), field.Item.Is(item.ID)
		ware.Sell = v.do(command.Sell, it).Costing(town.Offer(item)).IfAllowed()
		if price := v.PriceOf(item); price > 0 {
			if ware.Buy = v.do(command.Buy, it).Costing(price); inBulk(item) {
				ware.Batch = v.do(command.Buy, it, field.Count.Is(batch)).Costing(batch * price).IfAllowed()
			}
		} else if !ware.Sell.Made() {
			continue
		}
		if item.Kind != content.Potion {
			ware.Use = v.using(item).IfAllowed()
		}
		shop.Wares = append(shop.Wares, ware)
	}
	if casters := sift.Where(sift.Where(v.Party.Living(), casts), v.seat.Plays); len(casters) > 0 && v.InTown() {
		for _, spell := range content.Spells {
			buy := v.offer(command.BuyCharge.Of(field.Spell.Is(spell.Spell)), whom(casters))
			shop.Charges = append(shop.Charges, buy.Costing(spell.Price))
		}
	}
	return shop
}

func (v viewer) roster(with, waiting []creature.Creature) *scene.Roster {
	list := func(verb command.Verb, creatures []creature.Creature) (list []scene.Listed) {
		for i := range creatures {
			c := &creatures[i]
			offers := scene.Offers{v.do(verb, field.Who.Is(c.ID))}
			if c.IsHero() {
				offers = append(offers, v.do(command.DismissHero, field.Who.Is(c.ID)))
			}
			list = append(list, scene.Listed{Creature: v.creature(c), Offers: offers})
		}
		return list
	}
	return &scene.Roster{With: list(command.Bench, with), Waiting: list(command.Recall, waiting)}
}

// Making offers a seat the next step in making a hero, and a fresh start.
func (seat Seat) Making(s *game.State) *scene.Making {
	v, m := viewer{s, seat}, &scene.Making{Races: s.Content.Races, Classes: s.Content.Classes}
	for _, race := range m.Races {
		m.Offers = append(m.Offers, v.do(command.RollHero, field.Race.Is(race.ID)))
	}
	forEachClass := func(verb command.Verb) {
		for _, class := range m.Classes {
			m.Offers = append(m.Offers, v.do(verb, field.Class.Is(class.ID)))
		}
	}
	draft := s.DraftOf(seat.Seat)
	switch {
	case draft == nil:
		forEachClass(command.HireHero)
		return m
	case draft.Points > 0:
		for _, which := range field.Attribute.Words {
			m.Offers = append(m.Offers, v.do(command.SpendPoint, field.Attribute.Is(which)))
		}
	case !draft.Trained():
		forEachClass(command.ChooseClass)
	default:
		class := m.Classes.Get(draft.Hero.Kind)
		m.Offers = append(m.Offers, v.offer(command.FinishHero.Of(), scene.Text(field.Name, draft.Hero.Name),
			v.tiers(field.Weapon.Is(class.Weapon), content.Weapon),
			v.tiers(field.Armour.Is(class.Armour), content.Armour)))
	}
	m.Draft = &scene.Draft{
		Creature: v.creature(&draft.Hero), Gold: draft.Gold, Points: draft.Points, Trained: draft.Trained(),
		OnLoan: !s.BringsGold(),
	}
	return m
}

// tiers is the choice of a weapon or of armour, each with its price.
func (v viewer) tiers(start field.Value, kind content.ItemKind) scene.Input {
	options := []scene.Option{{Value: "0"}}
	for tier := 1; tier <= content.MaxTier; tier++ {
		item := v.Content.Gear(kind, tier)
		options = append(options, scene.Option{Value: strconv.Itoa(tier), Name: item.Name, Figure: item.Price})
	}
	return scene.Select(start, options)
}
