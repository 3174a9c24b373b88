package encounter

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
)

// A Trap springs once.
type Trap struct {
	Kind       string    `json:"kind"`
	Difficulty int       `json:"difficulty"`
	Trigger    string    `json:"trigger"`
	Sign       string    `json:"sign,omitempty"` // read aloud a step before it
	State      TrapState `json:"state,omitempty"`
	Heeded     bool      `json:"heeded,omitempty"` // the party has noticed its sign
}

// A TrapState is what has become of a trap.
type TrapState string

// The states of a trap.
const (
	Unfound  TrapState = ""
	Found    TrapState = "found"
	Disarmed TrapState = "disarmed"
	Sprung   TrapState = "sprung"
)

// MaxDifficulty is the difficulty of the hardest trap or lock.
const MaxDifficulty = 10

// RollDifficulty rolls a difficulty near the depth.
func RollDifficulty(depth int, s *dice.Stream) int {
	return min(max(depth+s.Between(-1, 1), 1), MaxDifficulty)
}

// NewTrap sets a trap of a kind.
func NewTrap(kind *content.Trap, depth int, s *dice.Stream) *Trap {
	return &Trap{Kind: kind.ID, Difficulty: RollDifficulty(depth, s), Trigger: content.OneOf(s, kind.Triggers)}
}

// TrapTitle names a kind of trap as a trap: "Arrow trap", but "Net trap" and "Mantrap" as they are.
func TrapTitle(kind *content.Trap) string {
	saysSo := func(word string) bool { return strings.HasSuffix(strings.TrimSuffix(word, "s"), "trap") }
	if slices.ContainsFunc(strings.Fields(kind.Lower()), saysSo) {
		return kind.Name
	}
	return kind.Name + " trap"
}

// Name is what the trap is called inside a sentence: "arrow trap".
func (t *Trap) Name(pack *content.Pack) string { return trapName(pack.Traps.Get(t.Kind)) }

func trapName(kind *content.Trap) string { return strings.ToLower(event.Bare(TrapTitle(kind))) }

// Armed reports whether there is a trap, and it can still go off.
func (t *Trap) Armed() bool { return t != nil && (t.State == Unfound || t.State == Found) }

// Hidden reports whether there is an armed trap that the party has not found.
func (t *Trap) Hidden() bool { return t != nil && t.State == Unfound }

// Known reports whether there is an armed trap that the party has found.
func (t *Trap) Known() bool { return t != nil && t.State == Found }

// FindChance is a thief's percent chance to find the trap.
func (t *Trap) FindChance(thief *creature.Creature) int {
	return 30 + 3*(thief.Hero.DX-10) + 5*thief.Level - 5*t.Difficulty
}

// DisarmChance is a thief's percent chance to disarm the trap.
func (t *Trap) DisarmChance(thief *creature.Creature) int {
	return min(max(t.FindChance(thief)+20, 5), 95)
}

// FindSum spells out [Trap.FindChance].
func (t *Trap) FindSum(thief *creature.Creature) string {
	return fmt.Sprintf("30 + 3 × (DX %d − 10) + 5 × level %d − 5 × difficulty %d",
		thief.Hero.DX, thief.Level, t.Difficulty)
}

// Spring sets the trap off on the party. Moving a teleported party is left to the caller.
func (t *Trap) Spring(kind *content.Trap, party *creature.Party, r dice.Roller, words *dice.Stream, log *event.Log) {
	t.State = Sprung
	log.Tellf(event.Bad, "%s! %s", event.A(trapName(kind)), content.OneOf(words, kind.Springs))
	if len(party.Living()) == 0 {
		return
	}
	victims := victims(kind, party, r)
	if kind.Damage.Count > 0 {
		damage := kind.Damage.Roll(r, dice.Purpose{Who: "The trap", What: "rolls damage", Hand: dice.Table})
		Hurt(victims, damage, log, event.Roll{
			Dice: fmt.Sprintf("%s %d", kind.Damage, damage), Sum: "Armour does not reduce a trap's damage.",
		})
	}
	for _, hero := range victims {
		switch {
		case kind.Inflicts != "" && party.Inflict(hero, kind.Inflicts):
			log.Tellf(event.Bad, "%s is %s.", hero.Name, kind.Inflicts)
		case kind.Mischief == content.Rusts && hero.Spoil(content.Armour):
			log.Tellf(event.Bad, "%s's armour protects 1 less, for good.", hero.Name)
		case kind.Mischief == content.Corrodes && hero.Spoil(content.Weapon):
			log.Tellf(event.Bad, "%s's weapon deals 1 less, for good.", hero.Name)
		}
	}
}

func victims(kind *content.Trap, party *creature.Party, r dice.Roller) []*creature.Creature {
	living := party.Living()
	switch kind.Strikes {
	case content.WholeParty:
		return living
	case content.FrontRow:
		return party.AppendFront(nil)
	}
	// Rust and corrosion seek out a hero who has something to spoil.
	var geared []*creature.Creature
	for _, hero := range living {
		armour := hero.Hero.Armour
		if kind.Mischief == content.Rusts && armour.Tier > armour.Wear ||
			kind.Mischief == content.Corrodes && hero.Hero.Weapon.Tier > 0 {
			geared = append(geared, hero)
		}
	}
	if len(geared) > 0 {
		living = geared
	}
	at := r.Roll(len(living), dice.Bookkeeping) - 1
	return living[at : at+1]
}

// Hurt deals the same damage to each of some heroes, outside a fight.
func Hurt(heroes []*creature.Creature, damage int, log *event.Log, roll event.Roll) {
	var names, dead []string
	for _, hero := range heroes {
		names = append(names, hero.Name)
		if hero.Wound(damage); hero.HP == 0 {
			dead = append(dead, hero.Name)
		}
	}
	verb := "each take"
	if len(heroes) == 1 {
		verb = "takes"
	}
	log.Tell(event.Plain, fmt.Sprintf("%s %s %d.", event.List(names), verb, damage), roll)
	for _, name := range dead {
		log.Tellf(event.Bad, "%s is dead.", name)
	}
}
