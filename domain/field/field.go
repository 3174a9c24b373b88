// Package field declares the values that commands carry: each one's name on the wire, its kind and its
// bounds. Rules read by these declarations, and forms are drawn from them.
package field

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
	"chamberlain/domain/refuse"
)

// A Key tells one field from another by its address. Two may share a name, as "level" means several things.
type Key struct {
	Name  string // on the wire
	Label string // what a refusal calls it
}

// key makes a label of a name: "max-hp" gives "Max HP".
func key(name string) *Key {
	words := strings.Split(name, "-")
	for i, word := range words {
		if len(word) <= 2 && word != "to" {
			words[i] = strings.ToUpper(word)
		}
	}
	return &Key{name, event.Title(strings.Join(words, " "))}
}

// A Field is a field of any kind.
type Field interface{ Identity() *Key }

// Identity returns the key itself.
func (k *Key) Identity() *Key { return k }

// In returns the field's text among a command's, without the space around it.
func (k *Key) In(args map[string]string) string { return strings.TrimSpace(args[k.Name]) }

// Is fills the field in. A bare key is a field that names something, such as a chamber or a player.
func (k *Key) Is(text string) Value { return Value{k, text} }

// A Value is a field that has been filled in.
type Value struct {
	Key  *Key
	Text string
}

// A Creature field holds the ID of one.
type Creature struct{ *Key }

// Is fills the field in.
func (f Creature) Is(id creature.ID) Value { return f.Key.Is(id.String()) }

// A Row field holds the ID of a row of a table.
type Row[T content.Row] struct {
	*Key
	Table func(*content.Pack) content.Table[T]
}

// A Number field holds a whole number from Least to Most.
type Number struct {
	*Key
	Least, Most int
}

// Is fills the field in.
func (f Number) Is(n int) Value { return f.Key.Is(strconv.Itoa(n)) }

// In returns the number in a command that is known to be sound.
func (f Number) In(args map[string]string) int {
	n, _ := strconv.Atoi(f.Key.In(args))
	return n
}

// Within narrows the field to what makes sense now.
func (f Number) Within(least, most int) Number { return Number{f.Key, least, most} }

// Read checks what was sent. With a refusal it returns the least number.
func (f Number) Read(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < f.Least || n > f.Most {
		return f.Least, refuse.Because("%s must be a whole number from %d to %d, not %q.",
			f.Label, f.Least, f.Most, refuse.Clip(text))
	}
	return n, nil
}

// A Word field holds one of a few words.
type Word[W ~string] struct {
	*Key
	Words []W
}

func word[W ~string](name string, words ...W) Word[W] { return Word[W]{key(name), words} }

// Is fills the field in.
func (f Word[W]) Is(w W) Value { return f.Key.Is(string(w)) }

// In returns the word in a command that is known to be sound.
func (f Word[W]) In(args map[string]string) W { return W(f.Key.In(args)) }

// Read checks what was sent. With a refusal it returns the first word.
func (f Word[W]) Read(text string) (W, error) {
	if !slices.Contains(f.Words, W(text)) {
		return f.Words[0], refuse.Unknown(f.Name, text)
	}
	return W(text), nil
}

// A Flag field holds one word for off, or another for on.
type Flag struct {
	*Key
	Off, On string
}

func yesNo(name string) Flag { return Flag{key(name), "no", "yes"} }

// Is fills the field in.
func (f Flag) Is(on bool) Value {
	if on {
		return f.Key.Is(f.On)
	}
	return f.Key.Is(f.Off)
}

// In reports whether a command has the flag on. Any other word is off.
func (f Flag) In(args map[string]string) bool { return f.Key.In(args) == f.On }

// Read refuses any word but the two.
func (f Flag) Read(text string) (bool, error) {
	_, err := Word[string]{f.Key, []string{f.Off, f.On}}.Read(text)
	return text == f.On, err
}

// A Text field holds up to Most characters.
type Text struct {
	*Key
	Shape Shape
	Most  int
}

// A Shape is what a text is like.
type Shape int

// The shapes.
const (
	Line  Shape = iota
	Named       // a line with something to see in it
	Prose
)

// The most characters in a name and in prose, whether they come from a form or from a file.
const (
	MaxName = adventure.MaxName
	MaxText = 2000
)

func name(k *Key) Text  { return Text{k, Named, MaxName} }
func prose(k *Key) Text { return Text{k, Prose, MaxText} }

// Read checks what was sent. A line break counts once, as a browser counts it.
func (f Text) Read(text string) (string, error) {
	text = strings.ReplaceAll(strings.TrimSpace(text), "\r\n", "\n")
	visible := func(r rune) bool { return !unicode.In(r, unicode.White_Space, unicode.Cf) }
	switch {
	case !utf8.ValidString(text) || strings.ContainsFunc(text, Unprintable):
		return "", refuse.Because("%s holds characters that are not text.", f.Label)
	case utf8.RuneCountInString(text) > f.Most:
		return "", refuse.Because("%s can be %d characters at most.", f.Label, f.Most)
	case f.Shape != Named:
		return text, nil
	case !strings.ContainsFunc(text, visible):
		return "", refuse.Because("%s cannot be empty.", f.Label)
	}
	return strings.Join(strings.Fields(text), " "), nil
}

// Unprintable reports whether a character is one that no name or text may hold.
func Unprintable(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }
