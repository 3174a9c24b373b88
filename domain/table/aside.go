package table

import (
	"encoding/json"
	"unicode/utf8"

	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/oracle"
	"chamberlain/domain/refuse"
)

// An aside is a journal line that is not a step: a note, chat, the oracle, the dice tray. None of
// them touches the game's dice.
type aside struct {
	event.Event
	ID     string `json:"id"`               // random, so that a gap does not betray a whisper
	Reader string `json:"reader,omitempty"` // a seat that may read it although it is not public
	Story  bool   `json:"story,omitempty"`  // a note or the oracle's answer, whoever signed it
}

// talk reports whether an aside is chat or a roll of the tray, and so no part of what happened.
func (a aside) talk() bool {
	return a.Tone == event.Aside && !a.Story && (a.Speaker != "" || len(a.Rolls) > 0)
}

// post writes an aside in the journal, along with the rest of a draft.
func (r request) post(a aside, d draft) error {
	a.ID = newID()[:8]
	body, err := json.Marshal(a)
	if err != nil {
		return err
	}
	d.Asides = []Aside{{Step: r.record.Head, Body: body}}
	d.view.journal = r.journal.after([]entry{a.entry()})
	return r.commit(d)
}

// speak posts a line in the sender's name. If it is private, only the sender and the GM can read it.
func (r request) speak(line event.Event, private bool, c company) error {
	return r.sign(aside{Event: line}, private, c)
}

// narrate is speak for a line that belongs in the recap. The GM's is secret while the secrets show.
func (r request) narrate(line event.Event) error {
	return r.sign(aside{Event: line, Story: true}, r.seesSecrets(r.sender), r.company)
}

func (r request) sign(a aside, private bool, c company) error {
	a.Tone, a.Public = event.Aside, !private
	if private && !r.isGM(r.sender) {
		a.Reader = r.sender.ID
	}
	if len(r.company.players()) > 0 {
		a.Speaker = r.nameOf(r.sender)
	}
	return r.post(a, r.draft(c))
}

func (r request) note() error {
	text, err := r.Text("text")
	if err != nil || text == "" {
		return err
	}
	return r.narrate(event.Event{Text: text})
}

func (r request) askOracle() error {
	question, err := r.Text("text")
	if err != nil {
		return err
	}
	line, err := oracle.Ask(question, r.Get("likelihood"), freshDice())
	if err != nil {
		return err
	}
	return r.narrate(line)
}

func freshDice() *dice.Stream { return new(dice.NewStream(randomSeed(), "aside")) }

// say is table chat. A player can whisper to the GM, and the GM to a player.
func (r request) say() error {
	text, err := r.Text("text")
	switch {
	case err != nil || text == "":
		return err
	case utf8.RuneCountInString(text) > MaxChat:
		return refuse.Because("A message can be %d characters at most.", MaxChat)
	case !r.Has("to"):
		return r.speak(event.Event{Text: text}, false, r.company)
	case r.position.state.Rules.AutoGM:
		return refuse.Reason("The automatic GM takes no whispers.")
	case r.sender.Role == Player:
		return r.post(aside{Event: whisper(r.sender.Name+", to the GM", text), Reader: r.sender.ID}, r.draft(r.company))
	}
	to, err := r.player("to")
	if err != nil {
		return err
	}
	return r.post(aside{Event: whisper("The GM, to "+to.Name, text), Reader: to.ID}, r.draft(r.company))
}

func whisper(speaker, text string) event.Event {
	return event.Event{Speaker: speaker, Text: text, Tone: event.Aside}
}
