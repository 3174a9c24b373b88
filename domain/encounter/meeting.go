package encounter

import (
	"fmt"
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
)

// A Meeting is one encounter, and how far the party has got with it.
// Its slices are replaced, never changed in place.
type Meeting struct {
	Encounter   string              `json:"encounter"` // empty for a band that no table tells of
	Disposition content.Disposition `json:"disposition"`
	Sight       string              `json:"sight"`           // read aloud on meeting
	Doing       string              `json:"doing,omitempty"` // of wanderers, who have no sight
	Disguise    string              `json:"disguise,omitempty"`
	Sign        string              `json:"sign,omitempty"` // read aloud outside its chamber
	Band        Band                `json:"band"`
	// Script is the choices that an author wrote for it, in place of its encounter's. Empty is not the same as nil.
	Script []content.Choice `json:"script,omitzero"`

	Hidden   bool     `json:"hidden,omitempty"` // the party does not know that it is there
	Met      bool     `json:"met,omitempty"`
	Pounces  bool     `json:"pounces,omitempty"`  // it lurked unseen, and will strike first
	Exposed  bool     `json:"exposed,omitempty"`  // the party can take it by surprise
	Repute   int      `json:"repute,omitempty"`   // how far the party's standing has warmed it: 1, 0 or -1
	Foretold bool     `json:"foretold,omitempty"` // the party has been warned of it
	Passed   bool     `json:"passed,omitempty"`   // the party has left it be, for now
	Crossed  bool     `json:"crossed,omitempty"`  // the party has walked on through its chamber
	Marks    []string `json:"marks,omitempty"`    // set by effects
	Chosen   []string `json:"chosen,omitempty"`   // the choices already taken
	Yielded  bool     `json:"yielded,omitempty"`  // its band is those who gave up a fight
	Newcomer bool     `json:"newcomer,omitempty"` // it has moved in, and is not the one that was written in its place
	Heart    Heart    `json:"heart,omitempty"`
	Stall    *Stall   `json:"stall,omitempty"`
	Ending   Ending   `json:"ending,omitempty"`
}

// Heart is what an occupant makes of its chances, once it has sized the party up.
type Heart string

// The hearts.
const (
	Bold    Heart = "bold"
	Daunted Heart = "daunted"
)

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
	return m.Footing()
}

// Footing is how a fight would start that the encounter does not spring on the party.
func (m *Meeting) Footing() combat.Opening {
	if m.Exposed {
		return combat.Surprise
	}
	return combat.Fair
}

// Choices returns what the party can now do about the encounter, price aside. One that has no
// choices at all for its present mood has those of a truce, unless it is a named boss or an
// author has given it its own.
func (m *Meeting) Choices(kind *content.Encounter, truce []content.Choice) []content.Choice {
	choices := kind.Choices
	if !kind.Named && (m.Script == nil || m.Yielded) &&
		!slices.ContainsFunc(choices, func(c content.Choice) bool { return c.OpenTo(m.Disposition) }) {
		choices = truce
	}
	return slices.DeleteFunc(slices.Clone(choices), func(c content.Choice) bool {
		return !c.OpenTo(m.Disposition) ||
			!c.Again && slices.Contains(m.Chosen, c.ID) ||
			c.After != "" && !slices.Contains(m.Marks, c.After) ||
			slices.Contains(m.Marks, c.Until)
	})
}

// grimDepth is the depth from which the disposition die gets +1.
const grimDepth = 6

// DispositionOf reads a d10 against a type of chamber's faces.
func DispositionOf(faces content.Faces, depth, d10 int) content.Disposition {
	if depth >= grimDepth {
		d10++
	}
	switch {
	case d10 <= faces.Friendly:
		return content.Friendly
	case d10 <= faces.Friendly+faces.Neutral:
		return content.Neutral
	}
	return content.Hostile
}

// RollMeetings makes the chamber's encounter check. A large chamber that holds someone makes a second
// at half the chance, so size adds to the company and never to the share of chambers that have any.
// r rolls the open dice and s the details. A named boss, if there is one, holds a Boss Chamber.
// Encounters that its neighbours hold are picked only if no other fits the dice.
func (c *Chamber) RollMeetings(
	pack *content.Pack, boss *content.Encounter, r dice.Roller, s *dice.Stream, neighbours ...*Chamber,
) {
	kind := pack.Chambers.Get(c.Type)
	c.Checked, c.Checks, c.Meetings = true, nil, nil
	populate := func(chance int, why string) {
		if disposition, met := c.check(kind, chance, why, r); met && !c.houseOutlanders(pack, disposition, s) {
			newHere := unheld(c.candidates(pack, disposition), c)
			c.Place(pack, dice.Pick(s, unheld(newHere, neighbours...)), s)
		}
	}
	if boss != nil {
		c.Place(pack, boss, s)
	} else {
		populate(kind.Encounter, fmt.Sprintf("%s: an encounter on %d or less", kind.Name, kind.Encounter))
	}
	if len(c.Meetings) > 0 && c.Plan.Large() {
		populate(kind.Encounter/2, "An occupied chamber of 20 tiles or more checks again, at half the chance")
	}
}

func (c *Chamber) check(kind *content.ChamberType, chance int, why string, r dice.Roller) (content.Disposition, bool) {
	checks := dice.Purpose{Who: "The GM", What: "checks for an encounter", Needs: int16(chance), Hand: dice.Table}
	face := r.Roll(100, checks)
	c.Checks = append(c.Checks, event.Under(face, chance, why))
	if face > chance {
		return "", false
	}
	faces := kind.Faces
	d10 := r.Roll(10, dice.Purpose{Who: "The GM", What: "rolls its disposition", Hand: dice.Table})
	disposition := DispositionOf(faces, c.Depth, d10)
	sum := fmt.Sprintf("Of the ten faces here, %d are friendly, %d neutral and %d hostile",
		faces.Friendly, faces.Neutral, faces.Hostile)
	if c.Depth >= grimDepth {
		sum += ", with +1 at this depth"
	}
	c.Checks = append(c.Checks, event.Face(10, d10, sum+": "+string(disposition)))
	return disposition, true
}

// candidates returns the encounters of a disposition that may be rolled here next.
func (c *Chamber) candidates(pack *content.Pack, disposition content.Disposition) content.Table[content.Encounter] {
	return pack.Encounters.Where(func(e *content.Encounter) bool {
		if c.Type == content.BossChamber && len(c.Meetings) > 0 {
			return e.MayAppear(c.Type, c.Depth) &&
				(e.Disposition == content.Hostile || slices.Contains(e.Where, c.Type))
		}
		return e.Leads(c.Type, c.Depth, disposition)
	})
}

// unheld returns the encounters that none of some chambers holds or, if that leaves none, all of them.
func unheld(all content.Table[content.Encounter], chambers ...*Chamber) content.Table[content.Encounter] {
	fresh := all.Where(func(e *content.Encounter) bool {
		return !slices.ContainsFunc(chambers, func(c *Chamber) bool {
			return slices.ContainsFunc(c.Meetings, func(m Meeting) bool { return m.Encounter == e.ID })
		})
	})
	if len(fresh) > 0 {
		return fresh
	}
	return all
}

// Place puts an encounter in the chamber, whatever the dice would say.
func (c *Chamber) Place(pack *content.Pack, kind *content.Encounter, s *dice.Stream) {
	powerful := c.Type == content.BossChamber && len(c.Meetings) == 0 && !kind.Named
	c.Checked, c.Meetings = true, append(c.Meetings, NewMeeting(pack, kind, c.Depth, powerful, s))
	if kind.Guards && !c.Treasure.Waiting() {
		c.RollTreasure(pack, s)
	}
}
