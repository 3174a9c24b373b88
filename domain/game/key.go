package game

import (
	"cmp"
	"slices"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/puzzle"
)

// notes reads Markdown with links.
func (f *form) notes(from field.Text) adventure.Notes { return f.state.Book().Read(read(f, from)) }

// sent reads a text that a form may leave out, as a script may. Sent empty, it is emptied.
func (f *form) sent(from field.Text, otherwise string) string {
	if !f.Sent(from) {
		return otherwise
	}
	return read(f, from)
}

// notesOr is [form.sent] for notes.
func (f *form) notesOr(from field.Text, otherwise adventure.Notes) adventure.Notes {
	if !f.Sent(from) {
		return otherwise
	}
	return f.notes(from)
}

// keyed is the deed of an author's change to a row of a chamber's key, which locks that row.
func (p *play) keyed(c *encounter.Chamber, row encounter.Row, change func(*encounter.Chamber)) func() {
	return func() {
		p.revise(c.ID, func(c *encounter.Chamber) {
			change(c)
			c.Keep(row, true)
		})
		p.label = cmp.Or(p.label, "write the "+string(row))
	}
}

// closing has a deed close the row that it was sent from.
func (p *play) closing(deed func()) func() {
	return func() {
		deed()
		p.cue(RowWritten)
	}
}

// writeRow writes one of the rows that are only words.
func writeRow(p *play, f *form) func() {
	c, which := f.chamber(), read(f, field.KeyRow)
	var change func(*encounter.Chamber)
	switch which {
	case encounter.TypeRow:
		kind := row(f, field.ChamberType)
		return p.closing(func() { p.retype(c, kind, true) })
	case encounter.NameRow:
		name := read(f, field.Name)
		change = func(c *encounter.Chamber) { c.Name = name }
	case encounter.TextRow:
		text := read(f, field.ReadAloud)
		change = func(c *encounter.Chamber) { c.Retell(text) }
	case encounter.NotesRow:
		notes := f.notes(field.Notes)
		change = func(c *encounter.Chamber) { c.Notes = string(notes) }
	case encounter.RumourRow:
		rumour := f.notes(field.Rumour)
		change = func(c *encounter.Chamber) { c.Rumour = string(rumour) }
	default:
		f.Need(false, "That row has a form of its own.")
	}
	return p.closing(p.keyed(c, which, change))
}

// retype gives a chamber another type, and leaves what it holds alone.
func (p *play) retype(c *encounter.Chamber, kind *content.ChamberType, kept bool) {
	variety := dice.Pick(&p.Streams.Prep, kind.Varieties).Name
	p.revise(c.ID, func(c *encounter.Chamber) {
		c.Type, c.Variety = kind.ID, variety
		c.Keep(encounter.TypeRow, kept)
	})
	p.label = cmp.Or(p.label, "write the type")
	level, boss := p.Levels[c.Depth], kind.ID == content.BossChamber
	if !p.IsLone(c) && level.Rooms[level.RoomOf(c.ID)].Boss != boss {
		p.redraw(c.Depth, func(l *dungeon.Level) { l.Rooms[l.RoomOf(c.ID)].Boss = boss })
	}
}

func rerollRow(p *play, f *form) func() {
	which := read(f, field.KeyRow)
	c := f.unkept(which)
	if which == encounter.OccupantsRow {
		f.notInFight(c)
	}
	level := p.Levels[c.Depth] // nil for the stand-in of a chamber that is not there
	f.Need(which != encounter.RumourRow || level != nil && !p.IsLone(c) && level.Place != "",
		"The dice know rumours only of a generated level.")
	return func() {
		p.label = "reroll the " + string(which)
		p.rollRow(c, which)
	}
}

func (p *play) rollRow(c *encounter.Chamber, which encounter.Row) *encounter.Chamber {
	draft, s, rows := c.Clone(), &p.Streams.Prep, []encounter.Row{which}
	switch which {
	case encounter.TypeRow:
		p.retype(c, p.anyType(c.Depth, false), false)
		return p.Chambers[c.ID]
	case encounter.OccupantsRow:
		p.restaged(p.rerolling(c, func() { p.populate(c, p.namedBoss(c), s, s) }, which))
		return p.Chambers[c.ID]
	case encounter.NameRow:
		draft.RollName(p.Content, s)
	case encounter.TextRow, encounter.FeaturesRow:
		if draft.RollText(p.Content, s); which == encounter.TextRow && !c.Keeps(encounter.FeaturesRow) {
			rows = append(rows, encounter.FeaturesRow)
		}
	case encounter.NotesRow:
		draft.RollNotes(p.Content, s)
	case encounter.TreasureRow:
		draft.RollTreasure(p.Content, s)
	case encounter.PuzzleRow:
		draft.RollPuzzle(p.Content, s)
	case encounter.TrapRow:
		draft.Trap = encounter.NewTrap(dice.Pick(s, p.Content.Traps), c.Depth, s)
	}
	return p.rerolling(c, func() { p.takeRows(draft, rows...) }, rows...)
}

func lockRow(p *play, f *form) func() {
	c, which, locked := f.chamber(), read(f, field.KeyRow), read(f, field.Locked)
	return func() { p.revise(c.ID, func(c *encounter.Chamber) { c.Keep(which, locked) }) }
}

// removeRow empties a row, or takes one feature or occupant out of it. It stays empty when the chamber is stocked.
func removeRow(p *play, f *form) func() {
	c, which := f.chamber(), read(f, field.KeyRow)
	f.Need(which != encounter.TypeRow && which != encounter.NameRow, "A chamber needs a %s.", which)
	p.label = "remove the " + string(which)
	change := func(c *encounter.Chamber) { c.Take(which, &encounter.Chamber{Light: c.Light}) }
	switch which {
	case encounter.FeaturesRow:
		at := f.place(len(c.Features))
		change = func(c *encounter.Chamber) { c.Features = slices.Delete(slices.Clone(c.Features), at, at+1) }
	case encounter.OccupantsRow:
		at := f.place(len(c.Meetings))
		f.notInFight(c)
		change = func(c *encounter.Chamber) { c.Meetings, c.Checks = slices.Delete(c.Meetings, at, at+1), nil }
	}
	return p.closing(p.keyed(c, which, change))
}

// place reads where something stands in a list of a length.
func (f *form) place(length int) int {
	at := read(f, field.Place)
	f.Need(at < length, "That is not there any more.")
	return at
}

// placeOrEnd is [form.place] for a form that may add one more instead.
func (f *form) placeOrEnd(length int, noun string) int {
	if f.Has(field.Place) {
		return f.place(length)
	}
	f.roomIn(length, noun)
	return length
}

// put returns a list with an item at a place in it, or at its end.
func put[T any](list []T, at int, item T) []T {
	return slices.Concat(list[:min(at, len(list))], []T{item}, list[min(at+1, len(list)):])
}

func writeFeature(p *play, f *form) func() {
	c := f.chamber()
	at, feature := f.placeOrEnd(len(c.Features), "features"), encounter.Feature{Icon: content.FeatureIcon}
	if f.Err == nil && at < len(c.Features) {
		feature = c.Features[at]
	}
	if feature.Name, feature.Note = read(f, field.Name), read(f, field.Detail); f.Has(field.Furniture) {
		feature.Icon = row(f, field.Furniture).Icon
	}
	feature.Works, feature.Rolled = "", false
	if lever := optionalRow(f, field.Works); lever != nil {
		f.Need(lever.Kind == content.Lever, "%s is no lever.", lever.Name)
		feature.Works = lever.ID
	}
	return p.closing(p.keyed(c, encounter.FeaturesRow, func(c *encounter.Chamber) {
		c.Features = put(c.Features, at, feature)
	}))
}

func writeTrap(p *play, f *form) func() {
	c, kind := f.chamber(), row(f, field.Trap)
	trap := encounter.Trap{Kind: kind.ID, Difficulty: read(f, field.Difficulty), Trigger: read(f, field.Trigger)}
	trap.Sign = read(f, field.Sign)
	if trap.Trigger == "" || c.Trap != nil && c.Trap.Kind != kind.ID && c.Trap.Trigger == trap.Trigger {
		trap.Trigger = content.Plainly(kind.Triggers[0])
	}
	return p.closing(p.keyed(c, encounter.TrapRow, func(c *encounter.Chamber) { c.Trap = new(trap) }))
}

func writePuzzle(p *play, f *form) func() {
	c, prompt, hint, gold := f.chamber(), read(f, field.Riddle), read(f, field.Hint), read(f, field.Worth)
	var answers []string
	for answer := range strings.SplitSeq(read(f, field.Answers), ",") {
		if answer = strings.TrimSpace(answer); answer != "" {
			_, err := field.Answer.Read(answer) // or no player could give it
			f.Check(err)
			answers = append(answers, answer)
		}
	}
	f.Need(prompt != "" && len(answers) > 0, "A puzzle needs words to read aloud, and an answer.")
	return p.closing(p.keyed(c, encounter.PuzzleRow, func(c *encounter.Chamber) {
		c.Puzzle = cmp.Or(c.Puzzle, &encounter.Puzzle{})
		if c.Puzzle.Prompt != prompt || !slices.Equal(c.Puzzle.Answers, answers) {
			c.Puzzle.Puzzle = puzzle.Puzzle{Kind: "A puzzle", Prompt: prompt, Answers: answers}
		}
		c.Puzzle.Hint, c.Puzzle.Reward.Gold = hint, gold
	}))
}

func writeTreasure(p *play, f *form) func() {
	c, gold, curio, cache := f.chamber(), read(f, field.Worth), read(f, field.Curio), read(f, field.Cache)
	return p.closing(p.keyed(c, encounter.TreasureRow, func(c *encounter.Chamber) {
		c.Treasure = cmp.Or(c.Treasure, &encounter.Treasure{})
		c.Treasure.Gold, c.Treasure.Curio, c.Treasure.Cache = gold, curio, cache
	}))
}

// putItem adds an item to a chamber's treasure or to its puzzle's reward, or takes one out.
func putItem(p *play, f *form) func() {
	c, which, item := f.chamber(), readOr(f, field.KeyRow, encounter.TreasureRow), row(f, field.Item)
	f.Need(which == encounter.TreasureRow || which == encounter.PuzzleRow && c.Puzzle != nil, "That holds no items.")
	hoard := func(c *encounter.Chamber) *encounter.Treasure {
		if which == encounter.PuzzleRow && c.Puzzle != nil {
			return &c.Puzzle.Reward
		}
		c.Treasure = cmp.Or(c.Treasure, &encounter.Treasure{})
		return c.Treasure
	}
	items := f.listed(hoard(c.Clone()).Items, item.ID, "items in one place")
	return p.keyed(c, which, func(c *encounter.Chamber) { hoard(c).Items = items })
}
