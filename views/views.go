// Package views words facts, and draws them as pages. It owns every label, key and menu, and cannot reach a
// game's state.
package views

import (
	"path"

	"chamberlain/domain/command"
	"chamberlain/domain/page"
	"chamberlain/domain/scene"
)

// A Frame is what every page needs to know of its reader.
type Frame struct {
	Light bool   // the light theme
	Self  string // where the page can be had again; empty if it cannot
}

// Play is a seat's page, and what its forms need.
type Play struct {
	page.Play
	Path    string // the seat's URL
	Nonce   string // makes this page's forms differ from every other's
	Notice  string
	Refused command.Command // that the notice is about, for a browser that has not kept what was typed
	Kept    string          // the IDs of [KeptHeader], with a space on each side of every one
	Plain   bool            // its forms lead to another page, and so do without htmx
	Origins func() []string // what links for other devices can start with, the likeliest first
	Private bool            // no other device can reach the server
}

// The paths that a seat's ID follows.
const (
	PlayPath     = "/play/"
	WorkshopPath = "/workshop/"
)

func (p *Play) playPath() string     { return PlayPath + path.Base(p.Path) }
func (p *Play) workshopPath() string { return WorkshopPath + path.Base(p.Path) }

// Home is the home page.
type Home struct {
	Notice     string
	Warning    string
	MayStart   bool
	Games      []Game
	BestRuns   []Game
	Today      string // the date of today's delve
	Adventures []Game
	Bin        []Game // deleted, and not yet gone for good
	Elsewhere  *Elsewhere
	Deleted    *Game // just now
	Imported   *Game // just now, and not yet kept
	MayImport  bool
}

// Elsewhere is what is known of games that the device may have had under another address.
type Elsewhere struct {
	Games int    // how many the server keeps that it does not hold; 0 if it may not know
	Try   string // another address of the same home page
}

// Join is the page that the join link leads to.
type Join struct {
	Title, Path, Notice string
	Players             []string
	Awaited             string // the player whose seat the device is waiting to be let into
}

// A Game is a game in the home page's list.
type Game struct {
	Seat, Title, Summary, Played string
	Own                          bool          // the device is its owner
	Result                       *scene.Result // of a solo run that has ended
}
