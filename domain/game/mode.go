package game

import "chamberlain/domain/event"

// setMode hands the game to the automatic GM, or takes it back. Secrets once seen cannot be unseen,
// so it ends ironman and undo stops here.
func setMode(p *play, f *form) func() {
	solo := word(f, "mode", "solo", "table") == "solo"
	f.need(solo != p.Rules.AutoGM, "The game is played that way already.")
	return func() {
		line := "The game is opened as a table game, with its secrets shown."
		if solo {
			line = "The automatic GM takes over."
		}
		if p.Rules.Ironman {
			line += " It is no longer ironman."
		}
		p.Rules.AutoGM, p.Rules.Ironman, p.final = solo, false, true
		p.seat.Focus.Menu = ""
		p.log.Tell(event.Ruling, line)
	}
}
