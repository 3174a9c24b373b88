package show

import (
	"cmp"
	"fmt"
	"maps"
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
	own := v.Written.Homebrew
	shelves := []secret.Shelf{
		{Table: content.FoeTable, All: scene.Rows(v.Content.Foes.ByName())},
		{Table: content.VesselTable, All: scene.Rows(v.Content.Vessels.ByName())},
		{Table: content.EncounterTable, All: scene.Rows(v.Content.Encounters.ByName())},
		{Table: content.TrapTable, All: scene.Rows(v.Content.Traps.ByName())},
		{Table: content.ItemTable, All: scene.Rows(v.Content.Items.ByName())},
		{Table: content.RollTables},
	}
	// Trying a row's removal checks every table, so in a long list it takes a press to ask about one.
	brief := len(own.Entries()) <= 12
	for i, shelf := range shelves {
		for at, entry := range own.EntriesIn(shelf.Table) {
			asked := shelf.Table + "/" + entry.ID
			row := secret.Row{Entry: entry, Remove: scene.Look(field.Asked.Is(asked))}
			if shelf.Table == content.FoeTable {
				row.Stats = own.Foes[at].Stats
			}
			if brief || v.seat.Focus.Row == asked {
				row.Remove = v.do(command.RemoveHomebrew, field.Shelf.Is(shelf.Table), field.Entry.Is(entry.ID))
			}
			shelves[i].Own = append(shelves[i].Own, row)
		}
	}
	return shelves
}

// homebrewForm is the form of a row of a table. A new row starts as an example that can be saved as it is, and in
// place of an ID may have "+" and its sort: a boss, or a kind of item.
func (v viewer) homebrewForm(table, id string) *secret.Form {
	var head content.Entry
	var inputs []scene.Input
	save := command.SaveHomebrew.Of(field.Shelf.Is(table))
	switch table {
	case content.FoeTable:
		head, inputs = v.foeForm(id)
	case content.ItemTable:
		item := v.itemOrNew(id)
		head, inputs, save = item.Entry, itemForm(item), save.And(field.ItemKind.Is(item.Kind))
	case content.VesselTable:
		head, inputs = vesselForm(v.Content.Vessels.Get(id))
	case content.EncounterTable:
		head, inputs = encounterForm(v.Content.Encounters.Get(id), v.Content)
		save = save.And(field.SameChoices.Is(true))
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
		Command: save.And(field.Entry.Is(head.ID)),
		Subject: head.Name, Why: v.seat.Held,
		Inputs: append([]scene.Input{scene.Text(field.Name, head.Name)}, inputs...),
	}}
}

// unusedName numbers the name that a new row starts with, if a row has kept it.
func (v viewer) unusedName(name string) string {
	rows, free := v.Written.Homebrew.Entries(), name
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

func (v viewer) foeForm(id string) (content.Entry, []scene.Input) {
	at, foe := dice.Span{Least: v.Depth(), Most: v.Depth()}, v.Content.Foes.Get(id)
	if id == secret.NewBoss {
		foe = &content.Foe{
			Entry: content.Entry{Name: "New boss"}, Proper: true, Number: dice.Span{Least: 1, Most: 1},
			Levels: dice.Span{Least: min(at.Least+2, content.MaxDepth), Most: min(at.Least+2, content.MaxDepth)},
			Boss:   &content.Boss{HP: 20 + 15*v.Depth()},
		}
	}
	foe = cmp.Or(foe, &content.Foe{
		Entry: content.Entry{Name: "New foe"}, Levels: at, Depths: at, Number: dice.Span{Least: 1, Most: 2},
	})
	inputs := []scene.Input{
		scene.Flag(field.Proper, foe.Proper), written(field.Levels, foe.Levels), written(field.GroupSize, foe.Number),
		written(field.Depths, foe.Depths), scene.Words(field.Rank, foe.Row),
		scene.Words(field.Mind, cmp.Or(foe.Mind, field.Speaks)), scene.Flag(field.Implacable, foe.Implacable),
		scene.Select(field.Likeness.Is(""), v.likenesses()),
	}
	if foe.Boss != nil {
		inputs = append(inputs, v.bossInputs(foe.Boss)...)
	}
	summons := withCommas(field.Summons, foe.Calls)
	if len(foe.Calls) <= 1 {
		summons = scene.Select(summons.Value, scene.Rows(v.Content.Foes.ByName(), scene.Option{}))
	}
	return foe.Entry, append(inputs,
		scene.Several(field.Traits, foe.Traits, scene.Plain(slices.Sorted(maps.Keys(content.Traits))...)),
		scene.Several(field.Spells, foe.Spells, scene.Plain(content.EnemySpells...)),
		summons, oneALine(field.Verbs, foe.Verbs), scene.Text(field.Description, foe.Text),
		scene.Text(field.Stats, foe.Stats))
}

func (v viewer) bossInputs(boss *content.Boss) []scene.Input {
	inputs := []scene.Input{
		scene.Number(field.BossHP, boss.HP), scene.Number(field.BossCharges, boss.Charges),
		scene.Number(field.BossSummons, boss.Summons), scene.Number(field.BossForce, boss.Force),
		withCommas(field.BossPattern, boss.Pattern),
	}
	for i, drop := range field.Drops {
		dropped := cmp.Or(boss.Drops[min(i, len(boss.Drops)):]...)
		inputs = append(inputs, scene.Select(drop.Is(dropped), v.items(scene.Option{})))
	}
	return append(inputs, scene.Text(field.Falls, boss.Falls))
}

// items lists them all as options, after some others. The adventure's own come first.
func (v viewer) items(options ...scene.Option) []scene.Option {
	own := v.Written.Homebrew.Items
	if len(own) == 0 {
		return scene.Rows(v.Content.Items, options...)
	}
	return slices.Concat(options, grouped(scene.OwnRows, own, func(*content.Item) bool { return true }),
		grouped(scene.BuiltIn, v.Content.Items, func(item *content.Item) bool { return !slices.Contains(own, item) }))
}

func (v viewer) itemOrNew(id string) *content.Item {
	kind, _ := field.ItemKind.Read(strings.TrimPrefix(id, secret.NewSort)) // or else a weapon
	item := &content.Item{Entry: content.Entry{Name: "New " + string(kind)}, Kind: kind, Price: 100}
	switch kind {
	case content.Weapon, content.Armour:
		item.Tier, item.Plus, item.Sturdy = content.MaxTier, 1, true
	case content.Potion:
		item.Heals = 10
	case content.DoorKey, content.Lever:
		item.Price = 0
	}
	return cmp.Or(v.Content.Items.Get(id), item)
}

func itemForm(item *content.Item) []scene.Input {
	inputs := []scene.Input{scene.Flag(field.Proper, item.Proper), scene.Text(field.Description, item.Text)}
	switch item.Kind {
	case content.Weapon, content.Armour:
		inputs = append(inputs, scene.Range(field.Tier, item.Tier), scene.Number(field.Plus, item.Plus),
			scene.Flag(field.Sturdy, item.Sturdy))
	case content.Potion:
		inputs = append(inputs, scene.Number(field.Heals, item.Heals), scene.Flag(field.Cures, item.Cures),
			scene.Words(field.Raises, item.Raises))
	}
	if power := item.Power; item.Worn() {
		inputs = append(inputs, scene.Number(field.MoreDamage, power.Damage),
			scene.Number(field.MoreArmour, power.Armour), scene.Number(field.Regeneration, power.Regeneration),
			scene.Flag(field.Light, power.Light),
			scene.Several(field.Immune, power.Immune, scene.Plain(content.Conditions...)))
	}
	return append(inputs, scene.Number(field.Price, item.Price), scene.Flag(field.InShop, item.Shop))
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

func encounterForm(e *content.Encounter, tables *content.Pack) (content.Entry, []scene.Input) {
	all := tables.Foes
	e = cmp.Or(e, &content.Encounter{
		Entry: content.Entry{Name: "New encounter"}, Disposition: content.Neutral,
		Sights: []string{"Someone is here before you."},
	})
	lead, foes := content.Member{}, scene.Select(field.Lead.Is(""), scene.Rows(all.ByName()))
	if len(e.Band) > 0 {
		lead, foes = e.Band[0], scene.Select(field.Lead.Is(""), scene.Rows(all.ByName(), scene.Option{}))
	}
	return e.Entry, []scene.Input{
		scene.Flag(field.Proper, e.Proper), scene.Words(field.Disposition, e.Disposition),
		chamberTypes(e.Where, tables), scene.Text(field.Want, e.Want), foes,
		written(field.LeadSize, lead.Number), scene.Number(field.Above, lead.Above),
		scene.Text(field.Behaviour, e.Text), oneALine(field.Sights, e.Sights),
	}
}

// chamberTypes goes by their names, which a form reads as their IDs.
func chamberTypes(chosen []string, tables *content.Pack) scene.Input {
	var names, all []string
	for _, id := range chosen {
		names = append(names, tables.Chambers.Get(id).Name)
	}
	for _, kind := range tables.Chambers {
		all = append(all, kind.Name)
	}
	return scene.Several(field.Where, names, scene.Plain(all...))
}

func tableForm(table *content.RollTable) (content.Entry, []scene.Input) {
	entry, rows := content.Entry{Name: "New table"}, "1-3 Rain\n4-5 Fog\n6 A clear sky"
	if table != nil {
		entry, rows = table.Entry, exchange.TableText(table)
	}
	return entry, []scene.Input{scene.Text(field.Rows, rows), scene.Text(field.Description, entry.Text)}
}

// likenesses lists the icons that foes have, each by the first that has it.
func (v viewer) likenesses() []scene.Option {
	options, seen := []scene.Option{{}}, map[string]bool{}
	for _, foe := range v.Content.Foes.ByName() {
		if !seen[foe.Icon] {
			options, seen[foe.Icon] = append(options, scene.Option{Value: foe.Icon, Name: foe.Name}), true
		}
	}
	return options
}
