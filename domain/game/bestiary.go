package game

import (
	"maps"
	"slices"

	"chamberlain/domain/creature"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
)

// A Bestiary is what the party has learnt of each kind of creature, by [KindKey].
type Bestiary map[string]Sighting

// A Sighting is what it has learnt of one kind.
type Sighting struct {
	Fought bool `json:"fought,omitempty"`
	Bound  bool `json:"bound,omitempty"`
}

// KindKey tells a kind of vessel from a foe that has the same ID.
func KindKey(nature creature.Nature, kind string) string {
	if nature == creature.VesselNature {
		return field.VesselPrefix + kind
	}
	return kind
}

// Kinds returns the bestiary with the kinds that the party holds now, which are written in it only as a fight ends.
func (s *State) Kinds() Bestiary {
	kinds := Bestiary{}
	maps.Copy(kinds, *s.Bestiary)
	for _, c := range slices.Concat(s.Party.Captives, s.Party.Stable) {
		key := KindKey(c.Nature, c.Kind)
		kinds[key] = Sighting{Fought: kinds[key].Fought, Bound: true}
	}
	return kinds
}

// bound counts the kinds that the party has held.
func (b Bestiary) bound() (kinds int) {
	for _, known := range b {
		if known.Bound {
			kinds++
		}
	}
	return kinds
}

// sight adds to what is known of a kind. The part is saved again only if that is news.
func (p *play) sight(nature creature.Nature, kind string, fought bool) {
	key := KindKey(nature, kind)
	if known, seen := (*p.Bestiary)[key]; !seen || fought && !known.Fought {
		known.Fought = fought
		p.Bestiary = new(Bestiary(withEntry(*p.Bestiary, key, known, true)))
	}
}

func (p *play) sightBand(band encounter.Band) {
	for _, t := range band {
		p.sight(t.Nature(), t.Kind, false)
	}
}

// sightFighters notes the enemies of a fight that is over, and whatever the party now holds.
func (p *play) sightFighters(fight *Fight) {
	for i := range fight.Enemies {
		if c := &fight.Enemies[i]; !c.IsHero() {
			p.sight(c.Nature, c.Kind, true)
		}
	}
	if kinds := p.Kinds(); !maps.Equal(kinds, *p.Bestiary) {
		p.Bestiary = &kinds
	}
}
