package content

import "strings"

// The writes a name as it stands inside a sentence: "the Mimic", but the proper "Sister Ilse". A name
// that was typed with an article keeps its own.
func The(name string, proper bool) string {
	for _, article := range []string{"the ", "a ", "an "} {
		if len(name) > len(article) && strings.EqualFold(name[:len(article)], article) {
			return article + name[len(article):]
		}
	}
	if proper {
		return name
	}
	return "the " + name
}
