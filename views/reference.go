package views

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/event"
	"chamberlain/domain/page"
	"chamberlain/views/art"
)

// A shelf is rows under a heading.
type shelf struct {
	Heading string
	Rows    []entry
	Text    string
}

func (s shelf) empty() bool { return len(s.Rows) == 0 }

// reference lists the tables that the engine plays from, keeping the rows that hold every word of a query.
func reference(pack *content.Pack, query string) []shelf {
	sections := []shelf{
		{Heading: "Rules", Rows: entries(pack.Rules, ruleFacts)},
		{Heading: "Bestiary", Rows: entries(pack.Foes.ByName(), foeFacts)},
		{Heading: "Vessels and moves", Rows: entries(pack.Vessels.ByName(), vesselFacts)},
		{Heading: "Encounters", Rows: encounterEntries(pack.Encounters, pack)},
		{Heading: "Chambers", Rows: entries(pack.Chambers, chamberFacts)},
		{Heading: "Traps", Rows: entries(pack.Traps, nil)},
		{Heading: "Items", Rows: entries(pack.Items, itemFacts)},
		{Heading: "Spells", Rows: spellRows()},
		{Heading: "Races and classes", Rows: append(entries(pack.Races, raceFacts), entries(pack.Classes, nil)...)},
	}
	search := page.SearchFor(query)
	for i := range sections {
		sections[i].Rows = slices.DeleteFunc(sections[i].Rows, func(row entry) bool {
			return !search.Finds(sections[i].Heading, row.Title, row.Text, strings.Join(row.Details, " "))
		})
	}
	return slices.DeleteFunc(sections, shelf.empty)
}

func entries[T content.Row](table content.Table[T], facts func(*T) []string) []entry {
	var rows []entry
	for _, row := range table {
		head := (*row).Head()
		e := entry{Icon: head.Icon, Title: head.Name, Text: head.Text}
		if facts != nil {
			e.Details = facts(row)
		}
		rows = append(rows, e)
	}
	return rows
}

func ruleFacts(r *content.Rule) []string {
	if r.Core {
		return []string{"Core rule"}
	}
	return []string{"House rule"}
}

func foeFacts(f *content.Foe) []string {
	line := fmt.Sprintf("Level %s · %s to a group · %s row", f.Levels, f.Number, f.Row)
	if f.Depths.Most > 0 {
		line += " · wanders at depth " + f.Depths.String()
	}
	if f.Boss != nil {
		line += fmt.Sprintf(" · a boss with %d HP", f.Boss.HP)
	}
	facts := []string{line + mindWords(f)}
	for _, trait := range f.Traits {
		facts = append(facts, event.Title(trait)+": "+content.Traits[trait])
	}
	if len(f.Doings) > 0 {
		facts = append(facts, "May be found "+content.Plainly(f.Doings[0]))
	}
	return facts
}

// mindWords says how far a foe can be reasoned with. A boss neither yields nor wanders in a mood.
func mindWords(f *content.Foe) string {
	hostile := when(f.Implacable, " · always hostile as a wanderer")
	switch {
	case f.Boss != nil:
		return ""
	case f.Mind == content.Mindless:
		return " · mindless, and always hostile"
	case f.Mind == content.Beast:
		return " · a beast, which cannot parley" + hostile
	}
	return " · speaks" + hostile
}

func vesselFacts(v *content.Vessel) []string {
	line := fmt.Sprintf("Primary %s · hit die d%d", v.Primary, v.HitDie)
	if v.Monster() {
		line = fmt.Sprintf("Monster × %d.%d · %s", v.Tenths/10, v.Tenths%10, line)
	}
	facts := []string{line}
	for slot, move := range v.Moves {
		at := content.MoveSlots[slot]
		fact := fmt.Sprintf("Level %d: %s, %s · %d PP", at.Level, move.Name, moveText(move), at.PP)
		if move.Text != "" {
			fact += ". " + move.Text
		}
		facts = append(facts, fact)
	}
	return facts
}

func encounterFacts(pack *content.Pack, e *content.Encounter) []string {
	places := []string{"any chamber"}
	if len(e.Where) > 0 {
		places = nil
	}
	for _, id := range e.Where {
		places = append(places, pack.Chambers.Get(id).Name)
	}
	line := event.Title(e.Disposition) + " · " + event.List(places)
	if e.MinDepth > 0 {
		line += fmt.Sprint(" · from depth ", e.MinDepth)
	}
	if e.MaxDepth > 0 {
		line += fmt.Sprint(" · down to depth ", e.MaxDepth)
	}
	facts := []string{line}
	for _, choice := range e.Choices {
		facts = append(facts, choiceFacts(pack, choice))
	}
	return facts
}

func chamberFacts(t *content.ChamberType) []string {
	return []string{
		fmt.Sprintf("Encounter %d%% · trap %d%% · treasure %d%%", t.Encounter, t.Trap, t.Treasure),
		fmt.Sprintf("Of the d10's faces, %d are friendly, %d neutral and %d hostile",
			t.Faces.Friendly, t.Faces.Neutral, t.Faces.Hostile),
	}
}

func itemFacts(item *content.Item) []string {
	switch {
	case item.Shop:
		return []string{gold(item.Price) + " at the shop"}
	case item.Price > 0:
		return []string{"Worth " + gold(item.Price) + ", but not sold in town"}
	}
	return []string{"Only ever found"}
}

func raceFacts(r *content.Race) []string {
	return []string{fmt.Sprintf("ST %d · DX %d · IQ %d · HP %d, before the dice", r.ST, r.DX, r.IQ, r.HP)}
}

func spellRows() []entry {
	var rows []entry
	for _, facts := range content.Spells {
		rows = append(rows, entry{Icon: art.IconSpell, Title: facts.Name, Text: facts.Text,
			Details: []string{fmt.Sprintf("Key %s · %s a charge",
				strings.ToUpper(spellKeys[facts.Spell]), gold(facts.Price))}})
	}
	return rows
}

func tableFacts(t *content.RollTable) []string {
	facts := []string{"Rolled on " + t.Formula}
	for _, row := range t.Rows {
		facts = append(facts, fmt.Sprintf("%s: %s", row.Range, row.Text))
	}
	return facts
}

// packShelves lists the rows of a pack, whose encounters may name what is in other tables.
func packShelves(rows, tables *content.Pack) []shelf {
	return slices.DeleteFunc([]shelf{
		{Heading: "Foes", Rows: entries(rows.Foes, foeFacts)},
		{Heading: "Vessels", Rows: entries(rows.Vessels, vesselFacts)},
		{Heading: "Encounters", Rows: encounterEntries(rows.Encounters, tables)},
		{Heading: "Traps", Rows: entries(rows.Traps, nil)},
		{Heading: "Roll tables", Rows: entries(rows.Tables, tableFacts)},
	}, shelf.empty)
}

func encounterEntries(rows content.Table[content.Encounter], tables *content.Pack) []entry {
	return entries(rows, func(e *content.Encounter) []string { return encounterFacts(tables, e) })
}

// choiceFacts says what a choice asks and what comes of it: "Race them (DX −5): the treasure; on a failure, a fight."
func choiceFacts(pack *content.Pack, c content.Choice) string {
	var asks []string
	if c.Check != "" {
		asks = append(asks, strings.TrimSpace(c.Check.Name()+event.Term(c.Ease, "")))
	}
	if c.Gold > 0 {
		asks = append(asks, gold(c.Gold)+" × depth")
	}
	if c.Item != "" {
		asks = append(asks, pack.Items.Get(c.Item).Name+" × 1")
	}
	text := c.Label
	if len(asks) > 0 {
		text += " (" + strings.Join(asks, ", ") + ")"
	}
	text += ": " + outcomes(c.Then)
	if len(c.Else) > 0 {
		text += "; on a failure, " + outcomes(c.Else)
	}
	return text + "."
}

func outcomes(effects []content.Effect) string {
	var words []string
	for _, e := range effects {
		if word := outcome(e); word != "" {
			words = append(words, word)
		}
	}
	if len(words) == 0 {
		return "only words"
	}
	return event.List(words)
}

var plainOutcomes = map[content.Deed]string{
	content.GiveItem: "a gift", content.TakeItem: "an item lost", content.Mend: "healing", content.Harm: "a wound",
	content.Trade: "trade", content.Attack: "a fight", content.Mark: "a change of choices",
	content.Settle: "experience", content.Depart: "a parting", content.Enlist: "allies",
}

func outcome(e content.Effect) string {
	switch e.Do {
	case content.GiveGold:
		return fmt.Sprintf("%+d gold × depth", e.Amount)
	case content.Inflict:
		return "a hero " + e.What
	case content.Teach:
		return "charges of " + content.Spell(e.What).Name()
	case content.Enchant:
		return "+1 " + e.What
	case content.Reveal:
		return "word of the " + strings.ReplaceAll(e.What, "-", " ")
	case content.Join:
		return event.A(e.What)
	case content.Yield:
		return strings.TrimSpace("the treasure " + e.What)
	case content.Turn:
		return "a " + e.What + " mood"
	}
	return plainOutcomes[e.Do]
}
