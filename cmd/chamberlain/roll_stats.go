package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"chamberlain/domain/dice/formula"
)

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
