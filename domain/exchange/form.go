package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/scene"
)

// ReadForm turns a homebrew form into a pack of one row. What the form does not show of a row that
// it changes, such as a boss's drops, is kept.
func ReadForm(c command.Command, tables *content.Pack) (*content.Pack, error) {
	f := &form{Command: c}
	name, err := c.Name("name")
	f.fail(err)
	id := cmp.Or(c.Get("id"), content.IDOf(name))
	pack := &content.Pack{}
	switch c.Get("table") {
	case content.FoeTable:
		foe := draft(f, tables.Foes, id, content.Foe{})
		foe.Entry = f.entry(id, name, cmp.Or(foe.Icon, scene.IconStandIn))
		pack.Foes = append(pack.Foes, f.foe(foe))
	case content.VesselTable:
		vessel := draft(f, tables.Vessels, id, content.Vessel{})
		vessel.Entry = f.entry(id, name, cmp.Or(vessel.Icon, scene.IconStandIn))
		pack.Vessels = append(pack.Vessels, f.vessel(vessel))
	case content.TrapTable:
		trap := draft(f, tables.Traps, id, content.Trap{})
		trap.Entry = f.entry(id, name, cmp.Or(trap.Icon, "wolf-trap"))
		pack.Traps = append(pack.Traps, f.trap(trap))
	case content.EncounterTable:
		encounter := draft(f, tables.Encounters, id, content.Encounter{})
		encounter.Entry = f.entry(id, name, cmp.Or(encounter.Icon, "talk"))
		pack.Encounters = append(pack.Encounters, f.encounter(encounter))
	case content.RollTables:
		draft(f, tables.Tables, id, content.RollTable{})
		table, _, err := ReadTable(name, c.Args["rows"])
		if f.fail(err); err == nil {
			table.ID, table.Name = id, name
			pack.Tables = append(pack.Tables, table)
		}
	default:
		f.fail(command.Unknown("table", c.Get("table")))
	}
	return pack, f.err
}

// A form reads fields, and keeps the first fault.
type form struct {
	command.Command
	err error
}

func (f *form) fail(err error) { f.err = cmp.Or(f.err, err) }

// draft returns a copy of the row that a form changes, or a blank one. A new row may not take an old one's place unawares.
func draft[T content.Row](f *form, table content.Table[T], id string, blank T) *T {
	old := table.Get(id)
	if old == nil {
		return &blank
	}
	if !f.Has("id") {
		f.fail(command.Refuse("There is already one called %s. Choose another name, or change that one.", (*old).Head().Name))
	}
	return new(*old)
}

func (f *form) text(field string) string {
	text, err := f.Text(field)
	f.fail(err)
	return text
}

func (f *form) entry(id, name, icon string) content.Entry {
	return content.Entry{ID: id, Name: name, Icon: icon, Text: cmp.Or(f.text("text"), name+".")}
}

func (f *form) number(field string, least, most int) int {
	n, err := f.Int(field, least, most)
	f.fail(err)
	return n
}

// parsed reads a range or dice. An empty field gives the zero value.
func parsed[T any, P interface {
	*T
	UnmarshalText([]byte) error
}](f *form, field string) (value T) {
	if f.Has(field) {
		if err := P(&value).UnmarshalText([]byte(f.Get(field))); err != nil {
			f.fail(fmt.Errorf("%s: %w", field, err))
		}
	}
	return value
}

// split reads a list whose items are set apart by sep.
func split[W ~string](text, sep string) []W {
	var items []W
	for item := range strings.SplitSeq(text, sep) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, W(item))
		}
	}
	return items
}

func ids[W ~string](f *form, field string) []W {
	words := split[W](f.Get(field), ",")
	for i, word := range words {
		words[i] = W(content.IDOf(string(word)))
	}
	return words
}

func (f *form) foe(foe *content.Foe) *content.Foe {
	foe.Levels, foe.Number, foe.Depths = parsed[dice.Span](f, "levels"), parsed[dice.Span](f, "number"), parsed[dice.Span](f, "depths")
	foe.Row, foe.Verbs = content.Rank(f.Get("row")), split[string](f.text("verbs"), ",")
	foe.Traits, foe.Spells, foe.Calls = ids[content.Trait](f, "traits"), ids[content.Spell](f, "spells"), ids[string](f, "summons")
	return foe
}

func (f *form) vessel(vessel *content.Vessel) *content.Vessel {
	vessel.Primary, vessel.HitDie, vessel.Moves = content.Ability(f.Get("primary")), f.number("hit-die", 4, 20), nil
	if vessel.Tenths = f.number("tenths", 10, 50); vessel.Tenths == 10 {
		vessel.Tenths = 0
	}
	for slot := range content.MoveSlots {
		field := func(part string) string { return fmt.Sprint("move-", slot+1, part) }
		name, err := f.Name(field(""))
		f.fail(err)
		vessel.Moves = append(vessel.Moves, content.Move{
			Name: name, Dice: parsed[dice.Pool](f, field("-dice")),
			Ability: content.Ability(f.Get(field("-ability"))), Rider: content.Rider(f.Get(field("-rider"))),
		})
	}
	return vessel
}

func (f *form) trap(trap *content.Trap) *content.Trap {
	trap.Strikes, trap.Damage = content.Reach(f.Get("strikes")), parsed[dice.Pool](f, "damage")
	trap.Inflicts, trap.Mischief = content.Condition(f.Get("inflicts")), content.Mischief(f.Get("mischief"))
	trap.Triggers, trap.Springs = split[string](f.text("triggers"), "\n"), split[string](f.text("springs"), "\n")
	return trap
}

func (f *form) encounter(e *content.Encounter) *content.Encounter {
	e.Disposition, e.Where = content.Disposition(f.Get("disposition")), ids[string](f, "where")
	e.Want, e.Sights = f.text("want"), split[string](f.text("sights"), "\n")
	if f.Has("foe") {
		lead := content.Member{Foes: []string{f.Get("foe")}, Number: parsed[dice.Span](f, "number"), Above: f.number("above", 0, 5)}
		e.Band = slices.Concat([]content.Member{lead}, e.Band[min(1, len(e.Band)):])
	}
	if e.Choices = nil; f.Has("choices") {
		if err := readYAML([]byte(f.Args["choices"]), &e.Choices); err != nil {
			f.fail(fmt.Errorf("choices: %w", err))
		}
		nameChoices(e)
	}
	return e
}

// ChoicesText writes an encounter's choices as [ReadForm] reads them.
func ChoicesText(choices []content.Choice) string {
	if len(choices) == 0 {
		return ""
	}
	text, _ := yaml.Dump(choices, yaml.WithIndent(2)) // plain structs always encode
	return string(text)
}
