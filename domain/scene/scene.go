// Package scene is what a seat may see and do, as plain data. Pages are drawn from it alone.
package scene

import "chamberlain/domain/event"

// A Scene is what the party knows. It has no field for a secret: the GM's are in [Secrets].
type Scene struct {
	Status []string // "depth 3", "212 gold"
	Tools  []Action // always at hand
	Extras []Action // behind the menu button
	Stage  Stage
	Map    *Map
	Party  []Card
	Panel  *Panel // the open menu
}

// Secrets is what the GM sees besides.
type Secrets struct {
	Forecast string // changes when the forecast would; empty if there is no fight to foresee
	Prep     []Action
	Notes    Panel
	Glance   []Row   // the notes in a line each, for a card that has little room
	Unfold   *Action // gives the card more room, or takes it back
}

// A Page is all that one seat is shown.
type Page struct {
	Title   string
	Step    *int   // for the owner alone: its gaps would betray the GM's secret steps
	Display bool   // a shared screen
	Links   []Link // for the owner to hand out
	Knock   *Row   // someone who asks the owner for their old seat
	Chat    *Action
	Scene   Scene
	Secrets *Secrets // nil for players, and for a GM who has hidden them
	History []Action // undo and redo
	Journal []Line   // newest first
}

// A Link is a secret that grants a seat.
type Link struct {
	Kind   string // "join", "screen" or "gm"
	Secret string
	Folded bool // not to be left on show
}

// A Keypad asks for a real die, or says who is being asked.
type Keypad struct {
	Question string
	Advice   string
	Sides    int
	Own      bool     // the die is this seat's to roll
	Told     []string // what has come of the dice so far
	SoFar    []string
	Enter    *Action // nil for a seat that is only waiting
	Actions  []Action
}

// A Chart is a bar chart of the chances of consecutive numbers.
type Chart struct {
	Label       string
	Least, Most int
	Span        int // numbers to a bar
	Bars        []float64
}

// A Line is an entry in the journal.
type Line struct {
	event.Event
	ID    string
	Fresh bool // it came with the latest action
}

// A Journal is one page of a game's whole journal.
type Journal struct {
	Title string
	Query string
	Page  int
	More  bool   // there is an earlier page
	Lines []Line // newest first
}

// Files is what a seat can take out of a game.
type Files struct {
	Title    string
	GM, Solo bool
	Homebrew bool
	Keys     []int // depths that have a GM's map
	Handouts []int // depths that have a players' map
}

// A Sheet is a map to print, and its key.
type Sheet struct {
	Map    *Map
	Key    []Section
	Secret bool
}

// A Stage is what is happening now.
type Stage struct {
	Title   string
	Badge   string   // a disposition, or another word for the state of things
	Story   []string // to read aloud
	Goal    string   // what to do next, for a player with no GM
	Icon    string   // pictures the place where there is no map
	Sight   *Sight
	Pad     []Action // for walking
	Enemies []Card
	Boxes   []Box
	Keypad  *Keypad
	Last    []Line // the blows that ended a lost game, oldest first
	Over    bool   // the run has ended, and its player may want another
}

// A Box is a question, and the actions that answer it.
type Box struct {
	Title   string
	Icon    string
	Text    string
	ForGM   bool
	Actions []Action
}

// A Card is a creature at a glance.
type Card struct {
	Name       string
	Icon       string
	HP, MaxHP  int
	Health     string // a word in place of the numbers, which then only fill the bar roughly
	Player     string // who plays it, if anyone has claimed it
	Detail     string
	Conditions []string
	Selected   bool
	Spent      bool   // has acted this round
	Tap        Action // its Verb is empty on a shared screen
}

// A Panel is a menu or a sheet.
type Panel struct {
	Key      string // tells one panel from another, so that a page does not mix up their fields
	Title    string
	Icon     string
	Sections []Section
	Close    *Action
	Spread   Spread
	// Answers says that its actions are answered in the journal, which it may hide. Answer is the latest.
	Answers bool
	Answer  *Line
}

// A Spread is where a panel lies, if not in its usual place.
type Spread string

// The spreads.
const (
	OverMap   Spread = "over-map"
	BesideMap Spread = "beside-map"
)

// A Section is one part of a panel.
type Section struct {
	Heading string
	Text    string
	ForGM   bool
	Facts   []Fact
	Chart   *Chart
	Link    *Link
	Map     *Map
	Rows    []Row
	Actions []Action
}

// A Fact is a labelled figure.
type Fact struct {
	Label, Value string
}

// A Row is one thing in a list, and what can be done with it.
type Row struct {
	Icon    string
	Title   string
	Text    string
	Details []string
	Rolls   []event.Roll
	Actions []Action
}
