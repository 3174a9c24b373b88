package exchange

import (
	"errors"
	"fmt"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// readPack reads YAML or JSON in the format of the built-in tables.
func (in *importer) readPack(text []byte) (Import, error) {
	pack, err := parsePack(text)
	switch {
	case err != nil:
		return Import{}, err
	case len(pack.Foes)+len(pack.Vessels)+len(pack.Encounters)+len(pack.Traps)+len(pack.Tables) == 0:
		return Import{}, errors.New("the pack has no foes, vessels, encounters, traps or tables")
	case len(pack.Tables) > MaxTables:
		return Import{}, tooMany("tables", MaxTables)
	}
	for _, table := range pack.Tables {
		var own warnings
		if err := finishTable(table, &own); err != nil {
			return Import{}, fmt.Errorf("table %q: %w", table.Name, err)
		}
		for _, warning := range own {
			in.warnings.add("%s: %s", table.Name, warning)
		}
	}
	for _, foe := range pack.Foes {
		if foe.Depths == (dice.Span{}) && !calledOn(in.base, foe) && !calledOn(pack, foe) {
			in.warnings.add("%s has no depths and nothing calls on it, so it will not turn up by chance.", foe.Name)
		}
	}
	return Import{Kind: KindPack, Pack: pack}, nil
}

// calledOn reports whether a band or a summons in a pack names a foe.
func calledOn(pack *content.Pack, foe *content.Foe) bool {
	id := idOf(foe.Entry)
	return slices.ContainsFunc(pack.Foes, func(f *content.Foe) bool { return slices.Contains(f.Calls, id) }) ||
		slices.ContainsFunc(pack.Encounters, func(e *content.Encounter) bool {
			return slices.ContainsFunc(e.Band, func(m content.Member) bool { return slices.Contains(m.Foes, id) })
		})
}
