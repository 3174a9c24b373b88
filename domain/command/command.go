// Package command is what a seat asks of a game, and the refusal that it may get back.
package command

import (
	"maps"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Verb names an action. It is also the data-action of the action's form.
type Verb string

// Args are a command's fields, as a form sends them.
type Args map[string]string

// A Command is one request.
type Command struct {
	Verb Verb `json:"verb"`
	Args Args `json:"args,omitempty"`
}

// New returns a command whose fields are given as name, value, name, value.
func New(verb Verb, pairs ...string) Command {
	return Command{Verb: verb}.With(pairs...)
}

// With returns a copy of the command with more fields.
func (c Command) With(pairs ...string) Command {
	args := make(Args, len(c.Args)+len(pairs)/2)
	maps.Copy(args, c.Args)
	for i := 0; i < len(pairs); i += 2 {
		args[pairs[i]] = pairs[i+1]
	}
	return Command{Verb: c.Verb, Args: args}
}

// Get returns a field without the space around it; an absent field is empty.
func (c Command) Get(name string) string { return strings.TrimSpace(c.Args[name]) }

// Has reports whether a field is filled in.
func (c Command) Has(name string) bool { return c.Get(name) != "" }

// Int reads a field as a whole number from least to most.
func (c Command) Int(name string, least, most int) (int, error) {
	n, err := strconv.Atoi(c.Get(name))
	if err != nil || n < least || n > most {
		return 0, Refuse("%s must be a whole number from %d to %d, not %q.", caption(name), least, most, Clip(c.Get(name)))
	}
	return n, nil
}

// Limits on what people type, in characters.
const (
	MaxName = 40
	MaxText = 2000
)

// Name reads a field as a name: one line, not empty.
func (c Command) Name(name string) (string, error) {
	text, err := c.text(name, MaxName)
	if text = strings.Join(strings.Fields(text), " "); err == nil && text == "" {
		err = Refuse("%s cannot be empty.", caption(name))
	}
	return text, err
}

// Text reads a field as prose, which may be empty.
func (c Command) Text(name string) (string, error) { return c.text(name, MaxText) }

func (c Command) text(name string, most int) (string, error) {
	text := strings.ReplaceAll(c.Get(name), "\r\n", "\n")
	unprintable := func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }
	switch {
	case !utf8.ValidString(text) || strings.ContainsFunc(text, unprintable):
		return "", Refuse("%s holds characters that are not text.", caption(name))
	case utf8.RuneCountInString(text) > most:
		return "", Refuse("%s can be %d characters at most.", caption(name), most)
	}
	return text, nil
}

// caption turns a field's name into the start of a sentence: "max-hp" gives "Max HP".
func caption(name string) string {
	words := strings.Split(name, "-")
	for i, word := range words {
		if len(word) <= 2 {
			words[i] = strings.ToUpper(word)
		}
	}
	text := strings.Join(words, " ")
	return strings.ToUpper(text[:1]) + text[1:]
}
