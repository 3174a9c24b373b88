package puzzle

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// SolvedBy reports whether answer is right. It forgives case, spaces, punctuation and a leading
// article, and takes numbers below a hundred as words or figures.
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

var articles = []string{"a", "an", "the"}

// readings returns what text may mean. What looks like an article is both kept and dropped,
// because it may be the first letter of a word spelled out: "A M B E R".
func readings(text string) []string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	switch {
	case len(words) == 0:
		return nil
	case len(words) > 1 && slices.Contains(articles, words[0]):
		return []string{runTogether(words), runTogether(words[1:])}
	default:
		return []string{runTogether(words)}
	}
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
