// Package commandtest writes commands as they come off the wire, where any name and any value may turn up.
package commandtest

import (
	"maps"

	"chamberlain/domain/command"
)

// New returns a command whose fields are given as name, value, name, value.
func New(verb command.Verb, pairs ...string) command.Command {
	return With(command.Command{Verb: verb}, pairs...)
}

// With returns a copy of a command with more fields.
func With(c command.Command, pairs ...string) command.Command {
	args := command.Args{}
	maps.Copy(args, c.Args)
	for i := 0; i < len(pairs); i += 2 {
		args[pairs[i]] = pairs[i+1]
	}
	return command.Command{Verb: c.Verb, Args: args}
}
