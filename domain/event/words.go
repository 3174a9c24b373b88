package event

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// List joins words as a sentence does: "a, b and c".
func List(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}

// Joined is [strings.Join] for words of any type.
func Joined[W ~string](words []W, by string) string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = string(word)
	}
	return strings.Join(texts, by)
}

// NumberWords are the numbers to twenty, each at its own place.
var NumberWords = strings.Fields(`zero one two three four five six seven eight nine ten
	eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty`)

// Count writes "1 charge" or "2 charges".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Title capitalises the first letter.
func Title[S ~string](words S) string {
	_, size := utf8.DecodeRuneInString(string(words))
	return strings.ToUpper(string(words[:size])) + string(words[size:])
}
