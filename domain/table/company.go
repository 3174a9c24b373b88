package table

import (
	"slices"
	"strings"

	"chamberlain/domain/creature"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
	"chamberlain/domain/scene"
)

// A company is who sits at a table, and how they like to play. It is saved, but lies outside undo.
// Its slices are replaced, never changed in place, so a copy is a draft that can be dropped.
type company struct {
	Seats     []seat        `json:"seats"`
	Steerer   string        `json:"steerer,omitempty"` // a player's seat, or everyone; the owner always may
	Vague     bool          `json:"vague,omitempty"`   // players see enemies' HP as words
	EnemyDice bool          `json:"enemy_dice,omitempty"`
	TableDice bool          `json:"table_dice,omitempty"`
	Pending   *pending      `json:"pending,omitempty"`
	Removed   []seat        `json:"removed,omitempty"` // players who can be put back, the latest first
	Unkept    bool          `json:"unkept,omitempty"`  // the game was imported to be looked over, and has not been kept
	Knocks    []knock       `json:"knocks,omitempty"`
	Library   bool          `json:"library,omitempty"` // as its state says, for a list that opens no state
	Result    *scene.Result `json:"result,omitempty"`  // likewise
	Forks     int           `json:"forks,omitempty"`   // how often a step's number has come to mean another step

	Showing field.Showing `json:"showing,omitempty"` // on the shared screen; empty for the usual
	Handout string        `json:"handout,omitempty"` // that was last put there
}

const everyone = "everyone"

type seat struct {
	ID      string        `json:"id"`
	Role    Role          `json:"role"`
	Name    string        `json:"name,omitempty"`
	Heroes  []creature.ID `json:"heroes,omitempty"`
	Focus   scene.Focus   `json:"focus,omitzero"`
	OwnDice bool          `json:"own_dice,omitempty"`
	Recent  []string      `json:"recent,omitempty"` // dice formulas, newest first
	Kept    []string      `json:"kept,omitempty"`
	Rolled  *rolled       `json:"rolled,omitempty"`
	// Namesake is the seat that already had the name that this player gave, and so may be their old one.
	Namesake string `json:"namesake,omitempty"`
}

func (c company) find(match func(seat) bool) (seat, bool) {
	if at := slices.IndexFunc(c.Seats, match); at >= 0 {
		return c.Seats[at], true
	}
	return seat{}, false
}

func (c company) seat(id string) (seat, bool) { return c.find(func(s seat) bool { return s.ID == id }) }

// seatFor returns the one seat of the owner or of the screen.
func (c company) seatFor(role Role) seat {
	s, _ := c.find(func(s seat) bool { return s.Role == role })
	return s
}

func (c company) playerOf(hero creature.ID) (seat, bool) {
	return c.find(func(s seat) bool { return slices.Contains(s.Heroes, hero) })
}

// player finds one by name.
func (c company) player(name string) (seat, error) {
	if s, ok := c.find(func(s seat) bool { return s.Role == Player && s.Name == strings.TrimSpace(name) }); ok {
		return s, nil
	}
	return seat{}, refuse.Unknown("player", name)
}

func (c company) players() []seat {
	return except(c.Seats, func(s seat) bool { return s.Role != Player })
}

// with returns the company with a seat changed, or added.
func (c company) with(s seat) company {
	c.Seats = slices.Clone(c.Seats)
	if at := slices.IndexFunc(c.Seats, func(old seat) bool { return old.ID == s.ID }); at >= 0 {
		c.Seats[at] = s
	} else {
		c.Seats = append(c.Seats, s)
	}
	return c
}

// without returns the company less a player, and whatever waited on them.
func (c company) without(gone seat) company {
	c.Seats = except(c.Seats, func(s seat) bool { return s.ID == gone.ID })
	c.Knocks = except(c.Knocks, func(k knock) bool { return k.For == gone.ID || k.From == gone.ID })
	c.Pending = c.Pending.without(gone, c.seatFor(Owner))
	if c.Steerer == gone.ID {
		c.Steerer = ""
	}
	return c
}

// upTo drops the claims to heroes whose making has been undone, before a step uses their IDs again.
func (c company) upTo(last creature.ID) company {
	c.Seats, c.Removed = slices.Clone(c.Seats), slices.Clone(c.Removed)
	for _, seats := range [][]seat{c.Seats, c.Removed} {
		for i := range seats {
			seats[i].Heroes = except(seats[i].Heroes, func(id creature.ID) bool { return id > last })
		}
	}
	return c
}

// assign gives a hero to a player's seat, or to the owner if there is no such player.
func (c company) assign(hero creature.ID, to string) company {
	c.Seats = slices.Clone(c.Seats)
	for i := range c.Seats {
		s := &c.Seats[i]
		s.Heroes = except(s.Heroes, func(id creature.ID) bool { return id == hero })
		if s.ID == to && s.Role == Player {
			s.Heroes = append(s.Heroes, hero)
		}
	}
	return c
}

// except returns a list less some of its items, and leaves alone the one that earlier companies share.
func except[T any](list []T, unwanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), unwanted)
}
