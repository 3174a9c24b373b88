package content

import (
	"slices"
	"strings"
)

// The writes a name as it stands inside a sentence: "the Mimic", but the proper "Sister Ilse". A name
// that was typed with an article keeps its own.
func The(name string, proper bool) string {
	if article, rest, _ := strings.Cut(name, " "); Articled(name) {
		return strings.ToLower(article) + " " + rest
	}
	if proper {
		return name
	}
	return "the " + name
}

// Articled reports whether a name was typed with an article, as "The Abbot" is.
func Articled(name string) bool {
	first, rest, _ := strings.Cut(name, " ")
	return rest != "" && slices.Contains([]string{"the", "a", "an"}, strings.ToLower(first))
}
