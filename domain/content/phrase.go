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

// Fill fills in the blanks of a line. Building a strings.Replacer for each line would cost far more.
func Fill(line string, blanks ...string) string {
	var out strings.Builder
	for line != "" {
		open := strings.IndexByte(line, '{')
		if open < 0 {
			break
		}
		out.WriteString(line[:open])
		line = line[open:]
		filled, width := "{", 1
		for i := 0; i < len(blanks); i += 2 {
			if strings.HasPrefix(line, blanks[i]) {
				filled, width = blanks[i+1], len(blanks[i])
			}
		}
		out.WriteString(filled)
		line = line[width:]
	}
	return out.String() + line
}

// OneOf picks one of lines and settles its choices.
func OneOf(s *dice.Stream, lines []string) string { return Vary(s, dice.Pick(s, lines)) }

// Vary settles each {this|or that} choice in a line. Choices do not nest.
func Vary(s *dice.Stream, line string) string {
	return choose(line, func(options []string) string { return dice.Pick(s, options) })
}

// Plainly settles each choice in a line as its first wording, for a page that may roll no dice.
func Plainly(line string) string {
	return choose(line, func(options []string) string { return options[0] })
}

func choose(line string, pick func(options []string) string) string {
	var out strings.Builder
	for {
		before, rest, opened := strings.Cut(line, "{")
		inside, after, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			return out.String() + line
		}
		out.WriteString(before)
		if options := strings.Split(inside, "|"); len(options) > 1 {
			out.WriteString(pick(options))
		} else {
			out.WriteString("{" + inside + "}")
		}
		line = after
	}
}
