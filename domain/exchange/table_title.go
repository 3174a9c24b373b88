package exchange

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice/formula"
)

// headed starts a table from the lines above its rows. The first name and the first formula are its
// own, and other words describe it.
func headed(above []string) *content.RollTable {
	table := &content.RollTable{}
	var description []string
	for _, text := range above {
		dice, name := splitTitle(text)
		table.Formula = cmp.Or(table.Formula, dice)
		if table.Name == "" {
			table.Name = name
		} else {
			description = append(description, name)
		}
	}
	// Other tools write a description's line breaks as escapes.
	table.Text = tidy(strings.ReplaceAll(strings.Join(description, " "), `\n`, " "))
	return table
}

var (
	bracketedEnd = regexp.MustCompile(`^(.+) \(([^()]+)\):?$`)
	spacedTimes  = regexp.MustCompile(`(?i)(d[\d%]+) +x +(\d)`) // which the notation would take for exploding
)

// splitTitle takes apart "d100 Weather" or "Weather (d100)". Either part may be missing.
func splitTitle(title string) (dice, name string) {
	const ornament = "#:-–— "
	title = spacedTimes.ReplaceAllString(strings.TrimLeft(title, "# "), "$1 * $2")
	for end := min(len(title), formula.MaxLength*2); end > 0; end = strings.LastIndexAny(title[:end], " :") {
		if isDice(title[:end]) {
			return title[:end], strings.Trim(title[end:], ornament)
		}
	}
	if parts := bracketedEnd.FindStringSubmatch(title); parts != nil && isDice(parts[2]) {
		return parts[2], parts[1]
	}
	return "", strings.Trim(title, ornament)
}

// isDice reports whether text is a formula, and more than arithmetic.
func isDice(text string) bool {
	_, err := formula.Parse(text)
	return err == nil && strings.ContainsAny(text, "dD")
}

// isDie reports whether a formula is one plain die of some sides.
func isDie(dice string, sides int) bool {
	dice = strings.TrimPrefix(strings.ToLower(strings.Replace(dice, "%", "100", 1)), "1")
	return dice == fmt.Sprintf("d%d", sides)
}

// guessFormula returns the dice whose totals run as the rows do.
func guessFormula(rows []content.RollRow, w *warnings) string {
	all := extent(rows)
	least, most := all.Least, all.Most
	switch {
	case least == 0:
		return fmt.Sprintf("1d%d-1", most+1)
	case least >= 2 && least <= 4 && most%least == 0 && slices.Contains([]int{4, 6, 8, 10, 12, 20}, most/least):
		dice := fmt.Sprintf("%dd%d", least, most/least)
		w.add("No dice are named, so rows from %d to %d are rolled with %s.", least, most, dice)
		return dice
	}
	return fmt.Sprintf("1d%d", most)
}
