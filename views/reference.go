package views

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/event"
	"chamberlain/domain/page"
	"chamberlain/domain/secret"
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
		{Heading: "Bestiary", Rows: foeEntries(pack.Foes.ByName())},
		{Heading: "Vessels and moves", Rows: entries(pack.Vessels.ByName(), vesselFacts)},
		{Heading: "Encounters", Rows: encounterEntries(pack.Encounters, pack)},
		{Heading: "Chambers", Rows: entries(pack.Chambers, chamberFacts)},
		{Heading: "Traps", Rows: entries(pack.Traps, nil)},
		{Heading: "Items", Rows: entries(pack.Items, itemFacts)},
		{Heading: "Spells", Rows: spellRows()},
		{
			Heading: "Races and classes",
			Rows:    append(entries(pack.Races, raceFacts), entries(pack.Classes, classFacts)...),
		},
	}
	search := page.SearchFor(query)
	for i := range sections {
		sections[i].Rows = slices.DeleteFunc(sections[i].Rows, func(row entry) bool {
			return !search.Finds(sections[i].Heading, row.Title, row.Text, strings.Join(row.Details, " "),
				statWords(row.Stats))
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

// rulesFound lists the topics of the rulebook that hold every word of a query.
func rulesFound(query string) []topic {
	search := page.SearchFor(query)
	return slices.DeleteFunc(slices.Clone(ruleTopics()), func(t topic) bool {
		return !search.Finds("Rules", t.Title, t.words)
	})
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
	if f.Boss != nil && len(f.Boss.Pattern) > 0 {
		facts = append(facts, "Pattern: "+patternWords(f.Boss.Pattern))
	}
	if f.Has(content.Capturable) {
		facts = append(facts, knackWords(content.KnackOf(nil, f.Traits)))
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
	facts := []string{line, knackWords(content.KnackOf(v.Moves, nil))}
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
		facts = append(facts, lore{secret.Lore{Tables: pack}}.choice(choice))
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
	worth := "Only ever found"
	if item.Shop {
		worth = gold(item.Price) + " at the shop"
	} else if item.Price > 0 {
		worth = "Worth " + gold(item.Price) + ", but not sold in town"
	}
	return []string{dotted(makeOf(item), worth)}
}

// makeOf says what an item is and does: "Weapon of tier 3 +2 · lights the dark".
func makeOf(item *content.Item) string {
	return dotted(event.Title(item.Kind)+when(item.Tier > 0, fmt.Sprint(" of tier ", item.Tier))+
		when(item.Plus > 0, fmt.Sprint(", +", item.Plus)), powers(item))
}

func powers(item *content.Item) string {
	more := func(n int, what string) string { return when(n > 0, fmt.Sprint("+", n, " ", what)) }
	power := item.Power
	return dotted(more(power.Damage, "damage"), more(power.Armour, "armour"), more(power.Regeneration, "HP a round"),
		when(power.Light, "lights the dark"), when(len(power.Immune) > 0, "never "+event.Joined(power.Immune, " or ")),
		when(item.Sturdy, "cannot be destroyed"), more(item.Heals, "HP"), when(item.Cures, "cures"),
		when(item.Raises != "", "raises "+strings.ToUpper(item.Raises)))
}

func raceFacts(r *content.Race) []string {
	return []string{fmt.Sprintf("ST %d · DX %d · IQ %d · HP %d, before the dice", r.ST, r.DX, r.IQ, r.HP)}
}

func classFacts(c *content.Class) (facts []string) {
	for _, feat := range content.FeatsOf(c.ID) {
		facts = append(facts, fmt.Sprintf("Level %d: %s. %s", feat.Level, feat.Name, feat.Text))
	}
	return facts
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
		{Heading: "Foes", Rows: foeEntries(rows.Foes)},
		{Heading: "Vessels", Rows: entries(rows.Vessels, vesselFacts)},
		{Heading: "Encounters", Rows: encounterEntries(rows.Encounters, tables)},
		{Heading: "Traps", Rows: entries(rows.Traps, nil)},
		{Heading: "Items", Rows: entries(rows.Items, itemFacts)},
		{Heading: "Roll tables", Rows: entries(rows.Tables, tableFacts)},
	}, shelf.empty)
}

func encounterEntries(rows content.Table[content.Encounter], tables *content.Pack) []entry {
	return entries(rows, func(e *content.Encounter) []string { return encounterFacts(tables, e) })
}
