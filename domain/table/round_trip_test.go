package table_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/exchange"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
	"chamberlain/domain/show/showtest"
	"chamberlain/domain/table"
)

// wantRoundTrips checks that a game's pack imports into a fresh game, and its export anywhere, with nothing changed.
func (p *person) wantRoundTrips() {
	p.t.Helper()
	pack, fresh := p.pack(), begin(p.t, table.Setup{})
	check(p.t, fresh.gm.send(fileForm(pack)))
	wantSame(p.t, "the pack, imported and exported", pack, fresh.gm.pack())

	file := p.export()
	twin := fresh.importGame(file)
	wantSame(p.t, "the game, imported and exported", file, twin.export())
	wantSame(p.t, "the imported game's pack", pack, twin.pack())
}

func TestHomebrewThatAddsUpPastTheLimitsOfOneFileImportsAgain(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	const foe, wordy = "Moth %d,1\n", "- {name: Moth %d, levels: 1, text: *long}\n"
	const weather = "- {name: Weather %d, rows: [{range: 1-6, text: Rain}]}\n"
	long := "foes:\n- {name: Asp, levels: 1, text: &long " + strings.Repeat("a", exchange.MaxText) + "}\n"
	for name, files := range map[string][]string{
		"rows":   {"name,level\n" + numbered(foe, 0, 600), "name,level\n" + numbered(foe, 600, 600)},
		"tables": {"tables:\n" + numbered(weather, 0, 60), "tables:\n" + numbered(weather, 60, 60)},
		"bytes":  {long + numbered(wordy, 0, 300), long + numbered(wordy, 300, 300)},
	} {
		t.Run(name, func(t *testing.T) {
			gm := begin(t, table.Setup{}).gm
			for _, file := range files {
				check(t, gm.send(fileForm(file)))
			}
			gm.wantRoundTrips()
		})
	}
}

func TestHomebrewCannotOutgrowThePackThatItIsExportedAs(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	file := "foes:\n- {name: Asp, levels: 1, text: &long " + strings.Repeat("火山", exchange.MaxText/2) + "}\n" +
		numbered("- {name: Moth %d, levels: 1, text: *long}\n", 0, 1400)
	begin(t, table.Setup{}).gm.isRefused(fileForm(file), "8 MB at most")
}

func TestAPackOfNamesAndTextsThatFormsOnceTookImports(t *testing.T) {
	gm := begin(t, table.Setup{}).gm
	check(t, gm.send(fileForm(`foes: [{id: u200b, name: "\u200B", levels: 1, text: "One\Ntwo\vthree"}]`)))
	pack, err := content.ParsePack([]byte(gm.pack()))
	check(t, err)
	wantSame(t, "its name and text", "\u200b One\u0085two\vthree", pack.Foes[0].Name+" "+pack.Foes[0].Text)
	gm.wantRoundTrips()
}

// An author writes awkward homebrew.
type author struct{ dice.Stream }

func (a *author) text(limit int) string { return showtest.Awkward(&a.Stream, limit) }

func (a *author) name() string  { return a.text(exchange.MaxName) }
func (a *author) prose() string { return a.text(exchange.MaxText) }

func inJSON(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return strings.ReplaceAll(string(quoted), "\u0085", `\u0085`)
}

func inCSV(text string) string { return `"` + strings.ReplaceAll(text, `"`, `""`) + `"` }

func (a *author) submission() table.Submission {
	form := func(kind string, fields ...string) table.Submission {
		return blank(command.SaveHomebrew, append(fields, "table", kind, "name", a.name(), "text", a.prose())...)
	}
	name, prose := func() string { return inJSON(a.name()) }, func() string { return inJSON(a.prose()) }
	switch a.Die(10) {
	case 1:
		return form(content.FoeTable, "levels", "1", "number", "1", "row", "front", "verbs", a.prose())
	case 2:
		return form(content.TrapTable, "strikes", "one", "damage", "1d6", "triggers", a.prose(), "springs", a.prose())
	case 3:
		return form(content.EncounterTable, "disposition", "neutral", "foe", "goblin", "above", "0", "want", a.prose(),
			"sights", a.prose(), "choices", fmt.Sprintf(`[{"label": %s, "then": [{"say": %s}]}]`, prose(), prose()))
	case 4:
		return form(content.RollTables, "rows", "1-2: "+a.prose())
	case 5:
		fields := []string{"primary", "STR", "hit-die", "8", "tenths", "10"}
		for slot := range content.MoveSlots {
			move := field.Moves[slot].Name.Name
			fields = append(fields, move, "x"+a.text(exchange.MaxName-1), move+"-dice", "1d6", move+"-ability", "STR")
		}
		return form(content.VesselTable, fields...)
	case 6:
		return fileForm("name,level,id,plural,verbs,text\n" + strings.Join([]string{
			inCSV(a.name()), "1", inCSV(a.prose()), inCSV(a.name()), inCSV(a.prose()), inCSV(a.prose()),
		}, ","))
	case 7:
		title := dice.Pick(&a.Stream, []string{"", a.name()})
		return fileForm(a.prose()+"\n"+a.prose(), "name", a.prose(), "title", title)
	case 8:
		return fileForm(fmt.Sprintf(`{"foes": [{"name": %s, "levels": 1, "icon": %s, "boss": {"hp": 9, "falls": %s}}]}`,
			name(), name(), prose()))
	case 9:
		return fileForm(fmt.Sprintf("foes:\n- {text: &a %s, name: *a, levels: 1, verbs: [%s]}", name(), prose()))
	}
	return blank(command.Note, "text", a.prose())
}

func TestWhateverIsAcceptedAndExportedImportsAgain(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	for seed := range uint64(6) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			gm, a := begin(t, table.Setup{}).gm, author{dice.NewStream(seed, "author")}
			for accepted := 0; accepted < 25; {
				err := gm.send(a.submission())
				if _, refused := errors.AsType[refuse.Reason](err); !refused {
					check(t, err)
					accepted++
				}
				if a.Chance(5) && gm.offers(command.Undo) {
					gm.do(command.Undo)
				}
			}
			gm.wantRoundTrips()
		})
	}
}
