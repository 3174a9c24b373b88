package content

import (
	"strings"

	"chamberlain/domain/dice"
)

// A Phrase is a set of ways to say one thing.
type Phrase struct {
	Entry `yaml:",inline"`
	Lines []string `yaml:"lines"`
}

// Say picks one way of saying a phrase and fills in its blanks, which come in pairs such as
// "{who}", "Pell". What is filled in is never read for further blanks, so names stay as typed.
func (p *Pack) Say(s *dice.Stream, phrase string, blanks ...string) string {
	return Fill(OneOf(s, p.Phrases.Get(phrase).Lines), blanks...)
}

// Fill fills in the blanks of a line.
func Fill(line string, blanks ...string) string { return strings.NewReplacer(blanks...).Replace(line) }

// OneOf picks one of lines and settles its choices.
func OneOf(s *dice.Stream, lines []string) string { return Vary(s, dice.Pick(s, lines)) }

// Vary settles each {this|or that} choice in a line. Choices do not nest.
func Vary(s *dice.Stream, line string) string {
	var out strings.Builder
	for {
		before, rest, opened := strings.Cut(line, "{")
		inside, after, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			return out.String() + line
		}
		out.WriteString(before)
		if options := strings.Split(inside, "|"); len(options) > 1 {
			out.WriteString(dice.Pick(s, options))
		} else {
			out.WriteString("{" + inside + "}")
		}
		line = after
	}
}
