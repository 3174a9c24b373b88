package creature

import (
	"iter"
	"maps"
	"slices"

	"chamberlain/domain/content"
)

// Bounds on a party.
const (
	MaxHeroes   = 6
	MaxFront    = 3
	MaxCaptives = 6
	MaxCount    = 99 // of an item in the pack, or of a hero's charges of a spell
)

// A Party is the heroes, their captives, one purse and one pack.
type Party struct {
	Heroes    []Creature `json:"heroes"`
	Captives  []Creature `json:"captives,omitempty"`
	Active    ID         `json:"active,omitempty"` // the captive that fights
	Stable    []Creature `json:"stable,omitempty"` // captives left in town
	Guild     []Creature `json:"guild,omitempty"`  // heroes left in town
	Gold      int        `json:"gold"`
	Inventory Inventory  `json:"pack,omitempty"`
	// AntiMagic is set while the party stands where spells and magic items do nothing.
	AntiMagic bool `json:"anti_magic,omitempty"`
	LastID    ID   `json:"last_id"`
}

// Clone returns a party that shares nothing changeable with p.
func (p *Party) Clone() Party {
	clone := *p
	clone.Heroes, clone.Captives = slices.Clone(p.Heroes), slices.Clone(p.Captives)
	clone.Stable, clone.Guild = slices.Clone(p.Stable), slices.Clone(p.Guild)
	clone.Inventory = maps.Clone(p.Inventory)
	return clone
}

// NewID returns an ID that no creature in the game has had.
func (p *Party) NewID() ID {
	p.LastID++
	return p.LastID
}

// Members yields the heroes, then the captives that they carry.
func (p *Party) Members() iter.Seq[*Creature] {
	return func(yield func(*Creature) bool) {
		for i := range p.Heroes {
			if !yield(&p.Heroes[i]) {
				return
			}
		}
		for i := range p.Captives {
			if !yield(&p.Captives[i]) {
				return
			}
		}
	}
}

// Find returns the creature in a list that has an ID, or nil.
func Find(list []Creature, id ID) *Creature {
	for i := range list {
		if list[i].ID == id {
			return &list[i]
		}
	}
	return nil
}

// Take removes a creature from a list and returns it.
func Take(list *[]Creature, id ID) Creature {
	taken := *Find(*list, id)
	*list = slices.DeleteFunc(*list, func(c Creature) bool { return c.ID == id })
	return taken
}

// Member returns a hero or a carried captive, or nil.
func (p *Party) Member(id ID) *Creature {
	if hero := Find(p.Heroes, id); hero != nil {
		return hero
	}
	return Find(p.Captives, id)
}

// ActiveCaptive returns the active captive, or nil.
func (p *Party) ActiveCaptive() *Creature { return Find(p.Captives, p.Active) }

// Size counts the heroes, living or dead, leaving out allies who are only passing through.
func (p *Party) Size() int {
	size := 0
	for i := range p.Heroes {
		if p.Heroes[i].Hero.Stay == 0 {
			size++
		}
	}
	return size
}

// Lost reports whether every hero is dead.
func (p *Party) Lost() bool {
	heroes := p.Heroes
	for i := range heroes {
		if heroes[i].HP > 0 && heroes[i].Hero.Stay == 0 {
			return false
		}
	}
	return true
}

// Living returns the heroes who are alive.
func (p *Party) Living() []*Creature {
	var living []*Creature
	for i := range p.Heroes {
		if p.Heroes[i].HP > 0 {
			living = append(living, &p.Heroes[i])
		}
	}
	return living
}

// AppendFront appends the living heroes of the front row. When it is empty the back row steps up.
func (p *Party) AppendFront(to []*Creature) []*Creature {
	if front := appendRow(to, p.Heroes, content.Front); len(front) > len(to) {
		return front
	}
	return appendRow(to, p.Heroes, content.Back)
}

func appendRow(to []*Creature, heroes []Creature, row content.Rank) []*Creature {
	full := len(to) + MaxFront
	for i := 0; i < len(heroes) && len(to) < full; i++ {
		if hero := &heroes[i]; hero.HP > 0 && hero.Row == row {
			to = append(to, hero)
		}
	}
	return to
}

// FrontFull reports whether three heroes hold places in the front row.
func (p *Party) FrontFull() bool {
	places := 0
	for i := range p.Heroes {
		if p.Heroes[i].Row == content.Front {
			places++
		}
	}
	return places >= MaxFront
}

// Best returns the able hero who scores highest, or nil if no able hero scores above zero.
func (p *Party) Best(score func(*Creature) int) *Creature {
	var best *Creature
	for i := range p.Heroes {
		if hero := &p.Heroes[i]; hero.Able() && score(hero) > 0 && (best == nil || score(hero) > score(best)) {
			best = hero
		}
	}
	return best
}

// BestAt returns the able hero with the highest of an attribute, or nil.
func (p *Party) BestAt(which content.Attribute) *Creature {
	return p.Best(func(c *Creature) int { return c.Hero.Attribute(which) })
}

// Helpless reports whether no hero is able to act.
func (p *Party) Helpless() bool { return p.BestAt(content.ST) == nil }

// Thief returns the party's best able thief, or nil.
func (p *Party) Thief() *Creature {
	return p.Best(func(c *Creature) int {
		if c.Kind != content.Thief {
			return 0
		}
		return 3*c.Hero.DX + 5*c.Level
	})
}
