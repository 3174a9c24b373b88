package game

import (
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
func (p *play) sight(nature creature.Nature, kind string, now Sighting) {
	key := KindKey(nature, kind)
	was, seen := (*p.Bestiary)[key]
	if now = (Sighting{was.Fought || now.Fought, was.Bound || now.Bound}); !seen || now != was {
		p.Bestiary = new(Bestiary(withEntry(*p.Bestiary, key, now, true)))
	}
}

func (p *play) sightBand(band encounter.Band) {
	for _, t := range band {
		p.sight(t.Nature(), t.Kind, Sighting{})
	}
}

// sightFighters notes the enemies of a fight that is over, and whatever the party now holds.
func (p *play) sightFighters(fight *Fight) {
	for i := range fight.Enemies {
		if c := &fight.Enemies[i]; !c.IsHero() {
			p.sight(c.Nature, c.Kind, Sighting{Fought: true})
		}
	}
	for _, captives := range [][]creature.Creature{p.Party.Captives, p.Party.Stable} {
		for i := range captives {
			p.sight(captives[i].Nature, captives[i].Kind, Sighting{Bound: true})
		}
	}
}
