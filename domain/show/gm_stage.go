package show

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/encounter"
	"chamberlain/domain/scene"
)

// prep is the form that generates a chamber, which is always at hand.
func (v viewer) prep() []scene.Action {
	depth := v.Depth()
	if c := v.reading(); c != nil {
		depth = c.Depth
	}
	generate := v.offer("Generate", command.New(command.GenerateChamber),
		scene.Select("type", "Chamber", "", rowOptions(v.Content.Chambers, scene.Option{Label: "Any chamber"})), depthField(depth))
	generate.Primary = v.atAnEnd()
	return []scene.Action{generate.Keyed("+")}
}

// atAnEnd reports whether a GM who runs lone chambers has nothing left to run.
func (v viewer) atAnEnd() bool {
	switch c := v.reading(); {
	case v.Fight != nil || v.Party.Lost() || len(v.Newcomers) > 0:
		return false
	case c == nil:
		return v.InTown() && v.Tally.Deepest == 0 && v.readingLevel() == nil
	default:
		return c.ID == v.Place.Lone && c.Foremost() == nil && !c.Treasure.Waiting() && v.KnownTrap() == nil && !v.Party.Helpless()
	}
}

func (v viewer) gmStage() scene.Stage {
	c := v.reading()
	if v.Fight == nil && !v.Party.Lost() && c != nil && c != v.Here() && v.IsLone(c) {
		return v.preview(c)
	}
	stage := v.stage()
	if v.atAnEnd() {
		for _, box := range stage.Boxes {
			for i := range box.Actions {
				box.Actions[i].Primary = false
			}
		}
	}
	if actions := v.running(); len(actions) > 0 {
		stage.Boxes = append(stage.Boxes, scene.Box{ForGM: true, Actions: actions})
	}
	return stage
}

// preview shows the GM a prepared chamber as the party will find it.
func (v viewer) preview(c *encounter.Chamber) scene.Stage {
	stage := scene.Stage{Title: c.Name, Badge: "prepared", Story: []string{readAloud(c)}}
	enter := v.do("Enter", command.EnterChamber, "chamber", c.ID).Hinted("and roll its encounter").Keyed(" ").Likeliest()
	if c.Checked {
		enter.Hint = "the party goes in"
	}
	if c.Entered {
		stage.Badge = "visited"
	}
	stage.Boxes = []scene.Box{{ForGM: true, Actions: slices.Concat(
		[]scene.Action{enter}, v.rolling(c), []scene.Action{look("Put aside", "chamber", "").Hinted("keep it for later")},
	)}}
	return stage
}

func (v viewer) rolling(c *encounter.Chamber) []scene.Action {
	roll := v.do("Roll encounter", command.RollEncounter, "chamber", c.ID).Hinted(percent(v.Content.Chambers.Get(c.Type).Encounter) + " here")
	if len(c.Meetings) > 0 {
		roll.Label, roll.Hint = "Reroll encounter", "replaces who is here"
	}
	return []scene.Action{
		roll,
		v.do("Roll trap", command.RollTrap, "chamber", c.ID).Hinted("of any kind"),
		open("Pick by hand", chamberMenu).Hinted("encounter or trap"),
	}
}

// running offers the GM's own moves in the party's present situation.
func (v viewer) running() []scene.Action {
	here := v.Here()
	switch {
	case v.Party.Lost():
		return []scene.Action{open("Overrule", overruleMenu).Hinted("heal a hero to play on")}
	case v.Fight != nil:
		return nil
	case v.Prowlers != nil && v.InDungeon():
		return []scene.Action{v.do("Wave it away", command.WaveAway).Hinted("no fight")}
	case here == nil:
		return nil
	}
	var actions []scene.Action
	for i := range here.Meetings {
		if m := &here.Meetings[i]; m.Present() && m.Hidden {
			actions = append(actions, v.do("Ambush", command.StartFight, "meeting", itoa(i)).Hinted(v.Kind(m).Name))
		}
	}
	if v.Place.Lone != "" {
		actions = append(actions, v.rolling(here)...)
		if v.Threatened() {
			actions = append(actions, v.do("Leave", command.LeaveChamber).Hinted("with no fight"))
		}
	}
	if here.Foremost() == nil {
		actions = append(actions, allowed(v.do("Accept their answer", command.SolvePuzzle).Hinted("solves the puzzle"))...)
	}
	return append(actions, allowed(v.do("Spring the trap", command.SpringTrap).Hinted("on the party"))...)
}
