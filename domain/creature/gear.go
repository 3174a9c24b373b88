package creature

import (
	"fmt"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/refuse"
)

// An Inventory counts the items in the party's pack, by ID.
type Inventory map[string]int

// fitting is how many of n more there is room for beside those held. A count that is past the limit can still fall.
func fitting(held, n int) int { return min(n, max(0, MaxCount-held)) }

// CanStow says why the pack has no room for n more of an item, if it has not.
func (p *Party) CanStow(item *content.Item, n int) error {
	if fitting(p.Inventory[item.ID], n) < n {
		return refuse.Because("The pack holds no more than %d of the %s.", MaxCount, item.Name)
	}
	return nil
}

// Stow adds as many of n of an item to the pack as fit, or takes them out if n is negative.
func (p *Party) Stow(item string, n int) {
	if p.Inventory == nil {
		p.Inventory = Inventory{}
	}
	if p.Inventory[item] += fitting(p.Inventory[item], n); p.Inventory[item] <= 0 {
		delete(p.Inventory, item)
	}
}

// Receive stows what the party is given or finds. It tells of any that has a story, or that there is no room for.
func (p *Party) Receive(pack *content.Pack, log *event.Log, items ...string) {
	for _, id := range items {
		item := pack.Items.Get(id)
		if err := p.CanStow(item, 1); err != nil {
			log.Tellf(event.Plain, "%v One is left behind.", err)
		}
		if p.Inventory[id] == 0 && (item.Proper || item.Kind == content.Valuable || item.Kind == content.DoorKey) {
			log.Tellf(event.Story, "%s: %s", item.Name, item.Text)
		}
		p.Stow(id, 1)
	}
}

// Carried returns the items in the pack, in the order of the table.
func (p *Party) Carried(pack *content.Pack) content.Table[content.Item] {
	return pack.Items.Where(func(item *content.Item) bool { return p.Inventory[item.ID] > 0 })
}

// Power is what all that a creature wears does where the party now stands.
func (p *Party) Power(c *Creature) content.Power {
	magic := p.magic(c)
	if magic.Weapon.Make == nil && magic.Armour.Make == nil {
		return magic.Charm.Power
	}
	return magic.Charm.Power.And(*magic.Weapon.power()).And(*magic.Armour.power())
}

// mundane has no charm and no enchantments.
var mundane Hero

// magic is where a creature's charm and enchantments are read from. Each blow needs one number
// of them, and cannot afford to copy a whole [content.Power].
func (p *Party) magic(c *Creature) *Hero {
	if p.AntiMagic {
		return &mundane
	}
	return &c.Hero
}

// MagicDamage is what powers and an enchanted weapon add to a hero's damage.
func (p *Party) MagicDamage(c *Creature) int {
	magic := p.magic(c)
	return magic.Weapon.Enchantment +
		magic.Charm.Power.Damage + magic.Weapon.power().Damage + magic.Armour.power().Damage
}

// Armour is what a foe's damage is reduced by: tier + ward, less rust, plus magic.
func (p *Party) Armour(c *Creature) int {
	worn, magic := &c.Hero.Armour, p.magic(c)
	return max(0, worn.Tier-worn.Wear) + c.Stance.Ward + magic.Armour.Enchantment +
		magic.Charm.Power.Armour + magic.Weapon.power().Armour + magic.Armour.power().Armour
}

// Regeneration is the HP that a creature regains each round, by a charm or by its nature.
func (p *Party) Regeneration(c *Creature) int {
	hp := p.magic(c).Regeneration()
	if c.Has(content.Regeneration) {
		hp += 1 + c.Level/4
	}
	return hp
}

// AC is what a vessel's move must reach to hit a creature.
func (p *Party) AC(c *Creature) int {
	switch c.Nature {
	case HeroNature:
		return 10 + Modifier(c.Hero.DX) + p.Armour(c)
	case VesselNature:
		return c.Vessel.ACAt(c.Level)
	default:
		return 10 + c.Level/2
	}
}

// Inflict gives a creature a condition, and reports whether it took hold.
func (p *Party) Inflict(c *Creature, condition content.Condition) bool {
	if c.HP == 0 || c.Conditions.Has(condition) || slices.Contains(p.Power(c).Immune, condition) {
		return false
	}
	c.Conditions.Set(condition, true)
	return true
}

// Spoil rusts armour or corrodes a weapon by 1, and reports whether there was anything to spoil.
func (c *Creature) Spoil(kind content.ItemKind) bool {
	gear := c.Hero.Gear(kind)
	if gear.Tier == 0 || kind == content.Armour && gear.Wear >= gear.Tier {
		return false
	}
	gear.Wear++
	return true
}

// Equip moves a weapon, armour or charm from the pack to a hero. What it replaces goes into the pack. Ordinary
// gear loses any enchantment there, and is not kept if it is rusted, corroded or lent; gear with a make keeps all.
func (p *Party) Equip(hero *Creature, item *content.Item, pack *content.Pack) {
	p.Stow(item.ID, -1)
	gear := p.unpack(item, pack)
	p.Unequip(hero, item.Kind, pack)
	if item.Kind == content.Charm {
		hero.Hero.Charm = Charm{Item: item.ID, Power: item.Power}
		return
	}
	*hero.Hero.Gear(item.Kind) = gear
}

// unpack returns a weapon or armour as it was when it was last put away, or else as it was made.
func (p *Party) unpack(item *content.Item, pack *content.Pack) (gear Gear) {
	if at := slices.IndexFunc(p.Scarred, func(g Gear) bool { return g.Make.Item == item.ID }); at >= 0 {
		gear, p.Scarred = p.Scarred[at], slices.Concat(p.Scarred[:at], p.Scarred[at+1:])
	}
	return gear.remade(item, pack)
}

// remade returns the gear as its item now is, with what play has done to it.
func (g Gear) remade(item *content.Item, pack *content.Pack) Gear {
	if g.Make != nil {
		g.Enchantment = max(0, g.Enchantment-g.Make.Plus)
	}
	g.Tier, g.Enchantment, g.Make = item.Tier, g.Enchantment+item.Plus, nil
	if item != pack.Gear(item.Kind, item.Tier) || item.Plus > 0 || item.Sturdy || !item.Power.None() {
		g.Make = &Make{Item: item.ID, Name: item.Name, Plus: item.Plus, Power: item.Power, Sturdy: item.Sturdy}
	}
	return g
}

// Refit brings what the heroes wear up to date with a change to the tables, which must still have it all.
func (p *Party) Refit(pack *content.Pack) {
	for _, heroes := range [][]Creature{p.Heroes, p.Guild} {
		for i := range heroes {
			h := &heroes[i].Hero
			if charm := pack.Items.Get(h.Charm.Item); charm != nil {
				h.Charm.Power = charm.Power
			}
			for _, gear := range []*Gear{&h.Weapon, &h.Armour} {
				if gear.Make != nil && gear.Tier > 0 {
					*gear = gear.remade(pack.Items.Get(gear.Make.Item), pack)
				}
			}
		}
	}
}

// Unequip takes off a hero's weapon, armour or charm, as [Party.Equip] does.
func (p *Party) Unequip(hero *Creature, kind content.ItemKind, pack *content.Pack) {
	if item := hero.Hero.Keepsake(kind, pack); item != nil {
		p.Stow(item.ID, 1)
	}
	if kind == content.Charm {
		hero.Hero.Charm = Charm{}
		return
	}
	gear := hero.Hero.Gear(kind)
	if gear.Make != nil && gear.Tier > 0 && (gear.Wear > 0 || gear.Enchantment != gear.Make.Plus) {
		p.Scarred = append(slices.Clip(p.Scarred), *gear)
	}
	*gear = Gear{}
}

// Keepsake returns what the pack would gain if the hero took off a weapon, armour or charm, or nil.
func (h *Hero) Keepsake(kind content.ItemKind, pack *content.Pack) *content.Item {
	if kind == content.Charm {
		return pack.Items.Get(h.Charm.Item)
	}
	if gear := h.Gear(kind); gear.Make != nil || gear.Wear == 0 && !gear.Lent {
		return gear.Item(kind, pack)
	}
	return nil
}

// Bears reports whether an item is in the pack, or on a hero of the party.
func (p *Party) Bears(item string) bool {
	return p.Inventory[item] > 0 || slices.ContainsFunc(p.Heroes, func(c Creature) bool {
		return c.Hero.Wears(item) != ""
	})
}

// Wears returns the slot in which the hero has a charm, or gear with a make. It is empty if there is none.
func (h *Hero) Wears(item string) content.ItemKind {
	is := func(g Gear) bool { return g.Make != nil && g.Tier > 0 && g.Make.Item == item }
	switch {
	case is(h.Weapon):
		return content.Weapon
	case is(h.Armour):
		return content.Armour
	case h.Charm.Item == item:
		return content.Charm
	}
	return ""
}

// Rearm hands the best spare weapon to each living hero who has none. An ally would leave with it.
func (p *Party) Rearm(pack *content.Pack, log *event.Log) {
	for _, hero := range p.Living() {
		if hero.IsAlly() {
			continue
		}
		for tier := content.MaxTier; tier > 0 && hero.Hero.Weapon.Tier == 0; tier-- {
			if spare := pack.Gear(content.Weapon, tier); p.Inventory[spare.ID] > 0 {
				p.Equip(hero, spare, pack)
				log.Tellf(event.Plain, "%s takes %s from the pack.", hero.Name, event.A(spare.Name))
			}
		}
	}
}

// CanDrink says why a potion would be wasted on a creature, if it would.
func (p *Party) CanDrink(c *Creature, potion *content.Item) error {
	switch {
	case potion.Kind != content.Potion:
		return refuse.Because("%s is not something to drink.", potion.Name)
	case p.Inventory[potion.ID] == 0:
		return refuse.Because("The pack holds no %s.", potion.Name)
	case c.IsEnemy():
		return refuse.Reason("Potions are for the party, not its enemies.")
	case c.IsHero() && c.HP == 0:
		return refuse.Because("%s is dead.", c.Name)
	case potion.Raises != "" && !c.IsHero():
		return refuse.Reason("Only a hero can drink that.")
	case potion.Raises == "hp":
		return nil
	case potion.Raises != "" && c.Hero.Attribute(content.Attribute(potion.Raises)) < MaxAttribute:
		return nil
	case potion.Heals > 0 && c.HP < c.MaxHP, potion.Cures && c.Conditions.Curable():
		return nil
	}
	return refuse.Because("It would do nothing for %s.", c.The())
}

// Drink spends a potion that [Party.CanDrink] allows. log may be nil.
func (p *Party) Drink(c *Creature, potion *content.Item, r dice.Roller, log *event.Log) {
	p.Stow(potion.ID, -1)
	var gains []string
	var rolls []event.Roll
	if healed := c.Heal(potion.Heals); healed > 0 {
		gains = append(gains, fmt.Sprintf("regains %d HP", healed))
	}
	if potion.Cures && c.Conditions.Curable() {
		c.Conditions.Cure()
		gains = append(gains, "is cured")
	}
	if potion.Raises != "" {
		by := r.Roll(3, dice.Purpose{Who: c.Name, What: "drinks a potion", Hand: dice.Party, By: int32(c.ID)})
		rolls = append(rolls, event.Face(3, by, ""))
		if potion.Raises == "hp" {
			c.MaxHP, c.HP = c.MaxHP+by, c.HP+by
			gains = append(gains, fmt.Sprintf("gains %d max HP", by))
		} else {
			by = c.Hero.Raise(content.Attribute(potion.Raises), by)
			gains = append(gains, fmt.Sprintf("gains %d %s", by, content.Attribute(potion.Raises).Name()))
		}
	}
	if log != nil {
		text := fmt.Sprintf("%s drinks %s, and %s.", c.The(), potion.One(), event.List(gains))
		log.Tell(event.Good, text, rolls...)
	}
}
