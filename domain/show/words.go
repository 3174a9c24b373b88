package show

import (
	"fmt"
	"math"
	"strconv"
)

func percent(chance int) string { return fmt.Sprintf("%d%%", min(max(chance, 0), 100)) }

func gold(n int) string { return fmt.Sprintf("%d gold", n) }

func itoa(n int) string { return strconv.Itoa(n) }

// share writes a chance from 0 to 1 as a percentage, without rounding a doubt into a certainty.
func share(chance float64) string {
	const sure = 1e-9
	switch rounded := int(math.Round(100 * chance)); {
	case rounded == 0 && chance > sure:
		return "<1%"
	case rounded == 100 && chance < 1-sure:
		return ">99%"
	default:
		return percent(rounded)
	}
}
