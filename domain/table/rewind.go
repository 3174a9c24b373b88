package table

import (
	"fmt"
	"strings"

	"chamberlain/domain/command"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/refuse"
	"chamberlain/domain/scene"
)

// A Caution is the refusal of a rewind that would lose something, until its sender has been told what.
type Caution struct {
	Losses []string
	Anyway scene.Offer
}

func (c *Caution) Error() string { return strings.Join(c.Losses, " ") }

func (c *Caution) Unwrap() error { return refuse.Reason(c.Error()) }

// caution returns one, unless there is nothing to lose or the sender has said to go ahead.
func (r request) caution(losses []string) error {
	if len(losses) == 0 || field.Anyway.In(r.Args) {
		return nil
	}
	return &Caution{losses, scene.Offer{Command: r.And(field.Anyway.Is(true)), Token: r.token(r.Command)}}
}

// mayRewind refuses what could name a secret on a page that faces the players.
func (r request) mayRewind() {
	r.mayGoBack()
	r.Need(!r.isGM(r.sender) || r.seesSecrets(r.sender), "Show the secrets first.")
}

// rewind takes back the play since a step. If anything was prepared meanwhile, one more step keeps that.
func (r request) rewind() deed {
	r.mayRewind()
	step := command.Read(r.Reader, field.Step.Within(r.record.Floor, r.record.Head))
	return func() error {
		since, err := readStretch(r.ctx, r.store, r.id, step, r.record.Head)
		if err != nil {
			return err
		}
		r.sender.Focus.Menu = scene.NoMenu
		d, err := r.draftAt(step)
		if err != nil {
			return err
		}
		if len(since.Prepared) == 0 {
			return r.commit(d)
		}
		result, losses := game.Rewind(d.view.position.state, r.position.state)
		if err := r.caution(losses); err != nil {
			return err
		}
		kept := "what was prepared since is kept (" + event.List(since.Prepared) + ")"
		if len(losses) > 0 {
			kept += ", except as said above"
		}
		result.Events = append(result.Events, event.Event{Text: fmt.Sprintf(
			"Play is rewound to here, and %s. The whole journal can bring back what was rewound.", kept)})
		d.company = d.company.upTo(d.view.position.state.Party.LastID)
		if _, err := r.setAside(&d); err != nil {
			return err
		}
		masks := r.masking(r.sender, d.view.position, result.State)
		return r.advance(d, result, body{Command: r.Command, Seat: r.sender.ID, Keeps: &since, Masks: masks})
	}
}
