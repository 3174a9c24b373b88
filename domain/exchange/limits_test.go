package exchange_test

import (
	"fmt"
	"strings"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/exchange"
)

// widened returns a sheet whose rows are filled out to a number of columns.
func widened(columns int, rows ...string) string {
	var sheet strings.Builder
	for _, row := range rows {
		sheet.WriteString(row)
		for column := strings.Count(row, ",") + 1; column < columns; column++ {
			fmt.Fprint(&sheet, ",x", column)
		}
		sheet.WriteString("\n")
	}
	return sheet.String()
}

func TestASheetIsReadAtItsLimitsAndRefusedByNameJustPastThem(t *testing.T) {
	for kind, sheets := range map[string][][]string{
		exchange.KindBestiary: {{"name,level", "Moth,1"}},
		exchange.KindTable:    {{"result,roll", "Rain,1-3", "Fog,4"}, {"weight,result", "3,Rain", "1,Fog"}},
	} {
		for _, rows := range sheets {
			titled := func(lines int) string { return strings.Repeat("A title\n", lines) + widened(2, rows...) }
			wantEqual(t, "100 columns", kind, mustImport(t, widened(100, rows...)).Kind)
			wantEqual(t, "10 rows above", kind, mustImport(t, titled(10)).Kind)
			wantRefusals(t, map[string]string{
				"row 1: there are more than 100 columns":                widened(101, rows...),
				"row 2: there are more than 100 columns":                rows[0] + "\n" + widened(101, rows[1:]...),
				"row 12: there are more than 10 rows above this header": titled(11),
			})
		}
	}
	wantRefusals(t, map[string]string{"more than 100 columns": widened(101, "Rain", "Fog")})
	numbered := strings.Repeat("A title\n", 11) + "roll,result\n" + strings.Repeat("1,Rain\n", 20)
	wantEqual(t, "the numbered rows below a long preamble", 20, len(mustImport(t, numbered).Pack.Tables[0].Rows))
	prose := strings.Repeat("rain, ", 150) + "and fog\nSun, at last\n"
	wantEqual(t, "the rows of a table with many commas", 2, len(mustImport(t, prose).Pack.Tables[0].Rows))
}

func TestANumberPastItsLimitIsNotTakenForWords(t *testing.T) {
	wantRefusals(t, map[string]string{
		"row 1: totals must be below":      "1-5000000000 Rain\n5000000001-9000000000 Fog",
		"too many sides":                   "d20000 Weather\n1-4 Rain\n5-6 Fog",
		"too many dice":                    "Weather (2000d6)\n1-4 Rain\n5-6 Fog",
		`2 decimals, not "0.125"`:          "chance,result\n0.125,Rain\n0.875,Fog",
		`2 decimals, not "12.125%"`:        "12.125% Rain\n87.875% Fog",
		`6 digits and 2 decimals, not "10`: "chance,result\n1000000,Rain\n3000000,Fog",
	})
}

func TestOnlyAPackMayBeLargerThanOtherFiles(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	padding := strings.Repeat("\n", exchange.MaxFile)
	mustImport(t, fixture(t, "fen.yaml")+padding)
	mustImport(t, `{"foes": [{"name": "Asp", "levels": 2}]}`+padding)
	for _, name := range []string{"foes.csv", "weather.json", "crypt.json"} {
		wantRefusals(t, map[string]string{"larger than 1 MB": fixture(t, name) + padding})
	}
	padding = strings.Repeat("\n", content.MaxPack)
	wantRefusals(t, map[string]string{"larger than 8 MB": fixture(t, "fen.yaml") + padding})
}
