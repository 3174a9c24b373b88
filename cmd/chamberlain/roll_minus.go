package main

import (
	"regexp"

	"github.com/spf13/cobra"
)

var subtraction = regexp.MustCompile(`(?i)^-([\d(\s]|d[\d%f])`)

// shieldSubtractions keeps the -1 of "roll 1d20 -1" from being taken for a flag, by putting a space
// before it. A formula passes over the space, and so does each of roll's flags.
func shieldSubtractions(root *cobra.Command, args []string) []string {
	cmd, _, err := root.Find(args)
	rolling := err == nil && cmd.Name() == "roll"
	shielded := []string{} // cobra reads nil as "use os.Args"
	for _, arg := range args {
		if rolling && subtraction.MatchString(arg) {
			arg = " " + arg
		}
		shielded = append(shielded, arg)
	}
	return shielded
}
