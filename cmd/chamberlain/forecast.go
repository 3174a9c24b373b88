package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"chamberlain/domain/content"
	"chamberlain/domain/exchange"
	"chamberlain/domain/odds"
)

const maxTrials = 1_000_000_000

func forecastCommand() *cobra.Command {
	var trials int
	cmd := &cobra.Command{
		Use: "forecast FILE", Short: "Give the odds of a fight file's fight",
		Long: fmt.Sprintf(`Give the odds of a JSON or YAML fight file's fight if everyone Fights. A FILE of - is standard input.
They are exact for one hero against one plain foe; any other fight is simulated %d times.`, odds.DefaultTrials),
		Example: `  echo '{"heroes": [{"st": 12, "dx": 12, "iq": 12, "hp": 23, "weapon": 2, "armour": 2}], "foes": [{"level": 5}]}' |
    chamberlain forecast -`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := within("trials", trials, 1, maxTrials); err != nil && cmd.Flags().Changed("trials") {
				return err
			}
			source := cmd.InOrStdin()
			if args[0] != "-" {
				file, err := os.Open(args[0])
				if err != nil {
					return err
				}
				defer file.Close()
				source = file
			}
			fight, err := exchange.ReadFight(source, content.Builtin())
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			forecast, err := fight.Forecast(cmd.Context(), content.Builtin(), trials)
			if err != nil {
				return err
			}
			return report(cmd, forecast)
		},
	}
	cmd.Flags().IntVar(&trials, "trials", 0, "simulate this many fights, even where the odds could be exact")
	return cmd
}
