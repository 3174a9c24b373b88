package scene

import (
	"slices"
	"strings"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/field"
)

// An Offer is a command that a seat may send, or why it may not. The zero Offer is one that is not made.
type Offer struct {
	command.Command // the verb, and the fields that are already settled

	Inputs  []Input // the fields that the sender fills in
	Why     string  // its rule's refusal; empty if it is allowed
	Token   string  // changes when the moment that it belongs to has passed
	ForGood bool    // neither undo nor play can take it back

	// The rest is what there is to weigh, where it applies.
	Subject string // the name of what it is about
	Icon    string // the subject's
	By      string // the name of who would try it
	Price   int    // in gold, paid or fetched
	Left    int    // how many there are of what it spends
	Chance  int    // percent
	Kill    float64
	Harm    dice.Span
}

// Made reports whether there is an offer at all.
func (o Offer) Made() bool { return o.Verb != "" }

// Allowed reports whether the offer can be taken now.
func (o Offer) Allowed() bool { return o.Made() && o.Why == "" }

// IfAllowed withdraws an offer that cannot be taken, where it would only be clutter.
func (o Offer) IfAllowed() Offer {
	if !o.Allowed() {
		return Offer{}
	}
	return o
}

// About returns the offer with a subject.
func (o Offer) About(subject string) Offer { o.Subject = subject; return o }

// Costing returns the offer with a price.
func (o Offer) Costing(price int) Offer { o.Price = price; return o }

// Default returns the command that the offer sends if no input is touched.
func (o Offer) Default() command.Command {
	if len(o.Inputs) == 0 {
		return o.Command
	}
	values := make([]field.Value, len(o.Inputs))
	for i, input := range o.Inputs {
		values[i] = input.Value
	}
	return o.And(values...)
}

// Filled returns the offer with its inputs settled: as given, or else as they start.
func (o Offer) Filled(values ...field.Value) Offer {
	o.Command, o.Inputs = o.Default().And(values...), nil
	return o
}

// Offers are in the order in which they matter.
type Offers []Offer

// Of returns the first offer of a verb that has some values settled, or none.
func (list Offers) Of(verb command.Verb, values ...field.Value) Offer {
	for _, o := range list {
		differs := func(v field.Value) bool { return v.Key.In(o.Args) != v.Text }
		if o.Verb == verb && !slices.ContainsFunc(values, differs) {
			return o
		}
	}
	return Offer{}
}

// Where returns the offers that keep accepts.
func (list Offers) Where(keep func(Offer) bool) (kept Offers) {
	for _, o := range list {
		if keep(o) {
			kept = append(kept, o)
		}
	}
	return kept
}

// All returns the offers of some verbs.
func (list Offers) All(verbs ...command.Verb) Offers {
	return list.Where(func(o Offer) bool { return slices.Contains(verbs, o.Verb) })
}

// First returns the first of some offers that is allowed, or none.
func First(offers ...Offer) Offer {
	if at := slices.IndexFunc(offers, Offer.Allowed); at >= 0 {
		return offers[at]
	}
	return Offer{}
}

// An Input is a field to be filled in, and the value that it starts at.
type Input struct {
	field.Value
	Kind        InputKind
	Least, Most int      // of a number; Most is also the length of text
	Options     []Option // of text, these are suggestions; and of prose, what it can link to
}

// An InputKind says how an input is entered.
type InputKind int

// The kinds of input.
const (
	LineInput InputKind = iota
	ProseInput
	NumberInput
	SelectInput
	SeveralInput // any of its options, with commas
)

// An Option is one value that a select can have. Options of a group stand together.
type Option struct {
	Value      string
	Name       string // of what it stands for, if that has one
	Group      Group
	Figure, Of int // what sets it apart: a price, a score, or HP out of a maximum
}

// A Group is a disposition, or one of these.
type Group string

// The groups.
const (
	LocalFoes Group = "local" // they wander at the depth that is the option's figure
	OtherFoes Group = "other"
	Bosses    Group = "bosses"
	Vessels   Group = "vessels"
	Monsters  Group = "monsters"
	OwnRows   Group = "own" // the adventure's
	BuiltIn   Group = "built in"
	Scripted  Group = "encounters"
	OnLevel   Group = "level" // the one whose depth is the option's figure
)

// Text returns an input for text.
func Text(f field.Text, text string) Input {
	in := Input{Value: f.Is(text), Most: f.Most}
	if f.Shape == field.Prose {
		in.Kind = ProseInput
	}
	return in
}

// Suggesting returns an input for text with some options.
func (in Input) Suggesting(options []Option) Input { in.Options = options; return in }

// Several returns an input for any number of some options.
func Several[W ~string](f field.Text, chosen []W, options []Option) Input {
	words := make([]string, len(chosen))
	for i, word := range chosen {
		words[i] = string(word)
	}
	return Input{Value: f.Is(strings.Join(words, ", ")), Kind: SeveralInput, Most: f.Most, Options: options}
}

// Plain lists some words as options.
func Plain[W ~string](words ...W) []Option {
	options := make([]Option, len(words))
	for i, word := range words {
		options[i].Value = string(word)
	}
	return options
}

// Number returns an input for a number. One that play has taken past its bound may stay there.
func Number(f field.Number, n int) Input {
	return Input{Value: f.Is(n), Kind: NumberInput, Least: f.Least, Most: max(f.Most, n)}
}

// Blank returns the input left empty.
func (in Input) Blank() Input { in.Text = ""; return in }

// Select returns an input with options. If it would start at none of them, it starts at the first.
func Select(start field.Value, options []Option) Input {
	in := Input{Value: start, Kind: SelectInput, Options: options}
	if len(options) > 0 && !in.Lists(start) {
		in.Text = options[0].Value
	}
	return in
}

// Lists reports whether a value is one of a select's options.
func (in Input) Lists(value field.Value) bool {
	return slices.ContainsFunc(in.Options, func(o Option) bool { return o.Value == value.Text })
}

// Words returns a select of a field's words.
func Words[W ~string](f field.Word[W], start W) Input { return Select(f.Is(start), Plain(f.Words...)) }

// Flag returns a select of a flag's two words.
func Flag(f field.Flag, on bool) Input {
	return Select(f.Is(on), []Option{{Value: f.Off}, {Value: f.On}})
}

// Range returns a select of all a field's numbers.
func Range(f field.Number, start int) Input {
	var options []Option
	for n := f.Least; n <= f.Most; n++ {
		options = append(options, Option{Value: f.Is(n).Text})
	}
	return Select(f.Is(start), options)
}

// Rows lists the rows of a table as options, after some others.
func Rows[T content.Row](table content.Table[T], options ...Option) []Option {
	for _, row := range table {
		options = append(options, Option{Value: (*row).Head().ID, Name: (*row).Head().Name})
	}
	return options
}
