package exchange

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/dice"
)

func rangeUpTo(most int, cell string) (dice.Span, error) {
	span, err := parseRange(cell)
	if err == nil && !span.Within(1, most) {
		err = fmt.Errorf("%s must lie from 1 to %d", quote(cell), most)
	}
	return span, err
}

// items splits a cell that holds a list.
func items(cell string) []string {
	var list []string
	for item := range strings.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune(",;|/", r) }) {
		if item = strings.TrimSpace(item); item != "" && keyword(item) != "none" {
			list = append(list, item)
		}
	}
	return list
}

// oneOf returns the allowed word that a cell spells, in whatever letter case.
func oneOf[T ~string](cell string, allowed ...T) (T, error) {
	names := make([]string, len(allowed))
	for i, word := range allowed {
		if names[i] = string(word); keyword(names[i]) == keyword(cell) {
			return word, nil
		}
	}
	return "", fmt.Errorf("%s is not one of %s", quote(cell), strings.Join(names, ", "))
}

// someOf returns the allowed words that a cell lists, each once.
func someOf[T ~string](cell string, allowed ...T) ([]T, error) {
	var words []T
	for _, item := range items(cell) {
		word, err := oneOf(item, allowed...)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words, nil
}
