package exchange

import (
	"bytes"
	"fmt"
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

// literal keeps people's text from being read as Markdown or HTML.
func literal(text string) string {
	text = markup.Replace(strings.Join(strings.Fields(text), " "))
	// At the start of a line, these would begin a list.
	digits := len(text) - len(strings.TrimLeft(text, "0123456789"))
	if digits < len(text) && (digits == 0 && strings.ContainsRune("-+=", rune(text[0])) || digits > 0 && strings.ContainsRune(".)", rune(text[digits]))) {
		return text[:digits] + `\` + text[digits:]
	}
	return text
}
