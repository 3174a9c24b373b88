package event

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// splitArticle parts a name from the article that it was typed with, if any, as "The Abbot" was.
func splitArticle(name string) (article, rest string) {
	first, rest, _ := strings.Cut(name, " ")
	if article = strings.ToLower(first); rest != "" && slices.Contains([]string{"the", "a", "an"}, article) {
		return article, rest
	}
	return "", name
}

// Bare returns a name without its own article.
func Bare(name string) string {
	_, rest := splitArticle(name)
	return rest
}

// The writes a name as it stands inside a sentence: "the Mimic", but the proper "Sister Ilse". A name
// that was typed with an article keeps its own.
func The(name string, proper bool) string {
	switch article, rest := splitArticle(name); {
	case article != "":
		return article + " " + rest
	case proper:
		return name
	}
	return "the " + name
}

// A puts "a" or "an" before a noun that has no article of its own.
func A(noun string) string {
	first, _ := utf8.DecodeRuneInString(noun)
	switch {
	case Bare(noun) != noun:
		return The(noun, false)
	case strings.ContainsRune("aàáâäåæeèéêëiìíîïoòóôöøuùúûü", unicode.ToLower(first)):
		return "an " + noun
	}
	return "a " + noun
}
