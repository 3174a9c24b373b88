package table

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"chamberlain/domain/command"
)

// An exported game is gzipped JSON, one value a line: a header, then each picture, each step, each aside, each
// sideline followed by its steps, and each pinned note.
const (
	exportKind   = "chamberlain-game"
	exportFormat = 2
)

type exportHeader struct {
	Kind   string `json:"kind"`
	Format int    `json:"format"`
	Title  string `json:"title"`
	Head   int    `json:"head"`
	Top    int    `json:"top"`
	Floor  int    `json:"floor"`
	Asides int    `json:"asides"`

	Pictures  int `json:"pictures,omitempty"`
	Sidelines int `json:"sidelines,omitempty"`
	Pins      int `json:"pins,omitempty"`
	// Company is the owner's seat alone. Players join the new game by its own links.
	Company company `json:"company"`
}

type exportedPicture struct {
	Picture []byte `json:"picture"`
}

type exportedStep struct {
	Body  json.RawMessage            `json:"body"`
	Parts map[string]json.RawMessage `json:"parts,omitempty"`
}

type exportedAside struct {
	Step int             `json:"step"`
	Body json.RawMessage `json:"body"`
}

type exportedSideline struct {
	Fork int `json:"fork"`
	stretch
}

// ReadyExport lets a solo game be exported, by noting in its journal that its secrets have been.
func (s Sitting) ReadyExport(ctx context.Context) error {
	return s.at(ctx, func(t *table, sitter seat) error {
		switch {
		case t.mayExport(sitter):
			return nil
		case sitter.Role != Owner || t.isGM(sitter):
			return ErrForbidden
		}
		defer t.notify("")
		return t.request(ctx, sitter, command.NoteExport.Of()).begin(command.NoteExport.Of())()
	})
}

func (t *table) mayExport(s seat) bool {
	return t.seesSecrets(s) || s.Role == Owner && !t.isGM(s) && t.position.verb == command.NoteExport
}

// An Export is a whole game with its history and homebrew. It holds no link, grant or key.
type Export struct {
	Title   string
	header  exportHeader
	history Snapshot
	pins    []pin
}

// Export fixes the moment at which the game is exported. Play goes on while it is written, after
// which it must be closed.
func (s Sitting) Export(ctx context.Context) (e Export, err error) {
	err = s.at(ctx, func(t *table, sitter seat) error {
		if !t.mayExport(sitter) {
			return ErrForbidden
		}
		history, err := t.store.Snapshot(ctx, t.id)
		if err != nil {
			return err
		}
		r, counts := t.record, history.Counts()
		e = Export{Title: r.Title, history: history, pins: t.pins, header: exportHeader{
			Kind: exportKind, Format: exportFormat, Title: r.Title, Head: r.Head, Top: r.Top, Floor: r.Floor,
			Asides: counts.Asides, Pictures: counts.Pictures, Sidelines: counts.Sidelines, Pins: len(t.pins),
			Company: t.company.ownerAs("owner"),
		}}
		return nil
	})
	return e, err
}

// ownerAs returns the company cut down to its owner, under another ID. A pending roll is kept if
// it is all the owner's own.
func (c company) ownerAs(id string) company {
	owner := c.seatFor(Owner)
	alone := company{Vague: c.Vague, EnemyDice: c.EnemyDice, TableDice: c.TableDice}
	if c.Pending != nil && c.Pending.Sender == owner.ID &&
		!slices.ContainsFunc(c.players(), func(s seat) bool { return len(s.Heroes) > 0 }) {
		p := *c.Pending
		p.Sender, p.Asking.Seat, p.SoFar = id, id, slices.Clone(p.SoFar)
		for i := range p.SoFar {
			p.SoFar[i].Seat = id
		}
		alone.Pending = &p
	}
	owner.ID, owner.Role = id, Owner
	return alone.with(owner)
}

// Write writes the export as one file. After a failure the file has no end, so nothing takes it for whole.
func (e Export) Write(ctx context.Context, w io.Writer) error {
	zip := gzip.NewWriter(w)
	out := json.NewEncoder(zip)
	if err := out.Encode(e.header); err != nil {
		return err
	}
	err := e.history.EachPicture(ctx, func(body []byte) error { return out.Encode(exportedPicture{body}) })
	if err != nil {
		return err
	}
	steps := func(visit func(Step) error) error { return e.history.EachStep(ctx, visit) }
	if err := writeSteps(out, steps, e.header.Top+1); err != nil {
		return err
	}
	err = e.history.EachAside(ctx,
		func(a Aside) error { return out.Encode(exportedAside{Step: a.Step, Body: a.Body}) })
	if err != nil {
		return err
	}
	if err := e.history.EachSideline(ctx, func(l Sideline) error { return e.writeSideline(ctx, out, l) }); err != nil {
		return err
	}
	for _, p := range e.pins {
		p.ID = "" // an import gives it another
		if err := out.Encode(p); err != nil {
			return err
		}
	}
	return zip.Close()
}

func (e Export) writeSideline(ctx context.Context, out *json.Encoder, l Sideline) error {
	line := exportedSideline{Fork: l.Fork}
	if err := json.Unmarshal(l.Body, &line.stretch); err != nil {
		return &OpenError{err}
	}
	if err := out.Encode(line); err != nil {
		return err
	}
	steps := func(visit func(Step) error) error { return e.history.EachStepOf(ctx, l.ID, visit) }
	return writeSteps(out, steps, line.Steps)
}

func writeSteps(out *json.Encoder, each func(visit func(Step) error) error, want int) error {
	written := 0
	err := each(func(step Step) error {
		line := exportedStep{Body: step.Body, Parts: map[string]json.RawMessage{}}
		for name, part := range step.Parts {
			line.Parts[name] = part
		}
		written++
		return out.Encode(line)
	})
	if err == nil && written != want {
		return &OpenError{fmt.Errorf("it has %d of its %d steps", written, want)}
	}
	return err
}

// Close lets go of the export's moment.
func (e Export) Close() error { return e.history.Close() }
