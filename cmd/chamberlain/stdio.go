package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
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

func wantsJSON(cmd *cobra.Command) bool { return cmd.Flag("json").Value.String() == "true" }

// report prints a result for people or, with --json, as one line of JSON.
func report(cmd *cobra.Command, result fmt.Stringer) error {
	if wantsJSON(cmd) {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(result)
	}
	_, err := fmt.Fprintln(cmd.OutOrStdout(), result)
	return err
}
