package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

// explainMistakes words the library's refusals of flags and arguments for whoever typed them.
func explainMistakes(root *cobra.Command) {
	root.SetFlagErrorFunc(explainFlag)
	for _, cmd := range append([]*cobra.Command{root}, root.Commands()...) {
		check := cmd.Args
		cmd.Args = func(cmd *cobra.Command, args []string) error {
			if check(cmd, args) != nil {
				return explainArguments(cmd, args)
			}
			return nil
		}
	}
}

// A flagMistake is a flag's own account of a bad value, which needs none of the library's preamble.
type flagMistake string

func (m flagMistake) Error() string { return string(m) }

// An unknownFlag is how the library reports a flag that is not there.
type unknownFlag interface {
	error
	GetSpecifiedShortnames() string
}

func explainFlag(cmd *cobra.Command, err error) error {
	if mistake, ok := errors.AsType[flagMistake](err); ok {
		return mistake
	}
	if bad, ok := errors.AsType[*strconv.NumError](err); ok { // the library reads only the switches
		return fmt.Errorf("a switch such as --json needs no value, and takes only true or false, not %q", bad.Num)
	}
	if flag, ok := errors.AsType[unknownFlag](err); ok && flag.GetSpecifiedShortnames() != "" {
		err = fmt.Errorf("there is no flag -%s, and a flag starts with two hyphens", flag.GetSpecifiedShortnames())
	}
	return fmt.Errorf("%w; `%s --help` lists the flags", err, cmd.CommandPath())
}

// explainArguments says what a command takes, which its usage line names, and shows its example.
func explainArguments(cmd *cobra.Command, args []string) error {
	if !cmd.HasParent() {
		return fmt.Errorf("there is no subcommand %q; `%s --help` lists them", args[0], cmd.Name())
	}
	name, argument, _ := strings.Cut(cmd.Use, " ")
	var fault string
	switch argument = strings.Trim(argument, "[]"); {
	case argument == "":
		fault = fmt.Sprintf("takes only flags, not %q", args[0])
	case len(args) == 0:
		fault = "is missing its " + argument
	default:
		fault = fmt.Sprintf("takes one %s, so %q is one too many", argument, args[1])
	}
	return fmt.Errorf("%s %s. For example:\n%s", name, fault, cmd.Example)
}

// missingFlags names each flag that is needed and was not given.
func missingFlags(cmd *cobra.Command, needed ...string) error {
	var missing []string
	for _, name := range needed {
		if !cmd.Flags().Changed(name) {
			missing = append(missing, "--"+name)
		}
	}
	if missing == nil {
		return nil
	}
	return fmt.Errorf("%s is missing %s", cmd.Name(), strings.Join(missing, " and "))
}
