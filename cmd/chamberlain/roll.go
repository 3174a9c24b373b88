package main

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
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
	Doubt   string `json:"note,omitempty"`
	*rollOutcome
	*rollStats
}

type rollOutcome struct {
	Total   int    `json:"total"`
	Working string `json:"working"`
}

func (r rollReport) String() string {
	lines := []string{r.Meaning}
	if r.Doubt != "" {
		lines = append(lines, r.Doubt)
	}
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
  cs              count the dice that succeed, as in 5d10cs>=8; by default on the highest face
  [ ]             a label, as in 2d6[fire], which changes no total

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
			r := rollReport{Formula: f.String(), Meaning: f.Meaning(), Doubt: f.Doubt()}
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

var subtraction = regexp.MustCompile(`(?i)^-([\d(\s]|d[\d%f])`)

// shieldSubtractions keeps the -1 of "roll 1d20 -1" from being taken for a flag, by putting a space
// before it. A formula passes over the space, and so does each of roll's flags.
func shieldSubtractions(root *cobra.Command, args []string) []string {
	cmd, _, err := root.Find(args)
	rolling := err == nil && cmd.Name() == "roll"
	shielded := []string{} // cobra reads nil as "use os.Args"
	for _, arg := range args {
		if rolling && subtraction.MatchString(arg) {
			arg = " " + arg
		}
		shielded = append(shielded, arg)
	}
	return shielded
}

// splitFaces takes the values of --dice apart. Only a comma ends a die, so 00+7 stays one face.
func splitFaces(lists []string) (faces []string, err error) {
	for _, list := range lists {
		for face := range strings.SplitSeq(list, ",") {
			if face = strings.TrimSpace(face); face == "" {
				return nil, errors.New(
					"--dice is missing a face; write the faces with commas and no spaces, as in --dice 3,4")
			}
			faces = append(faces, face)
		}
	}
	return faces, nil
}

// rollTyped rolls f with exactly the faces given.
func rollTyped(f *formula.Formula, faces []string) (*rollOutcome, error) {
	typed := &typedDice{faces: faces}
	outcome, err := rollWith(f, typed)
	switch {
	case typed.err != nil:
		return nil, typed.err
	case err != nil || typed.used == len(faces):
		return outcome, err
	}
	err = fmt.Errorf("too many dice: %s used %d of the %d given", f, typed.used, len(faces))
	if typed.percentile {
		err = fmt.Errorf("%w; join a d100's tens and units with a plus, as in --dice 00+7", err)
	}
	return nil, err
}

// typedDice reads each face as the keypad does, once the formula has said which die it belongs to.
type typedDice struct {
	faces      []string
	used       int
	percentile bool  // whether a d100 was asked for
	err        error // the first face that was missing, or that its die lacks
}

func (t *typedDice) Roll(sides int, why dice.Purpose) int {
	if sides == 1 || t.err != nil {
		return 1
	}
	if t.used == len(t.faces) {
		t.err = &dice.MissingError{Sides: sides, Purpose: why}
		return 1
	}
	text := t.faces[t.used]
	t.used++
	t.percentile = t.percentile || sides == 100
	face, err := dice.ReadFace(text, sides)
	if err != nil {
		t.err = fmt.Errorf("die %d is %q, but a d%d has no such face", t.used, text, sides)
		return 1
	}
	return face
}

type rollStats struct {
	Mean      float64 `json:"mean"`
	Min       int     `json:"min"`
	Max       int     `json:"max"`
	Unbounded bool    `json:"unbounded,omitempty"`

	odds formula.Distribution
}

func statsOf(f *formula.Formula) (*rollStats, error) {
	odds, err := f.Distribution()
	if err != nil {
		return nil, err
	}
	mean := rounded(odds.Mean(), 9)
	return &rollStats{Mean: mean, Min: odds.Min(), Max: odds.Max(), Unbounded: odds.Unbounded, odds: odds}, nil
}

// rounded clears the dust of floating point, so that the mean of 2d6 is 7 and that of 4dF is not -0.
func rounded(x float64, places int) float64 {
	scale := math.Pow10(places)
	return math.Round(x*scale)/scale + 0
}

func (s *rollStats) summary() string {
	text := fmt.Sprintf("Mean %s, from %d to %d", strconv.FormatFloat(rounded(s.Mean, 4), 'f', -1, 64), s.Min, s.Max)
	if s.Unbounded {
		text += fmt.Sprintf(" (a die explodes at most %d times)", formula.MaxExplosions)
	}
	return text + "."
}

const (
	chartRows  = 25
	chartWidth = 40
	chartTail  = 0.0005 // the chance that a long chart leaves out at each end
)

// chart draws a bar for each total, or for each run of totals if they are many.
func chart(odds formula.Distribution) []string {
	totals := chartedTotals(odds)
	var (
		labels  []string
		chances []float64
		width   int
	)
	for run := range slices.Chunk(totals, (len(totals)+chartRows-1)/chartRows) {
		label, chance := strconv.Itoa(run[0]), 0.0
		if len(run) > 1 {
			label += " to " + strconv.Itoa(run[len(run)-1])
		}
		for _, total := range run {
			chance += odds.Chance(total)
		}
		labels, chances, width = append(labels, label), append(chances, chance), max(width, len(label))
	}
	lines, tallest := make([]string, len(labels)), slices.Max(chances)
	for i, chance := range chances {
		bar := strings.Repeat("█", int(math.Round(chartWidth*chance/tallest)))
		lines[i] = strings.TrimRight(fmt.Sprintf("%*s %6.2f%% %s", width, labels[i], 100*chance, bar), " ")
	}
	return lines
}

// chartedTotals lists the possible totals, less the thin tails if they would not all get a row.
func chartedTotals(odds formula.Distribution) []int {
	var all, likely []int
	below := 0.0
	for total, chance := range odds.All() {
		all = append(all, total)
		if below+chance > chartTail && below < 1-chartTail {
			likely = append(likely, total)
		}
		below += chance
	}
	if len(all) <= chartRows {
		return all
	}
	return likely
}
