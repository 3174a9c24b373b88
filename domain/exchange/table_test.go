package exchange_test

import (
	"strings"
	"testing"

	"chamberlain/domain/exchange"
)

func TestATableIsReadAsItWasMeant(t *testing.T) {
	const weather = "1d6\n1-4: Rain, heavy\n5-6: Fog\n"
	wantTables(t, []tableCase{
		{"1d6 Weather\n1-4 Rain, heavy\n5-6 Fog", "Weather", weather, ""},
		{"# Weather (1d6)\n01–04. Rain, heavy\n5 - 6) Fog", "Weather", weather, ""},
		{"1d6\tWeather\n1-4\tRain, heavy\n5-6\tFog", "Weather", weather, ""},
		{"Weather\n\nResult;Roll\nRain, heavy;1-4\nFog;5-6", "Weather", weather, ""},
		{"1-4,Rain, heavy\n5-6,Fog", "Untitled", weather, ""},
		{"min,max,text\n1,4,\"Rain, heavy\"\n5,6,Fog", "Untitled", weather, ""},
		{"1;4;Rain, heavy\n5;6;Fog", "Untitled", weather, ""},
		{"text;weight\nRain, heavy;4\nFog;2", "Untitled", weather, ""},
		{"roll;weight;text;page\n1-4;1;Rain, heavy;9\n5-6;1;Fog;9", "Untitled", weather,
			`The column "page" is left out.`},
		{"| 1d6 | Weather |\n|---|---|\n| 1-4 | Rain, heavy |\n| 5-6 | Fog |", "Weather", weather, ""},
		{"1-4\nRain, heavy\n5-6\nFog", "Untitled", weather, ""},
		{"1-4 Rain,\nheavy\n5-6 Fog", "Untitled", weather,
			"What stands in line 2 is read as part of the row above."},
		{"d% Luck\n01-95 No\n96-00 Yes", "Luck", "d%\n1-95: No\n96-100: Yes\n", ""},
		{"1 d6 rats\n2 3 bats", "Untitled", "1d2\n1: d6 rats\n2: 3 bats\n", ""},
		{"d2 Coin\n- Heads\n- Tails", "Coin", "d2\n1: Heads\n2: Tails\n", ""},
		{"2d6 rats\nA bat, asleep\n<b>Ogre</b>", "Untitled", "1d3\n1: 2d6 rats\n2: A bat, asleep\n3: <b>Ogre</b>\n",
			""},
		{"Rain", "Untitled", "1d1\n1: Rain\n", ""},
		{"2-7 No\n8-12 Yes", "Untitled", "2d6\n2-7: No\n8-12: Yes\n",
			"No dice are named, so rows from 2 to 12 are rolled with 2d6."},
		{"d8\n1-3 A\n3-4 B\n7 C\n9 D", "Untitled", "d8\n1-3: A\n3-4: B\n7: C\n9: D\n",
			"Rows overlap at 3, where each of them applies. There is a gap at 5-6, 8, which no row covers. " +
				"d8 never rolls 9."},
	})
}

type tableCase struct{ text, name, rows, warnings string }

func wantTables(t *testing.T, cases []tableCase) {
	t.Helper()
	for _, c := range cases {
		table, warnings, err := exchange.ReadTable("", c.text)
		if err != nil {
			t.Errorf("%q: %v", c.text, err)
			continue
		}
		wantEqual(t, c.text, []string{c.name, c.rows, c.warnings},
			[]string{table.Name, exchange.TableText(table), strings.Join(warnings, " ")})
		wantEqual(t, "as a file", table, mustImport(t, c.text).Pack.Tables[0])
		checkReadsBack(t, table)
	}
}

func TestAFormsTitleComesFirst(t *testing.T) {
	table, _, err := exchange.ReadTable(" Skies ", fixture(t, "weather.txt"))
	if err != nil || table.Name != "Skies" || table.ID != "skies" {
		t.Errorf("read %+v, %v", table, err)
	}
	if _, _, err := exchange.ReadTable(strings.Repeat("a", exchange.MaxName+1), "Rain"); err == nil {
		t.Error("a long title was taken")
	}
}

func TestFoundrysRangesSetTheOddsAndItsWeightsDoNot(t *testing.T) {
	const want = "1d100\n1-50: Rain & hail all day\n51-85: Fog: It lasts 1d6 hours.\n86-100: Frogs fall.\n"
	for _, edits := range [][]string{nil, {`"1d100"`, `""`}, {"[1, 50]", `["1", 50.0]`}} {
		got := mustImport(t, fixture(t, "weather.json", edits...))
		wantEqual(t, "the table", want, exchange.TableText(got.Pack.Tables[0]))
		wantEqual(t, "warnings", nil, got.Warnings)
	}
}

func TestALongTitleFromAnotherToolIsShortened(t *testing.T) {
	got := mustImport(t, fixture(t, "weather.json", "Weather", strings.Repeat("a", 50)))
	wantEqual(t, "the name", strings.Repeat("a", 39)+"…", got.Pack.Tables[0].Name)
	wantEqual(t, "warnings", 1, len(got.Warnings))
}

func TestAFaultInATableNamesItsRow(t *testing.T) {
	wantRefusals(t, map[string]string{
		`row 2, column 1 (roll): "10-Jan" is a date`: "roll,result\n10-Jan,Rain\n11-20,Fog",
		`row 1: "2025-01-10" is a date`:              "2025-01-10 Rain\n11-20 Fog",
		`row 2: the range "6-5" runs backwards`:      "1-4 Rain\n6-5 Fog",
		`row 3: "6?" is not a whole number`:          "1-4 Rain\n5 Sun\n6? Fog",
		`row 3, column 2 (chance): a weight is one`:  "result,chance\nRain,75%\nFog,often",
		`row 2: the result is missing`:               "1-4 Rain\n5-6",
		`there is no roll table`:                     "d6 Weather",
		`more than 1000 rows`:                        strings.Repeat("Rain\n", exchange.MaxRows+1),
		`and the most is 2000`:                       "1 " + strings.Repeat("a", exchange.MaxText+1),
		`result 2: "range" must be two whole`:        fixture(t, "weather.json", "[51, 85]", "[51]"),
		`the formula "1d100 + @luck"`:                fixture(t, "weather.json", "1d100", "1d100 + @luck"),
		`the row for 51-85: there is a control`:      fixture(t, "weather.json", "Fog", `F\u0007g`),
	})
}
