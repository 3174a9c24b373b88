package show

import (
	"fmt"

	"chamberlain/domain/dice/formula"
	"chamberlain/domain/scene"
)

// Formula says what a dice formula means, and charts its exact distribution.
func Formula(f *formula.Formula) scene.Section {
	section := scene.Section{Text: f.String() + ": " + f.Meaning()}
	d, err := f.Distribution()
	if err != nil {
		section.Text += " It has too many outcomes to chart."
		return section
	}
	section.Facts = []scene.Fact{{Label: "Least", Value: itoa(d.Min())}, {Label: "Mean", Value: fmt.Sprintf("%.2f", d.Mean())}}
	if !d.Unbounded {
		section.Facts = append(section.Facts, scene.Fact{Label: "Most", Value: itoa(d.Max())})
	}
	section.Chart = chart("Totals", d.Least, d.Chances)
	return section
}

const maxBars = 50

// chart turns the chances of consecutive numbers into bars, dropping tails that are too thin to
// see, and pooling neighbours if there are still too many.
func chart(label string, least int, chances []float64) *scene.Chart {
	const thin = 0.0002
	for tail := 0.0; len(chances) > 1 && tail+chances[len(chances)-1] < thin; chances = chances[:len(chances)-1] {
		tail += chances[len(chances)-1]
	}
	for tail := 0.0; len(chances) > 1 && tail+chances[0] < thin; chances, least = chances[1:], least+1 {
		tail += chances[0]
	}
	c := &scene.Chart{Label: label, Least: least, Most: least + len(chances) - 1, Span: (len(chances) + maxBars - 1) / maxBars}
	for i, chance := range chances {
		if i%c.Span == 0 {
			c.Bars = append(c.Bars, 0)
		}
		c.Bars[len(c.Bars)-1] += chance
	}
	return c
}
