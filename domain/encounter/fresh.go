package encounter

import (
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// freshTries is how many sets of words are tried for one chamber.
const freshTries = 12

// What each echo of another chamber counts for. Many chambers of one type must share sentences and
// names, but never need share a whole text, so that outweighs all else.
const (
	sameNotes    = 1
	sameSentence = 2
	sameName     = 5
	sameText     = 1000
)

// Freshen rerolls a new chamber's words until they echo none of the chambers before it, or as few
// as its tries allow. Everything that the rules roll stays as it is.
func (c *Chamber) Freshen(pack *content.Pack, before []*Chamber, s *dice.Stream) {
	least := c.echoes(before)
	for tries := 0; tries < freshTries && least > 0; tries++ {
		other := *c
		other.describe(pack, s)
		if echoes := other.echoes(before); echoes < least {
			*c, least = other, echoes
		}
	}
}

// echoes counts what a chamber has in common with others. A sentence is known by how it starts.
func (c *Chamber) echoes(others []*Chamber) int {
	const start = 24
	n := 0
	for _, other := range others {
		if other.Text == c.Text {
			n += sameText
		}
		if other.Name == c.Name {
			n += sameName
		}
		if other.Notes == c.Notes {
			n += sameNotes
		}
		for sentence := range strings.SplitSeq(c.Text, ". ") {
			if strings.Contains(other.Text, sentence[:min(len(sentence), start)]) {
				n += sameSentence
			}
		}
	}
	return n
}
