package dice

import (
	"fmt"
	"strconv"
	"strings"
)

// A Pool is a number of like dice, written "2d6".
type Pool struct {
	Count, Sides int
}

// Roll asks r for each die and returns their sum.
func (p Pool) Roll(r Roller, why Purpose) int {
	total := 0
	for range p.Count {
		total += r.Roll(p.Sides, why)
	}
	return total
}

func (p Pool) String() string { return fmt.Sprintf("%dd%d", p.Count, p.Sides) }

// MarshalText writes the pool as "2d6".
func (p Pool) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads "2d6".
func (p *Pool) UnmarshalText(text []byte) error {
	count, sides, _ := strings.Cut(strings.ToLower(strings.TrimSpace(string(text))), "d")
	p.Count, _ = strconv.Atoi(count)
	p.Sides, _ = strconv.Atoi(sides)
	if p.Count < 1 || p.Count > 20 || p.Sides < 2 || p.Sides > 100 {
		return fmt.Errorf("%q is not dice such as 2d6 (1 to 20 dice of 2 to 100 sides)", text)
	}
	return nil
}
