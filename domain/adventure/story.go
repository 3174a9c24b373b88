package adventure

import (
	"cmp"
	_ "embed" // for the built-in story
	"encoding/json"
	"sync"

	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
)

// A Story is what an adventure is about, and how it ends.
type Story struct {
	Title   string       `json:"title"`
	Premise string       `json:"premise,omitempty"` // read aloud in town
	Site    dungeon.Site `json:"site"`
	Goal    Goal         `json:"goal,omitzero"`

	Triumph   string `json:"triumph,omitempty"`   // heads the ending
	Ending    string `json:"ending,omitempty"`    // read aloud when the goal is met
	Aftermath string `json:"aftermath,omitempty"` // read aloud in town from then on

	Seed uint64 `json:"seed,omitempty,string"` // that it was generated from
	Made int    `json:"made,omitempty"`        // IDs given out
}

// Won heads the ending.
func (s *Story) Won() string { return cmp.Or(s.Triumph, "The adventure is won") }

// A Goal is what wins an adventure. The zero Goal leaves that to the GM.
type Goal struct {
	Aim  Aim    `json:"aim,omitempty"`
	Of   string `json:"of,omitempty"`   // a person's ID, or an item's
	Text string `json:"text,omitempty"` // as a player with no GM is told it, if the author has said
}

// An Aim is a kind of goal.
type Aim string

// The aims.
const (
	WhenTheGMSays Aim = ""
	Defeat        Aim = "defeat"
	Take          Aim = "take"
	BringOut      Aim = "bring-out"
)

// Aims lists the aims.
var Aims = []Aim{WhenTheGMSays, Defeat, Take, BringOut}

// Kind is what the aim is at.
func (a Aim) Kind() Kind {
	return map[Aim]Kind{Defeat: PersonKind, Take: ItemKind, BringOut: PersonKind}[a]
}

// A Person is someone with a name. A chamber's occupant may be one.
type Person struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Want    string `json:"want,omitempty"`
	Notes   Notes  `json:"notes,omitempty"`
	Faction string `json:"faction,omitempty"`
}

// A Faction is people who want the same thing. Its members are those who name it.
type Faction struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Wants    string `json:"wants,omitempty"`
	Leader   string `json:"leader,omitempty"`
	Standing int    `json:"standing,omitempty"` // of a party that it has not met
}

// MaxStanding is the best standing with a faction, and less than none by as much is the worst.
const MaxStanding = 3

// Members lists a faction's people.
func (a *Adventure) Members(faction string) []*Person {
	return a.People.Where(func(p *Person) bool { return p.Faction == faction })
}

// A Secret is something true that a party can work out from its clues.
type Secret struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Text Notes  `json:"text,omitempty"`
}

// A Clue to a secret lies in a chamber.
type Clue struct {
	ID      string `json:"id"`
	Secret  string `json:"secret"`
	Chamber string `json:"chamber"`
	Text    string `json:"text"`             // read aloud
	Hidden  bool   `json:"hidden,omitempty"` // it takes a search, and is not seen on entering
}

// CluesIn lists the clues that lie in a chamber.
func (a *Adventure) CluesIn(chamber string) []*Clue {
	return a.Clues.Where(func(c *Clue) bool { return c.Chamber == chamber })
}

// CluesTo lists those that lead to a secret.
func (a *Adventure) CluesTo(secret string) []*Clue {
	return a.Clues.Where(func(c *Clue) bool { return c.Secret == secret })
}

// A Trigger runs its effects once, as soon as its occasion has come.
type Trigger struct {
	ID      string           `json:"id"`
	On      Occasion         `json:"on"`
	Of      string           `json:"of"`           // the ID of a chamber, a person or an item; or a mark
	If      string           `json:"if,omitempty"` // a mark that it waits for as well
	Effects []content.Effect `json:"effects"`
}

// An Occasion is what sets a trigger off.
type Occasion string

// The occasions.
const (
	Entering Occasion = "enter"
	Falling  Occasion = "fall"
	Taking   Occasion = "take"
	Marking  Occasion = "mark"
)

// Occasions lists the occasions.
var Occasions = []Occasion{Entering, Falling, Taking, Marking}

// Kind is what the occasion is of. A mark is no kind of thing, but only its name.
func (o Occasion) Kind() Kind {
	return map[Occasion]Kind{Entering: ChamberKind, Falling: PersonKind, Taking: ItemKind}[o]
}

// A Handout is for the players' own hands: a text, a picture or both.
type Handout struct {
	ID      string  `json:"id"`
	Name    string  `json:"name"`
	Text    string  `json:"text,omitempty"` // Markdown with no links, since their names might be secrets
	Picture Picture `json:"picture,omitzero"`
	Chamber string  `json:"chamber,omitempty"` // whose key reminds the GM of it
}

// A Picture stands for an image, which is stored once under its hash.
type Picture struct {
	Hash   string `json:"hash"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Bytes  int    `json:"bytes"`
}

//go:embed builtin.json
var builtin []byte

var builtinStory = sync.OnceValue(func() (story Story) {
	if err := json.Unmarshal(builtin, &story); err != nil {
		panic("the built-in adventure: " + err.Error())
	}
	return story
})

// Builtin returns the adventure that a game has unless it is given another. Its levels come from the game's seed.
func Builtin() *Adventure { return New(builtinStory()) }
