package views

import (
	"cmp"
	"context"
	"fmt"
	"hash/fnv"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"chamberlain/domain/advice"
	"chamberlain/domain/command"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
)

// The fields that every action's form adds to its command.
const (
	FormField  = "_once"
	TokenField = "_token"
)

// A canvas is one page being drawn. It numbers the forms as they come.
type canvas struct {
	*Play
	menu   templ.Component // the one that is open, if any
	gold   command.Command // of the stage
	gilded bool            // the gold button has been drawn
	region string
	counts map[string]int
	total  int
}

type canvasKey struct{}

func canvasOf(ctx context.Context) *canvas { return ctx.Value(canvasKey{}).(*canvas) }

// withForms draws its children with forms that post to a seat.
func withForms(play *Play) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		c := &canvas{Play: play, menu: openMenu(play), counts: map[string]int{}}
		if play.Workshop == nil && (play.Desk == nil || !play.Desk.Idle) {
			c.gold = advice.Next(&play.Scene).Command
		}
		return templ.GetChildren(ctx).Render(context.WithValue(templ.ClearChildren(ctx), canvasKey{}, c), w)
	})
}

// within draws its children in a region, which tells their forms from like ones elsewhere.
func within(region string) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		c := canvasOf(ctx)
		defer func(outer string) { c.region = outer }(c.region)
		c.region = region
		return templ.GetChildren(ctx).Render(templ.ClearChildren(ctx), w)
	})
}

// A form is an offer, as one page draws it.
type form struct {
	ID, URL string
	Hidden  [][2]string
}

// formOf gives an offer its URL, its one-use ID, and an element ID that stays the same from page to
// page, so that a swap keeps focus and half-typed text.
func (c *canvas) formOf(o *scene.Offer) form {
	name := c.region + "-" + string(o.Verb)
	c.counts[name]++
	c.total++
	f := form{ID: name + "-" + strconv.Itoa(c.counts[name]), URL: c.Path + "/do/" + string(o.Verb)}
	for _, name := range slices.Sorted(maps.Keys(o.Args)) {
		f.Hidden = append(f.Hidden, [2]string{name, o.Args[name]})
	}
	if o.Verb != command.Look {
		once := c.Nonce + "." + strconv.Itoa(c.total)
		f.Hidden = append(f.Hidden, [2]string{FormField, once}, [2]string{TokenField, o.Token})
	}
	return f
}

// refill returns what an input starts at: what was sent in it, if its form has just been refused.
func (c *canvas) refill(o *scene.Offer, in scene.Input) string {
	if c.Refused.Verb != o.Verb {
		return in.Text
	}
	for name, settled := range o.Args {
		if c.Refused.Args[name] != settled {
			return in.Text
		}
	}
	return c.Refused.Args[in.Key.Name]
}

// rowRegion ties the element IDs of a row's forms to what they act on. By its place alone, a form
// would pass its focus and its half-typed text to the next row when its own was taken away.
func (c *canvas) rowRegion(first button) string {
	hash := fnv.New32a()
	fmt.Fprint(hash, first.Args)
	return c.region + "-" + strconv.FormatUint(uint64(hash.Sum32()), 36)
}

// A button is an offer in words. One whose offer is not made draws nothing.
type button struct {
	scene.Offer
	Label, Hint, Picture, Key string
	Confirm                   string // why it asks before it acts, if it does
	Gold, Compact, Repeats    bool
	Drafted                   bool
	Twin                      command.Verb
	Toggles, Pressed, Hostile bool

	reworded []prompt
}

// as labels an offer.
func as(o scene.Offer, label string) button {
	return button{Offer: o, Label: label, Confirm: when(o.ForGood, "This cannot be undone.")}
}

func (b button) hinted(hint string) button       { b.Hint = hint; return b }
func (b button) priced() button                  { return b.hinted(gold(b.Price)) }
func (b button) keyed(key string) button         { b.Key = key; return b }
func (b button) pictured(icon string) button     { b.Picture = icon; return b }
func (b button) asIcon(icon string) button       { b.Picture, b.Compact = icon, true; return b }
func (b button) gold() button                    { b.Gold = true; return b }
func (b button) confirmed(warning string) button { b.Confirm = warning; return b }

// pressed is for a button that stays down while what it picks is chosen.
func (b button) pressed(down bool) button { b.Toggles, b.Pressed = true, down; return b }

// repeating is for what people mean to press again and again, as they do a step.
func (b button) repeating() button { b.Repeats = true; return b }

// drafted is for a form that people write in at length. What they have typed outlasts a look elsewhere.
func (b button) drafted() button { b.Drafted = true; return b }

// behind hides a button whose job is done by one of some verb, if any. It stays for its key, and for scripts.
func (b button) behind(twin command.Verb) button { b.Twin = twin; return b }

// asking labels one of the inputs otherwise than [prompts] does.
func (b button) asking(f field.Field, label string) button {
	return b.rewording(f, prompt{Label: label})
}

// listing does the same for its options.
func (b button) listing(f field.Field, option func(scene.Option) string) button {
	return b.rewording(f, prompt{option: option})
}

// prompted rewords several.
func (b button) prompted(prompts asked) button {
	for f, p := range prompts {
		b = b.rewording(f, p)
	}
	return b
}

func (b button) rewording(f field.Field, p prompt) button {
	p.of = f.Identity()
	b.reworded = append(slices.Clip(b.reworded), p)
	return b
}

// subtitle is what stands under the label: why it is not allowed, or else the hint.
func (b *button) subtitle() string { return cmp.Or(b.Why, b.Hint) }

// each words every item of a list.
func each[T any](list []T, word func(T) button) []button {
	buttons := make([]button, len(list))
	for i, item := range list {
		buttons[i] = word(item)
	}
	return buttons
}

func made(buttons []button) []button {
	return slices.DeleteFunc(buttons, func(b button) bool { return !b.Made() })
}

// choosing adds inputs to a look.
func choosing(look scene.Offer, inputs ...scene.Input) scene.Offer {
	look.Inputs = inputs
	return look
}
