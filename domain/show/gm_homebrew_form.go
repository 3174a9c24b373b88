package show

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/exchange"
	"chamberlain/domain/scene"
)

// A rowForm is the fields of one row of a table. A new row starts as an example that can be saved as it is.
type rowForm struct {
	content.Entry
	fields []scene.Field
	help   string
}

// A labeller makes the fields of a table's form, under the labels that its refusals use.
type labeller string

func (l labeller) label(name string) string { return exchange.Label(string(l), name) }

// line is a field of one line. Its advice follows its label.
func (l labeller) line(name, advice, value string) scene.Field {
	return scene.Field{Name: name, Label: l.label(name) + advice, Value: value, Most: 400}
}

func (l labeller) choice(name, value string, options []scene.Option) scene.Field {
	return scene.Select(name, l.label(name), value, options)
}

func (l labeller) number(name string, value, least, most int) scene.Field {
	return scene.Number(name, l.label(name), value, least, most)
}

// proper asks whether the name is one that takes no "the".
func (l labeller) proper(proper bool) scene.Field {
	return l.choice("proper", answer(proper), []scene.Option{
		{Value: "no", Label: "A kind: the Troll"}, {Value: "yes", Label: "A person: Sister Ilse"},
	})
}

func (l labeller) text(value string) scene.Field { return scene.Prose("text", l.label("text"), value) }

// longText is room for a list or a table, which a pack may have made far longer than a sentence.
const longText = 40_000

func (l labeller) long(name, advice, value string) scene.Field {
	field := scene.Prose(name, l.label(name)+advice, value)
	field.Most = longText
	return field
}

// oneALine is the field of a list whose items may hold commas.
func (l labeller) oneALine(name, advice string, items []string) scene.Field {
	var lines []string
	for _, item := range items {
		lines = append(lines, strings.ReplaceAll(item, "\n", " "))
	}
	return l.long(name, advice+", one a line", strings.Join(lines, "\n"))
}

func commas[W ~string](words []W) string {
	var texts []string
	for _, word := range words {
		texts = append(texts, string(word))
	}
	return strings.Join(texts, ", ")
}

// written is a range or dice as they are typed, or nothing if they are absent.
func written[T interface {
	comparable
	fmt.Stringer
}](value T) string {
	if value == *new(T) {
		return ""
	}
	return value.String()
}

func orNone[W ~string](words ...W) []scene.Option {
	return append([]scene.Option{{Label: "None"}}, wordOptions(words...)...)
}

func foeForm(foe *content.Foe, depth int) rowForm {
	const l = labeller(content.FoeTable)
	at := dice.Span{Least: depth, Most: depth}
	foe = cmp.Or(foe, &content.Foe{Entry: content.Entry{Name: "New foe"}, Levels: at, Depths: at, Number: dice.Span{Least: 1, Most: 2}})
	return rowForm{Entry: foe.Entry, fields: []scene.Field{
		l.proper(foe.Proper),
		l.line("levels", ", or a range: 2-4", written(foe.Levels)), l.line("number", "", written(foe.Number)),
		l.line("depths", "", written(foe.Depths)).Hinted("never"),
		l.choice("row", string(foe.Row), wordOptions(content.Front, content.Back)),
		l.line("traits", ", with commas", commas(foe.Traits)),
		l.line("spells", "", commas(foe.Spells)).Hinted("with spellcasting"),
		l.line("summons", "", commas(foe.Calls)).Hinted("with summoning"),
		l.oneALine("verbs", `, such as "bites"`, foe.Verbs), l.text(foe.Text),
	}, help: "Traits: " + commas(slices.Sorted(maps.Keys(content.Traits))) + ". Spells: fireball, lightning, weaken, heal."}
}

func vesselForm(vessel *content.Vessel) rowForm {
	const l = labeller(content.VesselTable)
	if vessel == nil {
		vessel = &content.Vessel{Entry: content.Entry{Name: "New vessel"}, Primary: content.STR, HitDie: 8}
		for i, name := range []string{"Nip", "Charge", "Maul", "Rampage", "Last Word"} {
			vessel.Moves = append(vessel.Moves, content.Move{Name: name, Dice: dice.Pool{Count: i + 1, Sides: 6}, Ability: content.STR})
		}
	}
	abilities := wordOptions(content.Abilities[:]...)
	form := rowForm{Entry: vessel.Entry, help: "A multiplier above 10 tenths makes it a Monster.", fields: []scene.Field{
		l.choice("primary", string(vessel.Primary), abilities), l.number("hit-die", vessel.HitDie, 4, 20),
		l.number("tenths", max(vessel.Tenths, 10), 10, 50), l.text(vessel.Text),
	}}
	for slot, move := range vessel.Moves {
		name := exchange.MoveField(slot)
		form.fields = append(form.fields,
			scene.Name(name, l.label(name), move.Name), l.line(name+"-dice", "", move.Dice.String()),
			l.choice(name+"-ability", string(move.Ability), abilities),
			l.choice(name+"-rider", string(move.Rider), orNone(slices.Sorted(maps.Keys(content.Riders))...)))
	}
	return form
}

func trapForm(trap *content.Trap) rowForm {
	const l = labeller(content.TrapTable)
	trap = cmp.Or(trap, &content.Trap{
		Entry: content.Entry{Name: "New"}, Damage: dice.Pool{Count: 1, Sides: 6},
		Triggers: []string{"a loose flagstone"}, Springs: []string{"Something clicks underfoot."},
	})
	return rowForm{Entry: trap.Entry, help: `The journal adds the word "trap" to a name that lacks it.`, fields: []scene.Field{
		l.choice("strikes", string(trap.Strikes), wordOptions(content.OneHero, content.FrontRow, content.WholeParty)),
		l.line("damage", "", written(trap.Damage)).Hinted("none"),
		l.choice("inflicts", string(trap.Inflicts), orNone(content.Poisoned, content.Asleep, content.Paralysed)),
		l.choice("mischief", string(trap.Mischief), orNone(content.Teleports, content.Rusts, content.Corrodes)),
		l.text(trap.Text),
		l.oneALine("triggers", "", trap.Triggers),
		l.oneALine("springs", "", trap.Springs),
	}}
}

func (v viewer) encounterForm(e *content.Encounter) rowForm {
	const l = labeller(content.EncounterTable)
	e = cmp.Or(e, &content.Encounter{
		Entry: content.Entry{Name: "New encounter"}, Disposition: content.Neutral, Sights: []string{"Someone is here before you."},
		Choices: []content.Choice{{
			ID: "talk", Label: "Talk", Check: content.IQ,
			Then: []content.Effect{{Say: "They warm to {hero}.", Do: content.GiveGold, Amount: 10}, {Do: content.Settle}},
			Else: []content.Effect{{Say: "They take offence.", Do: content.Turn, What: string(content.Hostile)}},
		}},
	})
	foes := rowOptions(v.Content.Foes.ByName())
	var lead content.Member
	if len(e.Band) > 0 {
		lead = e.Band[0]
		foes = append([]scene.Option{{Label: "As it is"}}, foes...)
	}
	var types []string
	for _, kind := range v.Content.Chambers {
		types = append(types, kind.ID)
	}
	return rowForm{Entry: e.Entry, fields: []scene.Field{
		l.proper(e.Proper),
		l.choice("disposition", string(e.Disposition), wordOptions(content.Dispositions...)),
		l.line("where", ", with commas", commas(e.Where)).Hinted("any"), l.line("want", "", e.Want),
		l.choice("foe", "", foes),
		l.line("number", "", written(lead.Number)).Hinted("1"), l.number("above", lead.Above, 0, 5),
		l.text(e.Text), l.oneALine("sights", "", e.Sights),
		l.long("choices", ", in YAML", exchange.ChoicesText(e.Choices)),
	}, help: "Types of chamber: " + commas(types) + ". " +
		"A choice's effects: gold, give, take, mend, harm, inflict, teach, enchant, reveal, trade, join, treasure, turn, fight, mark, " +
		"settle and depart. Change a built-in encounter to see them in use."}
}

func tableForm(table *content.RollTable) rowForm {
	const l = labeller(content.RollTables)
	entry, rows := content.Entry{Name: "New table"}, "1-3 Rain\n4-5 Fog\n6 A clear sky"
	if table != nil {
		entry, rows = table.Entry, exchange.TableText(table)
	}
	return rowForm{Entry: entry, fields: []scene.Field{l.long("rows", "", rows), l.text(entry.Text)},
		help: "Paste rows such as 1-10 Rain, or bare lines that are equally likely. Roll the table from the Dice menu."}
}
