package table

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dice/formula"
	"chamberlain/domain/event"
	"chamberlain/domain/exchange"
	"chamberlain/domain/game"
	"chamberlain/domain/refuse"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
)

// An Upload is a file that someone has sent, or text that they have pasted.
type Upload struct {
	Name string
	Body []byte
}

// Preview reads a file without changing anything, and returns what importing it would do. Its one
// action carries the file, so nothing is kept between the two.
func (s Sitting) Preview(ctx context.Context, file Upload, hasIcon func(string) bool) (panel scene.Panel, err error) {
	var state *game.State // a step works on a copy, so this can be read while play goes on
	err = s.asGM(ctx, func(t *table, _ seat) error {
		state = t.position.state
		return nil
	})
	if err != nil {
		return panel, err
	}
	read, err := exchange.Read(file.Name, bytes.NewReader(file.Body), state.Content)
	if err != nil {
		return panel, refusal(err)
	}
	read.CheckIcons(hasIcon)
	confirm := command.New(command.Import, "name", file.Name, "file", base64.RawURLEncoding.EncodeToString(file.Body))
	return show.Preview(read, state, confirm), nil
}

// importFile reads a previewed file again, and makes a step of it.
func (r request) importFile() error {
	body, err := base64.RawURLEncoding.DecodeString(r.Get("file"))
	if err != nil {
		return refuse.Reason("The file did not arrive whole. Choose it again.")
	}
	read, err := exchange.Read(r.Get("name"), bytes.NewReader(body), r.position.state.Content)
	if err != nil {
		return refusal(err)
	}
	if read.Kind == exchange.KindTable && r.Has("title") {
		title, err := r.Name("title")
		if err == nil {
			err = read.Rename(title, r.position.state.Content)
		}
		if err != nil {
			return err
		}
	}
	if read.Survey == nil {
		return r.importPack(read.Pack, nil) // the preview has shown its warnings
	}
	survey, err := json.Marshal(read.Survey)
	if err != nil {
		return err
	}
	return r.begin(command.New(command.ImportLevel, "survey", string(survey), "depth", r.Get("depth"), "stock", r.Get("stock")))
}

func (r request) importPack(pack *content.Pack, warnings []string) error {
	text, err := pack.YAML()
	if err != nil {
		return err
	}
	return r.begin(command.New(command.ImportPack, "pack", string(text), "warnings", strings.Join(warnings, "\n")))
}

func (r request) saveHomebrew() error {
	read, err := exchange.ReadForm(r.Command, r.position.state.Content)
	if err != nil {
		return refusal(err)
	}
	return r.importPack(read.Pack, read.Warnings)
}

// unread refuses a command that the table makes itself from a file that it has checked.
func (r request) unread() error { return refuse.Reason("Import a file under Files.") }

// rollTable rolls one of the GM's tables, with dice of its own.
func (r request) rollTable() error {
	table := r.position.state.Content.Tables.Get(r.Get("table"))
	if table == nil || !r.isGM(r.sender) {
		return refuse.Unknown("table", r.Get("table"))
	}
	f, err := formula.Parse(table.Formula)
	if err != nil {
		return refusal(err)
	}
	result, err := f.Roll(freshDice(), dice.Bookkeeping)
	if err != nil {
		return refusal(err)
	}
	results := table.Results(result.Total)
	if len(results) == 0 {
		results = []string{"no row has that number."}
	}
	return r.speak(event.Event{
		Text:  table.Name + ": " + strings.Join(results, " Also: "),
		Rolls: []event.Roll{{Dice: fmt.Sprint(f, " ", result.Total), Sum: f.Meaning() + " " + result.Working}},
	}, r.Get("secret") == "yes", r.company)
}
