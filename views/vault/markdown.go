package vault

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Markdown is ready for a note. Whatever a person has typed comes to it through [Text].
type Markdown string

var (
	// Obsidian adds its own to Markdown's marks: #tags, ^anchors, $maths$, %%comments%% and ==highlights==.
	marks = regexp.MustCompile("[\\\\`*_\\[\\]<>|#^$~]|%%+|==+|&#?\\w+;|:/|::+|!$")
	// opening matches what would start a list, a rule or a heading's underline.
	opening = regexp.MustCompile(`^([-+=]|\d+[.)]( |$))`)
)

// Text returns words that read just as they were typed, line for line.
func Text(typed string) Markdown {
	var lines []Markdown
	for line := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == '\n' || r == '\r' }) {
		lines = append(lines, Opening(Words(strings.TrimSpace(line))))
	}
	return Join("\n", lines...)
}

// Words returns a part of a line that reads just as it was typed.
func Words(typed string) Markdown {
	typed = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, typed)
	return Markdown(marks.ReplaceAllStringFunc(typed, func(mark string) string {
		if mark[0] == '&' || mark == ":/" {
			return `\` + mark
		}
		return `\` + strings.Join(strings.Split(mark, ""), `\`)
	}))
}

// Opening makes words safe to start a line with.
func Opening(line Markdown) Markdown {
	if start := strings.TrimSpace(opening.FindString(string(line))); start != "" {
		return line[:len(start)-1] + `\` + line[len(start)-1:]
	}
	return line
}

// Join joins those of some parts that are not empty.
func Join(by string, parts ...Markdown) Markdown {
	var all strings.Builder
	for _, part := range parts {
		if all.Len() > 0 && part != "" {
			all.WriteString(by)
		}
		all.WriteString(string(part))
	}
	return Markdown(all.String())
}

// Heading returns one of a rank, from 1.
func Heading(rank int, title string) Markdown {
	return Markdown(strings.Repeat("#", rank)+" ") + Words(title)
}

// Section puts a heading over some blocks, unless they are all empty.
func Section(title string, blocks ...Markdown) Markdown {
	if !slices.ContainsFunc(blocks, func(block Markdown) bool { return block != "" }) {
		return ""
	}
	return Heading(2, title) + "\n\n" + Join("\n\n", blocks...)
}

// Hang puts a mark before the first line of a block, and another before each of the rest.
func Hang(first, rest string, block Markdown) Markdown {
	if block == "" {
		return ""
	}
	return Markdown(first + strings.ReplaceAll(string(block), "\n", "\n"+rest))
}

// Quote sets a block apart, to be read aloud.
func Quote(block Markdown) Markdown { return Hang("> ", "> ", block) }

// List makes one of those items that are not empty.
func List(items ...Markdown) Markdown {
	lines := make([]Markdown, len(items))
	for i, item := range items {
		lines[i] = Hang("- ", "  ", item)
	}
	return Join("\n", lines...)
}

// Fact labels some things, if there are any.
func Fact(label string, things ...Markdown) Markdown {
	return Hang("**"+string(Words(label))+":** ", "", Join(", ", things...))
}
