package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"chamberlain/domain/content"
)

// exampleFight starts the examples of the subcommands that read a fight file.
const exampleFight = `  echo '{"heroes": [{"st": 12, "dx": 12, "iq": 12, "hp": 23, "weapon": 2, "armour": 2}], ` +
	`"foes": [{"level": 5}]`

func fightCommand() *cobra.Command {
	return &cobra.Command{
		Use: "fight FILE", Short: "Play the actions of a fight file with its dice",
		Long: "Play the actions of a JSON or YAML fight file with the faces that it gives. " +
			"A FILE of - is standard input.",
		Example: exampleFight + `,
    "actions": ["fight"], "dice": [1, 69, 75, 5]}' | chamberlain fight -`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			fight, err := readFight(cmd, args[0])
			if err != nil {
				return err
			}
			result, err := fight.Play(content.Builtin())
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			return report(cmd, result)
		},
	}
}
