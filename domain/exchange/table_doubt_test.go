package exchange_test

import "testing"

func TestANumberWithinARowStartsAnotherOnlyIfThatNumbersTheTable(t *testing.T) {
	const four = "1 Tar | 2 Smoke | 3 Brine | 4 Mould"
	wantReadings(t,
		reads("Smell (d4)\n1 Tar 2 Smoke 3 Brine 4 Mould", "Smell d4: "+four),
		reads("Smell\n1. Tar 2. Smoke\n3. Brine 4. Mould", "Smell 1d4: "+four, "!read as more rows"),
		reads("d2 Harm\n1 Lose 3 HP\n2 Lose 4 HP", "Harm d2: 1 Lose 3 HP | 2 Lose 4 HP"),
		reads("Harm\n1 Lose 3 HP\n2 Lose 4 HP", "Harm 1d2: 1 Lose 3 HP | 2 Lose 4 HP"),
		reads("Foes\n1. Rats, 3 of them\n2. Bats, 4 of them", "Foes 1d2: 1 Rats, 3 of them | 2 Bats, 4 of them"),
		reads("Gate\n1-3 Some 7 guards\n4-6 Some 8 guards", "Gate 1d6: 1-3 Some 7 guards | 4-6 Some 8 guards"),
		reads("d2 Hair d2 Eyes\n1 Bald 1 Blue\n2 Long 2 Grey", "Hair d2 Eyes d2: 1 Bald 1 Blue | 2 Long 2 Grey",
			"!side by side"),
	)
}

func TestARowsNumberIsReadByItsNeighbours(t *testing.T) {
	wantReadings(t,
		reads("d3 Loot\n1 - 20 gold\n2 - 3 gems\n3 - Nothing", "Loot d3: 1 20 gold | 2 3 gems | 3 Nothing"),
		reads("1 - 3 Rain\n4 - 6 Fog", "Untitled 1d6: 1-3 Rain | 4-6 Fog"),
		reads("d2 Curse\n1 -1 STR\n2 -1 DEX", "Curse d2: 1 -1 STR | 2 -1 DEX"),
		reads("2d6 Move\n6- Miss\n7-9 Graze\n10+ Hit", "Move 2d6: 2-6 Miss | 7-9 Graze | 10-12 Hit"),
		reads("d100 Luck\n00-49 Bad\n50-99 Good", "Luck d100-1: 0-49 Bad | 50-99 Good"),
		reads("Sky\n(1) Rain\n(2) Fog", "Sky 1d2: 1 Rain | 2 Fog"),
		reads("Sky\n01-50 ...... Rain\n51-00 ...... Fog", "Sky 1d100: 1-50 Rain | 51-100 Fog"),
		reads("10 feet of rope\n3 torches\n2 daggers\n1 lantern",
			"Untitled 1d4: 1 10 feet of rope | 2 3 torches | 3 2 daggers | 4 1 lantern", "!read as quantities"),
		reads("- 1-4 goblins\n- 2-8 rats\n- 1-6 bats",
			"Untitled 1d3: 1 1-4 goblins | 2 2-8 rats | 3 1-6 bats", "!read as quantities"),
		reads("5-6 fog\n3-4 rain\n1-2 sun", "Untitled 1d6: 5-6 fog | 3-4 rain | 1-2 sun"),
		reads("1 ogre\n2 wolves\n4 bandits\n3 bears",
			"Untitled 1d4: 1 ogre | 2 wolves | 4 bandits | 3 bears", "!out of order"),
		reads("1:00 Bells\n2:30 Rats\n3:00 Dawn", "Untitled 1d3: 1 1:00 Bells | 2 2:30 Rats | 3 3:00 Dawn"),
		reads("1:20 gold\n2:30 gold", "Untitled 1d2: 1 20 gold | 2 30 gold"),
	)
}

func TestWhatStandsAmongTheRowsIsAccountedFor(t *testing.T) {
	wantReadings(t,
		reads("d4 Sky\n1 Rain\n2 Fog\n42\nCHAPTER 3\nd4 Sky\n3 Hail\n4 Sun", "Sky d4: 1 Rain | 2 Fog | 3 Hail | 4 Sun",
			`!lines 4-6, from "42"`),
		reads("Salt\n/r 1d6\nTin", "Untitled 1d2: 1 Salt | 2 Tin", `!line 2, from "/r 1d6"`),
		reads("# Inns\n1. **Rat**\n\nDamp beds.\n\n2. **Goose**\n\nToo dear.\n\nNeither of them has a stable.",
			"Inns 1d2: 1 Rat Damp beds. | 2 Goose Too dear.", "!line 10", "!lines 4, 8 is read as part"),
		reads("|d3|Gem|\n|-|-|\n|**Common**||\n|1|Jet|\n|2|Onyx|\n|**Rare**||\n|3|Opal|",
			"Gem d3: 1 Jet | 2 Onyx | 3 Opal", `!line 6, from "Rare"`, `!line 3, from "Common"`),
		reads("|d3|Inn|\n|-|-|\n|1|Rat,|\n||damp|\n|2||\n|3|Goose|", "Inn d3: 1 Rat, damp | 2 (blank) | 3 Goose",
			"!line 4 is read as part", "!no words reads (blank): line 5"),
		reads("---\nSky:\n1. Rain\n2. Fog\n\n---\nGround:\n1. Mud\n2. Ice",
			"Sky 1d2: 1 Rain | 2 Fog", "Ground 1d2: 1 Mud | 2 Ice"),
		reads("Rain\n\nFog\n\nHail\n---", "Untitled 1d2: 1 Rain | 2 Fog", `!line 5, from "Hail"`),
		reads("50%% off\n20%% more", "Untitled 1d2: 1 50%% off | 2 20%% more"),
		reads("Tin\n\"Salt, coarse\"", "Untitled 1d2: 1 Tin | 2 Salt, coarse"),
		reads("\"Stop, thief!\"\n\"Who, me?\"", `Untitled 1d2: 1 "Stop, thief!" | 2 "Who, me?"`),
	)
}

func TestWhatCouldBeReadTwoWaysDrawsAWarning(t *testing.T) {
	const link = `{"name": "T", "results": [{"range": [1, 1], "text": "Meet @UUID[Actor.abcdEFGH12345678] at dusk."}]}`
	wantReadings(t,
		reads("# Finds\nA dead mule, still saddled.\n\nRope\nBoots\nLamp", "Finds 1d3: 1 Rope | 2 Boots | 3 Lamp",
			`!"A dead mule, still saddled.", is read as a title`),
		reads("A dead mule, still saddled.\n\nRope.\nBoots.",
			"Untitled 1d3: 1 A dead mule, still saddled. | 2 Rope. | 3 Boots.", "!is read as a result"),
		reads("# Foes\n**Rat**\nWolf\nOgre", "Foes 1d2: 1 Wolf | 2 Ogre", `!"Rat", is read as a title`),
		reads("SMELLS\nTar\nSmoke\n\nSOUNDS\nBells\nGulls",
			"SMELLS 1d2: 1 Tar | 2 Smoke", "SOUNDS 1d2: 1 Bells | 2 Gulls",
			`!"SMELLS", is read as a title`, `!"SOUNDS", is read as a title`),
		reads("Ada, Bron, Cull", "Untitled 1d1: 1 Ada, Bron, Cull", "!has one result"),
		reads("# Risk\nRoll 1d6 and add the depth.\n\n1-6 Calm\n7-8 Ambush", "Risk 1d8: 1-6 Calm | 7-8 Ambush",
			"!says to roll 1d6"),
		reads("# Road\n|Day (d2)|Night (d4)|Result|\n|-|-|-|\n|1|1-3|Wolf|\n|2|4|Ghost|",
			"Road d2: 1 1-3, Wolf | 2 4, Ghost",
			"(Road: Night (d4) d2: 1 1-3 | 2 4)", "(Road: Result d2: 1 Wolf | 2 Ghost)",
			`!"Night (d4)" holds rolls too`),
		reads(link, "T 1d1: 1 Meet (unnamed link) at dusk.", "!whose name is not in the file"),
		reads("# Kit\n- Rope\n- Lamp\n- Oil\n- Tin\n# Who hunts you? Roll 1d2:\n1 Rats\n2 Bats",
			"Who hunts you? 1d2: 1 Rats | 2 Bats",
			"(Kit 1d4: 1 Rope | 2 Lamp | 3 Oil | 4 Tin)", "!unless it is ticked"),
	)
}

func TestACaptionIsNoPartOfAName(t *testing.T) {
	wantReadings(t, reads("**Table- Sky**\n\n|d2|Effect|\n|-|-|\n|1|Rain|\n|2|![[Fog#Thick]]|",
		"Sky d2: 1 Rain | 2 Fog: Thick",
		"!read as words"))
}

func TestOtherGeneratorsAreRefusedByName(t *testing.T) {
	wantRefusals(t, map[string]string{
		"as donjon's is":        "gen_data['main'] = [\n  'A rock'\n];",
		"an Abulafia generator": ";main\n1,The [adj] inn\n\n;adj\n1,red",
		"a Roll20 macro":        "&{template:default} {{name=Loot}}",
		"a forum's":             "[b]Smell[/b]\n[list=1]\n[*]Tar\n[/list]",
		"a wiki's markup":       "{| class=\"wikitable\"\n! d4 !! Sky\n|-\n| 1-4 || Rain\n|}",
		"an HTML table":         "# Sky\n\n<table>\n<tr><td>1</td><td>Rain</td></tr>\n</table>",
	})
}
