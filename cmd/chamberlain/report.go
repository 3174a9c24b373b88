package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"
)

func wantsJSON(cmd *cobra.Command) bool { return cmd.Flag("json").Value.String() == "true" }

// report prints a result for people or, with --json, as one line of JSON.
func report(cmd *cobra.Command, result fmt.Stringer) error {
	if wantsJSON(cmd) {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(result)
	}
	_, err := fmt.Fprintln(cmd.OutOrStdout(), result)
	return err
}

// upTo checks a flag that counts from 1.
func upTo(flag string, value, most int) error {
	if value < 1 || value > most {
		return fmt.Errorf("--%s must be from 1 to %d, not %d", flag, most, value)
	}
	return nil
}

// A series is the flags of a subcommand that generates things from consecutive seeds.
type series struct {
	seed  uint64
	count int
}

const maxCount = 10_000_000

func (s *series) bind(cmd *cobra.Command, countFlag string) {
	bindSeed(cmd, &s.seed, "the first seed (default: random)")
	bindNumber(cmd, &s.count, countFlag, 1, "how many, from consecutive seeds")
}

// first returns the first seed. A random one is small enough to read out, and for JSON to hold exactly.
func (s *series) first(cmd *cobra.Command) uint64 {
	if !cmd.Flags().Changed("seed") {
		return rand.Uint64N(1_000_000_000)
	}
	return s.seed
}

// each calls generate for every seed, until it fails or the program is interrupted.
func (s *series) each(cmd *cobra.Command, generate func(seed uint64) error) error {
	err := upTo("count", s.count, maxCount)
	for i, first := 0, s.first(cmd); err == nil && i < s.count; i++ {
		if err = cmd.Context().Err(); err == nil {
			err = generate(first + uint64(i))
		}
	}
	return err
}
