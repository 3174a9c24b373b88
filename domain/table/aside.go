package table

import (
	"context"
	"encoding/json"

	"chamberlain/domain/command"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/oracle"
)

// addAside writes a note or an oracle's answer in the journal. Neither is a step, and neither
// touches the game's dice.
func (t *table) addAside(ctx context.Context, seatID string, sent Submission) error {
	text, err := sent.Text("text")
	if err != nil {
		return err
	}
	line := event.Event{Text: text, Tone: event.Aside}
	if sent.Verb == command.AskOracle {
		fresh := dice.NewStream(randomSeed(), "oracle")
		if line, err = oracle.Ask(text, sent.Get("likelihood"), &fresh); err != nil {
			return err
		}
	} else if text == "" {
		return nil
	}
	s := t.seats[seatID]
	line.Public = !t.seesSecrets(s)
	body, err := json.Marshal(line)
	if err != nil {
		return err
	}
	aside := &Aside{Step: t.record.Head, Body: body}
	if err := t.save(ctx, Change{Record: t.record, Form: sent.Form, Aside: aside}, seatID, s.focus); err != nil {
		return err
	}
	t.journal = t.journal.after([]entry{asideEntry(*aside, line)})
	return nil
}
