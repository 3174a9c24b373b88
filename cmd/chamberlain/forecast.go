package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"chamberlain/domain/content"
	"chamberlain/domain/odds"
)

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
