// Package secret is what only the GM is shown, as facts with no wording. The GM may know everything,
// so it holds chambers and tiles as they are.
package secret

import (
	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/scene"
)

// A Desk is what the GM has beside the party's scene. A part that does not apply now is nil.
type Desk struct {
	Lore
	Depth    int // where the party truly is
	Facing   scene.Facing
	Map      *Map
	Generate scene.Offer
	Idle     bool             // a GM who runs lone chambers has nothing left to run
	Offers   scene.Offers     // the GM's own moves, now
	Foreseen string           // the name of the one encounter that the forecast is of, where there are several
	Scathed  []scene.Creature // those in the fight in prospect who bear a wound or a status
	Foes     []string         // the kinds, by ID, that the party is fighting or has come upon in passing
	Ordered  []creature.ID    // the enemies whose intents are the GM's
	Tuning   scene.Offers     // of the fight in prospect
	Forecast string           // changes when the forecast would; empty if there is no fight to foresee

	Clocks   []Clock // with their offers only among the loose ends
	Stirring int     // changes that wait for the GM's word

	HiddenIntents bool // from the players

	Unscreen scene.Offer // of the handout that covers the shared screen, if one does

	Rolled *Rolled
	Recaps Recaps // of the evenings that the scene tells of

	// What the GM is reading.
	Chamber   *Chamber
	Level     *Level
	Team      encounter.Band // that waits on the road
	Prospect  *scene.Chamber // a lone chamber that the party could enter, as it would find it
	Elsewhere bool           // it is not where the party is
	Ahead     bool           // it is further on in a level's key, and nothing needs the GM meanwhile
	Others    []Heading      // the other lone chambers, newest first
	Way       *Way           // by which the party could be led to it

	// The menu that is open.
	Sheet     *Sheet
	Ruling    *Ruling
	Orders    *Orders
	Levels    *Levels
	Tile      *Tile
	Editor    scene.Offers // of the chamber
	Homebrew  []Shelf
	Form      *Form
	Story     *Story
	LooseEnds *LooseEnds

	Handouts []Handout // all of them under the story, and else those of the chamber

	Neighbours *Neighbours
}

// Recaps are the GM's own halves of them, by evening.
type Recaps map[int]string

// Lore is what it takes to make sense of a chamber or a tile.
type Lore struct {
	Tables  *content.Pack        `json:"-"`
	Written *adventure.Adventure `json:"-"`
	Thief   *creature.Creature
}

// Book returns the adventure with its tables.
func (l Lore) Book() adventure.Book { return adventure.Book{Adventure: l.Written, Tables: l.Tables} }

// A Map is a whole level or chamber.
type Map struct {
	scene.Map
	Unseen      []bool // by the party, cell by cell
	SecretDoors []scene.Door
	Hidden      []scene.Mark
}

// A Chamber is one with its key.
type Chamber struct {
	*encounter.Chamber
	Number int // on its level; 0 if it is lone
	Theirs int // the players' number for it, which goes by the order found
	Clues  []Clue
	Offers scene.Offers
}

// A Heading is a chamber in a list.
type Heading struct {
	ID, Name, Type string
	Depth          int
	Entered        bool
}

// A Level is one as the GM's notes tell of it.
type Level struct {
	Depth    int
	Warnings []string
	Astray   bool   // the party is lost on it
	Near     []Spot // the party
	Chambers []Heading
}

// A Spot is a tile and what it holds.
type Spot struct {
	dungeon.Spot
	Tile     scene.Glimpse
	EastWest bool           // the way through its door
	Landing  *dungeon.Point // of its teleporter, if that level has been opened
	Reveal   scene.Offer    // of its secret door, in play
}

// A Sheet is what the GM can do to a creature.
type Sheet struct {
	Enemy  bool
	Stats  string // a foe's stat line
	Vessel *scene.Vessel
	Offers scene.Offers
}

// Levels is the whole dungeon, and what can be done to the level that is being read.
type Levels struct {
	Names  map[int]string // of those that have been opened, by depth
	Offers scene.Offers
}

// A Tile is one that is being edited.
type Tile struct {
	Spot
	Kind    string // its name
	Chamber *Heading
	Offers  scene.Offers

	NoTrap, NoGuard, NoCache scene.Offer // to remove what it holds
}

// A Shelf is one of the tables that homebrew can hold.
type Shelf struct {
	Table string
	Own   []Row
	All   []scene.Option
}

// A Row is one of the game's own. In a long list, its offer is only to look into removing it.
type Row struct {
	content.Entry
	Stats  string // a foe's stat line
	Remove scene.Offer
}

// A Form is a row of homebrew being written. Its offer's subject is the row's name.
type Form struct {
	Table string
	Save  scene.Offer
}

// In place of a row's ID, NewSort and a kind of item open the form of a new one, and NewBoss that of a boss.
const (
	NewSort = "+"
	NewBoss = NewSort + "boss"
)

// A Key is a level to print.
type Key struct {
	Lore
	Map      *Map
	Chambers []*encounter.Chamber
	Spots    []Spot
}

// A Preview is what a file holds, before it is imported: rows, or a map.
type Preview struct {
	Kind     string
	Warnings []string
	Import   scene.Offer

	Rows, Tables *content.Pack // the second is the game's with the first laid over them
	Choices      []TableChoice // if a file has more than one table to choose from

	Survey   *dungeon.Survey
	Map      *Map
	Occupied int // the depth that the party is at
}

// A Loss is what replacing a level would lose. It is the figure of each option of a map's import.
type Loss = int

// The losses, least first.
const (
	Unopened Loss = iota
	Opened
	Mapped
	Occupied
)
