package main

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"chamberlain/domain/content"
	"chamberlain/domain/exchange"
)

// readInput reads the file that an argument names, where - is standard input.
func readInput[T any](cmd *cobra.Command, path string, read func(io.Reader) (T, error)) (result T, err error) {
	source := cmd.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return result, err
		}
		defer file.Close()
		source = file
	}
	if result, err = read(source); err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return result, err
}

func readFight(cmd *cobra.Command, path string) (*exchange.FightFile, error) {
	return readInput(cmd, path, func(r io.Reader) (*exchange.FightFile, error) {
		return exchange.ReadFight(r, content.Builtin())
	})
}
