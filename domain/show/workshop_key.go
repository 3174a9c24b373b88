package show

import (
	"cmp"
	"strconv"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

// addKey offers to reroll or unlock each of a chamber's rows, and the forms of the one that is open.
func (a author) addKey(c *encounter.Chamber) {
	it := field.Chamber.Is(c.ID)
	for _, row := range encounter.Rows {
		a.add(a.do(command.RerollRow, it, field.KeyRow.Is(row)).IfAllowed(),
			a.do(command.LockRow, it, field.KeyRow.Is(row), field.Locked.Is(!c.Keeps(row))))
	}
	if a.Fight == nil {
		tuning := a.tuning(a.Chambers[c.ID])
		a.Foreseen = len(tuning) > 0
		a.add(tuning...)
	}
	which := field.KeyRow.Is(a.Row.Of)
	write, remove := command.WriteRow.Of(it, which), command.RemoveRow.Of(it, which)
	switch a.Row.Of {
	case encounter.TypeRow:
		a.add(a.form(write, scene.Select(field.ChamberType.Is(c.Type), scene.Rows(a.Content.Chambers))))
	case encounter.NameRow:
		a.add(a.form(write, scene.Text(field.Name, c.Name)))
	case encounter.TextRow:
		a.add(a.form(write, scene.Text(field.ReadAloud, c.Text)), a.offer(remove))
	case encounter.NotesRow:
		a.add(a.form(write, a.notes(field.Notes, adventure.Notes(c.Notes))), a.offer(remove))
	case encounter.RumourRow:
		a.add(a.form(write, a.notes(field.Rumour, adventure.Notes(c.Rumour))), a.offer(remove))
	case encounter.FeaturesRow:
		a.addFeature(c, remove)
	case encounter.OccupantsRow:
		a.addOccupant(c, remove)
	case encounter.TrapRow:
		trap := cmp.Or(c.Trap, &encounter.Trap{Difficulty: c.Depth})
		a.add(a.form(command.WriteTrap.Of(it), scene.Select(field.Trap.Is(trap.Kind), scene.Rows(a.Content.Traps)),
			scene.Number(field.Difficulty, trap.Difficulty), scene.Text(field.Trigger, trap.Trigger),
			scene.Text(field.Sign, trap.Sign)), a.offer(remove))
	case encounter.PuzzleRow:
		a.addPuzzle(c)
		a.add(a.offer(remove))
	case encounter.TreasureRow:
		t := cmp.Or(c.Treasure, &encounter.Treasure{})
		a.add(a.form(command.WriteTreasure.Of(it), scene.Number(field.Worth, t.Gold), scene.Text(field.Curio, t.Curio),
			scene.Text(field.Cache, t.Cache)), a.offer(remove))
		a.addHoard(c, t)
	case secret.ClueRow:
		a.addClue(adventure.Clue{Chamber: c.ID})
	case secret.RoomRow:
		a.addRoom(c)
	}
}

// place returns where the open line stands in a list of a length, if it is there.
func (a author) place(length int) (int, bool) {
	at, err := strconv.Atoi(a.Row.Item)
	return at, err == nil && at >= 0 && at < length
}

func (a author) addFeature(c *encounter.Chamber, remove command.Command) {
	write, feature := command.WriteFeature.Of(field.Chamber.Is(c.ID)), encounter.Feature{}
	if at, there := a.place(len(c.Features)); there {
		write, feature = write.And(field.Place.Is(at)), c.Features[at]
		a.add(a.offer(remove.And(field.Place.Is(at))))
	}
	looks := scene.Select(field.Furniture.Is(""), scene.Rows(a.Content.Furniture, scene.Option{}))
	inputs := []scene.Input{scene.Text(field.Name, feature.Name), looks, scene.Text(field.Detail, feature.Note)}
	if levers := a.Content.ItemsOf(content.Lever); len(levers) > 0 {
		inputs = append(inputs, scene.Select(field.Works.Is(feature.Works), scene.Rows(levers, scene.Option{})))
	}
	a.add(a.form(write, inputs...))
}

func (a author) addOccupant(c *encounter.Chamber, remove command.Command) {
	it, kinds := field.Chamber.Is(c.ID), a.enemies(c.Depth)
	var unplaced []scene.Option
	for _, person := range a.State.Written.People.All() {
		if a.State.Written.Whereabouts(person.ID) == nil {
			unplaced = append(unplaced, scene.Option{Value: person.Name})
		}
	}
	at, there := a.place(len(c.Meetings))
	if !there {
		for _, scripted := range a.encounters().Options {
			scripted.Value, scripted.Group = field.EncounterPrefix+scripted.Value, scene.Scripted
			kinds.Options = append(kinds.Options, scripted)
		}
		mood := scene.Select(field.Disposition.Is(""),
			append([]scene.Option{{}}, scene.Plain(content.Dispositions...)...))
		a.add(a.form(command.AddOccupant.Of(it), kinds, scene.Number(field.HowMany, 1), mood,
			scene.Text(field.Called, "").Suggesting(unplaced)))
		return
	}
	m, which := &c.Meetings[at], field.Meeting.Is(at)
	a.add(a.form(command.WriteOccupant.Of(it, which),
		scene.Text(field.Called, m.Band.Person().Name).Suggesting(unplaced),
		scene.Words(field.Disposition, m.Disposition), scene.Text(field.Sight, m.Sight),
		scene.Text(field.Sign, m.Sign)),
		a.offer(remove.And(field.Place.Is(at))))
	troop := command.WriteTroop.Of(it, which)
	for i, t := range m.Band {
		kind, level := t.Kind, field.LevelOf(creature.FoeNature)
		if t.Vessel {
			kind, level = field.VesselPrefix+kind, field.Level
		}
		inputs := []scene.Input{
			scene.Select(field.Enemy.Is(kind), kinds.Options), scene.Number(field.HowMany, t.Number),
			scene.Number(level, t.Level),
		}
		if t.Reigns() {
			inputs = append(inputs, scene.Number(field.BossHP, t.Reign.HP))
		} else if t.Person.ID != "" {
			inputs = append(inputs, scene.Number(field.BossHP, 0).Blank())
		}
		a.add(a.form(troop.And(field.Place.Is(i)), inputs...),
			a.do(command.RemoveTroop, it, which, field.Place.Is(i)).IfAllowed())
	}
	if len(m.Band) < content.MaxGroups {
		a.add(a.form(troop, kinds, scene.Number(field.HowMany, 1)))
	}
	a.addScript(game.Script{Of: a.Open, Meeting: at})
}

func (a author) addPuzzle(c *encounter.Chamber) {
	p := cmp.Or(c.Puzzle, &encounter.Puzzle{})
	a.add(a.form(command.WritePuzzle.Of(field.Chamber.Is(c.ID)), scene.Text(field.Riddle, p.Prompt),
		withCommas(field.Answers, p.Answers), scene.Text(field.Hint, p.Hint), scene.Number(field.Worth, p.Reward.Gold)))
	if c.Puzzle != nil {
		a.addHoard(c, &p.Reward)
	}
}

// addHoard offers to put an item in the open row's treasure, and to take each out.
func (a author) addHoard(c *encounter.Chamber, t *encounter.Treasure) {
	put := command.PutItem.Of(field.Chamber.Is(c.ID), field.KeyRow.Is(a.Row.Of))
	a.add(a.form(put.And(field.Listed.Is(true)), scene.Select(field.Item.Is(""), a.items())))
	for _, item := range t.Items {
		a.add(a.offer(put.And(field.Listed.Is(false), field.Item.Is(item))).About(a.Content.Items.Get(item).Name))
	}
}

func (a author) addRoom(c *encounter.Chamber) {
	it := field.Chamber.Is(c.ID)
	if a.IsLone(c) {
		a.add(a.do(command.DiscardChamber, it))
		return
	}
	level := a.State.Written.Levels[c.Depth]
	a.add(a.form(command.ReshapeRoom.Of(it), scene.Words(field.Outline, level.Rooms[level.RoomOf(c.ID)].Outline)),
		a.do(command.RestockChamber, it), a.do(command.RemoveRoom, it))
}
