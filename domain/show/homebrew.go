package show

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/exchange"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

func (v viewer) homebrew() []secret.Shelf {
	own := v.OwnRows()
	shelves := []secret.Shelf{
		{Table: content.FoeTable, All: scene.Rows(v.Content.Foes.ByName())},
		{Table: content.VesselTable, All: scene.Rows(v.Content.Vessels.ByName())},
		{Table: content.EncounterTable, All: scene.Rows(v.Content.Encounters.ByName())},
		{Table: content.TrapTable, All: scene.Rows(v.Content.Traps.ByName())},
		{Table: content.RollTables},
	}
	// Trying a row's removal checks every table, so in a long list it takes a press to ask about one.
	brief := len(own.Entries()) <= 12
	for i, shelf := range shelves {
		for _, entry := range own.EntriesIn(shelf.Table) {
			asked := shelf.Table + "/" + entry.ID
			row := secret.Row{Entry: entry, Remove: scene.Look(field.Asked.Is(asked))}
			if brief || v.seat.Focus.Row == asked {
				row.Remove = v.do(command.RemoveHomebrew, field.Shelf.Is(shelf.Table), field.Entry.Is(entry.ID))
			}
			shelves[i].Own = append(shelves[i].Own, row)
		}
	}
	return shelves
}

// homebrewForm is the form of a row of a table. A new row starts as an example that can be saved as it is.
func (v viewer) homebrewForm(table, id string) *secret.Form {
	var head content.Entry
	var inputs []scene.Input
	switch table {
	case content.FoeTable:
		head, inputs = foeForm(v.Content.Foes.Get(id), v.Depth())
	case content.VesselTable:
		head, inputs = vesselForm(v.Content.Vessels.Get(id))
	case content.EncounterTable:
		head, inputs = encounterForm(v.Content.Encounters.Get(id), v.Content.Foes)
	case content.TrapTable:
		head, inputs = trapForm(v.Content.Traps.Get(id))
	case content.RollTables:
		head, inputs = tableForm(v.Content.Tables.Get(id))
	default:
		return nil
	}
	if head.ID == "" {
		head.Name = v.unusedName(head.Name)
	}
	return &secret.Form{Table: table, Save: scene.Offer{
		Command: command.SaveHomebrew.Of(field.Shelf.Is(table), field.Entry.Is(head.ID)),
		Subject: head.Name, Why: v.seat.Held,
		Inputs: append([]scene.Input{scene.Text(field.Name, head.Name)}, inputs...),
	}}
}

// unusedName numbers the name that a new row starts with, if a row has kept it.
func (v viewer) unusedName(name string) string {
	rows, free := v.OwnRows().Entries(), name
	for n := 2; slices.ContainsFunc(rows, func(e content.Entry) bool { return strings.EqualFold(e.Name, free) }); n++ {
		free = fmt.Sprint(name, " ", n)
	}
	return free
}

func withCommas[W ~string](f field.Text, words []W) scene.Input {
	return scene.Text(f, event.Joined(words, ", "))
}

// oneALine is the input of a list whose items may hold commas.
func oneALine(f field.Text, items []string) scene.Input {
	var lines []string
	for _, item := range items {
		lines = append(lines, strings.ReplaceAll(item, "\n", " "))
	}
	return scene.Text(f, strings.Join(lines, "\n"))
}

// written is the input of a range or of dice, which is empty if they are absent.
func written[T dice.Span | dice.Pool](f field.Text, value T) scene.Input {
	if value == *new(T) {
		return scene.Text(f, "")
	}
	return scene.Text(f, fmt.Sprint(value))
}

func foeForm(foe *content.Foe, depth int) (content.Entry, []scene.Input) {
	at := dice.Span{Least: depth, Most: depth}
	foe = cmp.Or(foe, &content.Foe{
		Entry: content.Entry{Name: "New foe"}, Levels: at, Depths: at, Number: dice.Span{Least: 1, Most: 2},
	})
	return foe.Entry, []scene.Input{
		scene.Flag(field.Proper, foe.Proper), written(field.Levels, foe.Levels), written(field.GroupSize, foe.Number),
		written(field.Depths, foe.Depths), scene.Words(field.Rank, foe.Row),
		scene.Words(field.Mind, cmp.Or(foe.Mind, field.Speaks)), scene.Flag(field.Implacable, foe.Implacable),
		withCommas(field.Traits, foe.Traits), withCommas(field.Spells, foe.Spells),
		withCommas(field.Summons, foe.Calls), oneALine(field.Verbs, foe.Verbs),
		scene.Text(field.Description, foe.Text),
	}
}

func vesselForm(vessel *content.Vessel) (content.Entry, []scene.Input) {
	if vessel == nil {
		vessel = &content.Vessel{Entry: content.Entry{Name: "New vessel"}, Primary: content.STR, HitDie: 8}
		for i, name := range []string{"Nip", "Charge", "Maul", "Rampage", "Last Word"} {
			move := content.Move{Name: name, Dice: dice.Pool{Count: i + 1, Sides: 6}, Ability: content.STR}
			vessel.Moves = append(vessel.Moves, move)
		}
	}
	inputs := []scene.Input{
		scene.Words(field.Primary, vessel.Primary), scene.Number(field.HitDie, vessel.HitDie),
		scene.Number(field.Tenths, max(vessel.Tenths, field.Tenths.Least)), scene.Text(field.Description, vessel.Text),
	}
	for slot, move := range vessel.Moves {
		f := field.Moves[slot]
		inputs = append(inputs, scene.Text(f.Name, move.Name), written(f.Dice, move.Dice),
			scene.Words(f.Ability, move.Ability), scene.Words(f.Rider, move.Rider))
	}
	return vessel.Entry, inputs
}

func trapForm(trap *content.Trap) (content.Entry, []scene.Input) {
	trap = cmp.Or(trap, &content.Trap{
		Entry: content.Entry{Name: "New"}, Damage: dice.Pool{Count: 1, Sides: 6},
		Triggers: []string{"a loose flagstone"}, Springs: []string{"Something clicks underfoot."},
	})
	return trap.Entry, []scene.Input{
		scene.Words(field.Strikes, trap.Strikes), written(field.Damage, trap.Damage),
		scene.Words(field.Inflicts, trap.Inflicts), scene.Words(field.Mischief, trap.Mischief),
		scene.Text(field.Description, trap.Text), oneALine(field.Triggers, trap.Triggers),
		oneALine(field.Springs, trap.Springs),
	}
}

func encounterForm(e *content.Encounter, all content.Table[content.Foe]) (content.Entry, []scene.Input) {
	e = cmp.Or(e, &content.Encounter{
		Entry: content.Entry{Name: "New encounter"}, Disposition: content.Neutral,
		Sights: []string{"Someone is here before you."},
		Choices: []content.Choice{{
			ID: "talk", Label: "Talk", Check: content.IQ,
			Then: []content.Effect{{Say: "They warm to {hero}.", Do: content.GiveGold, Amount: 10},
				{Do: content.Settle}},
			Else: []content.Effect{{Say: "They take offence.", Do: content.Turn, What: string(content.Hostile)}},
		}},
	})
	lead, foes := content.Member{}, scene.Select(field.Lead.Is(""), scene.Rows(all.ByName()))
	if len(e.Band) > 0 {
		lead, foes = e.Band[0], scene.Select(field.Lead.Is(""), scene.Rows(all.ByName(), scene.Option{}))
	}
	return e.Entry, []scene.Input{
		scene.Flag(field.Proper, e.Proper), scene.Words(field.Disposition, e.Disposition),
		withCommas(field.Where, e.Where), scene.Text(field.Want, e.Want), foes,
		written(field.LeadSize, lead.Number), scene.Number(field.Above, lead.Above),
		scene.Text(field.Behaviour, e.Text),
		oneALine(field.Sights, e.Sights), scene.Text(field.Choices, exchange.ChoicesText(e.Choices)),
	}
}

func tableForm(table *content.RollTable) (content.Entry, []scene.Input) {
	entry, rows := content.Entry{Name: "New table"}, "1-3 Rain\n4-5 Fog\n6 A clear sky"
	if table != nil {
		entry, rows = table.Entry, exchange.TableText(table)
	}
	return entry, []scene.Input{scene.Text(field.Rows, rows), scene.Text(field.Description, entry.Text)}
}
