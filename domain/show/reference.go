package show

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/event"
	"chamberlain/domain/scene"
)

// Reference lists the tables that the engine plays from, keeping the rows that hold every word of a query.
func Reference(pack *content.Pack, query string) []scene.Section {
	sections := []scene.Section{
		{Heading: "Rules", Rows: entries(pack.Rules, ruleFacts)},
		{Heading: "Bestiary", Rows: entries(pack.Foes.ByName(), foeFacts)},
		{Heading: "Vessels and moves", Rows: entries(pack.Vessels.ByName(), vesselFacts)},
		{Heading: "Encounters", Rows: entries(pack.Encounters, func(e *content.Encounter) []string { return encounterFacts(pack, e) })},
		{Heading: "Chambers", Rows: entries(pack.Chambers, chamberFacts)},
		{Heading: "Traps", Rows: entries(pack.Traps, nil)},
		{Heading: "Items", Rows: entries(pack.Items, itemFacts)},
		{Heading: "Spells", Rows: spellRows()},
		{Heading: "Races and classes", Rows: append(entries(pack.Races, raceFacts), entries(pack.Classes, nil)...)},
	}
	search := scene.SearchFor(query)
	for i := range sections {
		sections[i].Rows = slices.DeleteFunc(sections[i].Rows, func(row scene.Row) bool {
			return !search.Finds(sections[i].Heading, row.Title, row.Text, strings.Join(row.Details, " "))
		})
	}
	return slices.DeleteFunc(sections, func(s scene.Section) bool { return len(s.Rows) == 0 })
}

func entries[T content.Row](table content.Table[T], facts func(*T) []string) []scene.Row {
	var rows []scene.Row
	for _, row := range table {
		head := (*row).Head()
		entry := scene.Row{Icon: head.Icon, Title: head.Name, Text: head.Text}
		if facts != nil {
			entry.Details = facts(row)
		}
		rows = append(rows, entry)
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
	facts := []string{line}
	for _, trait := range f.Traits {
		facts = append(facts, event.Title(trait)+": "+content.Traits[trait])
	}
	return facts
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
		fmt.Sprintf("Of the d10's faces, %d are friendly, %d neutral and %d hostile", t.Faces.Friendly, t.Faces.Neutral, t.Faces.Hostile),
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

func spellRows() []scene.Row {
	var rows []scene.Row
	for _, facts := range content.Spells {
		rows = append(rows, scene.Row{Icon: scene.IconSpell, Title: facts.Name, Text: facts.Text,
			Details: []string{fmt.Sprintf("Key %s · %s a charge", strings.ToUpper(facts.Key), gold(facts.Price))}})
	}
	return rows
}
