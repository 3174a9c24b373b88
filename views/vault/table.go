package vault

import (
	"strings"

	"chamberlain/domain/content"
)

// forFormula escapes no more than it must, for Dice Roller reads a formula as it stands.
var forFormula = strings.NewReplacer("|", `\|`, "[", `\[`, "\n", " ")

// RollTable writes a table as Obsidian's Dice Roller looks one up: `dice: [[Its note^table]]`. So is each call
// on a table whose note is found.
func RollTable(t *content.RollTable, called func(content.Link) (File, bool)) Markdown {
	row := func(a, b Markdown) Markdown { return "| " + a + " | " + b + " |" }
	lines := []Markdown{row(Markdown("dice: "+forFormula.Replace(t.Formula)), Words(t.Name)), row("---", "---")}
	for _, r := range t.Rows {
		var result Markdown
		done := 0
		for _, at := range content.Links.FindAllStringIndex(r.Text, -1) {
			link := content.LinkOf(r.Text[at[0]:at[1]])
			if note, found := called(link); found {
				result += Words(r.Text[done:at[0]]) + Markdown("`dice: "+link.Times+"[["+note.name+"^table]]`")
				done = at[1]
			}
		}
		lines = append(lines, row(Markdown(r.Range.String()), result+Words(r.Text[done:])))
	}
	return Join("\n", lines...) + "\n\n^table" // straight under the table, other readers would take it for a row
}
