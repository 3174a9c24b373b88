package scene

import (
	"strconv"

	"chamberlain/domain/command"
)

// An Action is a command on offer. A page draws every action as a form, in the same way.
type Action struct {
	command.Command // the verb, and the fields that are already settled

	Label   string
	Hint    string // under the label: a chance, a price
	Icon    string
	Key     string
	Why     string // why it is not allowed now; empty if it is
	Primary bool   // the likeliest thing to do
	Compact bool   // drawn as its icon alone
	Repeats bool   // people mean to press it again and again, as they do a step
	Confirm string // why it asks before it acts; empty if it does not
	Fields  []Field
	Token   string // changes when the moment that the action belongs to has passed
}

// Allowed reports whether the action can be taken now.
func (a Action) Allowed() bool { return a.Why == "" }

// Default returns the command that the action sends if no field is touched.
func (a Action) Default() command.Command {
	if len(a.Fields) == 0 {
		return a.Command
	}
	var pairs []string
	for _, f := range a.Fields {
		pairs = append(pairs, f.Name, f.Value)
	}
	return a.With(pairs...)
}

// Hinted returns the action with a hint.
func (a Action) Hinted(hint string) Action { a.Hint = hint; return a }

// Keyed returns the action with a key that presses it.
func (a Action) Keyed(key string) Action { a.Key = key; return a }

// Pictured returns the action with an icon beside its label.
func (a Action) Pictured(icon string) Action { a.Icon = icon; return a }

// AsIcon returns the action drawn as an icon alone.
func (a Action) AsIcon(icon string) Action { a.Icon, a.Compact = icon, true; return a }

// Likeliest returns the action as the gold button.
func (a Action) Likeliest() Action { a.Primary = true; return a }

// Repeating returns the action as one that a quick second press is meant for.
func (a Action) Repeating() Action { a.Repeats = true; return a }

// Confirmed returns the action as one that asks first, with a warning.
func (a Action) Confirmed(warning string) Action { a.Confirm = warning; return a }

// A Field is something that the sender of an action fills in.
type Field struct {
	Name        string
	Label       string
	Kind        FieldKind
	Value       string
	Placeholder string
	Least, Most int  // of a number; Most is also the length of text
	Needed      bool // a page asks for it, and will not send it empty
	Options     []Option
}

// A FieldKind says how a field is entered.
type FieldKind int

// The kinds of field.
const (
	TextField FieldKind = iota
	ProseField
	NumberField
	SelectField
)

// An Option is one choice in a select. Options of a group stand together.
type Option struct {
	Value, Label, Group string
}

// Name returns a field for a name.
func Name(name, label, value string) Field {
	return Field{Name: name, Label: label, Value: value, Most: command.MaxName}
}

// Prose returns a field for sentences.
func Prose(name, label, value string) Field {
	return Field{Name: name, Label: label, Kind: ProseField, Value: value, Most: command.MaxText}
}

// Number returns a field for a whole number.
func Number(name, label string, value, least, most int) Field {
	return Field{Name: name, Label: label, Kind: NumberField, Value: strconv.Itoa(value), Least: least, Most: most}
}

// Select returns a field that offers options. If value is none of them, the first is chosen.
func Select(name, label, value string, options []Option) Field {
	f := Field{Name: name, Label: label, Kind: SelectField, Options: options}
	for i, option := range options {
		if i == 0 || option.Value == value {
			f.Value = option.Value
		}
	}
	return f
}

// Hinted returns the field with words to show while it is empty.
func (f Field) Hinted(hint string) Field {
	f.Placeholder = hint
	return f
}

// Blank returns the field left empty, with a word for what empty means.
func (f Field) Blank(means string) Field { f.Value, f.Placeholder = "", means; return f }
