package formula

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// A scanner takes symbols and numbers from the front of a text, passing over spaces.
type scanner struct {
	rest   string
	spaced bool // whether a space came just before rest
}

// plainSigns undoes what word processors and phone keyboards do to arithmetic.
var plainSigns = strings.NewReplacer("×", "*", "÷", "/", "−", "-", "–", "-", "≤", "<=", "≥", ">=")

func newScanner(text string) scanner {
	return scanner{rest: strings.TrimSpace(plainSigns.Replace(strings.ToLower(text)))}
}

func (s *scanner) advance(n int) {
	rest := strings.TrimLeftFunc(s.rest[n:], unicode.IsSpace)
	s.rest, s.spaced = rest, len(rest) < len(s.rest)-n
}

// take takes the first of symbols that comes next and returns it, or "" if none does.
func (s *scanner) take(symbols ...string) string {
	for _, symbol := range symbols {
		if strings.HasPrefix(s.rest, symbol) {
			s.advance(len(symbol))
			return symbol
		}
	}
	return ""
}

// accept takes one of symbols, and reports whether there was one.
func (s *scanner) accept(symbols ...string) bool { return s.take(symbols...) != "" }

// number takes a whole number, or gives fallback if none comes next. A huge one is read as just
// over every limit, so that the caller can name the limit that applies.
func (s *scanner) number(fallback int) (n int, found bool) {
	digits := len(s.rest) - len(strings.TrimLeft(s.rest, "0123456789"))
	if digits == 0 {
		return fallback, false
	}
	n, _ = strconv.Atoi(s.rest[:digits]) // out of range, it gives the largest int
	s.advance(digits)
	return min(n, MaxTotal+1), true
}

// missing says that something else should have come next.
func (s *scanner) missing(what string) error {
	if s.rest == "" {
		return fmt.Errorf("The formula needs %s at the end.", what)
	}
	return fmt.Errorf("The formula needs %s before %q.", what, s.rest)
}
