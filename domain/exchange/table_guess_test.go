package exchange_test

import (
	"fmt"
	"strings"
	"testing"

	"chamberlain/domain/exchange"
)

func TestQuantitiesAreNotRolls(t *testing.T) {
	const (
		loot    = "1: 10 gold pieces\n2: 20 arrows\n3: 50 feet of rope\n"
		warning = "Numbers such as the 10 in row %d are read as quantities, not rolls. If they are rolls, " +
			"put a colon after each."
	)
	wantTables(t, []tableCase{
		{"10 gold pieces\n20 arrows\n50 feet of rope", "Untitled", "1d3\n" + loot, fmt.Sprintf(warning, 1)},
		{"d3 Loot\n10 gold pieces\n20 arrows\n50 feet of rope", "Loot", "d3\n" + loot, fmt.Sprintf(warning, 2)},
		{"10 arrows\nA sword", "Untitled", "1d2\n1: 10 arrows\n2: A sword\n", fmt.Sprintf(warning, 1)},
		{"10 arrows\n1,000 coins", "Untitled", "1d2\n1: 10 arrows\n2: 1,000 coins\n", fmt.Sprintf(warning, 1)},
		{"10 pins\n11 nails\n50 tacks", "Untitled", "1d3\n1: 10 pins\n2: 11 nails\n3: 50 tacks\n",
			fmt.Sprintf(warning, 1)},
		{"1 sword\n2 arrows\n4 ropes", "Untitled", "1d4\n1: sword\n2: arrows\n4: ropes\n",
			"There is a gap at 3, which no row covers."},
		{"1: Fumble\n20: Crit", "Untitled", "1d20\n1: Fumble\n20: Crit\n",
			"There is a gap at 2-19, which no row covers."},
		{"d20\n1 Fumble\n20 Crit", "Untitled", "d20\n1: Fumble\n20: Crit\n",
			"There is a gap at 2-19, which no row covers."},
	})
}

func TestATitleOrAHeaderIsNotAResult(t *testing.T) {
	const skies, header = "1d2\n1: Rain\n2: Fog\n", "Row 1 is read as a header, not as a result."
	const even = "No column holds rolls, so each row below the header is one result, and all are equally likely."
	wantTables(t, []tableCase{
		{"2d6 Reaction\nAttack\nFriendly", "Reaction", "1d2\n1: Attack\n2: Friendly\n",
			"The title says 2d6, but the rows have no numbers, so each of the 2 is equally likely."},
		{"2d6 Reaction\na\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk", "Reaction",
			"2d6\n2: a\n3: b\n4: c\n5: d\n6: e\n7: f\n8: g\n9: h\n10: i\n11: j\n12: k\n",
			"The rows have no numbers, so they take the totals of 2d6 in order, from 2 to 12."},
		{"1d2 rats\nRain\nFog", "rats", skies,
			`Row 1, "1d2 rats", is read as the title. If it is a result, put a title that starts with # above it.`},
		{"2d6 Rats\n1d4 Bats", "Untitled", "1d2\n1: 2d6 Rats\n2: 1d4 Bats\n", ""},
		{"Result\nRain\nFog", "Untitled", skies, header},
		{"Key\nNote\nCoin", "Untitled", "1d3\n1: Key\n2: Note\n3: Coin\n", ""},
		{"Skies\nResult\nRain\nFog", "Skies", skies, "Row 2 is read as a header, not as a result."},
		{"Weather,Notes\nRain,wet\nFog,grey", "Weather", "1d2\n1: Rain, wet\n2: Fog, grey\n", even},
		{"Weather;Notes\n\"Rain; hail\";wet\nFog;", "Weather", "1d2\n1: Rain; hail, wet\n2: Fog\n", even},
		{"Weather, Notes\nRain, wet\nFog,\"grey\nand cold\"", "Weather", "1d2\n1: Rain, wet\n2: Fog, grey and cold\n",
			even},
		{"| Weather | Notes |\n|---|---|\n| Rain | wet |", "Weather", "1d1\n1: Rain, wet\n", even},
		{"Ciel;Sol\nPluie;boue", "Untitled", "1d2\n1: Ciel;Sol\n2: Pluie;boue\n",
			`Row 1, "Ciel;Sol", is read as a result. If it is a title or a header, start it with #.`},
		{"Skies\n\nRain\nFog", "Untitled", "1d3\n1: Skies\n2: Rain\n3: Fog\n",
			`Row 1, "Skies", is read as a result. If it is a title or a header, start it with #.`},
		{"Nom;Niveau\nRat;1\nBat;2", "Nom", "1d2\n1: Rat\n2: Bat\n", `Column 2, "Niveau", is read as the roll.`},
		{"Rain;1\nFog;2", "Untitled", skies, "Column 2 is read as the roll."},
	})
}

func TestAColumnOfChancesIsReadByWhatItHolds(t *testing.T) {
	wantTables(t, []tableCase{
		{"d6,Monster,Frequency\n1-3,Goblin,Common\n4-6,Orc,Rare", "Untitled",
			"d6\n1-3: Goblin, Common\n4-6: Orc, Rare\n", ""},
		{"No.,Result,Frequency\n1,Goblin,Common\n2,Orc,Rare", "Untitled", "1d2\n1: Goblin\n2: Orc\n",
			`The column "Frequency" is left out. Column 1, "No.", is read as the roll.`},
		{"Result,Chance,Weight\nRain,high,3\nFog,low,1", "Untitled", "1d4\n1-3: Rain\n4: Fog\n",
			`The column "Chance" is left out.`},
		{"%,Result\n1,Rain\n2,Fog\n3,Sun", "Untitled", "1d3\n1: Rain\n2: Fog\n3: Sun\n",
			`Column 1, "%", is read as the roll.`},
	})
}

func TestAFirstLineThatIsAResultIsKept(t *testing.T) {
	wantTables(t, []tableCase{
		{"1d4 Wolves\nA bear\nA merchant\n2d6 Bandits", "Untitled",
			"1d4\n1: 1d4 Wolves\n2: A bear\n3: A merchant\n4: 2d6 Bandits\n", ""},
		{"Books, notes, and ink\nA sword", "Untitled", "1d2\n1: Books, notes, and ink\n2: A sword\n", ""},
	})
}

func TestASpacedXInATitleMultiplies(t *testing.T) {
	wantTables(t, []tableCase{{"1d2 x 5 Coins\n5: Few\n10: Many", "Coins", "1d2 * 5\n5: Few\n10: Many\n", ""}})
}

func TestChancesSetTheOdds(t *testing.T) {
	const odds = "1d100\n1-75: Rain\n76-100: Fog\n"
	wantTables(t, []tableCase{
		{"result,chance\nRain,75%\nFog,25%", "Untitled", odds, ""},
		{"Weather;Probability\nRain;0,75\nFog;0,25", "Weather", odds, ""},
		{"Weather,Share\nRain,75 %\nFog,25 %", "Weather", odds, ""},
		{"Rain,75%\nFog,25%", "Untitled", odds, ""},
		{"75% Rain\nFog (25%)", "Untitled", odds, ""},
		{"Chance,Result\n01-75,Rain\n76-00,Fog", "Untitled", odds, ""},
		{"Chance,Result\n2,Rain\n1,Fog\n3,Snow", "Untitled", "1d6\n1-2: Rain\n3: Fog\n4-6: Snow\n", ""},
		{"result,chance\nRain,87.5%\nFog,12.5%", "Untitled", "1d1000\n1-875: Rain\n876-1000: Fog\n", ""},
		{"result,chance\nRain,50%\nFog,25%", "Untitled", "1d75\n1-50: Rain\n51-75: Fog\n",
			"The chances add up to 75%, so each is read as a share of that."},
		{"10% off\n20% off", "Untitled", "1d2\n1: 10% off\n2: 20% off\n", ""},
	})
}

func TestRollsAreReadAsBooksWriteThem(t *testing.T) {
	const mood = "2d6\n2-5: No\n6-8: Maybe\n9-12: Yes\n"
	const ten, pairs = "d10\n1-5: a\n6-10: b\n", "1d4\n1-2: Rain\n3-4: Fog\n"
	wantTables(t, []tableCase{
		{"2d6 Mood\n5 or less No\n6-8 Maybe\n9 or more Yes", "Mood", mood, ""},
		{"2d6,Mood\n≤5,No\n6-8,Maybe\n9+,Yes", "Mood", mood, ""},
		{"2 or less No\n3-11 Maybe\n12+ Yes", "Untitled", "2d6\n2: No\n3-11: Maybe\n12: Yes\n",
			"No dice are named, so the open-ended rows are rolled with 2d6. For other dice, " +
				"name them on the first line."},
		{"d10 Weather\n1-5 a\n6-9 b\n0 c", "Weather", "d10\n1-5: a\n6-9: b\n10: c\n", ""},
		{"1-9 a\n0 b", "Untitled", "1d10\n1-9: a\n10: b\n", ""},
		{"0 a\n1-9 b", "Untitled", "1d10-1\n0: a\n1-9: b\n", ""},
		{"d10\n1-5 a\n6-0 b", "Untitled", ten, ""},
		{"d10\nlow,high,text\n1,5,a\n6,0,b", "Untitled", ten, ""},
		{"1, 2 Rain\n3, 4 Fog", "Untitled", pairs, ""},
		{"1,2: Rain\n3 or 4: Fog", "Untitled", pairs, ""},
		{"roll,result\n\"1, 2\",Rain\n\"3, 4\",Fog", "Untitled", pairs, ""},
		{"1, 3 Rain\n2 Fog", "Untitled", "1d3\n1: Rain\n3: Rain\n2: Fog\n", ""},
		{"1,2 rats\n2,3 bats", "Untitled", "1d2\n1: 2 rats\n2: 3 bats\n", ""},
		{"d66\n1-30 a\n31-66 b", "Untitled", "d66\n1-30: a\n31-66: b\n",
			"The d66 was taken as one die of 66 sides. For a d6 for each digit, write 1d6*10+1d6."},
	})
}

func TestAD66IsTwoDiceReadAsTensAndUnits(t *testing.T) {
	for _, text := range []string{
		"d66 Finds\n11-36 a\n41-65 a\n66 b", "11-36 a\n41-65 a\n66 b", "d66 Finds\n" + strings.Repeat("a\n", 35) + "b",
		"tables: [{name: Finds, formula: d66, rows: [{range: 11-65, text: a}, {range: 66, text: b}]}]",
	} {
		got := mustImport(t, text)
		table, warnings := got.Pack.Tables[0], strings.Join(got.Warnings, " ")
		read := []string{table.Formula}
		for _, total := range []int{11, 66} {
			for _, row := range table.Rows {
				if row.Range.Holds(total) {
					read = append(read, row.Text)
				}
			}
		}
		wantEqual(t, text, []string{"1d6*10+1d6", "a", "b"}, read)
		if !strings.Contains(warnings, "read as a d66 table") || strings.Contains(warnings, "gap") {
			t.Errorf("%q warns: %s\n%s", text, warnings, exchange.TableText(table))
		}
		checkReadsBack(t, table)
	}
}
