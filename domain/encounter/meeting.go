package encounter

import (
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// A Meeting is one encounter in one chamber, and how far the party has got with it.
// Its slices are replaced, never changed in place.
type Meeting struct {
	Encounter   string              `json:"encounter"`
	Disposition content.Disposition `json:"disposition"`
	Sight       string              `json:"sight"` // read aloud on meeting
	Disguise    string              `json:"disguise,omitempty"`
	Band        Band                `json:"band"`

	Hidden   bool     `json:"hidden,omitempty"` // the party does not know that it is there
	Met      bool     `json:"met,omitempty"`
	Pounces  bool     `json:"pounces,omitempty"`  // it lurked unseen, and will strike first
	Foretold bool     `json:"foretold,omitempty"` // the party has been warned of it
	Passed   bool     `json:"passed,omitempty"`   // the party has left it be, for now
	Crossed  bool     `json:"crossed,omitempty"`  // the party has walked on through its chamber
	Marks    []string `json:"marks,omitempty"`    // set by effects
	Chosen   []string `json:"chosen,omitempty"`   // the choices already taken
	Stall    *Stall   `json:"stall,omitempty"`
	Ending   Ending   `json:"ending,omitempty"`
}

// A Stall is what someone has for sale.
type Stall struct {
	Items   []string `json:"items"`
	Percent int      `json:"percent"` // of the usual price
}

// An Ending is how a meeting was resolved.
type Ending string

// The endings.
const (
	Settled Ending = "settled"
	Beaten  Ending = "beaten"
	Gone    Ending = "gone"
)

// NewMeeting readies an encounter for a depth. A powerful one is a level stronger.
func NewMeeting(pack *content.Pack, kind *content.Encounter, depth int, powerful bool, s *dice.Stream) Meeting {
	m := Meeting{
		Encounter: kind.ID, Disposition: kind.Disposition, Hidden: kind.Hides != "",
		Sight: content.OneOf(s, kind.Sights), Band: rollBand(pack, kind, depth, powerful, s),
	}
	if len(kind.Disguises) > 0 {
		m.Disguise = content.OneOf(s, kind.Disguises)
	}
	return m
}

// Present reports whether the encounter is still in its chamber, and unresolved.
func (m *Meeting) Present() bool { return m.Ending == "" }

// Hostile reports whether the encounter means harm.
func (m *Meeting) Hostile() bool { return m.Disposition == content.Hostile }

// Opening is how a fight with the encounter would start: one that is unseen strikes first.
func (m *Meeting) Opening() combat.Opening {
	if m.Hidden || m.Pounces {
		return combat.Ambush
	}
	return combat.Fair
}

// Choices returns what the party can now do about the encounter, price aside. One that has no
// choices at all for its present mood has those of a truce, unless it is a named boss.
func (m *Meeting) Choices(kind *content.Encounter, truce []content.Choice) []content.Choice {
	choices := kind.Choices
	if !kind.Named && !slices.ContainsFunc(choices, func(c content.Choice) bool { return c.OpenTo(m.Disposition) }) {
		choices = truce
	}
	return slices.DeleteFunc(slices.Clone(choices), func(c content.Choice) bool {
		return !c.OpenTo(m.Disposition) ||
			!c.Again && slices.Contains(m.Chosen, c.ID) ||
			c.After != "" && !slices.Contains(m.Marks, c.After) ||
			slices.Contains(m.Marks, c.Until)
	})
}
