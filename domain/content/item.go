package content

import "chamberlain/domain/dice"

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
	Power  Power  `yaml:"power,omitempty"` // of a charm
}

// Power is what a charm does for the hero who wears it.
type Power struct {
	Damage       int         `yaml:"damage,omitempty" json:"damage,omitempty"`
	Armour       int         `yaml:"armour,omitempty" json:"armour,omitempty"`
	Regeneration int         `yaml:"regeneration,omitempty" json:"regeneration,omitempty"` // HP a round
	Light        bool        `yaml:"light,omitempty" json:"light,omitempty"`
	Immune       []Condition `yaml:"immune,omitempty" json:"immune,omitempty"`
}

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
)

// Items that the rules name.
const (
	ScrollOfCommand = "command"
	HealingPotion   = "healing-potion"
	Key             = "key"
	ElevatorPass    = "elevator-pass"
	Amulet          = "amulet"
)

// MaxTier is the best tier of weapon or armour.
const MaxTier = 3

// Gear returns the weapon or armour of a tier, or nil for tier 0.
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
