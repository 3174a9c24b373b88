package show

import (
	"strings"

	"chamberlain/domain/content"
)

// referenceText is all that the reference finds for a query.
func referenceText(query string) string {
	var lines []string
	for _, section := range Reference(content.Builtin(), query) {
		for _, row := range section.Rows {
			lines = append(append(lines, row.Title, row.Text), row.Details...)
		}
	}
	return strings.Join(lines, "\n")
}
