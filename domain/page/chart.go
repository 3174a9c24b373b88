package page

// A Chart is the chances of consecutive numbers, in few enough bars to draw.
type Chart struct {
	Least, Most int
	Span        int // numbers to a bar
	Bars        []float64
}

const maxBars = 50

// ChartOf turns the chances of consecutive numbers into bars, dropping tails that are too thin to
// see, and pooling neighbours if there are still too many.
func ChartOf(least int, chances []float64) *Chart {
	const thin = 0.0002
	for tail := 0.0; len(chances) > 1 && tail+chances[len(chances)-1] < thin; chances = chances[:len(chances)-1] {
		tail += chances[len(chances)-1]
	}
	for tail := 0.0; len(chances) > 1 && tail+chances[0] < thin; chances, least = chances[1:], least+1 {
		tail += chances[0]
	}
	c := &Chart{Least: least, Most: least + len(chances) - 1, Span: (len(chances) + maxBars - 1) / maxBars}
	for i, chance := range chances {
		if i%c.Span == 0 {
			c.Bars = append(c.Bars, 0)
		}
		c.Bars[len(c.Bars)-1] += chance
	}
	return c
}
