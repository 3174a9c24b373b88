// Package show turns a game's state into scenes. The players' scene is built up from what the party
// knows; the GM's adds to it. Nothing here is ever subtracted to hide it.
package show

import (
	"fmt"
	"strconv"

	"chamberlain/domain/command"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

// A viewer builds one seat's scene.
type viewer struct {
	*game.State
	seat game.Seat
}

// Player returns the scene of a seat that may know only what the party does.
func Player(s *game.State, focus scene.Focus) scene.Scene {
	v := viewer{s, game.Seat{Focus: focus}}
	return scene.Scene{
		Status: v.status(), Tools: v.tools(), Extras: v.extras(), Stage: v.stage(),
		Map: v.partyMap(), Party: v.partyCards(), Panel: v.panel(),
	}
}

// GM returns the GM's scene, and the secrets that go beside it.
func GM(s *game.State, focus scene.Focus) (scene.Scene, scene.Secrets) {
	v := viewer{s, game.Seat{GM: true, Focus: focus}}
	sc := scene.Scene{
		Status: v.status(), Tools: append(v.tools(), v.gmTools()...), Extras: v.extras(), Stage: v.gmStage(),
		Map: v.gmMap(), Party: v.partyCards(), Panel: v.panel(),
	}
	return sc, scene.Secrets{Prep: v.prep(), Notes: v.notes()}
}

// offer makes an action of a command, and asks the command's own rule whether it is allowed.
func (v viewer) offer(label string, c command.Command, fields ...scene.Field) scene.Action {
	a := scene.Action{Command: c, Label: label, Fields: fields, Token: game.Token(v.State, c)}
	if err := game.Allows(v.State, v.seat, a.Default()); err != nil {
		a.Why = err.Error()
	}
	return a
}

// do offers a verb whose fields are given as name, value, name, value.
func (v viewer) do(label string, verb command.Verb, pairs ...string) scene.Action {
	return v.offer(label, command.New(verb, pairs...))
}

// look offers a change of focus.
func look(label string, pairs ...string) scene.Action {
	return scene.Action{Command: command.New(command.Look, pairs...), Label: label}
}

// open offers a menu.
func open(label, menu string) scene.Action { return look(label, "menu", menu) }

// allowed keeps the actions that can be taken now, where the others would only be clutter.
func allowed(actions ...scene.Action) []scene.Action {
	var kept []scene.Action
	for _, a := range actions {
		if a.Allowed() {
			kept = append(kept, a)
		}
	}
	return kept
}

// leading makes the first action that is allowed the gold button.
func leading(actions []scene.Action) []scene.Action {
	for i := range actions {
		if actions[i].Allowed() {
			actions[i].Primary = true
			break
		}
	}
	return actions
}

func percent(chance int) string { return fmt.Sprintf("%d%%", min(max(chance, 0), 100)) }

func gold(n int) string { return fmt.Sprintf("%d gold", n) }

func itoa(n int) string { return strconv.Itoa(n) }

func (v viewer) status() []string {
	var status []string
	switch {
	case v.Place.Road != nil:
		status = append(status, "on the road")
	case v.Place.Lone != "":
		status = append(status, "depth "+itoa(v.Depth()))
	case v.InTown():
		status = append(status, "in town")
	case v.seat.GM || v.Place.Astray == nil:
		status = append(status, "level "+itoa(v.Place.Depth), "facing "+v.Place.Facing.String())
	default:
		status = append(status, "level "+itoa(v.BelievedDepth()), "bearings lost")
	}
	if v.Light > 0 {
		status = append(status, fmt.Sprintf("light for %d steps", v.Light))
	}
	return append(status, gold(v.Party.Gold))
}

func (v viewer) tools() []scene.Action {
	tools := []scene.Action{v.toggle("Party", partyMenu).Pictured(scene.IconPack).Keyed("i")}
	if v.Rules.AutoGM {
		tools = append(tools, v.toggle("Oracle", oracleMenu).Pictured(scene.IconOracle).Keyed("j"))
	}
	return tools
}

func (v viewer) extras() []scene.Action {
	switch {
	case v.seat.GM:
		return []scene.Action{v.toggle("Oracle and notes", oracleMenu).Keyed("j"), open("Settings", settingsMenu)}
	case v.Rules.AutoGM:
		return []scene.Action{open("Settings", settingsMenu)}
	}
	return nil
}

func (v viewer) gmTools() []scene.Action {
	return []scene.Action{
		v.toggle("Overrule", overruleMenu).Pictured(scene.IconOverrule).Keyed("o"),
		v.toggle("Levels", levelsMenu).Pictured(scene.IconDungeon),
		look("Hide secrets", "secrets", scene.Hidden, "menu", "").Pictured(scene.IconHide),
	}
}

// toggle offers a menu, or closes it if it is open.
func (v viewer) toggle(label, menu string) scene.Action {
	if v.seat.Focus.Menu == menu {
		menu = ""
	}
	return open(label, menu)
}

// Unhide is the one tool that a GM keeps while the page faces the players.
func Unhide() scene.Action { return look("Show secrets", "secrets", "").Pictured(scene.IconShow) }
