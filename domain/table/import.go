package table

import (
	"bufio"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"chamberlain/domain/exchange"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/refuse"
	"chamberlain/domain/show"
)

// An import stores what it has read whenever that comes to so many bytes or rows, so that it keeps
// little in memory, and other games get their turns at the disk.
const (
	batchBytes = 1 << 20
	batchRows  = 500
)

// Import reads an exported game of any size, and returns its owner's seat. The game starts out deleted,
// so that it can be looked over and then restored or left.
func (h *Hall) Import(ctx context.Context, device Device, file io.Reader) (seat string, err error) {
	a := &arrival{hall: h, pictures: map[string]bool{}}
	a.batch = Change{Record: Record{ID: newID(), Deleted: true}, Pictures: map[string][]byte{}}
	if err = a.read(ctx, file); err == nil {
		a.company.Unkept = true
		seat, err = h.found(ctx, device, a.batch, a.company)
	}
	if err == nil {
		return seat, nil
	}
	if _, unsaved := errors.AsType[*SaveError](err); !unsaved {
		err = refuse.Because("That game cannot be imported: %v.", err)
	}
	return "", errors.Join(err, h.store.Discard(ctx, a.batch.Record.ID))
}

// An arrival is a game that is being imported. It gets its links and its grant with its last batch,
// so until it is whole nothing leads to it.
type arrival struct {
	hall    *Hall
	company company
	at      position // the last step read
	batch   Change   // read, and not yet stored
	bytes   int      // in the batch

	pictures map[string]bool // the hashes of those read
}

func (a *arrival) read(ctx context.Context, file io.Reader) (err error) {
	// The file is anybody's work, and the rules trust a state that has loaded.
	defer func() {
		if recover() != nil {
			err = errors.New("the file is damaged")
		}
	}()
	in, err := unpack(file, maxLine)
	if err != nil {
		return err
	}
	header, err := in.header()
	if err != nil {
		return err
	}
	r := &a.batch.Record
	r.Head, r.Top, r.Floor, a.company = header.Head, header.Top, header.Floor, header.Company.ownerAs(newID())
	if r.Title, err = field.Title.Read(header.Title); err != nil {
		r.Title = "Untitled" // a title is not worth losing a game for
	}
	for _, lines := range []struct {
		count int
		read  func(exportReader, int) error
	}{
		{header.Pictures, a.readPicture}, {header.Top + 1, a.readStep}, {header.Asides, a.readAside},
		{header.Sidelines, func(in exportReader, place int) error { return a.readSideline(ctx, in, place) }},
		{header.Pins, a.readPin},
	} {
		for i := range lines.count {
			if err := lines.read(in, i); err != nil {
				return err
			}
			if err := a.storeIfFull(ctx); err != nil {
				return err
			}
		}
	}
	return in.end()
}

func (a *arrival) readPicture(in exportReader, place int) error {
	var line exportedPicture
	if err := in.next(&line); err != nil {
		return fmt.Errorf("picture %d %w", place+1, err)
	}
	picture, err := exchange.StoredPicture(line.Picture)
	if err != nil {
		return fmt.Errorf("picture %d: %w", place+1, err)
	}
	a.pictures[picture.Hash], a.batch.Pictures[picture.Hash], a.bytes = true, picture.Body, a.bytes+picture.Bytes
	return nil
}

// readStep reads a step and loads its state, so that undo can never lead to one that will not open.
func (a *arrival) readStep(in exportReader, number int) error {
	var line exportedStep
	var b body
	if err := in.next(&line); err != nil {
		return fmt.Errorf("step %d %w", number, err)
	}
	if json.Unmarshal(line.Body, &b) != nil || !a.at.base.serves(b.listing) {
		return fmt.Errorf("step %d %w", number, errCutOff)
	}
	step, parts := Step{Number: number, Body: line.Body, Parts: map[string][]byte{}}, game.Parts{}
	from, all := a.at.base.read(number, b.listing)
	for name, written := range all {
		if held, ok := a.at.written[name]; ok && held == written {
			parts[name] = nil
		} else if written == number && line.Parts[name] != nil {
			parts[name], step.Parts[name] = line.Parts[name], line.Parts[name]
			a.bytes += len(line.Parts[name])
		} else {
			return fmt.Errorf("step %d lacks its part %q", number, name)
		}
	}
	state, err := game.Load(a.hall.content, parts, a.at.state)
	if err != nil {
		return fmt.Errorf("step %d: %w", number, err)
	}
	for _, h := range state.Written.Handouts {
		if h.Picture.Hash != "" && !a.pictures[h.Picture.Hash] {
			return fmt.Errorf("step %d lacks the picture of the handout %q", number, refuse.Clip(h.Name))
		}
	}
	a.at, a.bytes = *b.position(number, state, from, all), a.bytes+len(step.Body)
	if a.batch.Steps = append(a.batch.Steps, step); number == a.batch.Record.Head {
		a.batch.Record.Summary, a.company.Library = show.Summary(state), state.Library
		a.company.Result = show.Result(state)
		// A state that cannot be drawn panics here, where read recovers, and not in play.
		trial := &table{standing: standing{company: a.company, view: view{position: &a.at}}}
		trial.page(a.company.seatFor(Owner), false)
	}
	return nil
}

func (a *arrival) readAside(in exportReader, place int) error {
	var line exportedAside
	number := place + 1
	if err := in.next(&line); err != nil {
		return fmt.Errorf("journal note %d %w", number, err)
	}
	var read aside
	if json.Unmarshal(line.Body, &read) != nil {
		return fmt.Errorf("journal note %d %w", number, errCutOff)
	}
	if read.isHostsSecret() { // it names a seat that stayed behind
		read.Reader = a.company.seatFor(Owner).ID
		var err error
		if line.Body, err = json.Marshal(read); err != nil {
			return err
		}
	}
	a.batch.Asides, a.bytes = append(a.batch.Asides, Aside{Step: line.Step, Body: line.Body}), a.bytes+len(line.Body)
	return nil
}

// readSideline reads one and its steps. Their states are loaded only if it is brought back, since it may fork from
// another that is set aside.
func (a *arrival) readSideline(ctx context.Context, in exportReader, place int) (err error) {
	var read exportedSideline
	fault := func(err error) error { return fmt.Errorf("set-aside line %d %w", place+1, err) }
	if err := in.next(&read); err != nil {
		return fault(err)
	}
	line := Sideline{ID: newID(), Fork: read.Fork}
	if line.Body, err = json.Marshal(read.stretch); err != nil || read.Fork < 0 || read.Steps < 1 {
		return fault(errCutOff)
	}
	for i := range read.Steps {
		var step exportedStep
		if err := in.next(&step); err != nil {
			return fault(err)
		}
		if json.Unmarshal(step.Body, &body{}) != nil {
			return fault(errCutOff)
		}
		line.Steps = []Step{{Number: read.Fork + 1 + i, Body: step.Body, Parts: map[string][]byte{}}}
		for name, part := range step.Parts {
			line.Steps[0].Parts[name], a.bytes = part, a.bytes+len(part)
		}
		a.batch.Sidelines, a.bytes = append(a.batch.Sidelines, line), a.bytes+len(step.Body)
		if err := a.storeIfFull(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (a *arrival) readPin(in exportReader, place int) error {
	var p pin
	if err := in.next(&p); err != nil {
		return fmt.Errorf("pinned note %d %w", place+1, err)
	}
	p.ID = newID()[:8]
	stored, err := p.stored()
	a.batch.Pins, a.bytes = append(a.batch.Pins, stored), a.bytes+len(stored.Body)
	return err
}

func (a *arrival) storeIfFull(ctx context.Context) error {
	if a.bytes < batchBytes && len(a.batch.Steps)+len(a.batch.Asides)+len(a.batch.Sidelines) < batchRows {
		return nil
	}
	a.batch.Record.Company = []byte("{}") // nobody is seated yet
	if err := a.hall.store.Save(ctx, a.batch); err != nil {
		return &SaveError{err}
	}
	a.batch, a.bytes = Change{Record: a.batch.Record, Pictures: map[string][]byte{}}, 0
	return nil
}

// maxLine bounds one line of an exported game, unzipped. The number of lines has no bound.
const maxLine = 512 << 20

// errCutOff ends a sentence that starts with what was being read.
var errCutOff = errors.New("is cut off or damaged")

// An exportReader reads an exported game a line at a time.
type exportReader struct {
	lines   *json.Decoder
	room    *io.LimitedReader // what the line being read may still take
	longest int64
}

// unpack reads the file as it was exported, or as a browser has unzipped it.
func unpack(file io.Reader, longest int64) (exportReader, error) {
	buffered := bufio.NewReader(file)
	room := &io.LimitedReader{R: buffered}
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" { // an empty file fails later
		zip, err := gzip.NewReader(buffered)
		if err != nil {
			return exportReader{}, errors.New("the file is damaged")
		}
		room.R = zip
	}
	return exportReader{json.NewDecoder(room), room, longest}, nil
}

func (r exportReader) next(line any) error {
	r.room.N = r.longest
	switch err := r.lines.Decode(line); {
	case err == nil:
		return nil
	case r.room.N == 0:
		return fmt.Errorf("is larger than %d MB", r.longest>>20)
	}
	return errCutOff
}

func (r exportReader) header() (h exportHeader, _ error) {
	switch err := r.next(&h); {
	case err != nil || h.Kind != exportKind:
		return h, errors.New("the file is not a game that Chamberlain exported")
	case h.Format > exportFormat:
		return h, fmt.Errorf("it was exported by a newer Chamberlain (format %d; this one reads up to %d)",
			h.Format, exportFormat)
	case h.Floor < 0 || h.Head < h.Floor || h.Top < h.Head || h.Top == math.MaxInt:
		return h, errors.New("its steps are misnumbered")
	}
	return h, nil
}

// end reads to the end of the file, which is what checks its gzip sum.
func (r exportReader) end() error {
	r.room.N = r.longest
	if _, err := r.lines.Token(); !errors.Is(err, io.EOF) || r.room.N == 0 {
		return fmt.Errorf("the end of the file %w", errCutOff)
	}
	return nil
}
