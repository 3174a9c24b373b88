package exchange

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"chamberlain/domain/event"
	"chamberlain/domain/page"
)

// Recaps writes a game's recaps, a list for each evening.
func Recaps(r page.Recaps) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "# %s\n", literal(r.Title))
	write := func(heading, text string) {
		fmt.Fprintf(&out, "\n## %s\n\n", heading)
		for line := range strings.Lines(text) {
			if line = literal(line); line != "" {
				fmt.Fprintf(&out, "- %s\n", line)
			}
		}
	}
	for _, recap := range r.Ended {
		write(fmt.Sprint("Evening ", recap.Evening), recap.Text)
	}
	if r.SoFar != "" {
		write(fmt.Sprintf("Evening %d, so far", len(r.Ended)+1), r.SoFar)
	}
	return out.Bytes()
}

// Markdown writes a journal, oldest line first. Once an evening has ended, each has a heading.
func Markdown(j page.Journal) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "# %s\n", literal(j.Title))
	evening := 0
	for _, line := range slices.Backward(j.Lines) {
		if len(j.Recaps) > 0 && line.Evening != evening {
			evening = line.Evening
			fmt.Fprintf(&out, "\n# Evening %d\n", evening)
		}
		out.WriteString("\n")
		switch line.Tone {
		case event.Heading:
			out.WriteString("## ")
		case event.Story:
			out.WriteString("> ")
		}
		if !line.Public {
			out.WriteString("**Secret:** ")
		}
		if line.Speaker != "" {
			fmt.Fprintf(&out, "**%s:** ", literal(line.Speaker))
		}
		out.WriteString(literal(line.Text))
		for _, roll := range line.Rolls {
			fmt.Fprintf(&out, " (%s)", literal(roll.Dice))
		}
		if line.Typed {
			out.WriteString(" (real dice)")
		}
		out.WriteString("\n")
	}
	return out.Bytes()
}

var markup = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "#", `\#`, "|", `\|`, "~", `\~`,
	"<", "&lt;", ">", "&gt;", "&", "&amp;",
)

// listStart is what would begin a list at the start of a line.
var listStart = regexp.MustCompile(`^(?:(\d+)([.)])|([-+=]))`)

// literal keeps people's text from being read as Markdown or HTML.
func literal(text string) string {
	return listStart.ReplaceAllString(markup.Replace(strings.Join(strings.Fields(text), " ")), `$1\$2$3`)
}
