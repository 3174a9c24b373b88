package main

import (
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
		typed []string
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
add. A 0 on a d10 is 10, and 00 on a d100 is 100. Percentile dice may be given as they fall, tens
first: 00+7 is 7. A dF is a d3: 1 is minus, 2 is blank and 3 is plus.`,
		Example: `  chamberlain roll 4d6kh3 + 2
  chamberlain roll 2d20kh1 --dice 18,9
  chamberlain roll '2d6ro<=2' --stats
  chamberlain roll 1d20 -1`,
		RunE: func(cmd *cobra.Command, args []string) error {
			// The faces come first, since a space among them spills the rest into the formula.
			faces, err := splitFaces(typed)
			if err != nil {
				return err
			}
			f, err := formula.Parse(strings.Join(args, " "))
			if err != nil {
				return err
			}
			r := rollReport{Formula: f.String(), Meaning: f.Meaning()}
			stream := dice.NewStream(seeds.first(cmd), "roll")
			switch {
			case faces != nil:
				r.rollOutcome, err = rollTyped(f, faces)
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
	cmd.Flags().StringArrayVar(&typed, "dice", nil, "the `FACES` of real dice, in order, with commas between")
	cmd.Flags().BoolVar(&stats, "stats", false, "give the mean, the range and a chart of the odds")
	bindSeed(cmd, &seeds.seed, "the seed (default: random)")
	return cmd
}

func rollWith(f *formula.Formula, r dice.Roller) (*rollOutcome, error) {
	result, err := f.Roll(r, dice.Bookkeeping)
	return (*rollOutcome)(&result), err
}
