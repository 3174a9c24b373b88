package table

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"chamberlain/domain/adventure"
	"chamberlain/domain/exchange"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/refuse"
	"chamberlain/domain/secret"
	"chamberlain/domain/show"
	"chamberlain/domain/tale"
)

// An Outline is what is chosen for a new adventure.
type Outline struct {
	Depth, Levels int // the depth is the first level's
	Blank         bool
	Seed          *uint64 // nil for any
	Press         string
}

// Write starts an adventure in the library, and returns its author's seat.
func (h *Hall) Write(ctx context.Context, device Device, o Outline) (string, error) {
	site, err := adventure.SiteOf(o.Depth, o.Levels)
	if err != nil {
		return "", err
	}
	a, seed := adventure.Blank(site), cmp.Or(o.Seed, new(randomSeed()))
	if !o.Blank {
		a = tale.Generate(h.content, *seed, site)
	}
	return h.once(ctx, device, o.Press, nil, game.Shelve(h.content, a, *seed))
}

func (h *Hall) shelve(ctx context.Context, device Device, press string, b exchange.Bundle) (string, error) {
	return h.once(ctx, device, press, b.Images, game.Shelve(h.content, b.Adventure, randomSeed()))
}

// Example puts a copy of the example in the library.
func (h *Hall) Example(ctx context.Context, device Device, press string) (string, error) {
	example, err := exchange.Example(h.content)
	if err != nil {
		return "", err
	}
	return h.shelve(ctx, device, press, example)
}

// Bring puts an adventure's file in the library, or makes one of a map that is to lie at a depth.
func (h *Hall) Bring(ctx context.Context, device Device, name string, file io.Reader, depth int) (string, error) {
	found, err := exchange.ReadAny(name, file, h.content)
	if err == nil && found.Survey != nil {
		found.Bundle.Adventure, err = adventure.Surveyed(*found.Survey, depth, freshDice())
	}
	switch {
	case err != nil:
		return "", refuse.Typed(err)
	case found.Bundle.Adventure == nil:
		return "", refuse.Because(
			"That is %s, and neither an adventure nor a map. Bring it into one under Files.", found.Named())
	}
	return h.shelve(ctx, device, "", found.Bundle)
}

// unplayed returns the seat's adventure with nothing of its play. Its pictures have no bodies yet.
func (s Sitting) unplayed(ctx context.Context) (b exchange.Bundle, err error) {
	var state *game.State
	err = s.asGM(ctx, func(t *table, _ seat) error {
		state = t.position.state
		return nil
	})
	if err != nil {
		return b, err
	}
	b = exchange.Bundle{Adventure: state.Unplayed(), Images: map[string][]byte{}}
	hashes, _ := b.Pictures()
	for _, hash := range hashes {
		b.Images[hash] = nil
	}
	return b, nil
}

// Copy puts a copy of the seat's adventure in the library, and returns its author's seat.
func (s Sitting) Copy(ctx context.Context, press string) (string, error) {
	b, err := s.unplayed(ctx)
	if err != nil {
		return "", err
	}
	const mark = " (copy)"
	title := []rune(b.Story.Title)
	b.Story.Title = string(title[:min(len(title), field.Title.Most-len(mark))]) + mark
	return s.hall.shelve(ctx, s.device, press, b)
}

// Start makes a game of the seat's adventure, and returns its owner's seat.
func (s Sitting) Start(ctx context.Context, setup Setup) (string, error) {
	b, err := s.unplayed(ctx)
	if err != nil {
		return "", err
	}
	return s.hall.start(ctx, s.device, setup, b)
}

// illustrated is [Sitting.unplayed] with its pictures' bodies.
func (s Sitting) illustrated(ctx context.Context) (exchange.Bundle, error) {
	b, err := s.unplayed(ctx)
	if err != nil {
		return b, err
	}
	for hash := range b.Images {
		if b.Images[hash], err = s.hall.store.Picture(ctx, s.game, hash); err != nil {
			//nolint:errorlint // wrapped, it would say that the game is not there
			return b, &OpenError{fmt.Errorf("a handout's picture: %v", err)}
		}
	}
	return b, nil
}

// Adventure returns the title of the seat's adventure, and its file.
func (s Sitting) Adventure(ctx context.Context) (title string, file []byte, err error) {
	b, err := s.illustrated(ctx)
	if err != nil {
		return "", nil, err
	}
	file, err = b.File()
	return b.Story.Title, file, err
}

// Booklet returns the seat's adventure, to print.
func (s Sitting) Booklet(ctx context.Context) (*secret.Booklet, error) {
	b, err := s.unplayed(ctx)
	if err != nil {
		return nil, err
	}
	return show.Booklet(game.Shelve(s.hall.content, b.Adventure, 0).State), nil
}
