package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

// A numberFlag is read as decimal. The library's own would take 010 for octal.
type numberFlag[T int | uint64] struct {
	name  string
	value *T
	read  func(string) (T, error)
	needs string
}

func bindNumber(cmd *cobra.Command, value *int, name string, usual int, usage string) {
	*value = usual
	cmd.Flags().Var(numberFlag[int]{name: name, value: value, read: strconv.Atoi, needs: "a whole number"}, name, usage)
}

func bindSeed(cmd *cobra.Command, seed *uint64, usage string) {
	read := func(text string) (uint64, error) { return strconv.ParseUint(text, 10, 64) }
	flag := numberFlag[uint64]{name: "seed", value: seed, read: read, needs: "a whole number from 0 up"}
	cmd.Flags().Var(flag, "seed", usage)
}

func (f numberFlag[T]) Type() string   { return "N" }
func (f numberFlag[T]) String() string { return fmt.Sprint(*f.value) }

func (f numberFlag[T]) Set(text string) (err error) {
	text = strings.TrimSpace(text)
	switch *f.value, err = f.read(text); {
	case errors.Is(err, strconv.ErrRange):
		return flagMistake(fmt.Sprintf("--%s cannot be %s, which has too many digits", f.name, text))
	case err != nil:
		return flagMistake(fmt.Sprintf("--%s must be %s, not %q", f.name, f.needs, text))
	}
	return nil
}
