// Package command is what a seat asks of a game, and the refusal that it may get back.
package command

import (
	"maps"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"chamberlain/domain/refuse"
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

// An Input is what was typed in one place, and what a refusal calls that place.
type Input struct{ Label, Value string }

func (c Command) input(name string) Input { return Input{Label: caption(name), Value: c.Get(name)} }

// Int reads a field as [Input.Int] does.
func (c Command) Int(name string, least, most int) (int, error) {
	return c.input(name).Int(least, most)
}

// Name reads a field as [Input.Name] does.
func (c Command) Name(name string) (string, error) { return c.input(name).Name() }

// Text reads a field as [Input.Text] does.
func (c Command) Text(name string) (string, error) { return c.input(name).Text() }

// Int reads a whole number from least to most.
func (in Input) Int(least, most int) (int, error) {
	n, err := strconv.Atoi(in.Value)
	if err != nil || n < least || n > most {
		return 0, refuse.Because("%s must be a whole number from %d to %d, not %q.", in.Label, least, most, refuse.Clip(in.Value))
	}
	return n, nil
}

// Limits on what people type, in characters.
const (
	MaxName = 40
	MaxText = 2000
)

// Name reads a name: one line, with something to see.
func (in Input) Name() (string, error) {
	text, err := in.text(MaxName)
	visible := func(r rune) bool { return !unicode.In(r, unicode.White_Space, unicode.Cf) }
	if err == nil && !strings.ContainsFunc(text, visible) {
		return "", refuse.Because("%s cannot be empty.", in.Label)
	}
	return strings.Join(strings.Fields(text), " "), err
}

// Text reads prose, which may be empty.
func (in Input) Text() (string, error) { return in.text(MaxText) }

func (in Input) text(most int) (string, error) {
	text := strings.ReplaceAll(in.Value, "\r\n", "\n")
	switch {
	case !utf8.ValidString(text) || strings.ContainsFunc(text, Unprintable):
		return "", refuse.Because("%s holds characters that are not text.", in.Label)
	case utf8.RuneCountInString(text) > most:
		return "", refuse.Because("%s can be %d characters at most.", in.Label, most)
	}
	return text, nil
}

// Unprintable reports whether a character is one that no name or text may hold.
func Unprintable(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }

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
