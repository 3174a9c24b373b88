package scene

import (
	"slices"
	"strings"
)

// A Search is the words of a query, for the reference and the journal alike.
type Search []string

// SearchFor splits a query into its words.
func SearchFor(query string) Search { return strings.Fields(strings.ToLower(query)) }

// Finds reports whether the texts between them hold every word, in any case.
func (s Search) Finds(texts ...string) bool {
	text := strings.ToLower(strings.Join(texts, " "))
	return !slices.ContainsFunc(s, func(word string) bool { return !strings.Contains(text, word) })
}
