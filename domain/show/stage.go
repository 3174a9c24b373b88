package show

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/scene"
)

// stage is what is happening to the party, as it knows it.
func (v viewer) stage() scene.Stage {
	stage := v.situation()
	stage.Goal = v.goal()
	return stage
}

func (v viewer) situation() scene.Stage {
	var stage scene.Stage
	switch {
	case v.Party.Lost():
		return v.ending(scene.IconDefeat, "The party has fallen", "Every hero is dead. This is how it ended.")
	case v.Fight != nil:
		return v.fightStage()
	case v.Won && v.Rules.AutoGM:
		return v.victory()
	case v.Founding && v.InTown():
		return scene.Stage{Title: "The guild", Icon: scene.IconGuild}
	case v.Place.Road != nil:
		stage = v.roadStage()
	case v.Place.Lone != "":
		stage = v.loneStage()
	case v.InDungeon():
		stage = v.dungeonStage()
	default:
		stage = v.townStage()
	}
	if v.Party.Helpless() && !v.Threatened() {
		stage.Boxes = []scene.Box{{Title: "Nobody can move", Actions: []scene.Action{v.do("Come round", command.Recover).Likeliest()}}}
	}
	if v.Won {
		stage.Badge = "won"
	}
	if v.Won && v.Foremost() == nil && v.whereWerdnaFell() { // a GM's table plays on
		won := v.victory()
		stage.Title, stage.Story, stage.Boxes = won.Title, won.Story, append(won.Boxes, stage.Boxes...)
	}
	stage.Boxes = append(v.namingBox(), stage.Boxes...)
	if !v.seat.Steers() {
		stage = v.following(stage)
	}
	return oneGold(stage)
}

// following is the stage of a player who does not steer, without a wall of buttons that are not theirs.
func (v viewer) following(stage scene.Stage) scene.Stage {
	var choices []string
	for i, box := range stage.Boxes {
		for _, a := range box.Actions {
			if a.Verb == command.Choose || a.Verb == command.Answer && len(a.Fields) == 0 {
				choices = append(choices, strings.TrimSuffix(a.Label+" ("+a.Hint+")", " ()"))
			}
		}
		stage.Boxes[i].Actions = allowed(box.Actions...)
	}
	text := v.seat.Steerer + " is steering the party. Say what you want to do."
	if len(choices) > 0 {
		text += " The choices: " + strings.Join(choices, "; ") + "."
	}
	stage.Pad, stage.Boxes = nil, append(stage.Boxes, scene.Box{Text: text})
	return stage
}

// oneGold leaves only the first gold button of a stage gold.
func oneGold(stage scene.Stage) scene.Stage {
	found := false
	for _, box := range stage.Boxes {
		for i := range box.Actions {
			a := &box.Actions[i]
			a.Primary = a.Primary && a.Allowed() && !found
			found = found || a.Primary
		}
	}
	return stage
}

func (v viewer) whereWerdnaFell() bool {
	return v.Here() != nil && slices.ContainsFunc(v.Here().Meetings, func(m encounter.Meeting) bool {
		return m.Encounter == v.Content.ThemeAt(content.MaxDepth).Boss && m.Ending == encounter.Beaten
	})
}

func (v viewer) victory() scene.Stage {
	return v.ending(scene.IconVictory, "The Amulet is won", "The Amulet is lighter than it looks, and still warm. As it leaves "+
		"the sanctum the lamps of ten levels go out one after another, and the party climbs through the dark toward a town "+
		"that has already started ringing its bells.")
}

func (v viewer) ending(icon, title, story string) scene.Stage {
	tally := v.Tally
	return scene.Stage{Over: v.Rules.AutoGM && v.seat.Guest == nil, Title: title, Icon: icon, Story: []string{story}, Boxes: []scene.Box{{
		Title: "The run", Icon: icon,
		Text: fmt.Sprintf("Deepest level %d. %s walked, %s fought, %d slain and %d bound. %s in the purse.",
			v.TrueDeepest(), event.Count(tally.Steps, "step"), event.Count(v.Fights, "fight"),
			tally.Slain, tally.Bound, gold(v.Party.Gold)),
	}}}
}

// namingBox asks for the name of the newest captive.
func (v viewer) namingBox() []scene.Box {
	if len(v.Newcomers) == 0 {
		return nil
	}
	c := v.Creature(v.Newcomers[0].String())
	if c == nil {
		return nil
	}
	return []scene.Box{{
		Title: fmt.Sprintf("A new captive: %s, level %d", c.Species, c.Level), Icon: c.Icon,
		Actions: append( // naming it closes the box, and so comes last
			allowed(v.do("Field it", command.Field, "who", c.ID.String()).Hinted("in the next fight")),
			v.offer("Name it", command.New(command.Rename, "who", c.ID.String()), scene.Name("name", "Its name", c.Name)).Likeliest(),
		),
	}}
}
