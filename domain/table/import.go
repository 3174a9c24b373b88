package table

import (
	"bufio"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"chamberlain/domain/command"
	"chamberlain/domain/game"
	"chamberlain/domain/show"
)

// MaxUnpacked is the size of the largest exported game, once it is unzipped.
const MaxUnpacked = 512 << 20

// Import reads an exported game, and returns its owner's seat. The game starts out deleted, so that
// it can be looked over and then restored or left.
func (h *Hall) Import(ctx context.Context, device Device, file io.Reader) (string, error) {
	change, c, err := h.readExport(file)
	if err != nil {
		return "", command.Refuse("That game cannot be imported: %v.", err)
	}
	change.Record.Deleted = true
	return h.found(ctx, device, change, c)
}

func (h *Hall) readExport(file io.Reader) (change Change, c company, err error) {
	// The file is anybody's work, and the rules trust a state that has loaded.
	defer func() {
		if recover() != nil {
			err = errors.New("the file is damaged")
		}
	}()
	in, err := unpack(file)
	if err != nil {
		return change, c, err
	}
	var header exportHeader
	switch err := in.Decode(&header); {
	case err != nil || header.Kind != exportKind:
		return change, c, errors.New("the file is not a game that Chamberlain exported")
	case header.Format > exportFormat:
		return change, c, fmt.Errorf("it was exported by a newer Chamberlain (format %d; this one reads up to %d)", header.Format, exportFormat)
	case header.Floor < 0 || header.Head < header.Floor || header.Top < header.Head:
		return change, c, errors.New("its steps are misnumbered")
	}
	change.Record = Record{Head: header.Head, Top: header.Top, Floor: header.Floor}
	if change.Record.Title, err = command.New("", "title", header.Title).Name("title"); err != nil {
		return change, c, errors.New("its title is not a name")
	}
	c = header.Company.ownerAs(newID())
	if err := h.readHistory(in, &change, c); err != nil {
		return change, c, err
	}
	for i := range header.Asides {
		var line exportedAside
		if err := in.Decode(&line); err != nil || json.Unmarshal(line.Body, &aside{}) != nil {
			return change, c, fmt.Errorf("journal note %d is cut off or damaged", i+1)
		}
		change.Asides = append(change.Asides, Aside{Step: line.Step, Body: line.Body})
	}
	// Reading to the end is what checks a gzip file's sum.
	if _, err := in.Token(); !errors.Is(err, io.EOF) {
		return change, c, errors.New("the end of the file is cut off or damaged")
	}
	return change, c, nil
}

// unpack reads the file as it was exported, or as a browser has unzipped it.
func unpack(file io.Reader) (*json.Decoder, error) {
	buffered := bufio.NewReader(file)
	if magic, _ := buffered.Peek(2); string(magic) != "\x1f\x8b" { // an empty file fails later
		return json.NewDecoder(buffered), nil
	}
	zip, err := gzip.NewReader(buffered)
	if err != nil {
		return nil, errors.New("the file is damaged")
	}
	return json.NewDecoder(io.LimitReader(zip, MaxUnpacked)), nil
}

// readHistory reads every step and loads its state, so that undo can never lead to one that will not open.
func (h *Hall) readHistory(in *json.Decoder, change *Change, c company) error {
	at := &position{}
	for number := range change.Record.Top + 1 {
		var line exportedStep
		var b body
		if err := in.Decode(&line); err != nil || json.Unmarshal(line.Body, &b) != nil {
			return fmt.Errorf("step %d is cut off or damaged, or the game is larger than %d MB", number, MaxUnpacked>>20)
		}
		step, parts := Step{Number: number, Body: line.Body, Parts: map[string][]byte{}}, game.Parts{}
		for name, written := range b.Parts {
			if held, ok := at.written[name]; ok && held == written {
				parts[name] = nil
			} else if written == number && line.Parts[name] != nil {
				parts[name], step.Parts[name] = line.Parts[name], line.Parts[name]
			} else {
				return fmt.Errorf("step %d lacks its part %q", number, name)
			}
		}
		state, err := game.Load(h.content, parts, at.state)
		if err != nil {
			return fmt.Errorf("step %d: %w", number, err)
		}
		at, change.Steps = b.position(number, state), append(change.Steps, step)
		if number == change.Record.Head {
			change.Record.Summary = show.Summary(state)
			// A state that cannot be drawn panics here, where readExport recovers, and not in play.
			(&table{standing: standing{company: c, view: view{position: at}}}).page(c.seatFor(Owner))
		}
	}
	return nil
}
