package views

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/page"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
	"chamberlain/views/art"
)

// A lore words the GM's secrets.
type lore struct{ secret.Lore }

func (l lore) meeting(m *encounter.Meeting) entry {
	kind := m.Kind(l.Tables)
	if !m.Present() {
		return entry{Icon: kind.Icon, Title: dotted(kind.Name, string(m.Ending))}
	}
	mood := string(m.Disposition) + when(m.Hidden, ", hidden")
	e, want := entry{Icon: kind.Icon, Title: dotted(kind.Name, mood)}, kind.Want
	if person := l.Written.People[m.Band.Person().ID]; person != nil {
		want, e.Notes = cmp.Or(person.Want, want), l.about(person)
		e.Title = dotted(kind.Name, m.Sort(l.Tables), mood, l.name(adventure.FactionKind, person.Faction))
	}
	e.Text = spaced(kind.Text, "In a fight: "+m.Band.Describe(l.Tables)+".", reign(m.Band),
		when(want != "", "Wants: "+want))
	e.Stats = l.stats(m.Band.Foes())
	if m.Sign != "" {
		e.Details = []string{signWords("Outside", m.Sign)}
	}
	for _, choice := range m.Script {
		e.Details = append(e.Details, l.choice(choice))
	}
	return e
}

func signWords(where, sign string) string { return where + ": “" + sign + "”" }

func (l lore) trap(trap *encounter.Trap) entry {
	if trap == nil {
		return entry{Icon: art.IconTrap, Title: "No trap"}
	}
	kind := l.Tables.Traps.Get(trap.Kind)
	title := fmt.Sprint(encounter.TrapTitle(kind), ", difficulty ", trap.Difficulty)
	e := entry{Icon: kind.Icon, Title: dotted(title, when(!trap.Hidden(), string(trap.State)))}
	if !trap.Armed() {
		return e
	}
	if trap.Sign != "" {
		e.Details = []string{signWords("A step before", trap.Sign)}
	}
	if e.Text = event.Title(trap.Trigger) + ". " + kind.Text; l.Thief != nil {
		e.Text += fmt.Sprintf(" %s finds it %s, and disarms it %s.",
			l.Thief.Name, percent(trap.FindChance(l.Thief)), percent(trap.DisarmChance(l.Thief)))
	}
	return e
}

func (l lore) treasure(t *encounter.Treasure) entry {
	switch {
	case t == nil:
		return entry{Icon: art.IconTreasure, Title: "No treasure"}
	case t.Taken:
		return entry{Icon: art.IconTreasure, Title: "Treasure · taken"}
	}
	var things []string
	for _, item := range l.Book().ThingsIn(&encounter.Chamber{Treasure: t}) {
		if purpose := l.purpose(item); purpose != "" {
			things = append(things, spaced(purpose, string(adventure.Literal(item.Text))))
		}
	}
	return entry{Icon: art.IconTreasure, Title: dotted("Treasure", t.Grade, t.Cache),
		Text: event.Title(t.Contents(l.Tables)) + ".", Notes: l.passages(things...)}
}

func (l lore) puzzle(p *encounter.Puzzle) entry {
	return entry{
		Icon:  art.IconPuzzle,
		Title: dotted("Answer: "+p.Answers[0], when(!p.Open(), either(p.Solved, "solved", "failed, and shut"))),
		Text:  spaced(p.Prompt, p.Working, "Reward: "+p.Reward.Contents(l.Tables)+"."),
	}
}

func reroll(offers scene.Offers, part field.ChamberPart) button {
	return as(offers.Of(command.Reroll, field.Part.Is(part)), "Reroll the "+string(part)).asIcon(art.IconReroll)
}

// key is what a chamber holds that the party does not know at a glance, with any offers to change it.
func (l lore) key(c *encounter.Chamber, offers scene.Offers) (rows []entry) {
	for i := range c.Meetings {
		mood := as(offers.Of(command.SetDisposition, field.Meeting.Is(i)), "Set")
		rows = append(rows, l.meeting(&c.Meetings[i]).with(mood))
	}
	if len(rows) == 0 {
		none, unrolled := entry{Title: "No encounter"}, entry{Title: "Encounter", Text: "Not rolled yet."}
		rows = []entry{either(c.Checked, none, unrolled)}
		rows[0].Icon = art.IconFight
	}
	rows[0] = rows[0].with(as(offers.Of(command.RollEncounter), "Roll the encounter").asIcon(art.IconReroll))
	rows[0].Rolls = c.Checks
	rows = append(rows, l.trap(c.Trap).with(as(offers.Of(command.RollTrap), "Roll a trap").asIcon(art.IconReroll)),
		l.treasure(c.Treasure).with(reroll(offers, field.TreasurePart)))
	if p := c.Puzzle; p != nil {
		rows = append(rows, l.puzzle(p).with(reroll(offers, field.PuzzlePart)))
	}
	notes := entry{Icon: art.IconNotes, Title: "Notes", Notes: l.notes(adventure.Notes(c.Notes))}
	notes.Details = append(l.echoes(c), c.Memory...)
	rows = append(rows, notes.with(reroll(offers, field.NotesPart)))
	for _, trigger := range l.triggersIn(c) {
		rows = append(rows, l.trigger(trigger))
	}
	for _, feature := range c.Features {
		rows = append(rows, l.feature(feature))
	}
	return rows
}

// glance is what a GM must not overlook in a chamber, a line each. There is none unless an occupant's long row
// could push something else out of sight, or a puzzle's answer lie below the rest.
func (l lore) glance(c *encounter.Chamber) (rows []entry) {
	brief := func(e entry, text string) {
		e.Text = text
		rows = append(rows, e)
	}
	for i := range c.Meetings {
		if m := &c.Meetings[i]; m.Present() {
			brief(l.meeting(m), m.Band.Describe(l.Tables))
		}
	}
	occupied := len(rows) > 0
	if c.Trap.Armed() {
		brief(l.trap(c.Trap), c.Trap.Trigger)
	}
	if c.Puzzle.Open() {
		brief(entry{Icon: art.IconPuzzle, Title: "Answer"}, strings.Join(c.Puzzle.Answers, ", or "))
	}
	if t := c.Treasure; t.Waiting() {
		brief(entry{Icon: art.IconTreasure, Title: "Treasure · " + gold(t.Gold)}, encounter.ItemList(l.Tables, t.Items))
	}
	return either(occupied && len(rows) > 1 || c.Puzzle.Open(), rows, nil)
}

func landmark(kind scene.Glimpse) entry {
	sign := art.SignOf(scene.Mark{Kind: kind})
	return entry{Icon: sign.Icon, Title: sign.Label}
}

// spot describes what one tile hides.
func (l lore) spot(spot secret.Spot) (rows []entry) {
	if spot.Tile.Trick() {
		e := landmark(spot.Tile)
		if jump := spot.Jump; jump != nil {
			e.Title = either(jump.Silent, "Silent teleporter", e.Title)
			e.Text = fmt.Sprintf("To level %d, on the safe floor nearest to %s.", jump.Depth, jump.To)
			if spot.Landing != nil {
				e.Text = fmt.Sprintf("To level %d, at %s.", jump.Depth, spot.Landing)
			}
		}
		rows = append(rows, e)
	}
	if door := spot.Door; door != nil && door.Secret {
		rows = append(rows, entry{Icon: art.IconHide, Title: "Secret door"}.with(as(spot.Reveal, "They find it")))
	} else if door != nil && door.Lock > 0 && door.Key == "" {
		rows = append(rows, entry{Icon: art.IconLock, Title: fmt.Sprint("Lock of difficulty ", door.Lock)})
	}
	if door := spot.Door; door != nil && door.Lock > 0 && door.Key != "" {
		key := l.Tables.Items.Get(door.Key)
		e := entry{Icon: art.IconKey, Title: either(key.Kind == content.Lever, "Opened by ", "Lock for ") + key.The()}
		if holder := l.Book().Holder(key.ID); holder != nil {
			e.Notes = l.passages("That is in " + cite(adventure.ChamberKind, holder.ID) + ".")
		}
		rows = append(rows, e)
	}
	if spot.Trap.Armed() {
		rows = append(rows, l.trap(spot.Trap))
	}
	if guard := spot.Guard; guard != nil {
		band := guard.Next()
		text := event.Title(band.Describe(l.Tables)) + "." + when(guard.Repeats, " It fires every time.")
		rows = append(rows, entry{Icon: band[0].Icon(l.Tables), Title: "Fixed encounter", Text: text,
			Stats: l.stats(band.Foes())})
	}
	if spot.Cache.Waiting() {
		rows = append(rows, l.treasure(spot.Cache))
	}
	return rows
}

// PrintedMap lays out a level's map as it is printed, or saved as a file.
func PrintedMap(level page.Print) art.Sheet {
	sheet, _ := printed(level)
	return sheet
}

// printed returns a level's map, with a numbered key to its chambers and a lettered one to its corridors.
func printed(level page.Print) (sheet art.Sheet, key []shelf) {
	if level.Key == nil {
		sheet = art.Draw(level.Handout)
		for i, mark := range sheet.Marks {
			if mark.Kind == scene.Room {
				key = append(key, shelf{Heading: keyHeading(mark.Number, sheet.Signs[i].Label, "")})
			}
		}
		return sheet, key
	}
	l, sheet := lore{level.Key.Lore}, art.DrawWhole(level.Key.Map)
	for i, c := range level.Key.Chambers {
		key = append(key, l.printedKey(i+1, c))
	}
	if corridors := l.letter(&sheet, level.Key.Spots); !corridors.empty() {
		key = append(key, corridors)
	}
	if wanderers := l.wandererStats(sheet.Depth); !wanderers.empty() {
		key = append(key, wanderers)
	}
	if afterword := l.afterword(sheet.Depth); !afterword.empty() {
		key = append(key, afterword)
	}
	return sheet, key
}

// printedKey leaves out the rows that have nothing to say, and the type of a chamber that has not been stocked.
func (l lore) printedKey(number int, c *encounter.Chamber) shelf {
	kind := when(c.Typed(), l.Tables.Chambers.Get(c.Type).Name)
	s, rows := shelf{Heading: keyHeading(number, c.Name, kind), Text: c.Text}, l.key(c, nil)
	for i := range c.Meetings {
		m := &c.Meetings[i]
		if rows[i].Details = l.script(m); m.Sign != "" && m.Present() {
			rows[i].Details = slices.Insert(rows[i].Details, 0, signWords("Outside", m.Sign))
		}
	}
	for _, clue := range l.Written.CluesIn(c.ID) {
		rows = append(rows, l.clue(clue))
	}
	for _, h := range l.Written.Handouts.Where(func(h *adventure.Handout) bool { return h.Chamber == c.ID }) {
		rows = append(rows, handoutEntry(h))
	}
	for _, e := range rows {
		if e.Text != "" || e.Notes != nil || len(e.Details) > 0 {
			s.Rows = append(s.Rows,
				entry{Title: e.Title, Text: e.Text, Stats: e.Stats, Notes: e.Notes, Details: e.Details})
		}
	}
	return s
}

// keyHeading says nothing twice.
func keyHeading(number int, name, kind string) string {
	if name == fmt.Sprint("Chamber ", number) {
		return name
	}
	if number == 0 {
		return name + " (by itself)"
	}
	return fmt.Sprint(number, ". ", name, when(kind != "" && !strings.EqualFold(kind, name), " ("+kind+")"))
}

// letter puts a letter on each tile that hides something, in place of its icon, and returns their key.
func (l lore) letter(sheet *art.Sheet, spots []secret.Spot) shelf {
	const letters = "ABCDEFGHJKLMNPQRTUVWXYZ" // none looks like a number, or a secret door's S
	key, lettered := shelf{Heading: "Doors and corridors"}, 0
	for _, spot := range spots {
		rows := l.spot(spot)
		if len(rows) == 0 || len(rows) == 1 && spot.Door != nil && spot.Door.Secret {
			continue // a secret door has its own sign
		}
		letter := strings.Repeat(string(letters[lettered%len(letters)]), 1+lettered/len(letters))
		lettered++
		sign := art.Sign{X: spot.At.X, Y: spot.At.Y, Text: letter, Label: rows[0].Title, Ink: art.GMInk}
		sheet.Signs = slices.DeleteFunc(sheet.Signs, func(s art.Sign) bool {
			return s.X == sign.X && s.Y == sign.Y && s.Ink == art.GMInk
		})
		if spot.EastWest { // a door fills its tile, so its letter stands in the wall beside it
			sign.Y--
		} else if spot.Door != nil {
			sign.X++
		}
		sheet.Signs = append(sheet.Signs, sign)
		for _, e := range rows {
			e.Icon, e.Title = "", letter+". "+e.Title
			key.Rows = append(key.Rows, e)
		}
	}
	return key
}
