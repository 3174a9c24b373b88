// Package combat is the rules of a fight. They change the fight and the party in place, so the
// table and a simulation run the same code.
package combat

import (
	"cmp"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/refuse"
)

// A Fight is everything about a fight that is saved, besides the party.
type Fight struct {
	Round    int                 `json:"round"`
	Enemies  []creature.Creature `json:"enemies"`
	Fatigued bool                `json:"fatigued,omitempty"`
	Surprise bool                `json:"surprise,omitempty"` // the enemy loses its next turn
	Marked   creature.ID         `json:"marked,omitempty"`   // the one target of drilled foes
	Treasure bool                `json:"treasure,omitempty"` // a treasure is at stake, in place of gold
	Duel     *Duel               `json:"duel,omitempty"`
	Morale   Morale              `json:"morale,omitzero"`
	Joined   bool                `json:"joined,omitempty"` // a blow has been struck, or harm done
	Outcome  Outcome             `json:"outcome,omitempty"`
	Gold     int                 `json:"gold,omitempty"` // looted from the slain
}

// An Outcome is how a fight ended. A fight that goes on has none.
type Outcome string

// The outcomes.
const (
	Won     Outcome = "won"
	Fled    Outcome = "fled"
	Lost    Outcome = "lost"
	Stopped Outcome = "stopped" // by the GM
)

// Clone returns a fight that shares nothing changeable with f.
func (f *Fight) Clone() Fight {
	clone := *f
	clone.Enemies = slices.Clone(f.Enemies)
	if f.Duel != nil {
		duel := *f.Duel
		clone.Duel = &duel
	}
	return clone
}

// Boss returns the boss that is still fighting, or nil.
func (f *Fight) Boss() *creature.Creature {
	for i := range f.Enemies {
		if enemy := &f.Enemies[i]; enemy.Foe.Boss && enemy.Standing() {
			return enemy
		}
	}
	return nil
}

// Experience is what the enemies that were beaten are worth.
func (f *Fight) Experience() int {
	xp := 0
	for i := range f.Enemies {
		enemy := &f.Enemies[i]
		if !enemy.Stance.Fate.Beaten() || enemy.Spared {
			continue
		}
		worth := creature.Worth(enemy.Threat())
		if enemy.Foe.Boss {
			worth *= 10
		} else if enemy.IsVessel() {
			worth *= 2
		}
		xp += worth
	}
	return xp
}

// A Battle is a fight being played. Its methods that ask "can" only read, and need no dice.
type Battle struct {
	*Fight
	Party   *creature.Party
	Content *content.Pack
	Dice    dice.Roller
	Log     *event.Log     // nil in a simulation, which then spends nothing on words
	Words   *dice.Stream   // picks the wording
	Missed  *[]creature.ID // gathers those whom an attack has missed, if it is not nil

	// EnemiesWait says that enemies act only when they are sent.
	EnemiesWait bool
	// Whims rolls the enemies' choices, apart from the fight's own dice. Without it they declare nothing,
	// and choose with those dice as they act, which keeps a fight file's in their order.
	Whims *dice.Stream

	// declared says that the enemies have taken their intents for the round.
	declared bool
	// steady says that nobody has fallen or fled since the fight was last found undecided.
	steady bool
}

// roll asks for a die in a creature's name. A bare stream is not told why: it rolls the same
// whatever the purpose, and spelling one out costs more than the roll.
func (b *Battle) roll(c *creature.Creature, sides int, what string, needs int) int {
	if stream, ok := b.Dice.(*dice.Stream); ok {
		return stream.Die(sides)
	}
	return b.Dice.Roll(sides, purpose(c, what, needs))
}

func purpose(c *creature.Creature, what string, needs int) dice.Purpose {
	hand := dice.Party
	if c.IsEnemy() {
		hand = dice.Enemy
	}
	return dice.Purpose{Who: c.Name, What: what, Needs: int16(needs), Hand: hand, By: int32(c.ID)}
}

// happens is a chance that the app rolls for itself.
func (b *Battle) happens(percent int) bool { return b.Dice.Roll(100, dice.Bookkeeping) <= percent }

// pick chooses evenly among n things.
func (b *Battle) pick(n int) int {
	if n == 1 {
		return 0
	}
	return b.Dice.Roll(n, dice.Bookkeeping) - 1
}

// MaxGroupSize is how many enemies can stand in one group.
const MaxGroupSize = 9

var groupLetters = [content.MaxGroups]string{"A", "B", "C", "D"}

var errNoGroup = refuse.Because("A fight holds %d groups at most.", content.MaxGroups)

// Muster adds like enemies to the fight as a group of their own.
func (b *Battle) Muster(group []creature.Creature) error { return b.join(group, b.freeGroup()) }

// Crowd is [Battle.Muster] for those who must find a place: with every group taken, they stand with the last.
func (b *Battle) Crowd(group []creature.Creature) {
	b.enrol(group, cmp.Or(b.freeGroup(), groupLetters[len(groupLetters)-1]))
}

// Reinforce adds like enemies to a group of their kind if one has room, and otherwise musters them.
func (b *Battle) Reinforce(group []creature.Creature) error {
	return b.join(group, b.groupFor(group[0].Nature, group[0].Kind, len(group)))
}

// Admit is [Battle.Reinforce] for those whom the GM brings in, and who may lead or be led.
func (b *Battle) Admit(group []creature.Creature) error {
	defer b.appointLeader()
	return b.Reinforce(group)
}

// CanReinforce says why the fight has no room for n more of a kind, if it has not.
func (b *Battle) CanReinforce(nature creature.Nature, kind string, n int) error {
	switch {
	case b.Duel != nil:
		return refuse.Reason("A duel has one enemy at a time.")
	case b.groupFor(nature, kind, n) == "":
		return errNoGroup
	}
	return nil
}

func (b *Battle) join(group []creature.Creature, letter string) error {
	if letter == "" {
		return errNoGroup
	}
	b.enrol(group, letter)
	return nil
}

// freeGroup returns the first letter that nobody stands under, if there is one.
func (b *Battle) freeGroup() string {
	for _, letter := range groupLetters {
		if b.standingIn(letter) == 0 {
			return letter
		}
	}
	return ""
}

// groupFor returns the letter of a group that n more of a kind could join or begin, if there is one.
func (b *Battle) groupFor(nature creature.Nature, kind string, n int) string {
	for i := range b.Enemies {
		enemy := &b.Enemies[i]
		alike := enemy.Kind == kind && enemy.Nature == nature
		if alike && enemy.Standing() && b.standingIn(enemy.Stance.Group)+n <= MaxGroupSize {
			return enemy.Stance.Group
		}
	}
	return b.freeGroup()
}

func (b *Battle) standingIn(letter string) int {
	n := 0
	for i := range b.Enemies {
		if b.Enemies[i].Stance.Group == letter && b.Enemies[i].Standing() {
			n++
		}
	}
	return n
}

func (b *Battle) enrol(group []creature.Creature, letter string) {
	for _, enemy := range group {
		enemy.Stance.Group = letter
		if !enemy.Stance.Turncoat { // a hero's player knows it by its ID
			enemy.ID = b.Party.NewID()
		}
		b.Enemies = append(b.Enemies, enemy)
	}
	b.tellApart(group[0].Species)
}

// tellApart gives a tag such as "A2" to enemies that would otherwise share a name.
func (b *Battle) tellApart(species string) {
	var alike []*creature.Creature
	for i := range b.Enemies {
		if b.Enemies[i].Species == species && b.Enemies[i].Person == "" {
			alike = append(alike, &b.Enemies[i])
		}
	}
	for _, enemy := range alike {
		if len(alike) == 1 || enemy.Name != species {
			continue
		}
		namesake := func(c *creature.Creature) bool { return c != enemy && c.Name == enemy.Name }
		for n, free := 1, false; !free; n++ {
			enemy.CallByTag(creature.Tag{Group: enemy.Stance.Group, Number: n})
			free = !slices.ContainsFunc(alike, namesake)
		}
	}
}
