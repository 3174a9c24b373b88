package table

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"chamberlain/domain/content"
	"chamberlain/domain/exchange"
	"chamberlain/domain/game"
	"chamberlain/domain/show"
)

// A Hall holds the tables of all the games in one store.
type Hall struct {
	store   Store
	content *content.Pack

	mu     sync.Mutex
	tables map[string]*table
	// forecasting lets each game run one forecast at a time, since a forecast uses several cores.
	forecasting map[string]chan struct{}

	darkroom sync.Mutex // one picture is read at a time, since a large one takes hundreds of megabytes
}

// NewHall returns a hall that plays from a pack of tables.
func NewHall(store Store, pack *content.Pack) *Hall {
	return &Hall{store: store, content: pack, tables: map[string]*table{}, forecasting: map[string]chan struct{}{}}
}

// A Setup is what is chosen for a new game.
type Setup struct {
	Solo     bool
	Ironman  bool
	OwnParty bool    // the player makes the heroes
	Seed     *uint64 // nil for a game that nobody can foresee
	Press    string  // names the press that asked for the game, if it may arrive twice

	delve *game.Delve
}

// seeds returns that of the dungeon and that of the dice.
func (s Setup) seeds() (seed, playSeed uint64) {
	if s.Seed != nil {
		return *s.Seed, *s.Seed
	}
	return randomSeed(), randomSeed()
}

// Start makes a game of the built-in adventure, grants its owner's seat to a device, and returns that seat.
func (h *Hall) Start(ctx context.Context, device Device, setup Setup) (owner string, err error) {
	return h.start(ctx, device, setup, exchange.Bundle{})
}

func (h *Hall) start(ctx context.Context, device Device, setup Setup, of exchange.Bundle) (string, error) {
	seed, playSeed := setup.seeds()
	return h.once(ctx, device, setup.Press, of.Images, game.New(h.content, game.Setup{
		Seed: seed, PlaySeed: playSeed, OwnParty: setup.OwnParty, Adventure: of.Adventure, Delve: setup.delve,
		Rules: game.Rules{AutoGM: setup.Solo, Ironman: setup.Solo && setup.Ironman, Torches: true},
	}))
}

// once saves the first step of a game or an adventure, and returns its owner's seat. The same press from the
// same device gets the same seat again.
func (h *Hall) once(
	ctx context.Context, device Device, press string, pictures map[string][]byte, first game.Result,
) (owner string, err error) {
	id := newID()
	if press != "" { // which the forms of one page may share
		s := first.State
		id = idFrom(fmt.Sprint(device.ID, " ", press, " ", s.Library, s.Rules.AutoGM, s.Delve))
	}
	err = h.at(id, func(*table) error {
		record, err := h.store.Record(ctx, id)
		if errors.Is(err, ErrNotFound) {
			owner, err = h.begin(ctx, device, Change{Record: Record{ID: id}, Pictures: pictures}, first)
		} else if err == nil {
			var c company
			err = json.Unmarshal(record.Company, &c)
			owner = c.seatFor(Owner).ID
		}
		return err
	})
	return owner, err
}

func (h *Hall) begin(ctx context.Context, device Device, change Change, first game.Result) (string, error) {
	step, _, err := (&position{number: -1}).next(first, body{})
	if err != nil {
		return "", err
	}
	change.Steps, change.Record.Title, change.Record.Summary = []Step{step}, first.Label, show.Summary(first.State)
	return h.found(ctx, device, change, company{Library: first.State.Library}.with(seat{ID: newID(), Role: Owner}))
}

// found saves a new game with fresh links, and returns its owner's seat. An adventure has no other.
func (h *Hall) found(ctx context.Context, device Device, change Change, c company) (_ string, err error) {
	id := change.Record.ID
	if change.Record.Played, change.Links = time.Now(), []Link{NewLink(id, Owner)}; !c.Library {
		c = c.with(seat{ID: newID(), Role: Screen})
		change.Links = append(change.Links, NewLink(id, Player), NewLink(id, Screen))
	}
	if change.Record.Company, err = json.Marshal(c); err != nil {
		return "", err
	}
	change.Grant = &Grant{Seat: c.seatFor(Owner).ID, Role: Owner, Device: device.ID}
	if err := h.store.Save(ctx, change); err != nil {
		return "", &SaveError{err}
	}
	return change.Grant.Seat, nil
}

// NewLink returns a link of 130 random bits.
func NewLink(game string, role Role) Link { return Link{Secret: rand.Text(), Game: game, Role: role} }

// Games lists the seats that a device holds, those in the game last played first.
func (h *Hall) Games(ctx context.Context, device Device) ([]Listing, error) {
	listings, err := h.store.List(ctx, device)
	return except(listings, Listing.vacated), err
}

// at runs f with a game's table to itself. The table may not be loaded.
func (h *Hall) at(id string, f func(*table) error) error {
	t := h.take(id)
	defer h.release(t)
	t.mu.Lock()
	defer t.mu.Unlock()
	return f(t)
}

func (h *Hall) take(id string) *table {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.tables[id] == nil {
		h.tables[id] = &table{store: h.store, content: h.content, id: id}
		h.forecasting[id] = make(chan struct{}, 1)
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

// Tidy lets go of the games that nobody has touched or watched for a while, and returns how many
// are left in memory. They reopen from the store.
func (h *Hall) Tidy(idle time.Duration) int {
	h.mu.Lock()
	defer h.mu.Unlock()
	for id, t := range h.tables {
		if t.users == 0 && time.Since(t.used) >= idle {
			delete(h.tables, id)
			delete(h.forecasting, id)
		}
	}
	return len(h.tables)
}

func newID() string { return strings.ToLower(rand.Text()[:16]) }

// idFrom returns an ID that is as hard to guess as its source.
func idFrom(source string) string {
	sum := sha256.Sum256([]byte(source))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:10]))
}

func randomSeed() uint64 {
	var raw [8]byte
	rand.Read(raw[:]) // never fails
	return binary.LittleEndian.Uint64(raw[:])
}
