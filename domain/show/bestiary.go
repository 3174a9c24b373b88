package show

import (
	"cmp"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

// bestiary lists the kinds that the party has seen and that the tables still have.
func (v viewer) bestiary() *scene.Bestiary {
	var kinds []scene.Kind
	known := v.Kinds()
	add := func(nature creature.Nature, kind scene.Kind) {
		sighting, seen := known[game.KindKey(nature, kind.ID)]
		if kind.Bound = sighting.Bound; !sighting.Fought && !kind.Bound {
			kind.Traits, kind.Pattern = nil, nil
		}
		if seen {
			kinds = append(kinds, kind)
		}
	}
	for _, vessel := range v.Content.Vessels {
		add(creature.VesselNature, scene.Kind{Entry: vessel.Entry, Knack: content.KnackOf(vessel.Moves, nil)})
	}
	for _, foe := range v.Content.Foes {
		kind := scene.Kind{Entry: foe.Entry, Traits: foe.Traits}
		if foe.Has(content.Capturable) {
			kind.Knack = content.KnackOf(nil, foe.Traits)
		}
		for i := 0; foe.Boss != nil && v.readsIntents() && i < len(foe.Boss.Pattern); i++ {
			kind.Pattern = append(kind.Pattern, creature.Tactic(foe.Boss.Pattern[i]))
		}
		add(creature.FoeNature, kind)
	}
	slices.SortFunc(kinds, func(a, b scene.Kind) int { return cmp.Compare(a.Name, b.Name) })
	return &scene.Bestiary{Kinds: kinds}
}
