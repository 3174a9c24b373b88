package secret

import (
	"strconv"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
)

// A Workshop is an adventure as its author works on it. A part that is not open is nil.
type Workshop struct {
	Lore
	Stamp   string // changes whenever the adventure does
	Library bool   // it is no game's
	Tab     field.Tab
	Depth   int // of the level that is drawn, or was last
	Gaps    []adventure.Gap

	Board *Board
	// Offers are those of the tab, and of whatever is open on it.
	Offers scene.Offers

	Open     adventure.Thing // it has no ID while it is new
	Chamber  *encounter.Chamber
	Row      KeyRow // of the chamber, or the clue to a secret
	Tile     *Tile
	Form     *Form
	Script   *Script
	Foreseen bool // the chamber holds a fight that has a forecast
}

// A Board is a level being drawn.
type Board struct {
	Map     *Map
	Tapped  *dungeon.Point
	Brushes scene.Offers // each from any tile to any other, or on any one
}

// TileItself is the line that a tap opens with, if it is not meant for the chamber around its tile.
const TileItself = "tile"

// A KeyRow names one line of a chamber's key.
type KeyRow struct {
	Of   encounter.Row
	Item string // among several of its kind: a place in their list, or a clue's ID
}

// The lines of a key besides the chamber's own rows, and the item that is one more.
const (
	ClueRow encounter.Row = "clue"
	RoomRow encounter.Row = "room"

	New = "new"
)

// Nth names one of a row's several lines.
func Nth(row encounter.Row, place int) KeyRow { return KeyRow{row, strconv.Itoa(place)} }

func (r KeyRow) String() string { return string(r.Of) + "/" + r.Item }

// A Script is some choices being written, or the effects of a trigger.
type Script struct {
	Choices []content.Choice
	Open    string // the ID of one, or [New]
	Save    scene.Offer
	Remove  scene.Offer
	// Branches are what comes of the open choice, and then of its failure.
	Branches []Branch
}

// A Branch is a list of effects.
type Branch struct {
	Failure bool
	Effects []Effect
	Add     scene.Offer // a look, which chooses what one more is to do
}

// An Effect is one in a branch. The last may be new.
type Effect struct {
	content.Effect
	Open         scene.Offer // a look, until it is open
	Save, Remove scene.Offer
}
