package table

import (
	"encoding/json"

	"chamberlain/domain/command"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/oracle"
)

// An aside is a journal line that is not a step: a note, chat, the oracle, the dice tray. None of
// them touches the game's dice.
type aside struct {
	event.Event
	ID string `json:"id"` // random, so that a gap does not betray a whisper
}

// hostName is what the others call an owner who is not the GM.
const hostName = "The host"

// isHostsSecret reports whether an owner who was not the GM kept the line to themselves. A line has no speaker only
// while the owner sits alone.
func (a aside) isHostsSecret() bool {
	return a.Reader != "" && (a.Speaker == "" || a.Speaker == hostName)
}

// post is the deed that writes an aside in the journal, along with the rest of a draft.
func (r request) post(a aside, d draft) deed {
	return func() error {
		a.ID = newID()[:8]
		body, err := json.Marshal(a)
		if err != nil {
			return err
		}
		d.Asides = []Aside{{Step: r.record.Head, Body: body}}
		d.view.journal = r.journal.after([]entry{a.entry()})
		return r.commit(d)
	}
}

// announce posts a line that is nobody's.
func (r request) announce(text string, d draft) deed {
	return r.post(aside{Event: event.Event{Text: text, Public: true}}, d)
}

// speak posts a line in the sender's name. If it is private, only the sender and the GM can read it.
func (r request) speak(a aside, private bool, c company) deed {
	a.Tone, a.Public = event.Aside, !private
	if private && !r.isGM(r.sender) {
		a.Reader = r.sender.ID
	}
	if len(r.company.players()) > 0 {
		a.Speaker = r.nameOf(r.sender)
	}
	return r.post(a, r.draft(c))
}

// narrate is speak for a note or the oracle's answer. The GM's is secret while the secrets show.
func (r request) narrate(line event.Event) deed {
	return r.speak(aside{Event: line}, r.seesSecrets(r.sender), r.company)
}

func nothing() error { return nil }

func (r request) note() deed {
	if text := command.Read(r.Reader, field.Note); text != "" {
		return r.narrate(event.Event{Text: text})
	}
	return nothing
}

func (r request) askOracle() deed {
	question := command.Read(r.Reader, field.Question)
	likelihood, err := oracle.LikelihoodOf(r.Get(field.Likelihood))
	r.Check(err)
	return func() error { return r.do(r.narrate(oracle.Ask(question, likelihood, freshDice()))) }
}

func freshDice() *dice.Stream { return new(dice.NewStream(randomSeed(), "aside")) }

// say is table chat. A player can whisper to the GM, and the GM to a player.
func (r request) say() deed {
	text := command.Read(r.Reader, field.Message)
	switch {
	case text == "":
		return nothing
	case !r.Has(field.To):
		return r.speak(aside{Event: event.Event{Text: text}}, false, r.company)
	}
	r.Need(!r.position.state.Rules.AutoGM, "The automatic GM takes no whispers.")
	speaker, reader := r.sender.Name+", to the GM", r.sender
	if r.sender.Role != Player {
		reader = r.player(field.To)
		speaker = "The GM, to " + reader.Name
	}
	whisper := event.Event{Speaker: speaker, Text: text, Tone: event.Aside, Reader: reader.ID}
	return r.post(aside{Event: whisper}, r.draft(r.company))
}
