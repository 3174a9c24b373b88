package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"chamberlain/domain/dice"
	"chamberlain/domain/dice/formula"
)

// A rollReport holds a roll, the odds, or both. JSON leaves out the part that is nil.
type rollReport struct {
	Formula string `json:"formula"`
	Meaning string `json:"meaning"`
	*rollOutcome
	*rollStats
}

type rollOutcome struct {
	Total   int    `json:"total"`
	Working string `json:"working"`
}

func (r rollReport) String() string {
	lines := []string{r.Meaning}
	if r.rollOutcome != nil {
		lines = append(lines, r.Working+" = "+strconv.Itoa(r.Total))
	}
	if r.rollStats != nil {
		lines = append(lines, r.summary())
		lines = append(lines, chart(r.odds)...)
	}
	return strings.Join(lines, "\n")
}

func rollCommand() *cobra.Command {
	var (
		faces []int
		stats bool
		seeds series
	)
	cmd := &cobra.Command{
		Use: "roll EXPR", Short: "Roll a dice formula, or work out its odds", Args: cobra.MinimumNArgs(1),
		Long: `Roll a dice formula, or work out its exact odds.

  2d6 d% dF       dice; d% is a d100, and a dF shows -1, 0 or 1
  + - * / ( )     arithmetic; division rounds down
  r ro, rr        reroll once, or until the face stands; by default the lowest face
  ! x e           roll another die; by default for the highest face
  < <= > >= =     which faces reroll or explode, as in 2d6ro<=2; < and > are strict
  k kh, kl        keep the highest, or the lowest; by default one die
  d dl pl, dh ph  drop the lowest, or the highest; by default one die

Give real dice from left to right: a group's dice, then its rerolls, then the dice that explosions
add. A 0 on a d10 is 10, and a dF is a d3: 1 is minus, 2 is blank and 3 is plus.`,
		Example: `  chamberlain roll 4d6kh3 + 2
  chamberlain roll 2d20kh1 --dice 18,9
  chamberlain roll '2d6ro<=2' --stats
  chamberlain roll -- -1d4 + 10`,
		RunE: func(cmd *cobra.Command, args []string) error {
			f, err := formula.Parse(strings.Join(args, " "))
			if err != nil {
				return err
			}
			r := rollReport{Formula: f.String(), Meaning: f.Meaning()}
			stream := dice.NewStream(seeds.first(cmd), "roll")
			switch {
			case cmd.Flags().Changed("dice"):
				r.rollOutcome, err = rollTyped(f, faces, &stream)
			case !stats || cmd.Flags().Changed("seed"):
				r.rollOutcome, err = rollWith(f, &stream)
			}
			if stats && err == nil {
				r.rollStats, err = statsOf(f)
			}
			if err != nil {
				return err
			}
			return report(cmd, r)
		},
	}
	cmd.Flags().IntSliceVar(&faces, "dice", nil, "the faces of real dice, in order")
	cmd.Flags().BoolVar(&stats, "stats", false, "give the mean, the range and a chart of the odds")
	cmd.Flags().Uint64Var(&seeds.seed, "seed", 0, "the seed (default: random)")
	return cmd
}

func rollWith(f *formula.Formula, r dice.Roller) (*rollOutcome, error) {
	result, err := f.Roll(r, dice.Bookkeeping)
	return (*rollOutcome)(&result), err
}

// rollTyped rolls f with exactly the faces given.
func rollTyped(f *formula.Formula, faces []int, stream *dice.Stream) (*rollOutcome, error) {
	cup := &dice.Cup{Typed: faces, Wants: func(dice.Purpose) bool { return true }}
	outcome, err := rollWith(f, asPrinted{cup, stream})
	switch used := len(cup.Rolled()); {
	case cup.Err() != nil:
		return nil, cup.Err()
	case err == nil && used < len(faces):
		return nil, fmt.Errorf("too many dice: %s used %d of the %d given", f, used, len(faces))
	}
	return outcome, err
}

// asPrinted reads the 0 on a real d10 as 10. Which face falls to a d10 is known only as it is asked for.
type asPrinted struct {
	cup    *dice.Cup
	stream *dice.Stream
}

func (a asPrinted) Roll(sides int, why dice.Purpose) int {
	if next := len(a.cup.Rolled()); sides == 10 && next < len(a.cup.Typed) && a.cup.Typed[next] == 0 {
		a.cup.Typed[next] = 10
	}
	return a.cup.From(a.stream).Roll(sides, why)
}
