package show

import (
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/scene"
)

// chamberKey is where the GM changes a chamber by hand.
func (v viewer) chamberKey() *scene.Panel {
	c := v.reading()
	if c == nil {
		return nil
	}
	on := func(verb command.Verb, pairs ...string) command.Command {
		return command.New(verb, "chamber", c.ID).With(pairs...)
	}
	meetings := scene.Section{Heading: "Encounter", Actions: []scene.Action{v.offer("Place", on(command.PickEncounter),
		scene.Select("encounter", "Encounter", "", v.encounterOptions()),
		scene.Select("mode", "Others here", "", []scene.Option{{Value: "replace", Label: "Replace them"}, {Value: "add", Label: "Keep them"}}),
	)}}
	for i := range c.Meetings {
		if m := &c.Meetings[i]; m.Present() {
			meetings.Rows = append(meetings.Rows, scene.Row{Icon: v.Kind(m).Icon, Title: v.Kind(m).Name, Text: string(m.Disposition),
				Actions: []scene.Action{v.offer("Send away", on(command.DismissMeeting, "meeting", itoa(i)))}})
		}
	}
	trap := scene.Section{Heading: "Trap", Rows: []scene.Row{v.trapRow(c.Trap)}, Actions: []scene.Action{
		v.offer("Set", on(command.RollTrap), v.trapFields(c.Depth)...),
	}}
	trap.Rows[0].Actions = allowed(v.offer("Remove", on(command.RemoveTrap)))
	words := scene.Section{Heading: "Words", Actions: []scene.Action{v.offer("Save", on(command.RewriteChamber),
		scene.Name("name", "Name", c.Name), scene.Prose("text", "Read aloud", c.Text), scene.Prose("notes", "GM notes", c.Notes))}}

	lock := v.offer("Lock", on(command.LockChamber, "locked", answer(!c.Locked))).Hinted("against rerolls").Pictured(scene.IconLock)
	if c.Locked {
		lock.Label, lock.Hint = "Unlock", "allow rerolls"
	}
	whole := scene.Section{Heading: "The whole chamber", Actions: []scene.Action{lock}}
	if !v.IsLone(c) {
		kinds := v.Content.Chambers.Where(func(t *content.ChamberType) bool {
			return (t.ID == content.BossChamber) == (c.Type == content.BossChamber)
		})
		whole.Actions = append(whole.Actions, v.offer("Reroll", on(command.RestockChamber),
			scene.Select("type", "As", "", rowOptions(kinds, scene.Option{Label: "Any type"}))))
	}
	return &scene.Panel{Key: c.ID, Title: c.Name, Icon: scene.IconEdit, Sections: []scene.Section{meetings, trap, words, whole}}
}

func (v viewer) trapFields(depth int) []scene.Field {
	return []scene.Field{
		scene.Select("trap", "Trap", "", rowOptions(v.Content.Traps, scene.Option{Label: "Any kind"})),
		scene.Number("difficulty", "Difficulty", depth, 1, encounter.MaxDifficulty),
	}
}

func (v viewer) encounterOptions() []scene.Option {
	var options []scene.Option
	for _, disposition := range content.Dispositions {
		for _, e := range v.Content.Encounters.ByName() {
			if e.Disposition == disposition && !e.Named {
				options = append(options, scene.Option{Value: e.ID, Label: e.Name, Group: event.Title(disposition)})
			}
		}
	}
	for _, e := range v.Content.Encounters.Where(func(e *content.Encounter) bool { return e.Named }) {
		options = append(options, scene.Option{Value: e.ID, Label: e.Name, Group: "Bosses"})
	}
	return options
}
