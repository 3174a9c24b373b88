package show

import (
	"chamberlain/domain/event"
	"chamberlain/domain/scene"
)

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
		status = append(status, "light for "+event.Count(v.Light, "step"))
	}
	for _, follower := range v.Followers {
		status = append(status, "escorting "+follower.The())
	}
	if v.Founding { // the purse goes with the ready party
		return status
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
