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

// A Span is a range of whole numbers, written "2-5", or "3" for one number. From below zero it is "-2 to 1".
type Span struct {
	Least, Most int
}

// Roll returns a number within the span.
func (s Span) Roll(from *Stream) int { return from.Between(s.Least, s.Most) }

// Holds reports whether n lies within the span.
func (s Span) Holds(n int) bool { return s.Least <= n && n <= s.Most }

// Within reports whether the whole span lies from least to most.
func (s Span) Within(least, most int) bool { return least <= s.Least && s.Most <= most }

func (s Span) String() string {
	if s.Least == s.Most {
		return strconv.Itoa(s.Least)
	}
	if s.Least < 0 {
		return fmt.Sprintf("%d to %d", s.Least, s.Most)
	}
	return fmt.Sprintf("%d-%d", s.Least, s.Most)
}

// MarshalText writes the span as "2-5".
func (s Span) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what [Span.String] writes.
func (s *Span) UnmarshalText(text []byte) error {
	between := "-"
	if strings.HasPrefix(string(text), "-") {
		between = " to "
	}
	least, most, ranged := strings.Cut(string(text), between)
	if !ranged {
		most = least
	}
	var errLeast, errMost error
	s.Least, errLeast = strconv.Atoi(strings.TrimSpace(least))
	s.Most, errMost = strconv.Atoi(strings.TrimSpace(most))
	if errLeast != nil || errMost != nil || s.Least > s.Most {
		return fmt.Errorf("%q is not a number or a range such as 2-5", text)
	}
	return nil
}
