package show

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

// notes is the violet card: the key to whatever the GM is reading.
func (v viewer) notes() scene.Panel {
	// Another key makes another card, which is read from its top.
	notes := scene.Panel{Key: fmt.Sprint("notes", v.Fights), Title: "GM only"}
	level, c := v.readingLevel(), v.reading()
	switch road := v.Place.Road; {
	case c != nil:
		notes.Title, notes.Sections = notes.Title+" · "+v.keyTitle(c), []scene.Section{v.chamberNotes(c)}
		notes.Key += c.ID
	case level != nil:
		notes.Title += " · " + levelTitle(level)
	case road != nil && len(road.Team) > 0:
		notes.Sections = []scene.Section{{Text: "Waiting on the road: " + road.Team.Describe(v.Content) + "."}}
	case road == nil && v.Fight == nil:
		notes.Sections = []scene.Section{{Text: "Generate a chamber to run it by itself, or take the party into the ten-level dungeon. " +
			"Whatever is violet is for you alone, and Hide secrets turns the page to face the players."}}
	}
	if level != nil {
		notes.Sections = slices.Concat(warnings(level), notes.Sections, v.levelNotes(level))
	}
	if c != v.Here() || level != v.Level() {
		notes.Close = new(look("Back to the party", "chamber", "", "level", ""))
	}
	notes.Sections = append(notes.Sections, v.preparedList(c)...)
	return notes
}

// keyTitle says which chamber a key is for. Players number a level's chambers in the order found.
func (v viewer) keyTitle(c *encounter.Chamber) string {
	kind := v.Content.Chambers.Get(c.Type).Name
	if v.IsLone(c) {
		return fmt.Sprintf("%s, depth %d", kind, c.Depth)
	}
	number := 1 + slices.IndexFunc(v.Levels[c.Depth].Rooms, func(r dungeon.Room) bool { return r.Chamber == c.ID })
	title := fmt.Sprintf("%d. %s", number, kind)
	if theirs := v.Known[c.Depth].Number(c.ID); theirs != 0 && theirs != number {
		title += fmt.Sprintf(" (the players' %d)", theirs)
	}
	return title
}

func (v viewer) reroll(c *encounter.Chamber, part string) []scene.Action {
	return allowed(v.do("Reroll the "+part, command.Reroll, "chamber", c.ID, "part", part).AsIcon(scene.IconReroll))
}

// keyRows is what a chamber holds that the party does not know at a glance.
func (v viewer) keyRows(c *encounter.Chamber) []scene.Row {
	rows := append(v.meetingRows(c), v.trapRow(c.Trap))
	rows[len(rows)-1].Actions = []scene.Action{v.do("Roll a trap", command.RollTrap, "chamber", c.ID).AsIcon(scene.IconReroll)}
	treasure := v.treasureRow(c.Treasure)
	treasure.Actions = v.reroll(c, game.TreasurePart)
	rows = append(rows, treasure)
	if puzzle := c.Puzzle; puzzle != nil {
		rows = append(rows, scene.Row{
			Icon: scene.IconPuzzle, Title: puzzleTitle(puzzle), Actions: v.reroll(c, game.PuzzlePart),
			Text: fmt.Sprintf("%s %s Reward: %s.", puzzle.Prompt, puzzle.Working, puzzle.Reward.Contents(v.Content)),
		})
	}
	rows = append(rows, scene.Row{
		Icon: scene.IconNotes, Title: "Notes", Text: strings.Join(append([]string{c.Notes}, c.Memory...), " "), Actions: v.reroll(c, game.NotesPart),
	})
	for _, feature := range c.Features {
		rows = append(rows, scene.Row{Icon: feature.Icon, Title: feature.Name, Text: feature.Note})
	}
	return rows
}

func puzzleTitle(puzzle *encounter.Puzzle) string {
	title := "Answer: " + puzzle.Answers[0]
	switch {
	case puzzle.Solved:
		return title + " · solved"
	case !puzzle.Open():
		return title + " · failed, and shut"
	}
	return title
}

func (v viewer) chamberNotes(c *encounter.Chamber) scene.Section {
	rows := append(v.keyRows(c),
		scene.Row{Icon: scene.IconStory, Title: "Read aloud", Text: c.Text, Actions: v.reroll(c, game.TextPart)},
		scene.Row{Icon: scene.IconEdit, Title: c.Name, Text: c.Variety, Actions: v.reroll(c, game.NamePart)},
		scene.Row{Icon: scene.IconPlan, Title: fmt.Sprintf("%d × %d, %s", c.Plan.Width, c.Plan.Height, c.Plan.Shape),
			Text: c.Light + ".", Actions: v.reroll(c, game.PlanPart)},
	)
	return scene.Section{Rows: rows, Actions: append(
		[]scene.Action{open("Edit the chamber", chamberMenu).Hinted("rewrite, pick, lock")},
		allowed(v.do("Discard", command.DiscardChamber, "chamber", c.ID))...)}
}

func (v viewer) meetingRows(c *encounter.Chamber) []scene.Row {
	var rows []scene.Row
	for i := range c.Meetings {
		m := &c.Meetings[i]
		kind := v.Kind(m)
		row := scene.Row{Icon: kind.Icon, Title: v.meetingTitle(m)}
		if m.Present() {
			row.Text = fmt.Sprintf("%s In a fight: %s.", kind.Text, m.Band.Describe(v.Content))
			if kind.Want != "" {
				row.Text += " Wants: " + kind.Want
			}
			row.Actions = allowed(v.offer("Set", command.New(command.SetDisposition, "chamber", c.ID, "meeting", itoa(i)),
				scene.Select("disposition", "Disposition", string(m.Disposition), wordOptions(content.Dispositions...))))
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		rows = []scene.Row{{Icon: scene.IconFight, Title: "No encounter"}}
		if !c.Checked {
			rows[0].Title, rows[0].Text = "Encounter", "Not rolled yet."
		}
	}
	rows[0].Rolls = c.Checks
	if roll := v.do("Roll the encounter", command.RollEncounter, "chamber", c.ID).AsIcon(scene.IconReroll); roll.Allowed() {
		rows[0].Actions = append(rows[0].Actions, roll)
	}
	return rows
}

func (v viewer) trapRow(trap *encounter.Trap) scene.Row {
	if trap == nil {
		return scene.Row{Icon: scene.IconTrap, Title: "No trap"}
	}
	kind := v.Content.Traps.Get(trap.Kind)
	row := scene.Row{Icon: kind.Icon, Title: encounter.TrapTitle(kind) + ", difficulty " + itoa(trap.Difficulty)}
	if trap.State != encounter.Unfound {
		row.Title += " · " + string(trap.State)
	}
	if !trap.Armed() {
		return row
	}
	row.Text = fmt.Sprintf("%s. %s", event.Title(trap.Trigger), kind.Text)
	if thief := v.Party.Thief(); thief != nil {
		row.Text += fmt.Sprintf(" %s finds it %s, and disarms it %s.", thief.Name, percent(trap.FindChance(thief)), percent(trap.DisarmChance(thief)))
	}
	return row
}

func (v viewer) treasureRow(t *encounter.Treasure) scene.Row {
	switch {
	case t == nil:
		return scene.Row{Icon: scene.IconTreasure, Title: "No treasure"}
	case t.Taken:
		return scene.Row{Icon: scene.IconTreasure, Title: "Treasure · taken"}
	}
	return scene.Row{Icon: scene.IconTreasure, Title: "Treasure · " + t.Grade, Text: event.Title(t.Contents(v.Content)) + "."}
}

// preparedList offers the GM's other lone chambers, newest first.
func (v viewer) preparedList(reading *encounter.Chamber) []scene.Section {
	var options []scene.Option
	for _, id := range slices.Backward(v.Prep.Chambers) {
		c, group := v.Chambers[id], "Prepared"
		if c.Entered {
			group = "Visited"
		}
		if c != reading {
			options = append(options, scene.Option{
				Value: id, Group: group, Label: fmt.Sprintf("%s (%s, depth %d)", c.Name, v.Content.Chambers.Get(c.Type).Name, c.Depth),
			})
		}
	}
	if len(options) == 0 {
		return nil
	}
	slices.SortStableFunc(options, func(a, b scene.Option) int { return strings.Compare(a.Group, b.Group) })
	choose := look("Open")
	choose.Fields = []scene.Field{scene.Select("chamber", "Chamber", "", options)}
	return []scene.Section{{Heading: event.Count(len(options), "other chamber"), Actions: []scene.Action{choose}}}
}
