// Package views draws pages from scenes. It cannot reach a game's state.
package views

import (
	"context"
	"fmt"
	"hash/fnv"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"chamberlain/domain/command"
	"chamberlain/domain/scene"
)

// A Frame is what every page needs to know of its reader.
type Frame struct {
	Light bool   // the light theme
	Self  string // where the page can be had again; empty if it cannot
}

// Play is a seat's page, and what its forms need.
type Play struct {
	scene.Page
	Path    string // the seat's URL
	Nonce   string // makes this page's forms differ from every other's
	Notice  string
	Kept    string          // the IDs of [KeptHeader], with a space on each side of every one
	Plain   bool            // its forms lead to another page, and so do without htmx
	Origins func() []string // what links for other devices can start with, the likeliest first
	Private bool            // no other device can reach the server
}

// Home is the home page.
type Home struct {
	Notice    string
	Warning   string
	MayStart  bool
	Games     []Game
	Bin       []Game // deleted, and not yet gone for good
	Elsewhere *Elsewhere
	Deleted   *Game // just now
	Imported  *Game // just now, and not yet kept
	MayImport bool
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
	Own                          bool // the device is its owner
}

// The fields that every action's form adds to its command.
const (
	FormField  = "_once"
	TokenField = "_token"
)

// A press numbers the forms of one page as they are drawn.
type press struct {
	Play
	counts map[string]int
	total  int
}

type pressKey struct{}

// withForms draws a component whose actions post to a seat.
func withForms(play Play, body templ.Component) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		return body.Render(context.WithValue(ctx, pressKey{}, &press{Play: play, counts: map[string]int{}}), w)
	})
}

func playOf(ctx context.Context) *press { return ctx.Value(pressKey{}).(*press) }

// A form is an action, as one page draws it.
type form struct {
	ID, URL string
	Hidden  [][2]string
}

// formOf gives an action its URL, its one-use ID, and an element ID that stays the same from page to
// page, so that a swap keeps focus and half-typed text. region tells like actions apart.
func formOf(ctx context.Context, region string, a scene.Action) form {
	p := playOf(ctx)
	name := region + "-" + string(a.Verb)
	p.counts[name]++
	p.total++
	f := form{ID: name + "-" + strconv.Itoa(p.counts[name]), URL: p.Path + "/do/" + string(a.Verb)}
	for _, field := range slices.Sorted(maps.Keys(a.Args)) {
		f.Hidden = append(f.Hidden, [2]string{field, a.Args[field]})
	}
	if a.Verb != command.Look {
		f.Hidden = append(f.Hidden, [2]string{FormField, p.Nonce + "." + strconv.Itoa(p.total)}, [2]string{TokenField, a.Token})
	}
	return f
}

// rowRegion ties the element IDs of a row's forms to what they act on. By its place alone, a form
// would pass its focus and its half-typed text to the next row when its own was taken away.
func rowRegion(region string, r scene.Row) string {
	if len(r.Actions) == 0 {
		return region
	}
	hash := fnv.New32a()
	fmt.Fprint(hash, r.Actions[0].Args)
	return region + "-" + strconv.FormatUint(uint64(hash.Sum32()), 36)
}

// chatRegion keeps a box that can whisper apart from one that cannot, which must not inherit its words.
func chatRegion(chat scene.Action) string {
	if slices.ContainsFunc(chat.Fields, func(f scene.Field) bool { return f.Kind == scene.SelectField }) {
		return "addressed"
	}
	return "chat"
}

// regionOf makes a panel's key fit for an element ID.
func regionOf(panel scene.Panel) string {
	return strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return '_'
	}, "p"+panel.Key)
}
