// Package command is what a seat asks of a game: the verbs, and the fields that each one takes.
package command

import (
	"fmt"
	"maps"
	"slices"

	"chamberlain/domain/field"
)

// A Verb names an action. It is also the data-action of the action's form.
type Verb string

// Args are a command's fields, as a form sends them.
type Args map[string]string

// A Command is one request, as it is sent and saved.
type Command struct {
	Verb Verb `json:"verb"`
	Args Args `json:"args,omitempty"`
}

// A signature is what a verb takes.
type signature struct {
	fields            []field.Field
	actor, fightActor field.Creature
}

var signatures = map[Verb]*signature{}

func declare(verb Verb, fields ...field.Field) Verb {
	if signatures[verb] != nil {
		panic("command: two verbs are called " + verb)
	}
	signatures[verb] = &signature{fields: fields}
	return verb
}

// by adds the field that names who acts. A player may send the verb only for a creature of their own.
func (v Verb) by(actor field.Creature) Verb {
	signatures[v].actor = actor
	return v.inFightBy(actor)
}

func (v Verb) inFightBy(actor field.Creature) Verb {
	signatures[v].fightActor = actor
	signatures[v].fields = append(signatures[v].fields, actor)
	return v
}

// Actor returns the field that names who acts.
func (v Verb) Actor(inFight bool) field.Creature {
	if signatures[v].actor.Key == nil {
		panic(fmt.Sprintf("command: %s is not declared with .by(a field); see verbs.go", v))
	}
	if inFight {
		return signatures[v].fightActor
	}
	return signatures[v].actor
}

// Verbs lists every verb.
func Verbs() []Verb { return slices.Sorted(maps.Keys(signatures)) }

// mustTake catches a rule or a form that uses a field which its verb was not declared with.
func (v Verb) mustTake(key *field.Key) {
	if !slices.ContainsFunc(signatures[v].fields, func(f field.Field) bool { return f.Identity() == key }) {
		panic(fmt.Sprintf("command: %s is not declared with this %q field; see verbs.go", v, key.Name))
	}
}

// Of returns a command of the verb.
func (v Verb) Of(values ...field.Value) Command { return Command{Verb: v}.And(values...) }

// And returns a copy of the command with more fields.
func (c Command) And(values ...field.Value) Command {
	if len(values) == 0 {
		return c
	}
	args := make(Args, len(c.Args)+len(values))
	maps.Copy(args, c.Args)
	for _, value := range values {
		c.Verb.mustTake(value.Key)
		args[value.Key.Name] = value.Text
	}
	return Command{c.Verb, args}
}

// Is reports whether two commands ask for the same.
func (c Command) Is(other Command) bool {
	return c.Verb == other.Verb && maps.Equal(c.Args, other.Args)
}
