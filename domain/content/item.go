package content

import (
	"slices"
	"strings"

	"chamberlain/domain/dice"
	"chamberlain/domain/event"
)

// An Item is something that the party's pack can hold.
type Item struct {
	Entry `yaml:",inline"`
	Kind  ItemKind `yaml:"kind"`
	Price int      `yaml:"price,omitempty"` // what it is worth; none if nobody will buy it
	Shop  bool     `yaml:"shop,omitempty"`  // the town's shop stocks it
	Tier  int      `yaml:"tier,omitempty"`  // of a weapon or armour
	DC    int      `yaml:"dc,omitempty"`    // what a scroll adds to the capture DC
	Sure  bool     `yaml:"sure,omitempty"`  // a scroll that always binds
	Heals int      `yaml:"heals,omitempty"` // HP that a potion restores
	Cures bool     `yaml:"cures,omitempty"` // a potion that ends poison and paralysis
	// Raises names what a potion raises by 1..3: an attribute, or "hp" for max HP.
	Raises string `yaml:"raises,omitempty"`
	Power  Power  `yaml:"power,omitempty"`  // of a charm, a weapon or armour
	Plus   int    `yaml:"plus,omitempty"`   // the enchantment that a weapon or armour is made with
	Sturdy bool   `yaml:"sturdy,omitempty"` // a weapon that never breaks, or armour that never dissolves
	Proper bool   `yaml:"proper,omitempty"` // its name takes no "a" or "the"
}

// One names one of the item as a sentence would. Armour is not counted, and there is only one of what has no price.
func (i *Item) One() string {
	switch {
	case i.Proper, i.Kind == Armour, strings.Contains(i.Name, "'s "):
		return event.The(i.Name, true)
	case i.Storied():
		return i.The()
	}
	return event.A(i.Name)
}

// The names the item as a sentence would, once it is known which is meant.
func (i *Item) The() string { return event.The(i.Name, i.Proper) }

// Opens reports whether doors can be made for the item.
func (i *Item) Opens() bool { return i.Kind == DoorKey || i.Kind == Lever }

// Storied reports whether the item is one that a story may hang on, which nobody would buy.
func (i *Item) Storied() bool { return i.Price == 0 && i.Kind != Scroll }

// Worn reports whether a hero wears or wields the item.
func (i *Item) Worn() bool { return i.Kind == Charm || i.Kind == Weapon || i.Kind == Armour }

// Power is what an item does for the hero who wears or wields it.
type Power struct {
	Damage       int         `yaml:"damage,omitempty" json:"damage,omitempty"`
	Armour       int         `yaml:"armour,omitempty" json:"armour,omitempty"`
	Regeneration int         `yaml:"regeneration,omitempty" json:"regeneration,omitempty"` // HP a round
	Light        bool        `yaml:"light,omitempty" json:"light,omitempty"`
	Immune       []Condition `yaml:"immune,omitempty" json:"immune,omitempty"`
}

// And returns what two powers do together.
func (p Power) And(other Power) Power {
	return Power{
		Damage: p.Damage + other.Damage, Armour: p.Armour + other.Armour,
		Regeneration: p.Regeneration + other.Regeneration, Light: p.Light || other.Light,
		Immune: slices.Concat(p.Immune, other.Immune),
	}
}

// None reports whether the power does nothing.
func (p Power) None() bool {
	return p.Damage == 0 && p.Armour == 0 && p.Regeneration == 0 && !p.Light && len(p.Immune) == 0
}

// MaxBonus bounds an item's enchantment, and each number of its power.
const MaxBonus = 9

// An ItemKind says which rules apply to an item.
type ItemKind string

// The kinds of item.
const (
	Weapon ItemKind = "weapon"
	Armour ItemKind = "armour"
	Scroll ItemKind = "scroll"
	Potion ItemKind = "potion"
	Charm  ItemKind = "charm"
	Tool   ItemKind = "tool" // works by being carried

	Valuable ItemKind = "valuable" // is only worth its price
	DoorKey  ItemKind = "key"      // opens the doors that were made for it
	Lever    ItemKind = "lever"    // does the same from where it stands, and is never carried
)

// Items that the rules name.
const (
	ScrollOfCommand = "command"
	HealingPotion   = "healing-potion"
	Key             = "key"
	ElevatorPass    = "elevator-pass"
)

// MaxTier is the best tier of weapon or armour.
const MaxTier = 3

// Gear returns the ordinary weapon or armour of a tier, or nil for tier 0. Homebrew comes after it in the table.
func (p *Pack) Gear(kind ItemKind, tier int) *Item {
	for _, item := range p.Items {
		if item.Kind == kind && item.Tier == tier {
			return item
		}
	}
	return nil
}

// ItemsOf returns the items of one kind.
func (p *Pack) ItemsOf(kind ItemKind) Table[Item] {
	return p.Items.Where(func(item *Item) bool { return item.Kind == kind })
}

// A Grade is one of the five grades of treasure. The table lists them from junk to legendary.
type Grade struct {
	Entry  `yaml:",inline"`
	Gold   dice.Span `yaml:"gold"`   // multiplied by the depth
	Finds  dice.Span `yaml:"finds"`  // how many items
	Items  []string  `yaml:"items"`  // IDs to draw from; a repeat makes one likelier
	Curios []string  `yaml:"curios"` // what the gold's worth looks like
}
