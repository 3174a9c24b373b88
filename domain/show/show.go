// Package show turns a game's state into scenes. The players' scene is built up from what the party
// knows; the GM's adds to it. Nothing here is ever subtracted to hide it.
package show

import (
	"fmt"
	"slices"
	"strconv"

	"chamberlain/domain/command"
	"chamberlain/domain/creature"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

// A viewer builds one seat's scene.
type viewer struct {
	*game.State
	seat Seat
}

// A Seat is whom a scene is for.
type Seat struct {
	game.Seat
	Vague   bool                   // enemies' HP shows as words
	Players map[creature.ID]string // who plays each hero that has been claimed
}

// Player returns the scene of one who plays the whole party.
func Player(s *game.State, focus scene.Focus) scene.Scene {
	return Seat{Seat: game.Seat{Focus: focus}}.Scene(s)
}

// GM returns the scene of a GM who has no players online, and the secrets that go beside it.
func GM(s *game.State, focus scene.Focus) (scene.Scene, scene.Secrets) {
	sc, secrets := Seat{Seat: game.Seat{GM: true, Focus: focus}}.GMScene(s)
	return sc, *secrets
}

// Display returns the scene of a shared screen: what the party knows, and nothing to press.
func (seat Seat) Display(s *game.State) scene.Scene {
	sc := seat.Scene(s)
	sc.Tools, sc.Extras, sc.Panel, sc.Stage.Pad, sc.Stage.Goal = nil, nil, nil, nil, ""
	sc.Stage.Boxes = slices.DeleteFunc(sc.Stage.Boxes, func(b scene.Box) bool { return b.Title == "" })
	for i := range sc.Stage.Boxes {
		sc.Stage.Boxes[i].Actions = nil
	}
	for _, cards := range [][]scene.Card{sc.Party, sc.Stage.Enemies} {
		for i := range cards {
			cards[i].Tap, cards[i].Selected = scene.Action{}, false
		}
	}
	return sc
}

// HeroMaking offers a seat the next step in making a hero.
func (seat Seat) HeroMaking(s *game.State) []scene.Section { return viewer{s, seat}.heroMaking() }

// Scene returns the scene of a seat that may know only what the party does.
func (seat Seat) Scene(s *game.State) scene.Scene {
	v := viewer{s, seat}
	return scene.Scene{
		Status: v.status(), Tools: v.tools(), Extras: v.extras(), Stage: v.stage(),
		Map: v.partyMap(), Party: v.partyCards(), Panel: v.panel(),
	}
}

// GMScene returns the GM's scene, and the secrets that go beside it.
func (seat Seat) GMScene(s *game.State) (scene.Scene, *scene.Secrets) {
	v := viewer{s, seat}
	sc := scene.Scene{
		Status: v.status(), Tools: append(v.tools(), v.gmTools()...), Extras: v.extras(), Stage: v.gmStage(),
		Map: v.gmMap(), Party: v.partyCards(), Panel: v.panel(),
	}
	return sc, &scene.Secrets{Prep: v.prep(), Notes: v.notes()}
}

// offer makes an action of a command, and asks the command's own rule whether it is allowed.
func (v viewer) offer(label string, c command.Command, fields ...scene.Field) scene.Action {
	a := scene.Action{Command: c, Label: label, Fields: fields, Token: game.Token(v.State, c)}
	if err := game.Allows(v.State, v.seat.Seat, a.Default()); err != nil {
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
	tools := []scene.Action{Toggle("Party", partyMenu, v.seat.Focus).Pictured(scene.IconPack).Keyed("i")}
	if v.Rules.AutoGM {
		tools = append(tools, Toggle("Oracle", oracleMenu, v.seat.Focus).Pictured(scene.IconOracle).Keyed("j"))
	}
	return tools
}

func (v viewer) extras() []scene.Action {
	switch {
	case v.seat.GM:
		return []scene.Action{Toggle("Oracle and notes", oracleMenu, v.seat.Focus).Keyed("j"), open("Homebrew", homebrewMenu), open("Settings", settingsMenu)}
	case v.Rules.AutoGM && v.seat.Guest == nil:
		return []scene.Action{open("Settings", settingsMenu)}
	}
	return nil
}

func (v viewer) gmTools() []scene.Action {
	return []scene.Action{
		Toggle("Overrule", overruleMenu, v.seat.Focus).Pictured(scene.IconOverrule).Keyed("o"),
		Toggle("Levels", levelsMenu, v.seat.Focus).Pictured(scene.IconDungeon),
		look("Hide secrets", "secrets", scene.Hidden, "menu", "").Pictured(scene.IconHide),
	}
}

// Toggle offers a menu, or closes it if it is open.
func Toggle(label, menu string, focus scene.Focus) scene.Action {
	if focus.Menu == menu {
		menu = ""
	}
	return open(label, menu)
}

// Unhide is the one tool that a GM keeps while the page faces the players.
func Unhide() scene.Action { return look("Show secrets", "secrets", "").Pictured(scene.IconShow) }
