package encounter

import (
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// freshTries is how many sets of words are tried for one chamber.
const freshTries = 12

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

// echoes counts what a chamber has in common with others. A name counts for more than a sentence,
// and a sentence is known by how it starts.
func (c *Chamber) echoes(others []*Chamber) int {
	const start = 24
	n := 0
	for _, other := range others {
		if other.Name == c.Name {
			n += 5
		}
		if other.Notes == c.Notes {
			n++
		}
		for sentence := range strings.SplitSeq(c.Text, ". ") {
			if strings.Contains(other.Text, sentence[:min(len(sentence), start)]) {
				n += 2
			}
		}
	}
	return n
}
