package field

import (
	"fmt"
	"maps"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

func line(name, label string) Text { return Text{&Key{name, label}, Line, 400} }

// long has room for a list or a table, which a pack may have made far longer than a sentence.
func long(name, label string) Text { return Text{&Key{name, label}, Prose, 40_000} }

// Any row of homebrew. The forms of rows show the labels that their refusals use.
var (
	Shelf       = key("table")
	Entry       = key("entry")
	Description = prose(&Key{"text", "Description"})
	Proper      = Flag{&Key{"proper", "The name is of"}, "no", "yes"}
)

// A foe.
var (
	Likeness  = &Key{"icon", "Pictured as"}
	Levels    = line("levels", "Level")
	GroupSize = line("number", "Number in a group")
	Depths    = line("depths", "Wanders at depths")
	Traits    = line("traits", "Traits")
	Spells    = line("spells", "Spells")
	Summons   = line("summons", "Summons")
	Verbs     = long("verbs", "How it hits")
	Stats     = prose(&Key{"stats", "Stat line"})
	// Mind has a word for every mind, so that a form which leaves it out can be told from one that clears it.
	Mind       = word("mind", Speaks, content.Beast, content.Mindless)
	Implacable = Flag{&Key{"implacable", "As a wanderer it is"}, "no", "yes"}
)

// A boss. A form that leaves the first out keeps the foe as it was.
var (
	BossHP      = Number{&Key{"boss-hp", "A boss's HP"}, 1, MaxHP.Most}
	BossCharges = Number{&Key{"boss-charges", "Spells that it can cast"}, 0, creature.MaxCount}
	BossSummons = Number{&Key{"boss-summons", "Times that it can summon"}, 0, 9}
	BossForce   = Number{&Key{"boss-force", "Force of a wound-up blow"}, 0, content.MaxForce}
	BossPattern = line("boss-pattern", "Its pattern, round by round")
	Drops       = []*Key{{"drop-1", "It drops"}, {"drop-2", "And"}}
	Falls       = prose(&Key{"falls", "Read aloud when it dies"})
)

// An item.
var (
	ItemKind = word("kind", content.Weapon, content.Armour, content.Charm, content.Potion, content.Valuable,
		content.DoorKey, content.Lever, content.Scroll, content.Tool)
	Price        = Number{&Key{"price", "Worth, in gold"}, 0, content.MaxPrice}
	InShop       = Flag{&Key{"shop", "Sold in town"}, "no", "yes"}
	Tier         = Number{key("tier"), 1, content.MaxTier}
	Plus         = bonus("plus", "Enchantment")
	Sturdy       = Flag{&Key{"sturdy", "It can be destroyed"}, "no", "yes"}
	MoreDamage   = bonus("more-damage", "More damage")
	MoreArmour   = bonus("more-armour", "More armour")
	Regeneration = bonus("regeneration", "HP back each round")
	Light        = Flag{&Key{"light", "Lights the dark"}, "no", "yes"}
	Immune       = line("immune", "Its bearer cannot be")
	Heals        = Number{&Key{"heals", "HP restored"}, 0, MaxHP.Most}
	Cures        = Flag{&Key{"cures", "Ends poison and paralysis"}, "no", "yes"}
	Raises       = Word[string]{&Key{"raises", "Raises by 1 to 3, for good"}, []string{"", "st", "dx", "iq", "hp"}}
)

func bonus(name, label string) Number { return Number{&Key{name, label}, 0, content.MaxBonus} }

// Speaks is a form's word for [content.Speaking], which a pack writes as nothing.
const Speaks content.Mind = "speaks"

// A vessel.
var (
	Primary = word("primary", content.Abilities[:]...)
	HitDie  = Number{key("hit-die"), 4, 20}
	Tenths  = Number{&Key{"tenths", "× in tenths"}, 10, 50}
	Moves   = each(content.MoveSlots[:], func(i int, slot content.MoveSlot) MoveFields {
		move := fmt.Sprint("move-", i+1)
		part := func(name string) *Key { return &Key{move + "-" + name, fmt.Sprint("Level ", slot.Level, " ", name)} }
		return MoveFields{
			name(&Key{move, fmt.Sprint("Move of level ", slot.Level)}), Text{part("dice"), Line, Levels.Most},
			Word[content.Ability]{part("ability"), Primary.Words},
			Word[content.Rider]{part("rider"),
				append([]content.Rider{""}, slices.Sorted(maps.Keys(content.Riders))...)},
		}
	})
)

// MoveFields are those of one of a vessel's moves.
type MoveFields struct {
	Name, Dice Text
	Ability    Word[content.Ability]
	Rider      Word[content.Rider]
}

// A trap.
var (
	Strikes  = word("strikes", content.OneHero, content.FrontRow, content.WholeParty)
	Damage   = line("damage", "Damage")
	Inflicts = Word[content.Condition]{
		&Key{"inflicts", "Leaves them"}, []content.Condition{"", content.Poisoned, content.Asleep, content.Paralysed},
	}
	Mischief = Word[content.Mischief]{
		&Key{"mischief", "And it"}, []content.Mischief{"", content.Teleports, content.Rusts, content.Corrodes},
	}
	Triggers = long("triggers", "What sets it off")
	Springs  = long("springs", "Read aloud when it springs")
)

// An encounter, and a roll table.
var (
	Behaviour = prose(&Key{"text", "How it behaves"})
	Where     = line("where", "Types of chamber")
	Want      = Text{&Key{"want", "It wants"}, Line, Description.Most}
	Lead      = &Key{"foe", "In a fight it is"}
	LeadSize  = line("number", "How many")
	Above     = Number{&Key{"above", "Levels above depth"}, 0, 5}
	Sights    = long("sights", "Read aloud on meeting")
	Choices   = long("choices", "Choices")
	Rows      = long("rows", "Rows")
	// SameChoices says that a form which has no [Choices] does not mean that there are none.
	SameChoices = yesNo("same-choices")
)

// HomebrewFields are those of the forms of every table.
var HomebrewFields = append(
	slices.Concat(each(Moves, func(_ int, m MoveFields) []Field {
		return []Field{m.Name, m.Dice, m.Ability, m.Rider}
	})...),
	Shelf, Entry, Name, Description, Proper, Levels, GroupSize, Depths, Rank, Traits, Spells, Summons, Verbs,
	Mind, Implacable, Primary, HitDie, Tenths, Strikes, Damage, Inflicts, Mischief, Triggers, Springs,
	Behaviour, Disposition, Where, Want, Lead, LeadSize, Above, Sights, Choices, SameChoices, Rows,
	BossHP, BossCharges, BossSummons, BossForce, BossPattern, Drops[0], Drops[1], Falls,
	ItemKind, Price, InShop, Tier, Plus, Sturdy, MoreDamage, MoreArmour, Regeneration, Light, Immune, Heals, Cures,
	Raises, Likeness, Stats,
)
