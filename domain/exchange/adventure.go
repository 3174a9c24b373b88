package exchange

import (
	"bytes"
	"cmp"
	_ "embed" // for the example
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/refuse"
)

// An adventure's file is indented JSON, with its pictures at the end.
const (
	adventureKind   = "chamberlain-adventure"
	adventureFormat = 2

	// MaxAdventure is the most bytes that the file may have.
	MaxAdventure = 128 << 20
)

var looksLikeAdventure = regexp.MustCompile(`"kind"\s*:\s*"` + adventureKind + `"`)

// A Bundle is an adventure with its pictures, by their hashes.
type Bundle struct {
	*adventure.Adventure
	Images map[string][]byte
}

type adventureFile struct {
	Kind     string               `json:"kind"`
	Format   int                  `json:"format"`
	Story    adventure.Story      `json:"story"`
	People   []*adventure.Person  `json:"people,omitempty"`
	Factions []*adventure.Faction `json:"factions,omitempty"`
	Secrets  []*adventure.Secret  `json:"secrets,omitempty"`
	Clues    []*adventure.Clue    `json:"clues,omitempty"`
	Triggers []*adventure.Trigger `json:"triggers,omitempty"`
	Clocks   []*adventure.Clock   `json:"clocks,omitempty"`
	Handouts []*adventure.Handout `json:"handouts,omitempty"`
	Levels   []filedLevel         `json:"levels"`
	Chambers []*encounter.Chamber `json:"chambers,omitempty"`
	Homebrew []string             `json:"homebrew,omitempty"` // the lines of a pack
	Pictures map[string][]byte    `json:"pictures,omitempty"`
}

// File writes the adventure as one file, which [ReadAny] reads.
func (b Bundle) File() ([]byte, error) {
	file := adventureFile{
		Kind: adventureKind, Format: adventureFormat, Story: *b.Story, People: b.People.All(),
		Factions: b.Factions.All(), Secrets: b.Secrets.All(), Clues: b.Clues.All(), Triggers: b.Triggers.All(),
		Clocks: b.Clocks.All(), Handouts: b.Handouts.All(), Pictures: b.Images,
	}
	for _, depth := range b.Story.Site.Depths() {
		file.Levels = append(file.Levels, fileLevel(b.Levels[depth]))
	}
	for _, c := range b.Housed {
		file.Chambers = append(file.Chambers, c)
	}
	for _, id := range b.Lone() {
		file.Chambers = append(file.Chambers, b.Chambers[id])
	}
	if len(b.Homebrew.Entries()) > 0 {
		pack, err := b.Homebrew.YAML()
		if err != nil {
			return nil, err
		}
		file.Homebrew = strings.Split(strings.TrimSuffix(string(pack), "\n"), "\n")
	}
	var text bytes.Buffer
	out := json.NewEncoder(&text)
	out.SetEscapeHTML(false)
	out.SetIndent("", "\t")
	if err := out.Encode(file); err != nil {
		return nil, err
	}
	if text.Len() > MaxAdventure {
		return nil, refuse.Because("An adventure's file can be %d MB at most, and this one would be %d MB.",
			MaxAdventure>>20, text.Len()>>20)
	}
	// Text may hold this line break, which a file may not.
	return bytes.ReplaceAll(text.Bytes(), []byte("\u0085"), []byte(`\u0085`)), nil
}

//go:embed example.json
var example []byte

// Example returns the adventure that the library offers to a newcomer.
func Example(base *content.Pack) (Bundle, error) {
	found, err := readAdventure(example, base)
	return found.Bundle, err
}

func readAdventure(text []byte, base *content.Pack) (Import, error) {
	file, err := decodeAdventure(text)
	if err != nil {
		return Import{}, err
	}
	a, err := file.adventure()
	if err != nil {
		return Import{}, err
	}
	tables, err := file.brew(a, base)
	if err != nil {
		return Import{}, abridge(fmt.Errorf("the homebrew: %w", err))
	}
	book := adventure.Book{Adventure: a, Tables: tables}
	if err := book.Check(); err != nil {
		return Import{}, err
	}
	images, err := file.images(a)
	return Import{Kind: KindAdventure, Bundle: Bundle{a, images}}, err
}

func decodeAdventure(text []byte) (file adventureFile, err error) {
	var head struct{ Format int }
	if err := decodeJSON(text, &head); err != nil {
		return file, err
	}
	if head.Format != adventureFormat {
		return file, fmt.Errorf("the adventure is of format %d, and this Chamberlain reads format %d",
			head.Format, adventureFormat)
	}
	if err := vetJSON(text, "pictures"); err != nil {
		return file, err
	}
	strict := json.NewDecoder(bytes.NewReader(text))
	strict.DisallowUnknownFields()
	return file, plainJSONError(text, strict.Decode(&file))
}

func (f *adventureFile) adventure() (*adventure.Adventure, error) {
	a := adventure.New(f.Story)
	err := cmp.Or(
		shelve(a.People, f.People, func(p *adventure.Person) string { return p.ID }),
		shelve(a.Factions, f.Factions, func(f *adventure.Faction) string { return f.ID }),
		shelve(a.Secrets, f.Secrets, func(s *adventure.Secret) string { return s.ID }),
		shelve(a.Clues, f.Clues, func(c *adventure.Clue) string { return c.ID }),
		shelve(a.Triggers, f.Triggers, func(t *adventure.Trigger) string { return t.ID }),
		shelve(a.Clocks, f.Clocks, func(c *adventure.Clock) string { return c.ID }),
		shelve(a.Handouts, f.Handouts, func(h *adventure.Handout) string { return h.ID }),
		shelve(a.Chambers, f.Chambers, func(c *encounter.Chamber) string { return c.ID }))
	if err != nil {
		return nil, err
	}
	for _, filed := range f.Levels {
		if a.Levels[filed.Depth] != nil {
			return nil, fmt.Errorf("there are two levels at depth %d", filed.Depth)
		}
		if a.Levels[filed.Depth], err = filed.level(); err != nil {
			return nil, fmt.Errorf("level %d: %w", filed.Depth, err)
		}
	}
	return a, nil
}

func shelve[T any](shelf map[string]*T, list []*T, id func(*T) string) error {
	for _, item := range list {
		if shelf[id(item)] != nil {
			return fmt.Errorf("the ID %s is used twice", quote(id(item)))
		}
		shelf[id(item)] = item
	}
	return nil
}

// brew gives an adventure the file's homebrew, and returns the tables that it is played from.
func (f *adventureFile) brew(a *adventure.Adventure, base *content.Pack) (*content.Pack, error) {
	if len(f.Homebrew) == 0 {
		return base, nil
	}
	in := &importer{base: base}
	pack := strings.Join(f.Homebrew, "\n") + "\n"
	if len(pack) > content.MaxPack {
		return nil, fmt.Errorf("it is larger than %d MB", content.MaxPack>>20)
	}
	found, err := in.readPack([]byte(pack))
	if err != nil {
		return nil, err
	}
	if err := in.admit(found.Pack); err != nil {
		return nil, err
	}
	a.Homebrew = found.Pack
	return base.Overlay(found.Pack), nil
}

// images returns the pictures, if they are just those that the handouts say that they are.
func (f *adventureFile) images(a *adventure.Adventure) (map[string][]byte, error) {
	images := map[string][]byte{}
	for _, h := range a.Handouts.Where(func(h *adventure.Handout) bool { return h.Picture != adventure.Picture{} }) {
		body := f.Pictures[h.Picture.Hash]
		if picture, err := StoredPicture(body); err != nil || picture.Picture != h.Picture {
			return nil, fmt.Errorf("the picture of the handout %s is missing or damaged", quote(h.Name))
		}
		images[h.Picture.Hash] = body
	}
	if len(images) < len(f.Pictures) {
		return nil, errors.New("it holds a picture that no handout shows")
	}
	return images, nil
}
