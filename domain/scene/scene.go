// Package scene is what the party knows and what a seat may do, as facts with no wording. It cannot
// import a chamber, a level or the GM's desk, so none of its types has a place for one.
package scene

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/field"
)

// A Scene is one seat's view of a game. A part that does not apply now is nil.
type Scene struct {
	Run   Run
	Story Story
	Seat  Seat
	Place Place
	Time  Time
	Party Party
	Map   *Map
	Sight *Sight

	Blows    Blows
	Ending   *Ending
	LastTime *LastTime
	Newcomer *Newcomer
	Meeting  *Meeting
	Puzzle   *Puzzle
	Road     *Road
	Town     *Town
	Fight    *Fight
	Offers   Offers // what else the party can do where it stands
	Steps    Offers // of walking and turning

	// Only the menu that is open is filled in, since each of its offers costs a rule's check.
	Menu      Menu
	Pack      *Pack
	Sheet     *Sheet
	Shop      *Shop
	Roster    *Roster // of the guild or the stable
	Making    *Making
	Settings  Offers
	Handouts  []Handout // the latest first
	LooseEnds *LooseEnds
	Evenings  *Evenings
	Bestiary  *Bestiary
}

// A Story is as much of the adventure's as the party has been told.
type Story struct {
	Premise  string
	Top      int // the depth of the first level
	Handouts int // that the seat has

	Triumph, Ending, Aftermath string // once it is won

	// The rest is for a party that has no GM to tell it.
	Bottom int
	Goal   Goal
}

// A Goal is what would win the adventure: in its author's words, or else as what one of the aims is at.
type Goal struct{ Text, Defeat, Take, BringOut, Lay, Work, Learn string }

// A Handout is one that the seat has.
type Handout struct {
	Name, Text    string
	Picture       string // its hash
	Width, Height int
}

// A Run is how the whole game stands.
type Run struct {
	Solo, Ironman, Founding, Won, Lost bool
	// Over says that the ending is to be told: the game is lost or won, and is not being played on elsewhere.
	Over                                 bool
	Deepest, Steps, Fights, Slain, Bound int
	Lesson                               content.Idea // that is being taught
}

// A Seat is whose scene it is.
type Seat struct {
	Guest   bool
	Steers  bool
	Steerer string // who to tell what the party should do
}

// A Place is where the party believes that it is.
type Place struct {
	Kind       PlaceKind
	Depth      int // on the road, that of the level that it left
	Chamber    *Chamber
	Threatened bool // something bars the way
	Searched   bool // its chamber is the last that the party searched

	// The rest is for the dungeon.
	Level       string   // its name
	Hall        string   // describes the corridor
	Signs       []string // of what lies a step away
	Astray      bool     // the party has lost its bearings
	Facing      Facing   // unless it has
	Underfoot   Glimpse
	AtLock      bool // it faces a locked door
	Omen        bool // it stands at a named boss's door
	KnowsStairs bool // down
	WayHome     Way  // only a solo game works this out
}

// A PlaceKind is one of the four sorts of place.
type PlaceKind int

// The kinds of place.
const (
	InTown PlaceKind = iota
	OnRoad
	InLoneChamber
	InDungeon
)

// A Way is what the party's map says of a journey.
type Way int

// The ways.
const (
	KnownWay Way = iota
	BarredWay
	NoWay
)

// A Chamber is what can be seen of one from inside.
type Chamber struct {
	Name, Text string
	Disguises  []string // what its hidden occupants pass for
	Cache      string   // where its treasure lies
	Memory     string   // the last thing that happened in it
}

// A Meeting is whoever the party must deal with next.
type Meeting struct {
	Name, Icon, Sight string
	Sort              string // of encounter, if its name is a person's
	Disposition       content.Disposition
	Band              string // who they are, if the sight does not say
	Passers           bool
	Open              bool // one of its checks could be given to the hero who spoke, and has not been
	Pounces           bool
	Fight, Leave      Offer
	DriveOff          Offer // if they are daunted
	Choices           []Choice
}

// A Choice is something to try with an occupant. Its subject is the author's name for it.
type Choice struct {
	Offer
	Check   content.Attribute
	Uses    string // the name of an item
	Promise string // the author's word on what comes of it
	Risky   bool
}

// A Puzzle is one that is still open.
type Puzzle struct {
	Kind, Prompt, Hint string
	Tries              int
	Answers            Offers // one for each answer that it lists, or one to fill in
	Ponder             Offer
}

// A Newcomer is a captive that is waiting for a name.
type Newcomer struct {
	Creature
	Field, Rename Offer
}

// A Town is what the town offers besides its menus and the ways out.
type Town struct {
	Inn, Rumour Offer
	Prayers     Offers
	Board       *Board
}

// A Board is what the party has chalked up in town: how far down it has been, and what it has yet to do.
type Board struct {
	Levels  []Stratum
	Errands []Errand
	Leads   []Thread
}

// A Stratum is a level that the party has been on.
type Stratum struct {
	Depth       int
	Name, Place string // the second is the ID of what it was built as
	Chambers    int    // that the party has found
}

// A Road is what one leg of the road holds.
type Road struct {
	Sighting Sighting
	Icon     string
	Team     string // a wild one; a summoner's is known only by its Size
	Size     int
	Purse    int
	Recruit  *Creature
	Offers   Offers
}

// A Sighting is who is on the road.
type Sighting int

// The sightings.
const (
	Nobody Sighting = iota
	Merchant
	Tavern
	WildVessel
	Monster
	Summoner
)

// A Fight is one that is on. It holds the offers of the menu that is open, for one actor against one target.
type Fight struct {
	Round          int
	Duel, Fatigued bool
	Boss           bool
	EnemysTurn     bool     // the party has acted, and there is no actor until the GM has sent the enemy
	Enemies        []Enemy  // those still fighting: any leader, the front row, the back
	Yielded        []string // the names of those who have
	Actor          Member
	Target         Enemy
	Prize          bool    // the target is a vessel that is ripe for a scroll
	Risk           float64 // that the likeliest blow kills a target that could be bound

	Threat  *Threat // the intent that most deserves an answer
	Threats int     // how many do

	Attacks     Offers // the likeliest first
	Rounds      Offers // for the whole party
	Casters     []string
	Run, Subdue Offer
	Throws      []Throw
	Guard       Offer
	Bolt        Offer          // the most harmful spell that is ready, so that it needs no menu
	Ready       []content.Feat // those that the seat's heroes could do now

	Spells Offers
	Feats  Offers

	Potions  Offers
	Swaps    []Listed
	FreeSwap bool
	Pass     Offer
	Parley   Offer
	Guarding Offer  // of anyone
	Shifts   Offers // from one row to the other
}

// A Threat is an enemy whose intent deserves an answer, and the answers that are open, the surest first.
type Threat struct {
	Enemy
	Deadly  bool // it could kill its mark
	Answers []Answer
}

// An Answer is an offer that meets a threat. One that may spoil it has the chance of that.
type Answer struct {
	Offer
	Way Remedy
}

// A Remedy is how an answer meets a threat.
type Remedy int

// The remedies.
const (
	Spoils  Remedy = iota // the enemy loses its turn
	Shields               // the harm is halved, or turned away
	Evades                // its mark is no longer there
	Presses               // the party strikes while it can
	Shuns                 // the party strikes another
)

// Blows are what the latest step of a fight has done.
type Blows struct {
	Moment int // tells them from the last that were just the same
	List   []Blow
}

// A Blow is what it did to one creature.
type Blow struct {
	ID          creature.ID
	Hit, Missed bool
	Damage      int           // if the seat may know
	Fate        creature.Fate // of an enemy that has left the fight
	Icon        string
}

// On returns the blow that a creature took, or the zero Blow.
func (b Blows) On(id creature.ID) (blow Blow) {
	if at := slices.IndexFunc(b.List, func(blow Blow) bool { return blow.ID == id }); at >= 0 {
		blow = b.List[at]
	}
	return blow
}

// A Throw is the offer of a scroll.
type Throw struct {
	Offer
	DC   int
	Sure bool
}

// Homeward returns the journey that leads nearest to town, if the party is in the dungeon and free to make one.
func (sc *Scene) Homeward() Offer {
	for _, o := range sc.Offers {
		if o.Verb == command.Journey && field.Floor.In(o.Args) < sc.Place.Depth {
			return o
		}
	}
	return Offer{}
}
