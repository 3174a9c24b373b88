package table

import (
	"context"
	"errors"

	"golang.org/x/time/rate"

	"chamberlain/domain/field"
)

// Limits on one game and on one seat, all well above real use.
const (
	MaxPlayers = 12
	MaxStreams = 8 // open pages of one seat
	// A seat may make seatBurst requests at once, and seatRate a second after that.
	seatRate  = 30
	seatBurst = 200
)

// Errors for a seat that oversteps.
var (
	ErrTooFast   = errors.New("too many requests")
	ErrNoMap     = errors.New("there is no such map")
	ErrNoPicture = errors.New("there is no such picture")
	ErrForbidden = errors.New("only the game's owner can do that")
)

// A Sitting is a device in a seat that it was granted.
type Sitting struct {
	// Metered says that the seat is rate-limited even if it is the owner's.
	Metered bool
	// Workshop says that the seat is at its adventure, and not at play. Only the GM may be.
	Workshop bool

	hall   *Hall
	device Device
	game   string
	seat   string
}

// Sit checks that a device holds a seat. Every way into a game starts here, or at a link.
func (h *Hall) Sit(ctx context.Context, device Device, seat string) (Sitting, error) {
	id, err := h.store.GameOf(ctx, device, seat)
	return Sitting{hall: h, device: device, game: id, seat: seat}, err
}

// at runs f with the game open and its table to itself.
func (s Sitting) at(ctx context.Context, f func(*table, seat) error) error {
	return s.hall.at(s.game, func(t *table) error {
		if err := t.open(ctx); err != nil {
			return err
		}
		sitter, seated := t.company.seat(s.seat)
		if !seated {
			return ErrNotFound
		}
		if (sitter.Role != Owner || s.Metered) && !t.meter(s.seat).Allow() {
			return ErrTooFast
		}
		if s.Workshop && !t.seesSecrets(sitter) {
			return ErrForbidden
		}
		return f(t, sitter)
	})
}

// meter returns the rate limit of a seat, or of a link.
func (t *table) meter(of string) *rate.Limiter {
	if t.meters[of] == nil {
		t.meters[of] = rate.NewLimiter(seatRate, seatBurst)
	}
	return t.meters[of]
}

// Rename gives the game a new title.
func (s Sitting) Rename(ctx context.Context, title string) error {
	return s.amend(ctx, func(r *Record) (err error) {
		r.Title, err = field.Title.Read(title)
		return err
	})
}

// SetDeleted deletes the game, or restores one that the store has not yet purged.
func (s Sitting) SetDeleted(ctx context.Context, deleted bool) error {
	return s.amend(ctx, func(r *Record) error {
		r.Deleted = deleted
		return nil
	})
}

// amend changes a game's record without opening the game, which may be one that cannot be opened.
func (s Sitting) amend(ctx context.Context, change func(*Record) error) error {
	return s.hall.at(s.game, func(t *table) error {
		if err := t.readRecord(ctx); err != nil {
			return err
		}
		if t.company.seatFor(Owner).ID != s.seat {
			return ErrForbidden
		}
		d := t.draft(t.company)
		if err := change(&d.Record); err != nil {
			return err
		}
		d.company.Unkept = d.company.Unkept && d.Record.Deleted
		defer t.notify("")
		return t.save(ctx, d, nil)
	})
}

// asGM is [Sitting.at] for what only a GM with the secrets showing may have.
func (s Sitting) asGM(ctx context.Context, f func(*table, seat) error) error {
	return s.at(ctx, func(t *table, sitter seat) error {
		if !t.seesSecrets(sitter) {
			return ErrForbidden
		}
		return f(t, sitter)
	})
}
