package dice

import (
	"fmt"
	"strconv"
	"strings"
)

// A Span is a range of whole numbers, written "2-5", or "3" for one number.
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
	return fmt.Sprintf("%d-%d", s.Least, s.Most)
}

// MarshalText writes the span as "2-5".
func (s Span) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads "2-5" or "3".
func (s *Span) UnmarshalText(text []byte) error {
	least, most, ranged := strings.Cut(string(text), "-")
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
