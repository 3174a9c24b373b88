package encounter

import (
	"fmt"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
)

// WanderersFaces gives the disposition of wanderers, at any depth.
var WanderersFaces = content.Faces{Friendly: 2, Neutral: 3, Hostile: 5}

// OnlyHostile reports whether the band holds a kind that can only be hostile, which the rest then follow.
func (b Band) OnlyHostile(pack *content.Pack) bool {
	return slices.ContainsFunc(b, func(t Troop) bool { return !t.Vessel && pack.Foes.Get(t.Kind).OnlyHostile() })
}

// Mindless reports whether none of the band has the wit to be afraid.
func (b Band) Mindless(pack *content.Pack) bool {
	return !slices.ContainsFunc(b, func(t Troop) bool {
		return t.Vessel || pack.Foes.Get(t.Kind).Mind != content.Mindless
	})
}

// Doing says what wandering foes are at when the party comes upon them.
func (b Band) Doing(pack *content.Pack, words *dice.Stream) string {
	doings := pack.Foes.Get(b[0].Kind).Doings
	if len(doings) == 0 {
		return pack.Say(words, "doing")
	}
	return content.OneOf(words, doings)
}

// Describe names a meeting's band, and says what its first kind is doing.
func (m *Meeting) Describe(pack *content.Pack) string {
	if m.Doing == "" {
		return m.Band.Describe(pack)
	}
	var first, rest Band
	for _, t := range m.Band {
		if t.alike(m.Band[0]) {
			first = append(first, t)
		} else {
			rest = append(rest, t)
		}
	}
	if len(rest) == 0 {
		return first.Describe(pack) + ", " + m.Doing
	}
	return first.Describe(pack) + ", " + m.Doing + ", along with " + rest.Describe(pack)
}

// Surrender turns a meeting into one with those who have given up its fight.
func (m *Meeting) Surrender(pack *content.Pack, band Band) {
	*m = Meeting{
		Encounter: m.Encounter, Disposition: content.Neutral, Band: band, Met: true, Yielded: true, Script: m.Script,
		Sight: band.atMercy(pack),
	}
}

func (b Band) atMercy(pack *content.Pack) string {
	return fmt.Sprintf("At the party's mercy: %s.", b.Describe(pack))
}

// Regroup takes a meeting's band back as a ruling has left it. With nobody left, the meeting is over.
func (m *Meeting) Regroup(pack *content.Pack, lined []creature.Creature) {
	slain := func(c creature.Creature) bool { return c.Stance.Fate == creature.Slain }
	switch left := Standing(pack, lined); {
	case len(left) == 0 && slices.ContainsFunc(lined, slain):
		m.Ending = Beaten
	case len(left) == 0:
		m.Ending = Settled
	case m.Yielded:
		m.Band, m.Sight = left, left.atMercy(pack)
	case m.Encounter != "": // whose script may be lost with its leaders
		m.Band = m.Band.Survivors(pack, lined)
	case left[0].alike(m.Band[0]):
		m.Band = left
	default:
		m.Band, m.Doing = left, ""
	}
}

// Kind returns the encounter that the meeting is of, under the name and with the choices that an author gave it.
func (m *Meeting) Kind(pack *content.Pack) *content.Encounter {
	kind, person, scripted := m.baseKind(pack), m.Band.Person(), m.Script != nil && !m.Yielded
	if person.ID == "" && !scripted {
		return kind
	}
	if kind = new(*kind); person.ID != "" {
		kind.Name, kind.Proper = person.Name, true
	}
	if scripted {
		kind.Choices = m.Script
	}
	return kind
}

// Sort names the encounter that goes by a person's name. It is empty if that says as much.
func (m *Meeting) Sort(pack *content.Pack) string {
	kind, name := pack.Encounters.Get(m.Encounter), m.Band.Person().Name
	if kind == nil || kind.Named || name == "" || name == kind.Name {
		return ""
	}
	return kind.Name
}

// baseKind makes one up for wanderers, for those who have yielded, and for a band that an author has placed.
func (m *Meeting) baseKind(pack *content.Pack) *content.Encounter {
	if m.Encounter != "" && !m.Yielded {
		return pack.Encounters.Get(m.Encounter)
	}
	kind, parley := &content.Encounter{Disposition: m.Disposition}, content.Wild
	kind.Icon = m.Band[0].Icon(pack)
	switch kind.Name, kind.Proper = m.Band.title(pack); {
	case m.Yielded:
		kind.Text, parley = "They have yielded.", content.Terms
	case m.Band.speaks(pack):
		parley = content.Wayside
	}
	kind.Choices = pack.Parleys.Get(parley).Choices
	return kind
}

func (b Band) speaks(pack *content.Pack) bool {
	return slices.ContainsFunc(b, func(t Troop) bool {
		return !t.Vessel && pack.Foes.Get(t.Kind).Mind == content.Speaking
	})
}

// title names a band by its first kind.
func (b Band) title(pack *content.Pack) (name string, proper bool) {
	first := b[0]
	switch {
	case first.Number == 1 && len(first.Veterans) == 1 && first.Veterans[0].Tag.Group == "":
		name, proper = first.Veterans[0].Name, !first.Veterans[0].Common
	case first.Vessel:
		name = pack.Vessels.Get(first.Kind).Name
	case first.Number > 1:
		name = event.Bare(pack.Foes.Get(first.Kind).Many())
	default:
		name, proper = pack.Foes.Get(first.Kind).Name, pack.Foes.Get(first.Kind).Proper
	}
	if slices.ContainsFunc(b, func(t Troop) bool { return !t.alike(first) }) {
		name += " and company"
	}
	return name, proper
}
