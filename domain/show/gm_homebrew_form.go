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

func line(name, label, value string) scene.Field {
	return scene.Field{Name: name, Label: label, Value: value, Most: 400}
}

// longText is room for a list or a table, which a pack may have made far longer than a sentence.
const longText = 40_000

func long(name, label, value string) scene.Field {
	field := scene.Prose(name, label, value)
	field.Most = longText
	return field
}

// oneALine is the field of a list whose items may hold commas.
func oneALine(name, label string, items []string) scene.Field {
	var lines []string
	for _, item := range items {
		lines = append(lines, strings.ReplaceAll(item, "\n", " "))
	}
	return long(name, label+", one a line", strings.Join(lines, "\n"))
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
	at := dice.Span{Least: depth, Most: depth}
	foe = cmp.Or(foe, &content.Foe{Entry: content.Entry{Name: "New foe"}, Levels: at, Depths: at, Number: dice.Span{Least: 1, Most: 2}})
	return rowForm{Entry: foe.Entry, fields: []scene.Field{
		line("levels", "Level, or a range: 2-4", written(foe.Levels)), line("number", "Number in a group", written(foe.Number)),
		line("depths", "Wanders at depths", written(foe.Depths)).Hinted("never"),
		scene.Select("row", "Row", string(foe.Row), wordOptions(content.Front, content.Back)),
		line("traits", "Traits, with commas", commas(foe.Traits)),
		line("spells", "Spells", commas(foe.Spells)).Hinted("with spellcasting"), line("summons", "Summons", commas(foe.Calls)).Hinted("with summoning"),
		oneALine("verbs", `How it hits, such as "bites"`, foe.Verbs), scene.Prose("text", "Description", foe.Text),
	}, help: "Traits: " + commas(slices.Sorted(maps.Keys(content.Traits))) + ". Spells: fireball, lightning, weaken, heal."}
}

func vesselForm(vessel *content.Vessel) rowForm {
	if vessel == nil {
		vessel = &content.Vessel{Entry: content.Entry{Name: "New vessel"}, Primary: content.STR, HitDie: 8}
		for i, name := range []string{"Nip", "Charge", "Maul", "Rampage", "Last Word"} {
			vessel.Moves = append(vessel.Moves, content.Move{Name: name, Dice: dice.Pool{Count: i + 1, Sides: 6}, Ability: content.STR})
		}
	}
	abilities := wordOptions(content.Abilities[:]...)
	form := rowForm{Entry: vessel.Entry, help: "A multiplier above 10 tenths makes it a Monster.", fields: []scene.Field{
		scene.Select("primary", "Primary", string(vessel.Primary), abilities), scene.Number("hit-die", "Hit die", vessel.HitDie, 4, 20),
		scene.Number("tenths", "× in tenths", max(vessel.Tenths, 10), 10, 50), scene.Prose("text", "Description", vessel.Text),
	}}
	for slot, move := range vessel.Moves {
		name := fmt.Sprint("move-", slot+1)
		form.fields = append(form.fields,
			scene.Name(name, fmt.Sprint("Move of level ", content.MoveSlots[slot].Level), move.Name), line(name+"-dice", "Its dice", move.Dice.String()),
			scene.Select(name+"-ability", "Its ability", string(move.Ability), abilities),
			scene.Select(name+"-rider", "Its rider", string(move.Rider), orNone(slices.Sorted(maps.Keys(content.Riders))...)))
	}
	return form
}

func trapForm(trap *content.Trap) rowForm {
	trap = cmp.Or(trap, &content.Trap{
		Entry: content.Entry{Name: "New"}, Damage: dice.Pool{Count: 1, Sides: 6},
		Triggers: []string{"a loose flagstone"}, Springs: []string{"Something clicks underfoot."},
	})
	return rowForm{Entry: trap.Entry, help: `The journal adds the word "trap" to its name.`, fields: []scene.Field{
		scene.Select("strikes", "Strikes", string(trap.Strikes), wordOptions(content.OneHero, content.FrontRow, content.WholeParty)),
		line("damage", "Damage", written(trap.Damage)).Hinted("none"),
		scene.Select("inflicts", "Leaves them", string(trap.Inflicts), orNone(content.Poisoned, content.Asleep, content.Paralysed)),
		scene.Select("mischief", "And it", string(trap.Mischief), orNone(content.Teleports, content.Rusts, content.Corrodes)),
		scene.Prose("text", "Description", trap.Text),
		oneALine("triggers", "What sets it off", trap.Triggers),
		oneALine("springs", "Read aloud when it springs", trap.Springs),
	}}
}

func (v viewer) encounterForm(e *content.Encounter) rowForm {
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
		scene.Select("disposition", "Disposition", string(e.Disposition), wordOptions(content.Dispositions...)),
		line("where", "Types of chamber, with commas", commas(e.Where)).Hinted("any"), line("want", "It wants", e.Want),
		scene.Select("foe", "In a fight it is", "", foes),
		line("number", "How many", written(lead.Number)).Hinted("1"), scene.Number("above", "Levels above depth", lead.Above, 0, 5),
		scene.Prose("text", "How it behaves", e.Text), oneALine("sights", "Read aloud on meeting", e.Sights),
		long("choices", "Choices, in YAML", exchange.ChoicesText(e.Choices)),
	}, help: "Types of chamber: " + commas(types) + ". " +
		"A choice's effects: gold, give, take, mend, harm, inflict, teach, enchant, reveal, trade, join, treasure, turn, fight, mark, " +
		"settle and depart. Change a built-in encounter to see them in use."}
}

func tableForm(table *content.RollTable) rowForm {
	entry, rows := content.Entry{Name: "New table"}, "1-3 Rain\n4-5 Fog\n6 A clear sky"
	if table != nil {
		entry, rows = table.Entry, exchange.TableText(table)
	}
	return rowForm{Entry: entry, fields: []scene.Field{long("rows", "Rows", rows), scene.Prose("text", "Description", entry.Text)},
		help: "Paste rows such as 1-10 Rain, or bare lines that are equally likely. Roll the table from the Dice menu."}
}
