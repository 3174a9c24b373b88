package encounter

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
)

// A Reign makes a boss of the person who leads a troop, whatever their kind. Copies share it, so it never changes.
type Reign struct {
	HP int `json:"hp"`
	creature.Might
}

// MaxReignHP bounds the HP of a boss.
const MaxReignHP = 9999

// NewReign returns one that suits the last fight of an adventure that ends at a depth.
func NewReign(depth int, s *dice.Stream) *Reign {
	// A party grows fast over its first three levels, and slowly after that.
	hp, force := min(105*depth, 240+25*depth), min(3+15*depth, 33+4*depth)
	return &Reign{hp, creature.Might{Force: force, Pattern: dice.Pick(s, content.Patterns)}}
}

// With returns the reign, or a new one for a depth, with other HP. With none there is no reign.
func (r *Reign) With(hp, depth int, s *dice.Stream) *Reign {
	if hp == 0 {
		return nil
	}
	if r == nil {
		r = NewReign(depth, s)
	}
	return &Reign{hp, r.Might}
}

// crown leaves alone one who is a boss already, and so keeps any wounds.
func (r *Reign) crown(c *creature.Creature) {
	if r != nil && c.Person != "" && !c.Foe.Boss {
		c.Foe.Boss, c.Foe.Might, c.HP, c.MaxHP = true, &r.Might, r.HP, r.HP
	}
}

func reignOf(c *creature.Creature) *Reign {
	if c.Person == "" || c.Foe.Might == nil {
		return nil
	}
	return &Reign{c.MaxHP, *c.Foe.Might}
}

// Under returns the band with its person as a boss, who needs a third fewer followers.
func (b Band) Under(reign *Reign) Band {
	if at := slices.IndexFunc(b, func(t Troop) bool { return t.Person.ID != "" }); at >= 0 {
		b = slices.Clone(b)
		for i := range b {
			b[i].Number -= b[i].Number / 3
		}
		b[at].Reign = reign
	}
	return b
}

// Reigns reports whether the troop's person is a boss by a [Reign].
func (t Troop) Reigns() bool { return t.Reign != nil && t.Person.ID != "" }

// Bossed reports whether the band has a boss, from whom there is no fleeing.
func (b Band) Bossed(pack *content.Pack) bool {
	return slices.ContainsFunc(b, func(t Troop) bool {
		return t.Reigns() || !t.Vessel && pack.Foes.Get(t.Kind).Boss != nil
	})
}
