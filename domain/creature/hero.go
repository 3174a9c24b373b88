package creature

import (
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// Bounds on a hero.
const (
	MaxAttribute = 18
	MaxHeroLevel = 20
	BonusPoints  = 5 // shared among a new hero's attributes
)

// Hero is what only a hero has.
type Hero struct {
	Race    string            `json:"race"`
	ST      int               `json:"st"`
	DX      int               `json:"dx"`
	IQ      int               `json:"iq"`
	Favours content.Attribute `json:"favours"` // grows every second level
	Weapon  Gear              `json:"weapon,omitzero"`
	Armour  Gear              `json:"armour,omitzero"`
	Charm   Charm             `json:"charm,omitzero"`
	Charges Charges           `json:"charges,omitzero"`
	Winded  bool              `json:"winded,omitempty"` // has done a feat since the last rest
	Stay    int               `json:"guest,omitempty"`  // fights left before an ally leaves
}

// Gear is a weapon or a suit of armour.
type Gear struct {
	Tier        int  `json:"tier,omitempty"`
	Wear        int  `json:"wear,omitempty"` // rust or corrosion
	Enchantment int  `json:"enchantment,omitempty"`
	Lent        bool `json:"lent,omitempty"` // the guild's, and so never the party's to sell
	// Make is nil for the ordinary gear of its tier. Copies of a hero share it, so it never changes.
	Make *Make `json:"make,omitempty"`
}

// A Make is what sets a weapon or armour apart from the ordinary ones.
type Make struct {
	Item   string        `json:"item"`
	Name   string        `json:"name"`
	Plus   int           `json:"plus,omitempty"` // how much of its enchantment it was made with
	Power  content.Power `json:"power,omitzero"`
	Sturdy bool          `json:"sturdy,omitempty"`
}

// Frail reports whether there is gear, and it can break or dissolve.
func (g *Gear) Frail() bool { return g.Tier > 0 && (g.Make == nil || !g.Make.Sturdy) }

// Item returns the gear's row of the tables, or nil if there is no gear.
func (g *Gear) Item(kind content.ItemKind, pack *content.Pack) *content.Item {
	if g.Make != nil && g.Tier > 0 {
		return pack.Items.Get(g.Make.Item)
	}
	return pack.Gear(kind, g.Tier)
}

// ordinary is the power of gear that has no make.
var ordinary content.Power

func (g *Gear) power() *content.Power {
	if g.Make == nil || g.Tier == 0 {
		return &ordinary
	}
	return &g.Make.Power
}

// Regeneration is the HP that all that a hero wears gives back each round, where magic works.
func (h *Hero) Regeneration() int {
	return h.Charm.Power.Regeneration + h.Weapon.power().Regeneration + h.Armour.power().Regeneration
}

// A Charm is the one magic item that a hero wears.
type Charm struct {
	Item  string        `json:"item"`
	Power content.Power `json:"power"`
}

func (h *Hero) attribute(which content.Attribute) *int {
	switch which {
	case content.ST:
		return &h.ST
	case content.DX:
		return &h.DX
	default:
		return &h.IQ
	}
}

// Attribute returns ST, DX or IQ.
func (h *Hero) Attribute(which content.Attribute) int { return *h.attribute(which) }

// SetAttribute sets ST, DX or IQ, kept within 1..18.
func (h *Hero) SetAttribute(which content.Attribute, score int) {
	*h.attribute(which) = min(max(score, 1), MaxAttribute)
}

// Raise adds to an attribute, and returns how much of it fitted.
func (h *Hero) Raise(which content.Attribute, by int) int {
	before := h.Attribute(which)
	h.SetAttribute(which, before+by)
	return h.Attribute(which) - before
}

// Gear returns the hero's weapon or armour.
func (h *Hero) Gear(kind content.ItemKind) *Gear {
	if kind == content.Weapon {
		return &h.Weapon
	}
	return &h.Armour
}

// Feats lists those that the creature has gained, if it is a hero.
func (c *Creature) Feats() (feats []content.Feat) {
	for _, facts := range content.FeatsOf(c.Kind) {
		if c.IsHero() && facts.Level <= c.Level {
			feats = append(feats, facts.Feat)
		}
	}
	return feats
}

// RollHero makes the race roll of a new hero, who has no class, points or gear yet.
func RollHero(race *content.Race, s *dice.Stream) Creature {
	hp := race.HP + s.Between(0, 6)
	c := Creature{
		Nature: HeroNature, Species: race.Name, Icon: race.Icon, Level: 1, HP: hp, MaxHP: hp, Row: content.Back,
		Hero: Hero{Race: race.ID},
	}
	c.Hero.SetAttribute(content.ST, race.ST+s.Between(0, 4))
	c.Hero.SetAttribute(content.DX, race.DX+s.Between(0, 4))
	c.Hero.SetAttribute(content.IQ, race.IQ+s.Between(0, 4))
	return c
}

// StartingGold rolls what a new hero brings to the purse.
func StartingGold(s *dice.Stream) int { return s.Between(50, 60) }

// Train gives a freshly rolled hero a class.
func (c *Creature) Train(class *content.Class) {
	c.Kind, c.Icon, c.Row = class.ID, class.Icon, class.Row
	c.Species += " " + class.Name
	c.Hero.Favours = class.Favours
	c.Refill(class)
}

// ReadyHero makes a hero at one press: rolled, trained, with points shared sensibly and gear in hand.
func ReadyHero(race *content.Race, class *content.Class, s *dice.Stream) Creature {
	c := RollHero(race, s)
	c.Train(class)
	for range BonusPoints {
		if len(class.Spells) > 0 && c.Hero.IQ < CastingIQ {
			c.Hero.IQ++
		} else {
			c.Hero.grow()
		}
	}
	c.Hero.Weapon.Tier, c.Hero.Armour.Tier = class.Weapon, class.Armour
	return c
}

// grow adds 1 to the favoured attribute or, if that is at its cap, to the next that is not.
func (h *Hero) grow() (content.Attribute, bool) {
	for _, which := range append([]content.Attribute{h.Favours}, content.Attributes...) {
		if h.Raise(which, 1) > 0 {
			return which, true
		}
	}
	return "", false
}

// GearCost is the shop's price for the gear that the hero holds.
func (c *Creature) GearCost(pack *content.Pack) int {
	cost := 0
	for _, kind := range []content.ItemKind{content.Weapon, content.Armour} {
		if item := pack.Gear(kind, c.Hero.Gear(kind).Tier); item != nil {
			cost += item.Price
		}
	}
	return cost
}
