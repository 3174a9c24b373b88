package show

import (
	"fmt"
	"strings"

	"chamberlain/domain/encounter"
	"chamberlain/domain/scene"
)

const openCard = "open"

// secrets lays out the violet card. It is small unless the GM opens it, or reads ahead in a level's key.
func (v viewer) secrets() *scene.Secrets {
	secrets := &scene.Secrets{Prep: v.prep(), Notes: v.notes()}
	switch c := v.reading(); {
	case c != nil && c != v.Here() && !v.IsLone(c) && v.Fight == nil && !v.Threatened() && v.seat.Held == "":
		secrets.Notes.Spread, secrets.Notes.Title = scene.BesideMap, secrets.Notes.Title+" · "+c.Name
	case v.seat.Focus.Card == openCard:
		secrets.Notes.Spread, secrets.Unfold = scene.OverMap, new(look("Shrink", "card", "").Keyed("-"))
	default:
		secrets.Unfold = new(look("Expand", "card", openCard).Keyed("-"))
		if c != nil {
			secrets.Glance = v.glance(c)
		}
	}
	return secrets
}

// glance is what a GM must not overlook in a chamber, a line each.
func (v viewer) glance(c *encounter.Chamber) []scene.Row {
	var rows []scene.Row
	for i := range c.Meetings {
		if m := &c.Meetings[i]; m.Present() {
			rows = append(rows, scene.Row{Icon: v.Kind(m).Icon, Title: v.meetingTitle(m), Text: m.Band.Describe(v.Content)})
		}
	}
	if c.Trap.Armed() {
		row := v.trapRow(c.Trap)
		rows = append(rows, scene.Row{Icon: row.Icon, Title: row.Title, Text: c.Trap.Trigger})
	}
	if c.Puzzle.Open() {
		rows = append(rows, scene.Row{Icon: scene.IconPuzzle, Title: "Answer", Text: strings.Join(c.Puzzle.Answers, ", or ")})
	}
	if t := c.Treasure; t.Waiting() {
		rows = append(rows, scene.Row{Icon: scene.IconTreasure, Title: fmt.Sprint("Treasure · ", gold(t.Gold)), Text: encounter.ItemList(v.Content, t.Items)})
	}
	return rows
}

func (v viewer) meetingTitle(m *encounter.Meeting) string {
	title := v.Kind(m).Name + " · "
	switch {
	case !m.Present():
		return title + string(m.Ending)
	case m.Hidden:
		return title + string(m.Disposition) + ", hidden"
	}
	return title + string(m.Disposition)
}
