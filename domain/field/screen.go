package field

// A Showing is what fills the shared screen.
type Showing string

// The showings.
const (
	ShowUsual Showing = "usual" // a little of everything
	ShowMap   Showing = "map"
	ShowView  Showing = "view" // what lies before the party's eyes
	ShowFight Showing = "fight"

	// ShowHandout is not chosen by itself, but comes of putting one there.
	ShowHandout Showing = "handout"
	// ShowRecap takes the usual showing's place between evenings.
	ShowRecap Showing = "recap"
)

// OnScreen is the owner's choice for the shared screen.
var OnScreen = word("showing", ShowUsual, ShowMap, ShowView, ShowFight)
