package main

import (
	"io"

	"github.com/spf13/cobra"

	"chamberlain/domain/content"
	"chamberlain/domain/exchange"
	"chamberlain/static"
)

func checkCommand() *cobra.Command {
	return &cobra.Command{
		Use: "check FILE", Short: "Show what an import would read from a file",
		Long: "Show what an import would read from a pack (YAML or JSON), a list of foes (CSV), a roll table\n" +
			"(text, CSV or Foundry JSON) or a One Page Dungeon (JSON). A FILE of - is standard input.",
		Example: `  printf 'd6 Weather\n1-4 Rain\n5-6 Fog\n' | chamberlain check -`,
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			name := args[0]
			if name == "-" {
				name = ""
			}
			found, err := readInput(cmd, args[0], func(r io.Reader) (exchange.Import, error) {
				return exchange.Read(name, r, content.Builtin())
			})
			if err != nil {
				return err
			}
			found.CheckIcons(static.HasIcon)
			return report(cmd, importReport(found))
		},
	}
}
