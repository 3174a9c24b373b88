package scene

import "fmt"

// Time is when it is, and what is running out.
type Time struct {
	Day, Turn int
	Quarter   int     // of the day, from 0
	Lights    *Lights // nil in a game that does not count them
	Clocks    []Clock // the open ones that have started
}

// Lights are what the party has to see by.
type Lights struct {
	Torches, Oil int
	Needed       bool // the party is underground, with no magic to see by
	Lantern      bool // the one that is lit is no torch
	Turns        int  // that it will last
	Gloom        bool
}

// A Clock is something that is coming.
type Clock struct {
	Name          string
	Filled, Steps int
	Site          Site
}

// A Spot is a tile of some level. The zero Spot is nowhere.
type Spot struct {
	Depth int `json:"depth"`
	X     int `json:"x"`
	Y     int `json:"y"`
}

// String is the spot as a form sends it.
func (s Spot) String() string {
	if s.Depth == 0 {
		return ""
	}
	return fmt.Sprintf("%d,%d,%d", s.Depth, s.X, s.Y)
}

// SpotFrom reads what [Spot.String] wrote.
func SpotFrom(text string) (s Spot, ok bool) {
	if _, err := fmt.Sscanf(text, "%d,%d,%d", &s.Depth, &s.X, &s.Y); err != nil || s.String() != text {
		return Spot{}, false
	}
	return s, true
}

// A Site is the place that a loose end belongs to. It may have a name and be on no map, or the other way about.
type Site struct {
	Spot
	Name string
	Open Offer // a look at it
}

// LooseEnds are what the party has been told and has yet to finish with.
type LooseEnds struct {
	Errands  []Errand
	Secrets  []Thread
	Clues    []Thread
	Leads    []Thread // places that it has heard of, and not entered
	News     []Thread // of changes in the dungeon
	People   []Person
	Factions []Faction

	Map   *Map // of the place that has been asked about
	Asked Spot
}

// A Thread is something that the party was told, and where.
type Thread struct {
	Name, Text string
	Site       Site
}

// An Errand is one that the party has undertaken.
type Errand struct {
	Thread
	Reward     int
	Done, Paid bool
	Lapsed     bool // its giver has fallen
}

// A Person is one whom the party has met. The thread's text is what sort of creature they are.
type Person struct {
	Thread
	Fallen, Rescued bool
}

// A Faction is one that the party knows of. The thread's text is what it wants, if it has said.
type Faction struct {
	Thread
	Standing int // as the party last heard
}

// A Recap tells of an evening, as every player may read it.
type Recap struct {
	Evening int
	Text    string
}

// Evenings are the one being played and the one before it.
type Evenings struct {
	Now, Last  *Recap // of the one, as it would be if it ended; nil if there is none
	Ended      int    // how many have
	End        Offer
	Edit, Save Offer // a look, and the form that it opens
}

// LastTime is the recap that greets a seat until play begins or, for a player who comes late, until it is put away.
type LastTime struct {
	Recap
	PutAway Offer
}
