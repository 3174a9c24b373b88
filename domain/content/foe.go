package content

import (
	"cmp"
	"slices"

	"chamberlain/domain/dice"
)

// A Foe is a kind of enemy that fights by the Core rules, plus whatever its traits add.
type Foe struct {
	Entry  `yaml:",inline"`
	Plural string    `yaml:"plural,omitempty"` // if adding "s" is wrong
	Proper bool      `yaml:"proper,omitempty"` // its name takes no "the"
	Levels dice.Span `yaml:"levels"`
	Number dice.Span `yaml:"number"`           // in one group
	Depths dice.Span `yaml:"depths,omitempty"` // where it wanders; none if it belongs to an encounter
	Row    Rank      `yaml:"row"`
	Verbs  []string  `yaml:"verbs,omitempty"` // how it hits: "bites", "claws"
	Traits []Trait   `yaml:"traits,omitempty"`
	Spells []Spell   `yaml:"spells,omitempty"`  // with the spellcasting trait
	Calls  []string  `yaml:"summons,omitempty"` // foe IDs, with the summoning trait
	Boss   *Boss     `yaml:"boss,omitempty"`
	Stats  string    `yaml:"stats,omitempty"` // another game's figures, for the GM to read; no rule does

	Mind       Mind     `yaml:"mind,omitempty"`
	Implacable bool     `yaml:"implacable,omitempty"` // as a wanderer, it can only be hostile
	Doings     []string `yaml:"doings,omitempty"`     // what it may be found at: "sorting bones by length"
}

// A Mind is how far a foe can be reasoned with.
type Mind string

// The minds.
const (
	Speaking Mind = ""
	Beast    Mind = "beast" // it flees where another might yield
	Mindless Mind = "none"  // it checks no morale, and is always hostile
)

// Minds lists the minds, brightest first.
var Minds = []Mind{Speaking, Beast, Mindless}

// OnlyHostile reports whether the foe rolls no disposition as a wanderer.
func (f *Foe) OnlyHostile() bool { return f.Implacable || f.Mind == Mindless || f.Boss != nil }

// A Boss is what sets a named boss apart from its kind.
type Boss struct {
	HP      int      `yaml:"hp"`
	Charges int      `yaml:"charges,omitempty"` // spells it can cast
	Summons int      `yaml:"summons,omitempty"` // times it can summon
	Drops   []string `yaml:"drops"`             // item IDs
	Falls   string   `yaml:"falls"`             // read aloud when it dies
	Force   int      `yaml:"force,omitempty"`   // of its wound-up blows
	Pattern []Beat   `yaml:"pattern,omitempty"` // what it does, round after round
}

// MaxForce bounds a boss's wound-up blow.
const MaxForce = 999

// A Beat is one round of a boss's pattern.
type Beat string

// The beats. One that cannot be played, such as a spell with no charge left, gives way to an attack.
const (
	AttackBeat  Beat = "attack"
	CastBeat    Beat = "cast"
	SummonBeat  Beat = "summon"
	CrushBeat   Beat = "crush"
	SweepBeat   Beat = "sweep"
	RiposteBeat Beat = "riposte"
	ReelBeat    Beat = "reel"
)

// Beats lists the beats.
var Beats = []Beat{AttackBeat, CastBeat, SummonBeat, CrushBeat, SweepBeat, RiposteBeat, ReelBeat}

// Patterns are those that a generated adventure's adversary may have.
var Patterns = [][]Beat{
	{CastBeat, CrushBeat, RiposteBeat, ReelBeat, SweepBeat},
	{CrushBeat, CastBeat, RiposteBeat, CrushBeat, ReelBeat},
	{CrushBeat, RiposteBeat, SweepBeat, ReelBeat},
	{SummonBeat, RiposteBeat, CrushBeat, CrushBeat, ReelBeat},
}

// Many returns the name for more than one.
func (f *Foe) Many() string { return cmp.Or(f.Plural, f.Name+"s") }

// LevelAt returns the level of the foe that lies nearest to a depth.
func (f *Foe) LevelAt(depth int) int { return min(max(depth, f.Levels.Least), f.Levels.Most) }

// Has reports whether the foe has a trait.
func (f *Foe) Has(trait Trait) bool { return slices.Contains(f.Traits, trait) }

// LevelsAt returns the levels that any foe may have at a depth.
func LevelsAt(depth int) dice.Span { return dice.Span{Least: depth, Most: min(MaxDepth, depth+5)} }

// MaxDepth is the deepest level of the dungeon, and the highest level of a foe.
const MaxDepth = 10

// Pool returns the kinds that wander at a depth.
func (p *Pack) Pool(depth int) Table[Foe] {
	return p.Foes.Where(func(f *Foe) bool { return f.Depths.Holds(depth) })
}

// AnyPerson is the ID of a human foe of any level, for someone whose author has not said what they are.
const AnyPerson = "adventurer"

// PlainFoes are the IDs of the traitless foes of levels 1 to 10.
var PlainFoes = [MaxDepth]string{
	"skeleton", "goblin", "kobold", "orc", "troll", "werewolf", "banshee", "hellhound", "chimaera", "dragon",
}

// A Trait is a way in which a foe departs from the Core rules.
type Trait string

// The traits. [Traits] says what each does.
const (
	Poison       Trait = "poison"
	Paralysis    Trait = "paralysis"
	Sleep        Trait = "sleep"
	Domination   Trait = "domination"
	Rust         Trait = "rust"
	Corrosion    Trait = "corrosion"
	Dissolving   Trait = "dissolving"
	Thieving     Trait = "thieving"
	Draining     Trait = "draining"
	Regeneration Trait = "regeneration"
	Ambush       Trait = "ambush"
	Spellcasting Trait = "spellcasting"
	Summoning    Trait = "summoning"
	Capturable   Trait = "capturable"
	Slow         Trait = "slow"
	Swift        Trait = "swift"
	Brutal       Trait = "brutal"
	Stony        Trait = "stony"
	Drilled      Trait = "drilled"
	HeroHunting  Trait = "hero-hunting"
	MetalHunting Trait = "metal-hunting"
	Timid        Trait = "timid"
	Crushing     Trait = "crushing"
)

// Traits says what each trait does.
var Traits = map[Trait]string{
	Poison:       "its hits may poison",
	Paralysis:    "its hits may paralyse",
	Sleep:        "its hits may put to sleep",
	Domination:   "its hits may turn a hero on an ally",
	Rust:         "its hits may rust armour",
	Corrosion:    "its hits may corrode a weapon",
	Dissolving:   "its hits may dissolve leather or wooden armour",
	Thieving:     "its hits may steal gold, which is won back if it falls",
	Draining:     "it heals half the damage it deals",
	Regeneration: "it regains HP each round",
	Ambush:       "it may strike first",
	Spellcasting: "it casts a spell one round in three",
	Summoning:    "it calls for help",
	Capturable:   "a scroll can bind it",
	Slow:         "it acts only in even rounds",
	Swift:        "it attacks twice",
	Brutal:       "it deals 2 more damage",
	Stony:        "weapons deal it 1 less damage",
	Drilled:      "all of them strike one target",
	HeroHunting:  "it attacks heroes, never vessels",
	MetalHunting: "it goes for whoever carries the most metal",
	Crushing:     "one round in two it winds up a heavy blow, which cannot be dodged",
	Timid:        "it flees once it is hurt or an ally falls",
}
