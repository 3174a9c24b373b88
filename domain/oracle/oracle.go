// Package oracle answers a solo player's yes-or-no questions.
package oracle

import (
	"fmt"
	"strings"

	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/refuse"
)

// A Likelihood is how likely the asker thinks a yes is.
type Likelihood struct {
	ID, Name string
	Chance   int // percent
}

// Likelihoods lists the choices, likeliest first.
var Likelihoods = []Likelihood{
	{"almost-certain", "Almost certain", 90}, {"likely", "Likely", 70}, {"even", "Even", 50},
	{"unlikely", "Unlikely", 30}, {"far-fetched", "Far-fetched", 10},
}

// Answer reads a d100. The best fifth of a yes has an "and", and the worst a "but"; likewise for a no.
func Answer(chance, face int) string {
	switch {
	case face <= chance/5:
		return "Yes, and more besides"
	case face <= chance-chance/5:
		return "Yes"
	case face <= chance:
		return "Yes, but at a price"
	case face <= chance+(100-chance)/5:
		return "No, but there is some comfort"
	case face <= 100-(100-chance)/5:
		return "No"
	}
	return "No, and worse"
}

// LikelihoodOf returns the one that has an ID.
func LikelihoodOf(id string) (Likelihood, error) {
	for _, l := range Likelihoods {
		if l.ID == id {
			return l, nil
		}
	}
	return Likelihood{}, refuse.Unknown("likelihood", id)
}

// Ask rolls the answer to a question, which may be left unspoken, and returns its journal line.
func Ask(question string, l Likelihood, r dice.Roller) event.Event {
	face := r.Roll(100, dice.Bookkeeping)
	return event.Event{
		Text: strings.TrimSpace(fmt.Sprintf("%s The oracle says: %s.", question, Answer(l.Chance, face))),
		Tone: event.Aside, Rolls: []event.Roll{event.Under(face, l.Chance, l.Name+": a yes at or under this")},
	}
}
