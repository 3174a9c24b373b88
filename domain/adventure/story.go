package adventure

import (
	"cmp"
	_ "embed" // for the built-in story
	"encoding/json"
	"slices"
	"strings"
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
	Plot string `json:"plot,omitempty"`        // of the lore, for as long as the goal is that plot's
	Made int    `json:"made,omitempty"`        // IDs given out
}

// Won heads the ending.
func (s *Story) Won() string { return cmp.Or(s.Triumph, "The adventure is won") }

// A Goal is what wins an adventure. The zero Goal leaves that to the GM.
type Goal struct {
	Aim  Aim    `json:"aim,omitempty"`
	Of   string `json:"of,omitempty"`   // the ID of a person, an item or a secret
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
	Lay           Aim = "lay"   // carry a thing into the last Boss Chamber, and hold that
	Work          Aim = "work"  // a lever
	Learn         Aim = "learn" // a secret
)

// Aims lists the aims.
var Aims = []Aim{WhenTheGMSays, Defeat, Take, BringOut, Lay, Work, Learn}

// Kind is what the aim is at.
func (a Aim) Kind() Kind {
	return map[Aim]Kind{
		Defeat: PersonKind, Take: ItemKind, BringOut: PersonKind, Lay: ItemKind, Work: ItemKind, Learn: SecretKind,
	}[a]
}

// Suits reports whether an item is one that the aim, which is at an item, could well be at.
func (a Aim) Suits(item *content.Item) bool {
	return (a == Work) == (item.Kind == content.Lever) && (a != Lay || item.Storied())
}

// A Person is someone with a name. A chamber's occupant may be one.
type Person struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Want    string `json:"want,omitempty"`
	Notes   Notes  `json:"notes,omitempty"`
	Faction string `json:"faction,omitempty"`

	Says   Notes  `json:"says,omitempty"`  // read aloud if they are asked about the place
	Sells  string `json:"sells,omitempty"` // an item that their stall has besides
	Errand Errand `json:"errand,omitzero"`
	Rolled bool   `json:"rolled,omitempty"` // the dice made them, and may unmake them
}

// An Errand is what someone will pay for. The zero Errand is none.
type Errand struct {
	On     Occasion `json:"on"` // taking a thing, which is then handed over, or the fall of somebody
	Of     string   `json:"of"`
	Ask    Notes    `json:"ask"`              // read aloud
	Thanks Notes    `json:"thanks,omitempty"` // likewise
	Reward int      `json:"reward,omitempty"` // gold
}

// Called returns the person who has a name, or nil.
func (a *Adventure) Called(name string) *Person {
	for _, p := range a.People {
		if strings.EqualFold(p.Name, name) {
			return p
		}
	}
	return nil
}

// PeopleOn lists those of a level, in the order of its chambers.
func (a *Adventure) PeopleOn(depth int) (people []*Person) {
	for _, c := range a.ChambersOn(depth) {
		for i := range c.Meetings {
			if p := a.People[c.Meetings[i].Band.Person().ID]; p != nil {
				people = append(people, p)
			}
		}
	}
	return people
}

// ErrandsOn lists the people of a level who have an errand to give.
func (a *Adventure) ErrandsOn(depth int) []*Person {
	return slices.DeleteFunc(a.PeopleOn(depth), func(p *Person) bool { return p.Errand.Of == "" })
}

// Chores lists the occasions that can finish an errand.
var Chores = []Occasion{Taking, Falling}

// A Faction is people who want the same thing. Its members are those who name it.
type Faction struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Wants    Notes  `json:"wants,omitempty"`
	Leader   string `json:"leader,omitempty"`
	Standing int    `json:"standing,omitempty"` // of a party that it has not met
	Rival    string `json:"rival,omitempty"`    // the faction whose loss is its gain
	Side     string `json:"side,omitempty"`     // the part that it plays in a generated story, whose newcomers join it
	Reworded bool   `json:"reworded,omitempty"` // an author has changed the wants that the dice gave it
}

// Open reports whether the faction's members will say what it wants. Only the dice's own words are sure to hold
// no secret, and then not the adversary's.
func (f *Faction) Open() bool {
	return f.Side != "" && f.Side != MastersSide && f.Wants != "" && !f.Reworded
}

// MastersSide is the side of those who serve a generated story's adversary.
const MastersSide = "masters"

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

	Told   Notes  `json:"told,omitempty"`   // read aloud when the party has worked it out
	Mark   string `json:"mark,omitempty"`   // which is then set
	Rolled bool   `json:"rolled,omitempty"` // the dice made it, and may unmake it
}

// CluesNeeded is how many of a secret's clues give it away, if it has so many.
const CluesNeeded = 2

// A Clue to a secret lies in a chamber.
type Clue struct {
	ID      string `json:"id"`
	Secret  string `json:"secret"`
	Chamber string `json:"chamber"`
	Text    Notes  `json:"text"`             // read aloud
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

// SecretsOn lists those that have a clue on a level.
func (a *Adventure) SecretsOn(depth int) []*Secret {
	clued := map[string]bool{}
	for _, clue := range a.Clues {
		if c := a.Chambers[clue.Chamber]; c != nil && c.Depth == depth {
			clued[clue.Secret] = true
		}
	}
	return a.Secrets.Where(func(s *Secret) bool { return clued[s.ID] })
}

// A Trigger runs its effects once, as soon as its occasion has come.
type Trigger struct {
	ID      string           `json:"id"`
	On      Occasion         `json:"on"`
	Of      string           `json:"of"`           // the ID of a chamber, a person or an item; or a mark
	If      string           `json:"if,omitempty"` // a mark that it waits for as well
	Effects []content.Effect `json:"effects"`
}

// Awaits reports whether the trigger waits for a mark.
func (t *Trigger) Awaits(mark string) bool {
	return mark != "" && (content.SameMark(t.If, mark) || t.On == Marking && content.SameMark(t.Of, mark))
}

// An Occasion is what sets a trigger off.
type Occasion string

// The occasions.
const (
	Entering Occasion = "enter"
	Meeting  Occasion = "meet"
	Falling  Occasion = "fall"
	Taking   Occasion = "take"
	Marking  Occasion = "mark"
)

// Occasions lists the occasions.
var Occasions = []Occasion{Entering, Meeting, Falling, Taking, Marking}

// Kind is what the occasion is of. A mark is no kind of thing, but only its name.
func (o Occasion) Kind() Kind {
	return map[Occasion]Kind{Entering: ChamberKind, Meeting: PersonKind, Falling: PersonKind, Taking: ItemKind}[o]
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
