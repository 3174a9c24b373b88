package exchange_test

import (
	"fmt"
	"strings"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/exchange"
)

// digest writes a table on one line, as "Door d6: 1-3 Open | 4-6 Stuck".
func digest(t *content.RollTable) string {
	var rows []string
	for _, row := range t.Rows {
		rows = append(rows, fmt.Sprint(row.Range, " ", row.Text))
	}
	return fmt.Sprintf("%s %s: %s", t.Name, t.Formula, strings.Join(rows, " | "))
}

// A reading is a text, and the digest of each table in it. One that is not ticked is in brackets, and a part of each
// warning follows a "!".
type reading struct {
	text string
	want []string
}

func reads(text string, want ...string) reading { return reading{text, want} }

func wantReadings(t *testing.T, cases ...reading) {
	t.Helper()
	for _, c := range cases {
		found, err := tryImport(c.text)
		if err != nil {
			t.Errorf("%v, reading:\n%s", err, c.text)
			continue
		}
		var got []string
		for _, table := range found.Pack.Tables {
			got = append(got, digest(table))
		}
		for _, table := range found.Spare {
			got = append(got, "("+digest(table)+")")
		}
		for _, warning := range found.Warnings {
			if at := len(got); at < len(c.want) && strings.Contains(warning, strings.TrimPrefix(c.want[at], "!")) {
				warning = c.want[at][1:]
			}
			got = append(got, "!"+warning)
		}
		if strings.Join(got, "\n") != strings.Join(c.want, "\n") {
			t.Errorf("reading:\n%s\ngot:\n%s\nwant:\n%s", c.text, strings.Join(got, "\n"), strings.Join(c.want, "\n"))
		}
		if several := len(found.Pack.Tables) > 1; several != (found.Kind == exchange.KindTables) {
			t.Errorf("%d tables are of the kind %s", len(found.Pack.Tables), found.Kind)
		}
		checkKeeps(t, found.Pack)
	}
}

func TestTablesAsOtherToolsKeepThem(t *testing.T) {
	file := func(name string, want ...string) reading { return reads(fixture(t, "tables/"+name), want...) }
	wantReadings(t,
		file("bold-numbers.md", "Door d6: 1-3 Open | 4-5 Stuck | 6 Locked"),
		file("one-column.md", "Smell 1d4: 1 Tar | 2 Smoke | 3 Brine | 4 Mould"),
		file("block-id.md", "Mood 2d6: 2-5 Sour | 6-8 Wary | 9-12 Glad"),
		file("escaped-pipe.md", "Find 1d6: 1-2 `dice: [[Loot^gems]]|nodice` in a sock | 3-6 Lint",
			`!tables that are not here yet: "Loot: gems"`),
		file("front-matter.md", "Cargo 1d4: 1 Salt | 2 Wool | 3 Tin | 4 Eels"),
		file("two-tables.txt", "The barge carries... d4: 1 Salt. | 2 Wool. | 3 Tin. | 4 Eels.",
			"Its crew are... d4: 1 Monks. | 2 Ghosts. | 3 Twins. | 4 Asleep."),
		file("negative-rows.txt", "Tide 1d4-2: -1 Low | 0 Slack | 1 High | 2 Flood"),
		file("pdf-wrapped.txt", "Finds d4: 1 A brass key, green with age, wrapped in a glove and tied with hair. | "+
			"2 A map of a town that was never built, drawn on the back of a bill. | "+
			"3 A jar of teeth, each one labelled with a date. | 4 A whistle that only the dead can hear.",
			"!lines 3-4, 6-7, 9, 11 is read as part of the row above"),
		file("number-on-own-line.txt", "Weather 1d6: 1-4 Rain | 5 Fog | 6 Hail"),
		file("bare-with-dice.txt", "Untitled 1d4: 1 2d6 goblins | 2 1d4 wolves | 3 3 pilgrims | 4 1 ogre",
			"!read as quantities"),
		file("roll20.txt", "Cargo 1d6: 1-5 Salt | 6 Eels"),
		file("foundry-markup.json", "Chest 1d2: 1 2d6 coins. Make a DC 12 DEX save or fall Prone and take 1d6 fire "+
			"damage. | 2 (blank)", "!The row for 2 has no words"),
		file("foundry-source.yml", "Tide 1d2: 1 Low | 2 High"),
		file("foundry-constant.json", "Kit 1d1: 1 A lamp | 1 A rope", "!each of them applies"),
	)
	long := mustImport(t, fixture(t, "tables/foundry-long-row.json"))
	wantEqual(t, "warnings", []string{"The row for 1 is shortened to 2000 characters."}, long.Warnings)
	wantEqual(t, "the row's length", exchange.MaxText, len([]rune(long.Pack.Tables[0].Rows[0].Text)))
}

func TestAnIDMayBeWrittenWithItsAccents(t *testing.T) {
	for _, id := range []string{"fée-grise", "fue9e-grise"} {
		pack := mustImport(t, fixture(t, "tables/accented-id.yaml", "fée-grise", id)).Pack
		wantEqual(t, id, []string{"fue9e-grise", "fue9e-grise"},
			[]string{pack.Foes[0].ID, pack.Encounters[0].Band[0].Foes[0]})
	}
}

func TestWhatIsNoRollTableIsRefusedAsWhatItIs(t *testing.T) {
	const prose = "The party came down to the quay at dusk, and found that the barge had\n" +
		"already gone. Nobody at the inn would say where it was bound, or who\nhad paid for the passage.\n"
	wantRefusals(t, map[string]string{
		"a Perchance generator":        fixture(t, "tables/perchance.txt"),
		"a donjon map":                 fixture(t, "tables/donjon-tsv.txt"),
		"an Inspiration Pad generator": "Table: Barge\nA barge of [@Cargo]\n\nTable: Cargo\n5:salt\neels",
		"XML":                          `<?xml version="1.0"?><root/>`,
		"an HTML table":                "<table>\n<tr><td>1</td><td>Rain</td></tr>\n</table>",
		"no roll table here":           prose,
		"only headings, prose or code": "# The quay\n\nThe barge had gone.\n\n555 barrels " +
			"stood there.\n\n## Next\n\nAsk the reeve about it.",
		"prose or code":                          "---\ntags: [x]\n---\n# Quay\n```dataview\nLIST\nFROM #npc\n```\n",
		"row 5: there are more than 100 columns": "# A\n\n| d4 | B |\n|-|-|\n" + strings.Repeat("| a ", 101) + "|",
		"more than 20000 lines":                  strings.Repeat("# a\n", exchange.MaxLines+1),
		"more than 200000 cells":                 "a|b\n" + strings.Repeat("|-", 50_000) + "|\na\nb\nc\nd\ne",
		"more than 500 tables":                   strings.Repeat("# T\n1 a\n2 b\n", exchange.MaxTables+1),
	})
}

func TestGridsAsRulebooksSetThem(t *testing.T) {
	const four = "1 Tar | 2 Smoke | 3 Brine | 4 Mould"
	wantReadings(t,
		reads("| | |\n|-|-|\n| **d4** | **Smell** |\n| **1** | Tar |\n| **2** | Smoke |\n| 3 | Brine |\n| 4 | Mould |",
			"Smell d4: "+four),
		reads("| d4 | Smell | d4 | Smell |\n|-|-|-|-|\n| 1 | Tar | 3 | Brine |\n| 2 | Smoke | 4 | Mould |",
			"Smell d4: "+four),
		reads("### Smell\n| | | | |\n|-|-|-|-|\n|**1**|Tar|**3**|Brine|\n|**2**|Smoke|**4**|Mould|",
			"Smell 1d4: "+four),
		reads("### Smell\n|1|Tar|2|Smoke|\n|-|-|-|-|\n|3|Brine|4|Mould|", "Smell 1d4: "+four),
		reads("|d6|Smell|||\n|-|-|-|-|\n|1-2|Tar|5-6|Brine|\n|3-4|Smoke|||",
			"Smell d6: 1-2 Tar | 3-4 Smoke | 5-6 Brine"),
		reads("## Smell\n| 1. Tar | 3. Brine |\n|-|-|\n| 2. Smoke | 4. Mould |", "Smell 1d4: "+four),
		reads("| d4 | 1 | 2 | 3 | 4 |\n|-|-|-|-|-|\n| Smell | Tar | Smoke | Brine | Mould |", "Smell d4: "+four),
		reads("# Smell\n| 1 | 2 | 3 | 4 |\n|-|-|-|-|\n| Tar | Smoke | Brine | Mould |", "Smell 1d4: "+four),
		reads("d4 | Smell\n:-: | ---\n1 | Tar\n2 | Smoke\n3 | Brine\n4 | Mould", "Smell d4: "+four),
		reads("> [!table] Smell\n> | Roll | Result |\n> |-|-|\n> |1|Tar|\n> |2|Smoke|\n> |3|Brine|\n> |4|Mould|",
			"Smell 1d4: "+four),
		reads("|d4|Smell|\n|-|-|\n|1|Tar|\n|2|Smoke|\n\n|d4|Smell|\n|-|-|\n|3|Brine|\n|4|Mould|", "Smell d4: "+four),
		reads("| d2 | Sky | d2 | Ground |\n|-|-|-|-|\n| 1 | Rain | 1 | Mud |\n| 2 | Fog | 2 | Ice |",
			"Sky d2: 1 Rain | 2 Fog", "Ground d2: 1 Mud | 2 Ice"),
		reads("|d2|Sky|\n|-|-|\n|1|Rain|\n|2|Fog|\n|**d2**|**Ground**|\n|1|Mud|\n|2|Ice|",
			"Sky d2: 1 Rain | 2 Fog", "Ground d2: 1 Mud | 2 Ice"),
		reads("Sky,\nRoll,Result\n1,Rain\n2,Fog\n,\nGround,\nRoll,Result\n1,Mud\n2,Ice",
			"Sky 1d2: 1 Rain | 2 Fog", "Ground 1d2: 1 Mud | 2 Ice"),
		reads("# Folk\n| d2 | Name | Trade |\n|-|-|-|\n| 1 | Ash | Cooper |\n| 2 | Wren | Reeve |",
			"Folk d2: 1 Ash, Cooper | 2 Wren, Reeve",
			"(Folk: Name d2: 1 Ash | 2 Wren)", "(Folk: Trade d2: 1 Cooper | 2 Reeve)"),
		reads("# Folk\n| d2 | 1 | 2 | 3 |\n|-|-|-|-|\n| 1 | a | b | c |\n| 2 | d | e | f |",
			"Folk d2: 1 a, b, c | 2 d, e, f",
			"(Folk: 1 d2: 1 a | 2 d)", "(Folk: 2 d2: 1 b | 2 e)", "(Folk: 3 d2: 1 c | 2 f)"),
		reads("# S\n||1|2|3|4|\n|-|-|-|-|-|\n|1|a|b|c|d|\n|2|a|b|c|d|\n|3|a|b|c|d|\n|4|a|b|c|e|",
			"S 1d4*10+1d4: 11 a | 12 b | 13 c | 14 d | 21 a | 22 b | 23 c | 24 d | 31 a | 32 b | 33 c | 34 d | "+
				"41 a | 42 b | 43 c | 44 e", "!read as a d44 table"),
		reads("| 4dF | Luck |\n|-|-|\n| -4 to -1 | Bad |\n| 0 | Flat |\n| +1 to +4 | Good |",
			"Luck 4dF: -4 to -1 Bad | 0 Flat | 1-4 Good"),
		reads("| 2d6 | Mood |\n|-|-|\n| 6- | Sour |\n| 7–9 | Wary |\n| 10+ | Glad |",
			"Mood 2d6: 2-6 Sour | 7-9 Wary | 10-12 Glad"),
		reads("| Name |\n|-|\n| Ash |\n| Wren |", "Untitled 1d2: 1 Ash | 2 Wren"),
		reads("| Loot |\n|-|\n| 2 rings |\n| 3 coins |", "Loot 1d2: 1 2 rings | 2 3 coins"),
		reads("| Coins |\n|-|\n| 10 |\n| 50 |", "Coins 1d2: 1 10 | 2 50"),
		reads("| d2 | Coins |\n|-|-|\n| 1 | 10 |\n| 2 | 2d6 |", "Coins d2: 1 10 | 2 2d6"),
		reads("| d2 | Sky |\n|-|-|\n| 1 | Rain | and wind |\n| 2 | Fog |", "Sky d2: 1 Rain, and wind | 2 Fog"),
		reads("| d2 | Sky | More |\n|-|-|\n| 1 | Rain |\n| 2 | Fog |", "Untitled d2: 1 Rain | 2 Fog",
			"(Untitled: Sky d2: 1 Rain | 2 Fog)"),
	)
}

func TestMarkupIsNoPartOfAResult(t *testing.T) {
	for marked, want := range map[string]string{
		"**Rain**, _hard_ and ==cold==":     "Rain, hard and cold",
		"[Rain](https://example.org/r)[^1]": "Rain",
		"Rain<br>and fog &amp; hail":        "Rain and fog & hail",
		"`dice: 2d6\\|form` rats":           "2d6 rats",
		"2d6*10 gold and 3d6*5 silver":      "2d6*10 gold and 3d6*5 silver",
		"[[Folk/Ash|the cooper]] calls":     "the cooper calls",
		"[[Ash\\|the cooper]] calls":        "the cooper calls",
		"[[1d4]] rats <!-- or bats -->":     "1d4 rats",
		"![[rain.png]] Rain %%soon%%":       "Rain",
		"10% of ___, a_b_c and 5 < 6":       "10% of ___, a_b_c and 5 < 6",
	} {
		got := mustImport(t, "| d1 | Sky |\n|-|-|\n| 1 | "+marked+" |").Pack.Tables[0].Rows[0].Text
		wantEqual(t, marked, want, got)
	}
}

func TestLinesAsPagesAndNotesHaveThem(t *testing.T) {
	const four = "1 Tar | 2 Smoke | 3 Brine | 4 Mould"
	wantReadings(t,
		reads("Smell\n=====\n1. Tar\n1. Smoke\n1. Brine\n1. Mould\n\n^smell", "Smell 1d4: "+four),
		reads("**Smell** (d4)\n**1.** Tar\n**2.** Smoke\n**3.** Brine\n**4.** Mould\n---", "Smell d4: "+four),
		reads("Smell\n* Tar\n* [ ] Smoke\n* Brine\n* Mould ^x\n\n#tables #town", "Smell 1d4: "+four),
		reads("##\u00a0Smell\n-\u00a0Tar\n-\u00a0Smoke\n- Brine\n- Mould", "Smell 1d4: "+four),
		reads("# Smell\nRoll 1d4:\n\nTar\nSmoke\nBrine\nMould", "Smell 1d4: "+four),
		reads("# Smell\nRoll when the party comes in.\n\nTar\nSmoke\nBrine\nMould", "Smell 1d4: "+four),
		reads("d4 Smell\n1 Tar 3 Brine\n2 Smoke 4 Mould", "Smell d4: "+four),
		reads("d4\nSmell\n1\nTar\n2\nSmoke\n3\nBrine\n4\nMould", "Smell d4: "+four),
		reads("Smell\n1 Tar\n2 Smoke\n\\page\n---\n3 Brine\n4 Mould", "Smell 1d4: "+four),
		reads("Loot\n1\n2 rings\n2\n3 coins", "Loot 1d2: 1 2 rings | 2 3 coins"),
		reads("+1 sword\n+2 sword\n-1 helm", "Untitled 1d3: 1 +1 sword | 2 +2 sword | 3 -1 helm"),
		reads("2d6-7 Tide\n−5 to −1: Low\n0: Slack\n+1 to +5: High", "Tide 2d6-7: -5 to -1 Low | 0 Slack | 1-5 High"),
		reads("d3 Finds\n1 A purse that holds\n3 gold pieces.\n2 A blade that does\n"+
			"1d6 damage.\n3 A pole of\n10ft or so.",
			"Finds d3: 1 A purse that holds 3 gold pieces. | 2 A blade that does 1d6 damage. | 3 A pole of 10ft or so.",
			"!lines 3, 5, 7 is read as part"),
		reads("# Sky\n1. Rain\n   1. light\n   2. heavy\n2. Fog",
			"Sky 1d2: 1 Rain; 1. light; 2. heavy | 2 Fog", "!lines 3-4"),
		reads("# Sky\n- Rain:\n  - light\n  - heavy\n- Fog", "Sky 1d2: 1 Rain: light; heavy | 2 Fog", "!lines 3-4"),
		reads("# Sky\n- 1-3: Rain\n- 4: Fog", "Sky 1d4: 1-3 Rain | 4 Fog"),
		reads("# Loot\n- 2d6 coins\n- 3 gems\n- A map",
			"Loot 1d3: 1 2d6 coins | 2 3 gems | 3 A map", "!read as part of its text"),
		reads("# Loot\n- 3 gems\n- 10 coins\n- A map",
			"Loot 1d3: 1 3 gems | 2 10 coins | 3 A map", "!read as quantities"),
		reads("# Mood\nRoll 3d4 when they meet the party.\n\n3-6 Sour\n7-12 Glad", "Mood 3d4: 3-6 Sour | 7-12 Glad"),
		reads("Rain\nFog\n\nMud\nIce", "Untitled 1d4: 1 Rain | 2 Fog | 3 Mud | 4 Ice", "!into 2 groups"),
		reads("The reeve is a ghost, they say.\nThe well has no bottom. Nobody has checked.",
			"Untitled 1d2: 1 The reeve is a ghost, they say. | 2 The well has no bottom. Nobody has checked."),
	)
}

func TestSeveralTablesComeInTogether(t *testing.T) {
	const sky, ground = "Sky 1d2: 1 Rain | 2 Fog", "Ground 1d2: 1 Mud | 2 Ice"
	for _, text := range []string{
		"Sky\n1 Rain\n2 Fog\nGround\n1 Mud\n2 Ice", "Sky\n1. Rain\n2. Fog\n\nGround\n\n1. Mud\n2. Ice",
		"1d2 Sky\nRain\nFog\n1d2 Ground\nMud\nIce", "Sky (1d2)\n1 Rain\n2 Fog\nGround (1d2)\n1 Mud\n2 Ice",
		"# Outdoors\n## Sky\nRain\nFog\n## Ground\nMud\nIce", "Sky:\nRain\nFog\n\nGround:\nMud\nIce",
		"Sky\n  Rain\n  Fog\nGround\n  Mud\n  Ice", "**Sky**\n- Rain\n- Fog\n\n**Ground**\n- Mud\n- Ice",
		"Sky\n- Rain\n- Fog\nGround\n- Mud\n- Ice", "Sky\n1\tRain\n2\tFog\n\nGround\n1\tMud\n2\tIce",
		"| Sky |\n|-|\n| Rain |\n| Fog |\n^sky\n| Ground |\n|-|\n| Mud |\n| Ice |\n^ground",
		"!import-table --Sky --show\n!import-table-item --Sky --Rain --1 --\n!import-table --Ground --hide\n" +
			"!import-table-item --Ground --Mud --1 --\n!import-table-item --Sky --Fog\n" +
			"!import-table-item --Ground --Ice --1 --x.png",
	} {
		wantReadings(t, reads(text, sky, ground))
	}
	const grid = "\n|1d2|Result|\n|-|-|\n|1|a|\n|2|b|\n\n"
	wantReadings(t,
		reads("# Fen"+grid+"# Fen"+grid, "Fen 1d2: 1 a | 2 b", "Fen 2 1d2: 1 a | 2 b"),
		reads(strings.ReplaceAll("# Fen"+grid+"**B**"+grid+"# Hill"+grid+"**B**"+grid, "Result", "A"),
			"A 1d2: 1 a | 2 b", "B 1d2: 1 a | 2 b", "Hill: A 1d2: 1 a | 2 b", "Hill: B 1d2: 1 a | 2 b"),
		reads("# Fen"+grid+"# Hill\n|d2|Result|\n|-|-|\n|1|a|\n|two|b|", "Fen 1d2: 1 a | 2 b",
			`!The table "Hill" is left out: row 11, column 1 (d2): "two" is not a whole number`),
		reads("# A\n1 [[B]]\n2 `dice: [[B]]`\n# B\n1 Roll on A\n2 [[A]]", "A 1d2: 1 [[B]] | 2 `dice: [[B]]`",
			"B 1d2: 1 Roll on A | 2 [[A]]", `!Every row of "A", "B" leads into a loop`),
	)
}

func TestOfAWholeNoteOnlyItsTablesAreTaken(t *testing.T) {
	wantReadings(t, reads(fixture(t, "tables/whole-note.md"),
		"Who is on the quay 2d6: 2-5 1d4 goblins | 6-8 The reeve, counting barrels | 9-12 `dice: [[#^cargo]]`",
		"Cargo 1d2: 1 Salt | 2 Eels",
		"Rumours 1d4: 1 The reeve is a ghost. | 2 555 barrels went missing. | 3 The well is warm. | 4 Eels can count.",
		"(To prepare 1d2: 1 Draw the barge | 2 Name the reeve)",
		"(Prices 1d2: 1 Rope, 5 gp | 2 Lamp, 10 gp)",
		`!lines 10, 12, 27, 38, 40, 58, from "The barge left`, `!unless it is ticked: "To prepare", "Prices"`,
		`!read as words: "The reeve"`))
}

func TestFoundrysMarkupIsReducedToItsWords(t *testing.T) {
	for marked, want := range map[string]string{
		"@UUID[Compendium.a.b.Item.aaaaaaaaaaaaaaaa]{Rope} or @Compendium[a.b.Lamp]": "Rope or Lamp",
		"@Damage[1[piercing]] and @Damage[(2d6+1)[persistent,fire]]{flames}":         "1 piercing and flames",
		"&amp;Reference[Prone], &Reference[condition=blinded apply=false]":           "Prone, blinded",
		"[[/roll 1d4 # Days]] days, [[/gmr 2d6]], [[1d6]], [[/r 1d6[fire]]]{a burn}": "1d4 days, 2d6, 1d6, a burn",
		"a [[/save con 15]] saving throw":                                            "a DC 15 CON saving throw",
		"a [[/check skill=athletics dc=10]] check":                                   "a DC 10 athletics check",
		"a @Template[type:burst|distance:20]":                                        "a 20-foot burst",
		"@Check[type:reflex|dc:18|basic:true]":                                       "DC 18 reflex save",
		"[[/damage 5d6 poison average=true]], [[/healing formula=2d4]]":              "5d6 poison, 2d4",
		"[[/award 100GP]] and [[/award 50xp each]]{a lesson}":                        "100GP and a lesson",
	} {
		file := fmt.Sprintf(`{"name": "T", "results": [{"range": [1, 1], "text": %q}]}`, marked)
		wantEqual(t, marked, want, mustImport(t, file).Pack.Tables[0].Rows[0].Text)
	}
}
