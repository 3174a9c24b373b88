package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/refuse"
	"chamberlain/domain/scene"
)

// ReadForm turns a homebrew form into a pack of one row. What the form does not show of a row that
// it changes, such as a boss's drops, is kept.
func ReadForm(c command.Command, tables *content.Pack) (Import, error) {
	f := &form{Command: c}
	pack := &content.Pack{}
	switch c.Get("table") {
	case content.FoeTable:
		foe, entry := draft(f, tables.Foes)
		foe.Entry = f.entry(entry, scene.IconStandIn)
		pack.Foes = append(pack.Foes, f.foe(foe))
	case content.VesselTable:
		vessel, entry := draft(f, tables.Vessels)
		vessel.Entry = f.entry(entry, scene.IconStandIn)
		pack.Vessels = append(pack.Vessels, f.vessel(vessel))
	case content.TrapTable:
		trap, entry := draft(f, tables.Traps)
		trap.Entry = f.entry(entry, "wolf-trap")
		pack.Traps = append(pack.Traps, f.trap(trap))
	case content.EncounterTable:
		encounter, entry := draft(f, tables.Encounters)
		encounter.Entry = f.entry(entry, "talk")
		pack.Encounters = append(pack.Encounters, f.encounter(encounter))
	case content.RollTables:
		table, entry := draft(f, tables.Tables)
		table.Entry = entry
		pack.Tables = append(pack.Tables, f.table(table))
	default:
		f.fail(refuse.Unknown("table", c.Get("table")))
	}
	if f.err == nil {
		_, err := tables.With(pack)
		f.fail(firstFault(err))
	}
	return Import{Kind: KindPack, Pack: pack, Warnings: f.warnings}, f.err
}

// firstFault drops the faults that follow from the first, and the row's ID, which a form does not show.
func firstFault(err error) error {
	if fault, ok := errors.AsType[content.Fault](err); ok {
		return fmt.Errorf("%s cannot be saved: %s", quote(fault.Row.Name), fault.Cause)
	}
	if err != nil {
		first, _, _ := strings.Cut(err.Error(), "\n")
		return errors.New(first)
	}
	return nil
}

// A form reads fields, and keeps the first fault.
type form struct {
	command.Command
	err      error
	warnings []string
}

func (f *form) fail(err error) { f.err = cmp.Or(f.err, err) }

// draft returns a copy of the row that a form changes, or a blank one, and its head under the form's
// name. No row may take another's name, and a new one never takes another's place.
func draft[T content.Row](f *form, table content.Table[T]) (*T, content.Entry) {
	row, name := new(T), f.name("name")
	if old := table.Get(f.Get("entry")); old != nil {
		*row = *old
	}
	head := (*row).Head()
	if twin := namesake(table, name); twin != nil && nameKey(head.Name) != nameKey(name) {
		taken := (*twin).Head().Name
		f.fail(refuse.Because("There is already one called %s. Choose another name, or change that one.", taken))
	}
	if head.ID == "" {
		id := cmp.Or(f.Get("entry"), content.IDOf(name))
		f.fail(checkText(id, maxID))
		head.ID = id
		for n := 2; table.Get(head.ID) != nil; n++ { // a row keeps its ID when it is renamed
			head.ID = fmt.Sprint(id, "-", n)
		}
	}
	head.Name = name
	return row, head
}

func (f *form) input(name string) command.Input {
	return command.Input{Label: Label(f.Get("table"), name), Value: f.Get(name)}
}

// name reads a name as a pack would.
func (f *form) name(field string) string {
	name, err := f.input(field).Name()
	f.fail(err)
	return tidyName(name)
}

func (f *form) text(field string) string {
	text, err := f.input(field).Text()
	f.fail(err)
	return text
}

func (f *form) entry(head content.Entry, icon string) content.Entry {
	head.Icon, head.Text = cmp.Or(head.Icon, icon), cmp.Or(f.text("text"), head.Name+".")
	return head
}

func (f *form) number(field string, least, most int) int {
	n, err := f.input(field).Int(least, most)
	f.fail(err)
	return n
}

func (f *form) yesOr(field string, absent bool) bool {
	return f.Get(field) == "yes" || absent && !f.Has(field)
}

// need refuses a form in which any of some fields is empty.
func (f *form) need(fields ...string) {
	for _, field := range fields {
		if !f.Has(field) {
			f.fail(refuse.Because("%s cannot be empty.", f.input(field).Label))
		}
	}
}

// blank reports whether a field is empty, or holds one of the words that an empty one shows.
func (f *form) blank(field string) bool {
	return slices.Contains([]string{"", "never", "none", "any"}, strings.ToLower(f.Get(field)))
}

func (f *form) failAt(field string, err error) {
	if err != nil {
		f.fail(fmt.Errorf("%s: %w", f.input(field).Label, err))
	}
}

func (f *form) span(field string) dice.Span {
	if f.blank(field) {
		return dice.Span{}
	}
	span, err := parseRange(tidy(f.Get(field)))
	f.failAt(field, err)
	return span
}

func (f *form) pool(field string) (pool dice.Pool) {
	if !f.blank(field) {
		f.failAt(field, pool.UnmarshalText([]byte(f.Get(field))))
	}
	return pool
}

// lines reads a list of one item a line. As in a pack, the limit on length is each item's.
func (f *form) lines(field string) []string {
	lines := split[string](strings.ToValidUTF8(f.Get(field), ""), "\n")
	if len(lines) > MaxRows {
		f.failAt(field, tooMany("lines", MaxRows))
	}
	for _, line := range lines {
		f.failAt(field, checkText(line, MaxText))
	}
	return lines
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
	if f.blank(field) {
		return nil
	}
	words := split[W](f.Get(field), ",")
	if len(words) > MaxRows {
		f.failAt(field, tooMany("items", MaxRows))
	}
	for i, word := range words {
		words[i] = W(content.IDOf(string(word)))
	}
	return words
}

func (f *form) foe(foe *content.Foe) *content.Foe {
	f.need("levels", "number")
	foe.Levels, foe.Number, foe.Depths = f.span("levels"), f.span("number"), f.span("depths")
	foe.Proper = f.yesOr("proper", foe.Proper)
	foe.Row, foe.Verbs = content.Rank(f.Get("row")), f.lines("verbs")
	foe.Traits, foe.Spells, foe.Calls = ids[content.Trait](f, "traits"), ids[content.Spell](f, "spells"), ids[string](f, "summons")
	return foe
}

func (f *form) vessel(vessel *content.Vessel) *content.Vessel {
	vessel.Primary, vessel.HitDie = content.Ability(f.Get("primary")), f.number("hit-die", 4, 20)
	if vessel.Tenths = f.number("tenths", 10, 50); vessel.Tenths == 10 {
		vessel.Tenths = 0
	}
	moves := make([]content.Move, len(content.MoveSlots))
	copy(moves, vessel.Moves)
	for slot, old := range moves {
		// What the form does not show of a move is kept only while the rest is.
		if f.move(slot, old) != old {
			moves[slot] = f.move(slot, content.Move{})
		}
	}
	vessel.Moves = moves
	return vessel
}

func (f *form) move(slot int, move content.Move) content.Move {
	field := MoveField(slot)
	move.Name = f.name(field)
	f.need(field + "-dice")
	move.Dice, move.Ability = f.pool(field+"-dice"), content.Ability(f.Get(field+"-ability"))
	move.Rider = content.Rider(f.Get(field + "-rider"))
	return move
}

func (f *form) trap(trap *content.Trap) *content.Trap {
	trap.Strikes, trap.Damage = content.Reach(f.Get("strikes")), f.pool("damage")
	trap.Inflicts, trap.Mischief = content.Condition(f.Get("inflicts")), content.Mischief(f.Get("mischief"))
	f.need("triggers", "springs")
	trap.Triggers, trap.Springs = f.lines("triggers"), f.lines("springs")
	return trap
}

func (f *form) encounter(e *content.Encounter) *content.Encounter {
	e.Disposition, e.Where = content.Disposition(f.Get("disposition")), ids[string](f, "where")
	e.Proper = f.yesOr("proper", e.Proper)
	f.need("sights")
	e.Want, e.Sights = f.text("want"), f.lines("sights")
	e.Band = slices.Concat([]content.Member{f.lead(e.Band)}, e.Band[min(1, len(e.Band)):])
	if e.Choices = nil; f.Has("choices") {
		f.failAt("choices", firstFault(readYAML([]byte(f.Args["choices"]), &e.Choices)))
		nameChoices(e)
	}
	return e
}

// lead reads the first group of a band, which keeps its foes unless another is chosen.
func (f *form) lead(band []content.Member) (lead content.Member) {
	if f.Has("foe") {
		lead.Foes = []string{f.Get("foe")}
	} else if len(band) > 0 {
		lead = band[0]
	}
	number, above := f.span("number"), f.number("above", 0, 5)
	if lead.Monster != "" && (number.Most > max(1, lead.Number.Most) || above > lead.Above) {
		f.fail(refuse.Reason("A Monster comes alone, at a level that the depth sets. Choose a foe to have more, or stronger."))
	}
	lead.Number, lead.Above = number, above
	return lead
}

func (f *form) table(table *content.RollTable) *content.RollTable {
	read, warnings, err := ReadTable(table.Name, f.Args["rows"])
	if f.failAt("rows", err); err == nil {
		table.Formula, table.Rows, table.Text, f.warnings = read.Formula, read.Rows, cmp.Or(f.text("text"), read.Text), warnings
	}
	return table
}

// ChoicesText writes an encounter's choices as [ReadForm] reads them.
func ChoicesText(choices []content.Choice) string {
	if len(choices) == 0 {
		return ""
	}
	text, _ := yaml.Dump(choices, yaml.WithIndent(2)) // plain structs always encode
	return string(text)
}
