package views

import (
	"slices"

	"chamberlain/domain/event"
	"chamberlain/domain/page"
)

// Excerpts are taken from the lines that a seat is shown, newest first, and so tell it nothing more.

// latestAnswer returns the newest roll of the tray, a table or the oracle, unless play has gone on since.
// An open roll is no answer to a secret one that the page may not show.
func latestAnswer(lines []page.Line, secret bool) *page.Line {
	for i, line := range lines {
		if line.Tone != event.Aside || secret && line.Public {
			break
		}
		if len(line.Rolls) > 0 {
			return &lines[i]
		}
	}
	return nil
}

// lastBlows returns the last few things that went badly for the party, oldest first. A fall comes
// with the line before it, which holds the dice.
func lastBlows(lines []page.Line) []page.Line {
	const most = 6
	var blows []page.Line
	for i, line := range lines {
		felled := i > 0 && lines[i-1].Tone == event.Bad && len(line.Rolls) > 0
		if len(blows) < most && (felled || line.Tone == event.Bad) {
			blows = append(blows, line)
		}
	}
	slices.Reverse(blows)
	return blows
}
