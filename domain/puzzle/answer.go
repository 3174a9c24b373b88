package puzzle

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// SolvedBy reports whether answer is right. It forgives case, spaces, punctuation, a leading
// "it is" or article, and takes numbers below a hundred as words or figures.
func (p Puzzle) SolvedBy(answer string) bool {
	given := readings(answer)
	for _, accepted := range p.Answers {
		for _, reading := range readings(accepted) {
			if slices.Contains(given, reading) {
				return true
			}
		}
	}
	return false
}

var preambles = []string{"a", "an", "the", "it", "its", "s", "is", "answer", "i", "am", "you", "are"}

// readings returns what text may mean. What looks like a preamble is both kept and dropped,
// because it may be the first letter of a word spelled out: "A M B E R".
func readings(text string) []string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	var all []string
	for i, word := range words {
		all = append(all, runTogether(words[i:]))
		if !slices.Contains(preambles, word) {
			break
		}
	}
	return all
}

// runTogether joins words, spelling out figures first so that "1.2" is not taken for 12.
func runTogether(words []string) string {
	var out strings.Builder
	for _, word := range words {
		if n, err := strconv.Atoi(word); err == nil {
			word = strings.ReplaceAll(spelled(n), "-", "")
		}
		out.WriteString(word)
	}
	return out.String()
}
