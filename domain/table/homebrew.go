package table

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"slices"
	"strings"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/exchange"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/refuse"
	"chamberlain/domain/secret"
	"chamberlain/domain/show"
)

// An Upload is a file that someone has sent, or text that they have pasted.
type Upload struct {
	Name string
	Body []byte
}

// read reads what can be brought into a game.
func (u Upload) read(tables *content.Pack) (exchange.Import, error) {
	read, err := exchange.Read(u.Name, bytes.NewReader(u.Body), tables)
	if read.Kind == exchange.KindAdventure {
		return read, refuse.Reason("That is a whole adventure. Bring it into the library, on the home page.")
	}
	return read, refuse.Typed(err)
}

// Preview reads a file without changing anything, and returns what importing it would do. Its one
// offer carries the file, so nothing is kept between the two.
func (s Sitting) Preview(ctx context.Context, file Upload, hasIcon func(string) bool) (none secret.Preview, err error) {
	var state *game.State // a step works on a copy, so this can be read while play goes on
	err = s.asGM(ctx, func(t *table, _ seat) error {
		state = t.position.state
		return nil
	})
	if err != nil {
		return none, err
	}
	read, err := file.read(state.Content)
	if err != nil {
		return none, err
	}
	read.CheckIcons(hasIcon)
	confirm := command.Import.Of(field.FileName.Is(file.Name),
		field.File.Is(base64.RawURLEncoding.EncodeToString(file.Body)))
	return show.Preview(read, state, confirm), nil
}

// importFile reads a previewed file again, and makes a step of it.
func (r request) importFile() deed {
	body, err := base64.RawURLEncoding.DecodeString(r.Get(field.File))
	if !r.Need(err == nil, "The file did not arrive whole. Choose it again.") {
		return nil
	}
	tables := r.position.state.Content
	read, err := Upload{r.Get(field.FileName), body}.read(tables)
	if !r.Check(err) {
		return nil
	}
	if read.Survey != nil {
		survey, err := json.Marshal(read.Survey)
		r.Check(err)
		return r.begin(command.ImportLevel.Of(field.Survey.Is(string(survey)),
			field.Depth.Key.Is(r.Get(field.Depth)), field.Stocked.Key.Is(r.Get(field.Stocked))))
	}
	only := read.Pack.Tables
	if r.Sent(field.Tables) && len(only) > 0 {
		r.Check(read.Choose(strings.FieldsFunc(r.Get(field.Tables), func(c rune) bool { return c == ',' })))
	}
	if read.Kind == exchange.KindTable && r.Has(field.Title) && slices.Contains(read.Pack.Tables, only[0]) {
		r.Check(read.Rename(only[0], command.Read(r.Reader, field.Title), tables))
	}
	return r.importPack(read.Pack, nil) // the preview has shown its warnings
}

func (r request) importPack(pack *content.Pack, warnings []string) deed {
	text, err := pack.YAML()
	r.Check(err)
	return r.begin(command.ImportPack.Of(field.Pack.Is(string(text)), field.Warnings.Is(strings.Join(warnings, "\n"))))
}

func (r request) saveHomebrew() deed {
	read, err := exchange.ReadForm(r.Command, r.position.state.Content)
	if !r.Check(refuse.Typed(err)) {
		return nil
	}
	return r.importPack(read.Pack, read.Warnings)
}

// unread refuses a command that the table makes itself from a file that it has checked.
func (r request) unread() deed {
	r.Need(false, "Import a file under Files.")
	return nil
}
