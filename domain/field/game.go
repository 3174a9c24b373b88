package field

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

type pack = *content.Pack

func items(p pack) content.Table[content.Item] { return p.Items }

// Rows of the tables.
var (
	Item      = Row[content.Item]{key("item"), items}
	Scroll    = Row[content.Item]{key("scroll"), items}
	Race      = Row[content.Race]{key("race"), func(p pack) content.Table[content.Race] { return p.Races }}
	Class     = Row[content.Class]{key("class"), func(p pack) content.Table[content.Class] { return p.Classes }}
	Vessel    = Row[content.Vessel]{key("vessel"), func(p pack) content.Table[content.Vessel] { return p.Vessels }}
	Trap      = Row[content.Trap]{key("trap"), func(p pack) content.Table[content.Trap] { return p.Traps }}
	Enemy     = Row[content.Foe]{key("kind"), func(p pack) content.Table[content.Foe] { return p.Foes }}
	Encounter = Row[content.Encounter]{
		key("encounter"), func(p pack) content.Table[content.Encounter] { return p.Encounters },
	}
	ChamberType = Row[content.ChamberType]{
		key("type"), func(p pack) content.Table[content.ChamberType] { return p.Chambers },
	}
)

const (
	// None is the [Trap] or the [Enemy] that removes what a tile holds.
	None = "none"
	// VesselPrefix marks a vessel's ID as an [Enemy], where a foe's could also stand: there is a Dragon of each.
	VesselPrefix = "vessel:"
)

// What the party does.
var (
	Who       = Creature{key("who")}
	Actor     = Creature{key("actor")}
	Target    = Creature{key("target")}
	Move      = Number{key("move"), combat.Struggle, len(content.MoveSlots) - 1}
	Count     = Number{key("count"), 1, creature.MaxCount}
	Stake     = Number{key("stake"), 1, 100}
	Weapon    = Number{key("weapon"), 0, content.MaxTier}
	Armour    = Number{key("armour"), 0, content.MaxTier}
	Floor     = Number{key("depth"), 0, content.MaxDepth} // 0 is town
	Choice    = key("choice")
	Name      = name(key("name"))
	Answer    = name(key("answer"))
	Slot      = word("slot", content.Weapon, content.Armour, content.Charm)
	Rank      = word("row", content.Front, content.Back)
	Attribute = word("attribute", content.Attributes...)
	Spell     = word("spell", each(content.Spells[:], func(_ int, s content.SpellFacts) content.Spell {
		return s.Spell
	})...)
	Feat = word("feat", each(content.Feats[:], func(_ int, f content.FeatFacts) content.Feat { return f.Feat })...)
)

// How the game is played.
var (
	Solo       = Flag{key("mode"), "table", "solo"}
	Pace       = word("pace", encounter.Paces...)
	SmallParty = yesNo("small-party")
)

// A ChamberPart is one that can be rerolled apart. An encounter and a trap have verbs of their own.
type ChamberPart string

// The parts of a chamber.
const (
	PlanPart     ChamberPart = "plan"
	NamePart     ChamberPart = "name"
	TextPart     ChamberPart = "description"
	NotesPart    ChamberPart = "notes"
	TreasurePart ChamberPart = "treasure"
	PuzzlePart   ChamberPart = "puzzle"
)

// What the GM prepares.
var (
	Chamber     = key("chamber")
	Depth       = Number{key("depth"), 1, content.MaxDepth}
	Part        = word("part", PlanPart, NamePart, TextPart, NotesPart, TreasurePart, PuzzlePart)
	ReadAloud   = prose(key("text"))
	Notes       = prose(key("notes"))
	Locked      = yesNo("locked")
	Meeting     = Number{key("meeting"), 0, adventure.MaxMeetings - 1} // its place in its chamber
	Beside      = Flag{key("mode"), "replace", "add"}
	Disposition = word("disposition", content.Dispositions...)
	Difficulty  = Number{key("difficulty"), 1, encounter.MaxDifficulty}
)

// What the GM changes on a level.
var (
	X         = coordinate("x")
	Y         = coordinate("y")
	ToX       = coordinate("to-x")
	ToY       = coordinate("to-y")
	ToLevel   = Number{key("to-level"), 1, content.MaxDepth}
	Silent    = yesNo("silent")
	Tile      = key("tile")
	Lock      = Number{key("lock"), 1, encounter.MaxDifficulty}
	Zone      = Number{key("zone"), 0, int(dungeon.Uncanny)}
	ZoneReach = Number{key("reach"), 0, 5}
	Reach     = Number{key("reach"), 0, dungeon.MaxSide}
	Repeats   = yesNo("repeats")
	NoCache   = Flag{key("treasure"), "", None}
)

func coordinate(name string) Number { return Number{key(name), 0, dungeon.MaxSide - 1} }

// On returns [X], [Y] and [Reach] as far as they go on a level.
func On(level *dungeon.Level) (x, y, reach Number) {
	return X.Within(0, level.Width-1), Y.Within(0, level.Height-1), Reach.Within(0, max(level.Width, level.Height))
}

// What the GM overrules.
var (
	Amount      = Number{key("amount"), 1, MaxHP.Most}
	Gold        = Number{key("gold"), 0, 9_999_999}
	Stock       = Number{key("count"), 0, creature.MaxCount}
	HowMany     = Number{key("number"), 1, combat.MaxGroupSize}
	Horde       = Number{key("horde"), 1, combat.MaxGroupSize * content.MaxGroups} // in as many groups as it takes
	VesselLevel = Number{key("vessel-level"), 1, creature.MaxVesselLevel}
	Condition   = word("condition", content.Conditions...)
	Holds       = yesNo("holds")
	Outcome     = word("outcome", combat.Stopped, combat.Won)
)

// The figures of a creature's sheet.
var (
	Level       = Number{key("level"), 1, creature.MaxVesselLevel}
	HP          = Number{key("hp"), 0, MaxHP.Most}
	MaxHP       = Number{key("max-hp"), 1, 9999}
	ST          = score("st")
	DX          = score("dx")
	IQ          = score("iq")
	Corrosion   = edge("corrosion")
	Rust        = edge("rust")
	WeaponMagic = edge("weapon-magic")
	ArmourMagic = edge("armour-magic")

	Abilities = each(content.Abilities[:], func(_ int, a content.Ability) Number {
		return score(strings.ToLower(string(a)))
	})
	PP = each(content.MoveSlots[:], func(i int, slot content.MoveSlot) Number {
		return Number{key(fmt.Sprint("pp-", i+1)), 0, slot.PP}
	})
	Charges = each(Spell.Words, func(_ int, s content.Spell) Number {
		return Number{&Key{string(s), s.Name()}, 0, creature.MaxCount}
	})

	SheetFields = slices.Concat(all(Abilities), all(PP), []Field{
		Who, Level, HP, MaxHP, Rank, ST, DX, IQ, Weapon, Armour, Corrosion, Rust, WeaponMagic, ArmourMagic,
	})
	ChargeFields = append(all(Charges), Who)
)

func all(numbers []Number) []Field { return each(numbers, func(_ int, n Number) Field { return n }) }

func score(name string) Number { return Number{key(name), 1, creature.MaxAttribute} }
func edge(name string) Number  { return Number{key(name), 0, 9} }

// LevelOf returns [Level] as far as it goes for a kind of creature.
func LevelOf(nature creature.Nature) Number {
	switch nature {
	case creature.HeroNature:
		return Level.Within(1, creature.MaxHeroLevel)
	case creature.FoeNature:
		return Level.Within(1, content.MaxDepth)
	}
	return Level
}

func each[T, F any](list []T, declare func(int, T) F) []F {
	fields := make([]F, len(list))
	for i, item := range list {
		fields[i] = declare(i, item)
	}
	return fields
}
