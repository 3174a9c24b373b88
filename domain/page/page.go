// Package page is all that one seat is shown, as facts with no wording: its scene, the GM's desk, and
// what belongs to the table and not to the game.
package page

import (
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

// Play is a seat's play screen. A part that the seat may not have, or that does not apply now, is nil.
type Play struct {
	Title    string
	Display  bool // a shared screen
	Focus    scene.Focus
	Scene    scene.Scene
	Desk     *secret.Desk // nil too while the GM's page faces the players
	Host     *Host
	Journal  []Line // newest first
	Keypad   *Keypad
	Showing  field.Showing  // what fills a shared screen now
	Screened *scene.Handout // if that is one

	// Workshop takes the place of the scene and the desk. The journal is then what the latest edit had to say.
	Workshop *secret.Workshop

	Undo, Redo scene.Offer // each about a step, if the seat may know its name
	Chat       scene.Offer
	Pins       []Pin
	Pinning    scene.Offer // of a new one, while the loose ends are open

	// The table's menu that is open.
	Oracle  scene.Offers
	Tray    *Tray
	Casting *Casting
}

// Host is what only the game's owner has.
type Host struct {
	Step         int // its gaps would betray the GM's secret steps
	Players      int
	Knock        scene.Offers // the answers to someone who asks for their old seat
	Turned       bool         // the page faces the players, and has none of the rest
	Join, Screen string       // the secrets of the links
	Seating      *Seating
}

// Seating is who sits at the table.
type Seating struct {
	Own                              string // the secret of the owner's link
	RenewJoin, RenewScreen, RenewOwn scene.Offer
	ScreenOn                         bool
	ScreenChoices                    []ScreenChoice
	Players                          []Player
	Removed                          scene.Offers // to put each back
	Cast                             scene.Offers // to assign each hero
	Settings                         scene.Offer
}

// A ScreenChoice is one thing that the owner can put on the shared screen.
type ScreenChoice struct {
	Offer   scene.Offer
	Showing field.Showing
	Chosen  bool
}

// A Player is one who is seated.
type Player struct {
	Name      string
	Connected bool
	Heroes    []string
	Remove    scene.Offer
}

// Casting is a player's choice of a hero.
type Casting struct {
	Name           string
	Ask            scene.Offer // for the seat that already had the player's name
	Asked, Refused bool
	Heroes         []scene.Listed // all of them, so that no row moves as the others choose
	Making         *scene.Making
}

// A Keypad is a command that is waiting for real dice.
type Keypad struct {
	Roller string
	Own    bool     // the die is this seat's to roll
	Told   []string // what has come of the dice so far
	Die    *Die     // only one who may roll learns what for: a GM's roll could name a secret
	SoFar  []Die
	Enter  scene.Offer
	Offers scene.Offers
}

// A Die is one that a seat is asked for.
type Die struct {
	Sides int    `json:"sides"`
	What  string `json:"what"` // "Pell attacks"
	Needs int    `json:"needs,omitempty"`
	Over  bool   `json:"over,omitempty"`
	Face  int    `json:"face,omitempty"`
}

// A Tray is the dice that are no part of the game.
type Tray struct {
	Roll, Table  scene.Offer
	Quick, Saved scene.Offers
	Last         *Formula
	RealDice     scene.Offer
}

// A Formula is the one last rolled.
type Formula struct {
	Text, Meaning string
	Chart         *Chart // nil if it has too many outcomes
	Least, Most   int
	Mean          float64
	Unbounded     bool
	Saved         bool
	Keep          scene.Offer // saves or forgets it
}

// A Line is an entry in the journal.
type Line struct {
	event.Event
	ID      string
	Fresh   bool // it came with the latest action
	Evening int  // that it belongs to; only the whole journal says
}

// A Pin is a note that stays in sight.
type Pin struct {
	ID, Text    string
	By          string // a player's name
	Secret      bool
	Mark        int // on a map, from 0 among the open notes or the secret ones
	Site        scene.Site
	Edit, Unpin scene.Offer
}

// A Journal is one page of a game's whole journal.
type Journal struct {
	Title   string
	Library bool
	Query   string
	Evening int // the only one that is wanted, or 0
	Page    int
	More    bool   // there is an earlier page
	Lines   []Line // newest first
	Recaps  []scene.Recap

	// The rest is for the owner.
	Halves    secret.Recaps // nil while the page faces the players
	Rewinds   []scene.Offer // one for each line, which is not made unless the line is of play
	Sidelines []Sideline
}

// A Sideline is some steps that were taken back, and can be brought back.
type Sideline struct {
	Steps       int
	Ago         int      // how many steps have been taken in their place
	First, Last string   // their labels
	Prepared    []string // the labels of the preparation among them
	BringBack   scene.Offer
}

// Recaps are a game's, as every player may read them.
type Recaps struct {
	Title string
	Ended []scene.Recap
	SoFar string // of the evening that is being played, if one is
}

// Files is what a seat can take out of a game.
type Files struct {
	Title    string
	GM, Solo bool
	Library  bool
	Homebrew bool
	Keys     []int // depths that have a GM's map
	Handouts []int // depths that have a players' map
}

// A Print is a level to print or save: as the party knows it, or with its key.
type Print struct {
	Handout *scene.Map
	Key     *secret.Key
}
