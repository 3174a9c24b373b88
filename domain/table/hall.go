package table

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"strings"
	"sync"
	"time"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
)

// A Hall holds the tables of all the games in one store.
type Hall struct {
	store   Store
	content *content.Pack

	mu     sync.Mutex
	tables map[string]*table
}

// NewHall returns a hall that plays from a pack of tables.
func NewHall(store Store, pack *content.Pack) *Hall {
	return &Hall{store: store, content: pack, tables: map[string]*table{}}
}

// A Setup is what is chosen for a new game.
type Setup struct {
	Solo     bool
	Ironman  bool
	OwnParty bool    // the player makes the heroes
	Seed     *uint64 // nil for a game that nobody can foresee
}

// Start makes a game, grants its owner's seat to a device, and returns that seat.
func (h *Hall) Start(ctx context.Context, device Device, setup Setup) (string, error) {
	seed, playSeed := randomSeed(), randomSeed()
	if setup.Seed != nil {
		seed, playSeed = *setup.Seed, *setup.Seed
	}
	first := game.New(h.content, game.Setup{
		Seed: seed, PlaySeed: playSeed, OwnParty: setup.OwnParty,
		Rules: game.Rules{AutoGM: setup.Solo, Ironman: setup.Solo && setup.Ironman},
	})
	step, _, err := (&position{number: -1}).next(first, command.Command{}, nil)
	if err != nil {
		return "", err
	}
	owner := Seat{ID: newID(), Role: Owner}
	record := Record{ID: newID(), Title: first.Label, Summary: show.Summary(first.State), Played: time.Now()}
	return owner.ID, h.store.Create(ctx, Change{Record: record, Step: &step, Seat: &owner}, device.ID)
}

// Games lists the games that a device may open, the last played first.
func (h *Hall) Games(ctx context.Context, device Device) ([]Listing, error) {
	return h.store.List(ctx, device)
}

// Reference searches the tables that games are played from.
func (h *Hall) Reference(query string) []scene.Section { return show.Reference(h.content, query) }

// A Sitting is a device in a seat that it was granted.
type Sitting struct {
	hall *Hall
	game string
	seat string
}

// Sit checks that a device holds a seat. Every way into a game starts here.
func (h *Hall) Sit(ctx context.Context, device Device, seat string) (Sitting, error) {
	id, err := h.store.GameOf(ctx, device, seat)
	return Sitting{hall: h, game: id, seat: seat}, err
}

// at runs f with the game's table to itself, loading the game if it is not in memory.
func (s Sitting) at(ctx context.Context, f func(*table) error) error {
	t := s.hall.take(s.game)
	defer s.hall.release(t)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.position == nil {
		if err := t.load(ctx); err != nil {
			return err
		}
	}
	return f(t)
}

func (h *Hall) take(id string) *table {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.tables[id] == nil {
		h.tables[id] = &table{store: h.store, content: h.content, record: Record{ID: id}}
	}
	h.tables[id].users++
	return h.tables[id]
}

func (h *Hall) release(t *table) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t.users--
	t.used = time.Now()
}

// Tidy lets go of the games that nobody has touched for a while. They reopen from the store.
func (h *Hall) Tidy(idle time.Duration) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for id, t := range h.tables {
		if t.users == 0 && time.Since(t.used) >= idle {
			delete(h.tables, id)
		}
	}
}

func newID() string { return strings.ToLower(rand.Text()[:16]) }

func randomSeed() uint64 {
	var raw [8]byte
	rand.Read(raw[:]) // never fails
	return binary.LittleEndian.Uint64(raw[:])
}
