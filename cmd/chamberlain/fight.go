package main

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"chamberlain/domain/content"
	"chamberlain/domain/exchange"
)

func fightCommand() *cobra.Command {
	return &cobra.Command{
		Use: "fight FILE", Short: "Play the actions of a fight file with its dice",
		Long: "Play the actions of a JSON or YAML fight file with the faces that it gives. A FILE of - is standard input.",
		Example: `  echo '{"heroes": [{"st": 12, "dx": 12, "iq": 12, "hp": 23, "weapon": 2, "armour": 2}], "foes": [{"level": 5}],
    "actions": ["fight"], "dice": [1, 69, 75, 5]}' | chamberlain fight -`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			source := cmd.InOrStdin()
			if args[0] != "-" {
				file, err := os.Open(args[0])
				if err != nil {
					return err
				}
				defer file.Close()
				source = file
			}
			result, err := playFight(source)
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			return report(cmd, result)
		},
	}
}

func playFight(source io.Reader) (exchange.FightResult, error) {
	file, err := exchange.ReadFight(source, content.Builtin())
	if err != nil {
		return exchange.FightResult{}, err
	}
	return file.Play(content.Builtin())
}
