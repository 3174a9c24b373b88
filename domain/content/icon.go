package content

// The icons of what the game makes by itself, or is given with none.
const (
	CreatureIcon = "monster-grasp"
	StrangerIcon = "person"
	FeatureIcon  = "stone-tablet"
	TraceIcon    = "footprint"
)

var itemIcons = map[ItemKind]string{
	Weapon: "sparkling-sabre", Armour: "breastplate", Charm: "gem-pendant", Potion: "potion-ball", Valuable: "gems",
	DoorKey: "skeleton-key", Lever: "lever", Scroll: "tied-scroll", Tool: "swap-bag",
}

// Icon pictures an item of the kind that was given none.
func (k ItemKind) Icon() string { return itemIcons[k] }
