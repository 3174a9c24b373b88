package creature

import "chamberlain/domain/content"

// Conditions are a creature's afflictions.
type Conditions struct {
	Poisoned  bool `json:"poisoned,omitempty"`
	Asleep    bool `json:"asleep,omitempty"`
	Paralysed bool `json:"paralysed,omitempty"`
	Dominated bool `json:"dominated,omitempty"`
	Steps     int  `json:"steps,omitempty"` // taken while paralysed
}

func (c *Conditions) flag(which content.Condition) *bool {
	switch which {
	case content.Poisoned:
		return &c.Poisoned
	case content.Asleep:
		return &c.Asleep
	case content.Paralysed:
		return &c.Paralysed
	default:
		return &c.Dominated
	}
}

// Has reports whether a condition holds.
func (c Conditions) Has(which content.Condition) bool { return *c.flag(which) }

// Set starts or ends a condition.
func (c *Conditions) Set(which content.Condition, holds bool) {
	*c.flag(which) = holds
	if which == content.Paralysed {
		c.Steps = 0
	}
}

// Curable reports whether [Conditions.Cure] would end anything.
func (c Conditions) Curable() bool { return c.Poisoned || c.Paralysed }

// Cure ends poison and paralysis.
func (c *Conditions) Cure() {
	c.Set(content.Poisoned, false)
	c.Set(content.Paralysed, false)
}

// List returns the conditions that hold.
func (c Conditions) List() []content.Condition {
	var list []content.Condition
	for _, which := range content.Conditions {
		if c.Has(which) {
			list = append(list, which)
		}
	}
	return list
}

// WakeChance is the percent chance that a sleeper wakes, each round or step.
const WakeChance = 50
