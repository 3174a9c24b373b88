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

// Receive stows what the party is given or finds, and tells of any that it has no room for.
func (p *Party) Receive(pack *content.Pack, log *event.Log, items ...string) {
	for _, id := range items {
		if err := p.CanStow(pack.Items.Get(id), 1); err != nil {
			log.Tellf(event.Plain, "%v One is left behind.", err)
		}
		p.Stow(id, 1)
	}
}

// Carried returns the items in the pack, in the order of the table.
func (p *Party) Carried(pack *content.Pack) content.Table[content.Item] {
	return pack.Items.Where(func(item *content.Item) bool { return p.Inventory[item.ID] > 0 })
}

// Power is what a creature's charm does where the party now stands.
func (p *Party) Power(c *Creature) content.Power { return p.magic(c).Charm.Power }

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

// MagicDamage is what a charm and an enchanted weapon add to a hero's damage.
func (p *Party) MagicDamage(c *Creature) int {
	magic := p.magic(c)
	return magic.Charm.Power.Damage + magic.Weapon.Enchantment
}

// Armour is what a foe's damage is reduced by: tier + ward, less rust, plus magic.
func (p *Party) Armour(c *Creature) int {
	worn, magic := &c.Hero.Armour, p.magic(c)
	return max(0, worn.Tier-worn.Wear) + c.Stance.Ward + magic.Charm.Power.Armour + magic.Armour.Enchantment
}

// Regeneration is the HP that a creature regains each round, by a charm or by its nature.
func (p *Party) Regeneration(c *Creature) int {
	hp := p.magic(c).Charm.Power.Regeneration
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

// Equip moves a weapon, armour or charm from the pack to a hero. What it replaces goes into the
// pack and loses any enchantment; gear that is rusted, corroded or lent is not kept.
func (p *Party) Equip(hero *Creature, item *content.Item, pack *content.Pack) {
	p.Stow(item.ID, -1)
	p.Unequip(hero, item.Kind, pack)
	if item.Kind == content.Charm {
		hero.Hero.Charm = Charm{Item: item.ID, Power: item.Power}
		return
	}
	*hero.Hero.Gear(item.Kind) = Gear{Tier: item.Tier}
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
	*hero.Hero.Gear(kind) = Gear{}
}

// Keepsake returns what the pack would gain if the hero took off a weapon, armour or charm, or nil.
func (h *Hero) Keepsake(kind content.ItemKind, pack *content.Pack) *content.Item {
	if kind == content.Charm {
		return pack.Items.Get(h.Charm.Item)
	}
	if gear := h.Gear(kind); gear.Wear == 0 && !gear.Lent {
		return pack.Gear(kind, gear.Tier)
	}
	return nil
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
		text := fmt.Sprintf("%s drinks %s, and %s.", c.The(), event.A(potion.Name), event.List(gains))
		log.Tell(event.Good, text, rolls...)
	}
}
