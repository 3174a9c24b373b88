package game

import (
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

// setMode hands the game to the automatic GM, or takes it back.
func setMode(p *play, f *form) func() {
	solo := read(f, field.Solo)
	f.Need(solo != p.Rules.AutoGM, "The game is played that way already.")
	return func() {
		line := "The game is opened as a table game, with its secrets shown."
		if solo {
			line = "The automatic GM takes over."
		}
		p.Rules.AutoGM = solo
		p.cue(Interrupted)
		p.unseal(line)
	}
}

// unseal notes that secrets have changed hands. They cannot be unseen, so ironman ends and undo stops here.
func (p *play) unseal(line string) {
	if p.Rules.Ironman {
		line += " It is no longer ironman."
	}
	p.Rules.Ironman, p.final = false, true
	p.log.Tell(event.Ruling, line)
}

// noteExport records that a solo game's secrets have left in a file.
func noteExport(p *play, _ *form) func() {
	return func() { p.unseal("The whole game is exported, secrets and all.") }
}
