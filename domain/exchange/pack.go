package exchange

import (
	"errors"
	"fmt"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// readPack reads YAML or JSON in the format of the built-in tables.
func (in *importer) readPack(text []byte) (Import, error) {
	pack := &content.Pack{}
	switch err := readYAML(text, pack); {
	case err != nil:
		return Import{}, err
	case len(pack.Foes)+len(pack.Vessels)+len(pack.Encounters)+len(pack.Traps)+len(pack.Tables) == 0:
		return Import{}, errors.New("the pack has no foes, vessels, encounters, traps or tables")
	}
	for i, table := range pack.Tables {
		var own warnings
		f, err := finishTable(table, &own)
		if err != nil {
			return Import{}, fmt.Errorf("table %q: %w", table.Name, err)
		}
		if i < maxCovered {
			warnCoverage(table, f, &own)
		}
		for _, warning := range own {
			in.warnings.add("%s: %s", table.Name, warning)
		}
	}
	if len(pack.Tables) > maxCovered {
		in.warnings.add("Only the first %d tables are checked for gaps and overlaps.", maxCovered)
	}
	called := calledOn(in.base, pack)
	for _, foe := range pack.Foes {
		if foe.Depths == (dice.Span{}) && !called[idOf(foe.Entry)] {
			in.warnings.add("%s has no depths and nothing calls on it, so it will not turn up by chance.", foe.Name)
		}
	}
	return Import{Kind: KindPack, Pack: pack}, nil
}

// calledOn returns the IDs of the foes that some band or summons names.
func calledOn(packs ...*content.Pack) map[string]bool {
	called := map[string]bool{}
	call := func(ids []string) {
		for _, id := range ids {
			called[id] = true
		}
	}
	for _, pack := range packs {
		for _, foe := range pack.Foes {
			call(foe.Calls)
		}
		for _, e := range pack.Encounters {
			for _, member := range e.Band {
				call(member.Foes)
			}
		}
	}
	return called
}
