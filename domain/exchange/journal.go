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

// Markdown writes a journal, oldest line first. A recap leaves out the dice.
func Markdown(j page.Journal, recap bool) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "# %s\n", literal(j.Title))
	for _, line := range slices.Backward(j.Lines) {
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
			if !recap {
				fmt.Fprintf(&out, " (%s)", literal(roll.Dice))
			}
		}
		if line.Typed && !recap {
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
