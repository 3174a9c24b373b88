package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

// ReadForm turns a homebrew form into a pack of one row. What the form does not show of a row that
// it changes, such as a foe's plural, is kept.
func ReadForm(c command.Command, tables *content.Pack) (Import, error) {
	f := &form{Reader: command.Reader{Command: c}}
	pack := &content.Pack{}
	switch f.Get(field.Shelf) {
	case content.FoeTable:
		pack.Foes = append(pack.Foes, f.foe(edited(f, tables.Foes)))
	case content.VesselTable:
		pack.Vessels = append(pack.Vessels, f.vessel(edited(f, tables.Vessels)))
	case content.TrapTable:
		pack.Traps = append(pack.Traps, f.trap(edited(f, tables.Traps)))
	case content.EncounterTable:
		pack.Encounters = append(pack.Encounters, f.encounter(edited(f, tables.Encounters)))
	case content.ItemTable:
		pack.Items = append(pack.Items, f.item(edited(f, tables.Items)))
	case content.RollTables:
		pack.Tables = append(pack.Tables, f.table(edited(f, tables.Tables)))
	default:
		f.Check(refuse.Unknown("table", f.Get(field.Shelf)))
	}
	if f.Err == nil {
		_, err := tables.With(pack)
		f.Check(firstFault(err))
	}
	return Import{Kind: KindPack, Pack: pack, Warnings: f.warnings}, f.Err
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
	command.Reader
	warnings []string
}

// edited returns a copy of the row that a form changes, or a blank one, and its head under the form's
// name. No row may take another's name, and a new one never takes another's place.
func edited[T content.Row](f *form, table content.Table[T]) (*T, content.Entry) {
	row, name := new(T), f.name(field.Name)
	if old := table.Get(f.Get(field.Entry)); old != nil {
		*row = *old
	}
	head := (*row).Head()
	if twin := namesake(table, name); twin != nil && nameKey(head.Name) != nameKey(name) {
		taken := (*twin).Head().Name
		f.Check(refuse.Because("There is already one called %s. Choose another name, or change that one.", taken))
	}
	if head.ID == "" {
		id := cmp.Or(f.Get(field.Entry), content.IDOf(name))
		f.Check(checkText(id, maxID))
		head.ID = id
		for n := 2; table.Get(head.ID) != nil; n++ { // a row keeps its ID when it is renamed
			head.ID = fmt.Sprint(id, "-", n)
		}
	}
	head.Name = name
	return row, head
}

// name reads a name as a pack would.
func (f *form) name(from field.Text) string { return tidyName(command.Read(&f.Reader, from)) }

func (f *form) entry(head content.Entry, icon string, text field.Text) content.Entry {
	head.Icon, head.Text = cmp.Or(head.Icon, icon), cmp.Or(command.Read(&f.Reader, text), head.Name+".")
	return head
}

func (f *form) proper(was bool) bool { return field.Proper.In(f.Args) || was && !f.Has(field.Proper) }

// need refuses a form in which any of some fields is empty.
func (f *form) need(fields ...field.Text) {
	for _, from := range fields {
		f.Need(f.Has(from), "%s cannot be empty.", from.Label)
	}
}

// blank reports whether a field is empty, or holds one of the words that an empty one shows.
func (f *form) blank(from field.Text) bool {
	return slices.Contains([]string{"", "never", "none", "any"}, strings.ToLower(f.Get(from)))
}

func (f *form) failAt(from field.Text, err error) {
	if err != nil {
		f.Check(fmt.Errorf("%s: %w", from.Label, err))
	}
}

func (f *form) span(from field.Text) dice.Span {
	if f.blank(from) {
		return dice.Span{}
	}
	span, err := parseRange(tidy(f.Get(from)))
	f.failAt(from, err)
	return span
}

func (f *form) pool(from field.Text) (pool dice.Pool) {
	if !f.blank(from) {
		f.failAt(from, pool.UnmarshalText([]byte(f.Get(from))))
	}
	return pool
}

// lines reads a list of one item a line. As in a pack, the limit on length is each item's.
func (f *form) lines(from field.Text) []string {
	lines := split[string](strings.ToValidUTF8(f.Get(from), ""), "\n")
	if len(lines) > MaxRows {
		f.failAt(from, tooMany("lines", MaxRows))
	}
	for _, line := range lines {
		f.failAt(from, checkText(line, MaxText))
	}
	return lines
}

// split reads a list whose items are set apart by any of some marks.
func split[W ~string](text, marks string) []W {
	var items []W
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(marks, r) }) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, W(item))
		}
	}
	return items
}

func ids[W ~string](f *form, from field.Text) []W {
	if f.blank(from) {
		return nil
	}
	words := split[W](f.Get(from), ",")
	if len(words) > MaxRows {
		f.failAt(from, tooMany("items", MaxRows))
	}
	for i, word := range words {
		words[i] = W(content.IDOf(string(word)))
	}
	return words
}

func (f *form) foe(foe *content.Foe, head content.Entry) *content.Foe {
	head.Icon = cmp.Or(f.Get(field.Likeness), head.Icon)
	foe.Entry = f.entry(head, content.CreatureIcon, field.Description)
	f.need(field.Levels, field.GroupSize)
	if f.Sent(field.Stats) {
		foe.Stats = tidy(command.Read(&f.Reader, field.Stats))
	}
	foe.Levels = f.span(field.Levels)
	f.number(foe)
	foe.Depths = f.span(field.Depths)
	foe.Proper = f.proper(foe.Proper)
	foe.Row, foe.Verbs = field.Rank.In(f.Args), f.lines(field.Verbs)
	foe.Traits, foe.Spells = ids[content.Trait](f, field.Traits), ids[content.Spell](f, field.Spells)
	foe.Calls = ids[string](f, field.Summons)
	if f.Has(field.Mind) {
		if foe.Mind = command.Read(&f.Reader, field.Mind); foe.Mind == field.Speaks {
			foe.Mind = content.Speaking
		}
	}
	if f.Has(field.Implacable) {
		foe.Implacable = command.Read(&f.Reader, field.Implacable)
	}
	if f.Sent(field.BossHP) {
		foe.Boss = f.boss(foe)
	}
	return foe
}

// number reads a range, or dice.
func (f *form) number(foe *content.Foe) {
	written := tidy(f.Get(field.GroupSize))
	if !hasDice.MatchString(written) {
		foe.Number = f.span(field.GroupSize)
		return
	}
	span, err := parseNumber(written)
	if f.failAt(field.GroupSize, err); err == nil && numberByDice(foe, written, span) {
		warnCrowded((*warnings)(&f.warnings), []string{foe.Name})
	}
}

// boss is nil for a foe that is given no HP of its own.
func (f *form) boss(foe *content.Foe) *content.Boss {
	if !f.Has(field.BossHP) {
		return nil
	}
	boss := &content.Boss{
		HP: command.Read(&f.Reader, field.BossHP), Charges: f.figure(field.BossCharges),
		Summons: f.figure(field.BossSummons),
		Falls:   cmp.Or(command.Read(&f.Reader, field.Falls), event.Title(event.The(foe.Name, foe.Proper))+" falls."),
	}
	for _, drop := range field.Drops {
		if f.Has(drop) {
			boss.Drops = append(boss.Drops, f.Get(drop))
		}
	}
	if f.Sent(field.BossPattern) {
		boss.Force, boss.Pattern = f.figure(field.BossForce), ids[content.Beat](f, field.BossPattern)
	} else if old := foe.Boss; old != nil {
		boss.Force, boss.Pattern = old.Force, old.Pattern
	}
	if old := foe.Boss; old != nil && len(old.Drops) > len(field.Drops) {
		boss.Drops = append(boss.Drops, old.Drops[len(field.Drops):]...)
	}
	return boss
}

// figure reads a number that is 0 if it is left out.
func (f *form) figure(from field.Number) int { return command.ReadOr(&f.Reader, from, 0) }

// item reads only those fields that an item of its kind has.
func (f *form) item(item *content.Item, head content.Entry) *content.Item {
	kind := command.Read(&f.Reader, field.ItemKind)
	if kind != item.Kind {
		item, head.Icon = &content.Item{Kind: kind}, ""
	}
	item.Entry, item.Proper = f.entry(head, kind.Icon(), field.Description), f.proper(item.Proper)
	item.Price, item.Shop = f.figure(field.Price), field.InShop.In(f.Args)
	switch kind {
	case content.Weapon, content.Armour:
		item.Tier, item.Plus = command.Read(&f.Reader, field.Tier), f.figure(field.Plus)
		item.Sturdy = field.Sturdy.In(f.Args)
	case content.Potion:
		item.Heals, item.Cures = f.figure(field.Heals), field.Cures.In(f.Args)
		item.Raises = command.Read(&f.Reader, field.Raises)
	}
	if item.Worn() {
		item.Power = content.Power{
			Damage: f.figure(field.MoreDamage), Armour: f.figure(field.MoreArmour),
			Regeneration: f.figure(field.Regeneration), Light: field.Light.In(f.Args),
			Immune: ids[content.Condition](f, field.Immune),
		}
	}
	return item
}

func (f *form) vessel(vessel *content.Vessel, head content.Entry) *content.Vessel {
	vessel.Entry = f.entry(head, content.CreatureIcon, field.Description)
	vessel.Primary, vessel.HitDie = field.Primary.In(f.Args), command.Read(&f.Reader, field.HitDie)
	if vessel.Tenths = command.Read(&f.Reader, field.Tenths); vessel.Tenths == field.Tenths.Least {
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
	fields := field.Moves[slot]
	move.Name = f.name(fields.Name)
	f.need(fields.Dice)
	move.Dice, move.Ability, move.Rider = f.pool(fields.Dice), fields.Ability.In(f.Args), fields.Rider.In(f.Args)
	return move
}

func (f *form) trap(trap *content.Trap, head content.Entry) *content.Trap {
	trap.Entry = f.entry(head, "wolf-trap", field.Description)
	trap.Strikes, trap.Damage = field.Strikes.In(f.Args), f.pool(field.Damage)
	trap.Inflicts, trap.Mischief = field.Inflicts.In(f.Args), field.Mischief.In(f.Args)
	f.need(field.Triggers, field.Springs)
	trap.Triggers, trap.Springs = f.lines(field.Triggers), f.lines(field.Springs)
	return trap
}

func (f *form) encounter(e *content.Encounter, head content.Entry) *content.Encounter {
	e.Entry = f.entry(head, "talk", field.Behaviour)
	e.Disposition, e.Where = field.Disposition.In(f.Args), ids[string](f, field.Where)
	e.Proper = f.proper(e.Proper)
	f.need(field.Sights)
	e.Want, e.Sights = command.Read(&f.Reader, field.Want), f.lines(field.Sights)
	e.Band = slices.Concat([]content.Member{f.lead(e.Band)}, e.Band[min(1, len(e.Band)):])
	if f.Has(field.Choices) || !field.SameChoices.In(f.Args) {
		e.Choices = nil
	}
	if f.Has(field.Choices) {
		f.failAt(field.Choices, firstFault(readYAML([]byte(f.Args[field.Choices.Name]), &e.Choices)))
		nameChoices(e)
	}
	return e
}

// lead reads the first group of a band, which keeps its foes unless another is chosen.
func (f *form) lead(band []content.Member) (lead content.Member) {
	if f.Has(field.Lead) {
		lead.Foes = []string{f.Get(field.Lead)}
	} else if len(band) > 0 {
		lead = band[0]
	}
	number, above := f.span(field.LeadSize), command.Read(&f.Reader, field.Above)
	if lead.Monster != "" && (number.Most > max(1, lead.Number.Most) || above > lead.Above) {
		f.Check(refuse.Reason(
			"A Monster comes alone, at a level that the depth sets. Choose a foe to have more, or stronger."))
	}
	lead.Number, lead.Above = number, above
	return lead
}

func (f *form) table(table *content.RollTable, head content.Entry) *content.RollTable {
	table.Entry = head
	read, warnings, err := ReadTable(table.Name, f.Args[field.Rows.Name])
	if f.failAt(field.Rows, err); err == nil {
		table.Formula, table.Rows, f.warnings = read.Formula, read.Rows, warnings
		table.Text = cmp.Or(command.Read(&f.Reader, field.Description), read.Text)
	}
	return table
}
