package show

import (
	"chamberlain/domain/command"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

func (v viewer) settings() *scene.Panel {
	if !v.seat.GM && (!v.Rules.AutoGM || v.seat.Guest != nil) {
		return nil
	}
	return &scene.Panel{Title: "Settings", Icon: scene.IconMenu, Sections: []scene.Section{
		{Heading: "Wandering encounters", Actions: []scene.Action{v.rulesForm()}}, v.modeSection(),
	}}
}

// modeSection offers to hand the game to the automatic GM, or to take it over.
func (v viewer) modeSection() scene.Section {
	if v.seat.GM {
		return scene.Section{Heading: "Play it solo", Text: "The automatic GM takes over, and the secrets are hidden. Undo stops here.",
			Actions: []scene.Action{v.do("Open as a solo game", command.SetMode, "mode", "solo")}}
	}
	return scene.Section{
		Heading: "Open as a table game",
		Text: "This shows you every secret: the whole map, every trap and every ambush. It is noted in the journal, " +
			"ends ironman, and cannot be undone.",
		Actions: []scene.Action{v.do("Show me the secrets", command.SetMode, "mode", "table")},
	}
}

func (v viewer) rulesForm() scene.Action {
	fields := []scene.Field{scene.Select("pace", "Pace", string(v.Rules.Pace), wordOptions(game.Paces...))}
	c := command.New(command.SetRules, "small-party", "no")
	if v.Party.Size() < 4 || v.Rules.SmallParty {
		c, fields = command.New(command.SetRules), append(fields, yesNo("small-party", "Small party", v.Rules.SmallParty))
	}
	return v.offer("Set", c, fields...)
}
