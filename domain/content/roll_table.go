package content

import (
	"chamberlain/domain/dice"
	"chamberlain/domain/dice/formula"
)

// A RollTable is a GM's own table of results.
type RollTable struct {
	Entry   `yaml:",inline"`
	Formula string    `yaml:"formula"`
	Rows    []RollRow `yaml:"rows"`
}

// A RollRow is the result of some totals. Rows may overlap, and then all of them apply.
type RollRow struct {
	Range dice.Span `yaml:"range"`
	Text  string    `yaml:"text"`
}

// Results returns the text of each row that holds a total.
func (t *RollTable) Results(total int) []string {
	var results []string
	for _, row := range t.Rows {
		if row.Range.Holds(total) {
			results = append(results, row.Text)
		}
	}
	return results
}

func (c *checker) rollTable(t *RollTable) {
	c.need(t.Name != "" && len(t.Rows) > 0, "needs a name and rows")
	_, err := formula.Parse(t.Formula)
	c.need(err == nil, "its formula: %v", err)
}
