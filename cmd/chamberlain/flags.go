package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/url"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"chamberlain/domain/content"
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

// lookUp finds the row that a flag names, or lists those that it could.
func lookUp[T content.Row](flag string, table content.Table[T], id string) (*T, error) {
	if row := table.Get(id); row != nil {
		return row, nil
	}
	var ids []string
	for _, row := range table {
		ids = append(ids, (*row).Head().ID)
	}
	return nil, fmt.Errorf("--%s must be one of %s, not %q", flag, strings.Join(ids, ", "), id)
}

// readPublicURL reads the address that links start with, so nothing may follow its host and port.
func readPublicURL(text string) (*url.URL, error) {
	public, err := url.Parse(strings.TrimSuffix(text, "/"))
	if err != nil || public.Hostname() == "" || public.Path != "" || strings.ContainsAny(text, "?#") ||
		public.Scheme != "http" && public.Scheme != "https" {
		return nil, fmt.Errorf(
			"--public-url must be an address with no path, such as https://games.example.org, not %q", text)
	}
	return public, nil
}
