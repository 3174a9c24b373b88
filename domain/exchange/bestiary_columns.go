package exchange

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chamberlain/domain/content"
)

// A foeColumn is a column that a bestiary may have.
type foeColumn struct {
	headings []string // as keywords; the first is its own
	required bool
	// read takes a cell, which may be empty, into a foe whose earlier columns have been read.
	read func(foe *content.Foe, cell string) error
}

var (
	nameColumn = &foeColumn{
		[]string{"name", "foe", "monster", "creature", "enemy", "foename", "monstername"}, true, readName,
	}
	levelColumn   = &foeColumn{[]string{"level", "levels", "lvl", "lv", "foelevel", "monsterlevel"}, true, readLevels}
	summonsColumn = &foeColumn{[]string{"summons", "summon", "calls"}, false, readSummons}

	foeColumns = []*foeColumn{
		{[]string{"id", "slug"}, false, readID},
		nameColumn,
		levelColumn,
		{
			[]string{"number", "count", "quantity", "qty", "groupsize", "appearing", "numberappearing", "noappearing"},
			false, readNumber,
		},
		{[]string{"row", "rank", "position"}, false, readRank},
		{[]string{"depths", "depth", "floors", "floor"}, false, readDepths},
		{[]string{"verbs", "verb"}, false, readVerbs},
		{[]string{"spells", "spell"}, false, readSpells},
		summonsColumn,
		{[]string{"traits", "trait", "abilities", "special"}, false, readTraits},
		{[]string{"text", "description", "desc", "notes", "note"}, false, readFoeText},
		{[]string{"icon"}, false, readIcon},
		{[]string{"plural"}, false, readPlural},
	}
)

func (c *foeColumn) fill(foe *content.Foe, cell string) error {
	if strings.Trim(cell, "-–—") == "" {
		cell = ""
	}
	if c.required && cell == "" {
		return fmt.Errorf("the %s is missing", c.headings[0])
	}
	if err := checkText(cell, MaxText); err != nil {
		return err
	}
	return c.read(foe, cell)
}

func readID(foe *content.Foe, cell string) error {
	if cell != "" {
		foe.ID = content.IDOf(cell)
	}
	return nil
}

func readName(foe *content.Foe, cell string) error {
	foe.Name = cell
	return checkText(cell, MaxName)
}

func readPlural(foe *content.Foe, cell string) error {
	foe.Plural = cell
	return checkText(cell, MaxName)
}

func readIcon(foe *content.Foe, cell string) error {
	foe.Icon = strings.ToLower(cell)
	return checkText(cell, MaxName)
}

func readFoeText(foe *content.Foe, cell string) error {
	foe.Text = cell
	return nil
}

func readVerbs(foe *content.Foe, cell string) error {
	foe.Verbs = items(cell)
	return nil
}

func readLevels(foe *content.Foe, cell string) (err error) {
	foe.Levels, err = rangeUpTo(content.MaxDepth, cell)
	return err
}

func readNumber(foe *content.Foe, cell string) (err error) {
	const largestGroup = 9
	if cell != "" {
		foe.Number, err = rangeUpTo(largestGroup, cell)
	}
	return err
}

func readRank(foe *content.Foe, cell string) (err error) {
	if cell != "" {
		foe.Row, err = oneOf(cell, content.Front, content.Back)
	}
	return err
}

func readDepths(foe *content.Foe, cell string) (err error) {
	fits := depthsFor(foe.Levels)
	switch keyword(cell) {
	case "":
		foe.Depths = fits
	case "none", "never":
	default:
		foe.Depths, err = rangeUpTo(content.MaxDepth, cell)
		if err == nil && !foe.Depths.Within(fits.Least, fits.Most) {
			err = fmt.Errorf("a foe of level %s can wander only at depths %s, not %s", foe.Levels, fits, foe.Depths)
		}
	}
	return err
}

func readSpells(foe *content.Foe, cell string) (err error) {
	foe.Spells, err = someOf(cell, content.Fireball, content.Lightning, content.Weaken, content.Heal)
	return err
}

func readSummons(foe *content.Foe, cell string) error {
	for _, name := range items(cell) {
		foe.Calls = append(foe.Calls, content.IDOf(name))
	}
	return nil
}

var allTraits = slices.Sorted(maps.Keys(content.Traits))

// readTraits adds the traits that a foe's spells and summons imply.
func readTraits(foe *content.Foe, cell string) (err error) {
	foe.Traits, err = someOf(cell, allTraits...)
	return errors.Join(err,
		imply(foe, content.Spellcasting, "spells", len(foe.Spells)),
		imply(foe, content.Summoning, "summons", len(foe.Calls)))
}

func imply(foe *content.Foe, trait content.Trait, column string, listed int) error {
	switch {
	case listed == 0 && foe.Has(trait):
		return fmt.Errorf("%s needs something in a column headed %q", trait, column)
	case listed > 0 && !foe.Has(trait):
		foe.Traits = append(foe.Traits, trait)
	}
	return nil
}
