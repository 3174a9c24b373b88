package encounter

import (
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// describe gives the chamber a variety, and all the words that go with it.
func (c *Chamber) describe(pack *content.Pack, s *dice.Stream) {
	c.Variety = dice.Pick(s, pack.Chambers.Get(c.Type).Varieties).Name
	c.RollName(pack, s)
	c.RollText(pack, s)
	c.RollNotes(pack, s)
}

func (c *Chamber) variety(pack *content.Pack) content.Variety {
	varieties := pack.Chambers.Get(c.Type).Varieties
	return varieties[max(0, slices.IndexFunc(varieties, func(v content.Variety) bool { return v.Name == c.Variety }))]
}

// another picks a line, and tries again if it is the one in use, so that a reroll shows.
func another(current string, lines []string, s *dice.Stream) string {
	line := current
	for tries := 0; line == current && tries < 20; tries++ {
		line = content.OneOf(s, lines)
	}
	return line
}

// RollName gives the chamber a name that suits its variety.
func (c *Chamber) RollName(pack *content.Pack, s *dice.Stream) {
	c.Name = another(c.Name, c.variety(pack).Titles, s)
}

// RollNotes gives the chamber GM notes that suit its variety.
func (c *Chamber) RollNotes(pack *content.Pack, s *dice.Stream) {
	c.Notes = another(c.Notes, c.variety(pack).Notes, s)
}

// RollText gives the chamber its features, its light and the words to read aloud.
func (c *Chamber) RollText(pack *content.Pack, s *dice.Stream) {
	variety, senses := c.variety(pack), pack.Chambers.Get(c.Type).Senses
	if s.Die(3) == 1 {
		senses = pack.ThemeAt(c.Depth).Senses
	}
	features := dice.Shuffled(s, variety.Features)[:s.Between(2, 3)]
	c.Light = pack.Say(s, "light")
	c.Text = strings.Join([]string{
		content.OneOf(s, variety.Openings), content.Vary(s, features[0].Text), content.OneOf(s, senses),
	}, " ")
	c.Features = nil
	for _, f := range features {
		c.Features = append(c.Features, Feature{Name: f.Name, Icon: f.Icon, Note: content.Vary(s, f.Note)})
	}
}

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
