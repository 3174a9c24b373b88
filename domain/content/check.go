package content

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
)

// Check reports every row that the rules could not play, by table and ID.
func (p *Pack) Check() error {
	c := &checker{pack: p, ids: map[string]map[string]bool{}}
	checkTable(c, "race", p.Races, c.race)
	checkTable(c, "class", p.Classes, c.class)
	checkTable(c, "foe", p.Foes, c.foe)
	checkTable(c, "vessel", p.Vessels, c.vessel)
	checkTable(c, "item", p.Items, c.item)
	checkTable(c, "grade", p.Grades, c.grade)
	checkTable(c, "trap", p.Traps, c.trap)
	checkTable(c, "chamber", p.Chambers, c.chamber)
	checkTable(c, "encounter", p.Encounters, c.encounter)
	c.noun, c.row = "list", Entry{ID: "truce"}
	for _, choice := range p.Truce {
		c.choice(choice)
	}
	checkTable(c, "theme", p.Themes, c.theme)
	checkTable(c, "riddle", p.Riddles, func(r *Riddle) {
		c.need(r.Text != "" && len(r.Answers) > 0 && r.Hint != "", "needs a text, an answer and a hint")
	})
	checkTable(c, "table", p.Tables, c.rollTable)
	checkTable(c, "rule", p.Rules, func(r *Rule) { c.need(r.Name != "" && r.Text != "", "needs a name and a text") })
	checkTable(c, "phrase", p.Phrases, func(ph *Phrase) { c.need(len(ph.Lines) > 0, "needs a line") })
	return errors.Join(c.faults...)
}

// A Fault is why the rules could not play one row.
type Fault struct {
	Noun  string // of its table
	Row   Entry
	Cause string
}

func (f Fault) Error() string { return fmt.Sprintf("%s %q: %s", f.Noun, f.Row.ID, f.Cause) }

type checker struct {
	pack   *Pack
	noun   string
	row    Entry // the row being checked
	faults []error
	ids    map[string]map[string]bool // of each table that has been referred to, by its noun
}

var idPattern = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

func checkTable[T Row](c *checker, noun string, table Table[T], check func(*T)) {
	seen := map[string]bool{}
	for i, row := range table {
		if row == nil {
			c.faults = append(c.faults, fmt.Errorf("%s %d is empty", noun, i+1))
			return
		}
		id := (*row).Head().ID
		c.noun, c.row = noun, (*row).Head()
		c.need(idPattern.MatchString(id), "an ID is lower-case words joined by hyphens")
		c.need(!seen[id], "the ID is used twice")
		seen[id] = true
		check(row)
	}
}

func (c *checker) need(ok bool, fault string, args ...any) {
	if !ok {
		c.faults = append(c.faults, Fault{c.noun, c.row, fmt.Sprintf(fault, args...)})
	}
}

func (c *checker) named(e Entry) {
	c.need(e.Name != "" && e.Icon != "" && e.Text != "", "needs a name, an icon and a text")
}

// among checks that a value is one of those allowed.
func among[T ~string](c *checker, field string, value T, allowed ...T) {
	c.need(slices.Contains(allowed, value), "%s is %q, but must be one of %q", field, value, allowed)
}

// refer checks that each ID names a row of a table.
func refer[T Row](c *checker, noun string, table Table[T], ids ...string) {
	if c.ids[noun] == nil {
		c.ids[noun] = map[string]bool{}
		for _, row := range table {
			if row != nil {
				c.ids[noun][(*row).Head().ID] = true
			}
		}
	}
	for _, id := range ids {
		c.need(c.ids[noun][id], "there is no %s %q", noun, id)
	}
}

func (c *checker) spells(spells ...Spell) {
	for _, spell := range spells {
		c.need(spell.Known(), "there is no spell %q", spell)
	}
}
