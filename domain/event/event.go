// Package event is what happened: the lines of the journal, in their finished wording.
package event

import (
	"cmp"
	"fmt"
	"strings"
)

// An Event is one line of the journal. It is for the GM alone unless it is marked public.
type Event struct {
	Text    string `json:"text"`
	Veiled  string `json:"veiled,omitempty"` // the text for those who are not told enemies' HP, if Text gives it away
	Tone    Tone   `json:"tone,omitempty"`
	Rolls   []Roll `json:"rolls,omitempty"`
	Typed   bool   `json:"typed,omitempty"` // its rolls were made with real dice
	Speaker string `json:"speaker,omitempty"`
	Public  bool   `json:"public,omitempty"`
	Reader  string `json:"reader,omitempty"` // a seat that may read it although it is not public
	// Number counts public events only, so that players cannot see a gap where a secret was.
	Number int `json:"number,omitempty"`
	Closes int `json:"closes,omitempty"` // the evening that it is the last line of
}

// Vaguely returns the line as it is told to those who see enemies' HP only as words.
func (e Event) Vaguely() Event {
	e.Text, e.Veiled = cmp.Or(e.Veiled, e.Text), ""
	return e
}

// A Tone says how a line is set.
type Tone string

// The tones.
const (
	Plain   Tone = ""
	Heading Tone = "heading"
	Story   Tone = "story" // read aloud
	Good    Tone = "good"
	Bad     Tone = "bad"
	Aside   Tone = "aside"  // a note, or the oracle
	Ruling  Tone = "ruling" // the GM overruled the game
)

// A Log gathers the events of one step.
type Log struct {
	Events []Event
	Cup    Cup // nil if all the dice are the app's
}

// A Cup is what a log needs to know of real dice.
type Cup interface {
	TypedSince() bool // whether any have been used since it was last asked
	Err() error       // one was missing, so whatever follows is not what will happen
}

// Add adds a line.
func (l *Log) Add(e Event) {
	if l.Cup != nil && l.Cup.Err() != nil {
		return
	}
	e.Text, e.Veiled = Sentence(e.Text), Sentence(e.Veiled)
	e.Typed = len(e.Rolls) > 0 && l.Cup != nil && l.Cup.TypedSince()
	l.Events = append(l.Events, e)
}

// Tell adds a line that everyone may read.
func (l *Log) Tell(tone Tone, text string, rolls ...Roll) {
	l.Add(Event{Text: text, Tone: tone, Rolls: rolls, Public: true})
}

// Tellf is [Log.Tell] for a formatted line with no dice.
func (l *Log) Tellf(tone Tone, format string, args ...any) {
	l.Tell(tone, fmt.Sprintf(format, args...))
}

// Note adds a line for the GM alone.
func (l *Log) Note(text string, rolls ...Roll) {
	l.Add(Event{Text: text, Rolls: rolls})
}

// Notef is [Log.Note] for a formatted line with no dice.
func (l *Log) Notef(format string, args ...any) { l.Note(fmt.Sprintf(format, args...)) }

// Sentence capitalises a leading article. It leaves any other start alone, which may be a typed name.
func Sentence(text string) string {
	for _, article := range []string{"the ", "a ", "an "} {
		if strings.HasPrefix(text, article) {
			return Title(text)
		}
	}
	return text
}
