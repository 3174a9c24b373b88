package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"chamberlain/domain/content"
	"chamberlain/domain/exchange"
	"chamberlain/domain/odds"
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

func readFight(cmd *cobra.Command, path string) (*exchange.FightFile, error) {
	return readInput(cmd, path, func(r io.Reader) (*exchange.FightFile, error) {
		return exchange.ReadFight(r, content.Builtin())
	})
}

const maxTrials = 1_000_000_000

func forecastCommand() *cobra.Command {
	var trials int
	cmd := &cobra.Command{
		Use: "forecast FILE", Short: "Give the odds of a fight file's fight",
		Long: fmt.Sprintf("Give the odds of a JSON or YAML fight file's fight if everyone Fights. "+
			"A FILE of - is standard input.\n"+
			"They are exact for one hero against one plain foe; any other fight is simulated %d times,\n"+
			"or fewer if it is a long one.", odds.DefaultTrials),
		Example: exampleFight + "}' |\n    chamberlain forecast -",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := upTo("trials", trials, maxTrials); err != nil && cmd.Flags().Changed("trials") {
				return err
			}
			fight, err := readFight(cmd, args[0])
			if err != nil {
				return err
			}
			forecast, err := fight.Forecast(cmd.Context(), content.Builtin(), trials)
			if err != nil {
				return err
			}
			return report(cmd, forecast)
		},
	}
	bindNumber(cmd, &trials, "trials", 0, "simulate this many fights, even where the odds could be exact")
	return cmd
}
