package game

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
)

// Format is the number of the save format that this program writes. Format 1 did not keep an adventure apart from
// its play, and had all its homebrew in one part.
const Format = 2

// Parts is a saved state, as JSON by name. A part that is listed as nil is unchanged from the state
// that the save is relative to.
type Parts map[string][]byte

// The names of an adventure's parts start with this. A chamber or a level is also saved without it, once play has
// changed it.
const written = "written/"

// Save encodes a state. Shared parts that since also has are left nil; since may be nil.
func Save(s, since *State) (Parts, error) {
	if since == nil || since.upgraded {
		since = &State{Written: &adventure.Adventure{}}
	}
	w := &partWriter{parts: make(Parts, len(s.Chambers)+len(s.binder)+3*len(s.Levels)+4)}
	w.write("core", &s.Core)
	w.write("party", &s.Party)
	if s.Fight != nil {
		w.write("fight", s.Fight)
	}
	a, old := s.Written, since.Written
	w.share(written+"story", a.Story, old.Story != nil && *a.Story == *old.Story)
	shareAll(w, written+"level/", a.Levels, old.Levels)
	shareAll(w, written+"chamber/", a.Chambers, old.Chambers)
	shareAll(w, written+"person/", a.People, old.People)
	shareAll(w, written+"faction/", a.Factions, old.Factions)
	shareAll(w, written+"secret/", a.Secrets, old.Secrets)
	shareAll(w, written+"clue/", a.Clues, old.Clues)
	shareAll(w, written+"trigger/", a.Triggers, old.Triggers)
	shareAll(w, written+"clock/", a.Clocks, old.Clocks)
	shareAll(w, written+"handout/", a.Handouts, old.Handouts)
	shareAll(w, written+"homebrew/", s.binder, since.binder)

	shareAll(w, "level/", changed(s.Levels, a.Levels), changed(since.Levels, old.Levels))
	shareAll(w, "chamber/", changed(s.Chambers, a.Chambers), changed(since.Chambers, old.Chambers))
	shareAll(w, "known/", s.Known, since.Known)
	if s.Evening.Began.Day > 0 || len(s.Evening.Facts) > 0 {
		w.share("evening", s.Evening, s.Evening == since.Evening)
	}
	if len(s.Unrest.Deeds) > 0 || s.Unrest.Count > 0 {
		w.share("unrest", s.Unrest, s.Unrest == since.Unrest)
	}
	if len(*s.Bestiary) > 0 {
		w.share("bestiary", s.Bestiary, s.Bestiary == since.Bestiary)
	}
	shareAll(w, "recap/", s.Recaps, since.Recaps)
	shareAll(w, "notebook/", s.Notebook, since.Notebook)
	return w.parts, w.err
}

// changed returns the parts that play has made copies of.
func changed[K comparable, T any](played, written map[K]*T) map[K]*T {
	copies := map[K]*T{}
	for key, part := range played {
		if part != written[key] {
			copies[key] = part
		}
	}
	return copies
}

type partWriter struct {
	parts Parts
	err   error
}

func (w *partWriter) write(name string, part any) {
	if w.err == nil {
		w.parts[name], w.err = json.Marshal(part)
	}
}

func (w *partWriter) share(name string, part any, unchanged bool) {
	if unchanged {
		w.parts[name] = nil
		return
	}
	w.write(name, part)
}

func shareAll[K string | int, T any](w *partWriter, prefix string, parts, since map[K]*T) {
	for key, part := range parts {
		name, isText := any(key).(string)
		if !isText {
			name = fmt.Sprint(key)
		}
		w.share(prefix+name, part, part == since[key])
	}
}

// Load decodes a state, taking the parts that are nil from since. A newer format is refused.
func Load(pack *content.Pack, parts Parts, since *State) (*State, error) {
	s := blank(pack)
	if s.binder = (binder{}); since == nil {
		since = &State{Written: &adventure.Adventure{}}
	}
	if core := parts["core"]; core != nil {
		var head struct {
			Format int `json:"format"`
		}
		if err := json.Unmarshal(core, &head); err == nil && head.Format > Format {
			return nil, fmt.Errorf("the game was saved by a newer Chamberlain (format %d; this one reads up to %d)",
				head.Format, Format)
		}
	}
	for name, text := range parts {
		if err := s.loadPart(name, text, since); err != nil {
			return nil, fmt.Errorf("saved part %q: %w", name, err)
		}
	}
	if s.Format == 0 || len(s.Party.Heroes) == 0 {
		return nil, fmt.Errorf("the saved game has no party")
	}
	switch {
	case len(s.binder) == 0:
	case maps.Equal(s.binder, since.binder):
		s.Written.Homebrew, s.Content = since.Written.Homebrew, since.Content
	default:
		// It was checked as it came in, and must still open should a later check be stricter.
		s.Written.Homebrew = s.binder.pack()
		s.Content = pack.Overlay(s.Written.Homebrew)
	}
	if _, apart := parts[written+"story"]; apart {
		fillIn(s.Chambers, s.Written.Chambers)
		fillIn(s.Levels, s.Written.Levels)
	} else {
		s.upgraded = true
	}
	if name := s.missingPart(); name != "" {
		return nil, fmt.Errorf("saved part %q is missing", name)
	}
	if s.upgraded {
		s.upgrade(since)
	}
	return s, nil
}

// fillIn has the written parts stand for those that play has not changed.
func fillIn[K comparable, T any](played, written map[K]*T) {
	for key, part := range written {
		played[key] = cmp.Or(played[key], part)
	}
}

// missingPart names a part that the rest of the state refers to but that is not there, if any.
func (s *State) missingPart() string {
	depths, chambers := slices.Collect(maps.Keys(s.Levels)), slices.Clone(s.Prep.Chambers)
	if s.Place.Depth > 0 {
		depths = append(depths, s.Place.Depth)
	}
	for _, depth := range depths {
		switch {
		case s.Levels[depth] == nil || !s.upgraded && s.Written.Levels[depth] == nil:
			return "level/" + strconv.Itoa(depth)
		case s.Known[depth] == nil:
			return "known/" + strconv.Itoa(depth)
		}
		for _, room := range s.Levels[depth].Rooms {
			chambers = append(chambers, room.Chamber)
		}
	}
	for _, id := range chambers {
		if s.Chambers[id] == nil || !s.upgraded && s.Written.Chambers[id] == nil {
			return "chamber/" + id
		}
	}
	for evening := range len(s.Recaps) {
		if s.Recaps[evening+1] == nil {
			return "recap/" + strconv.Itoa(evening+1)
		}
	}
	return ""
}

func (s *State) loadPart(name string, text []byte, since *State) (err error) {
	if name, isWritten := strings.CutPrefix(name, written); isWritten {
		return s.loadWritten(name, text, since)
	}
	kind, key, _ := strings.Cut(name, "/")
	number, _ := strconv.Atoi(key)
	switch kind {
	case "core":
		s.Core, err = decode(text, since.Core)
	case "party":
		s.Party, err = decode(text, since.Party)
	case "fight":
		s.Fight, err = decode(text, since.Fight)
	case "homebrew":
		s.binder, err = unbind(text, since.binder)
	case "chamber":
		err = loadInto(s.Chambers, since.Chambers, key, text)
	case "level":
		err = loadInto(s.Levels, since.Levels, number, text)
	case "known":
		err = loadInto(s.Known, since.Known, number, text)
	case "evening":
		err = loadOne(&s.Evening, since.Evening, text)
	case "unrest":
		err = loadOne(&s.Unrest, since.Unrest, text)
	case "bestiary":
		err = loadOne(&s.Bestiary, since.Bestiary, text)
	case "recap":
		err = loadInto(s.Recaps, since.Recaps, number, text)
	case "notebook":
		err = loadInto(s.Notebook, since.Notebook, number, text)
	default:
		err = errNoSuchPart
	}
	return err
}

var errNoSuchPart = fmt.Errorf("no such part in format %d", Format)

func (s *State) loadWritten(name string, text []byte, since *State) (err error) {
	a, old := s.Written, since.Written
	switch kind, key, _ := strings.Cut(name, "/"); kind {
	case "story":
		return loadOne(&a.Story, old.Story, text)
	case "level":
		depth, _ := strconv.Atoi(key)
		return loadInto(a.Levels, old.Levels, depth, text)
	case "chamber":
		return loadInto(a.Chambers, old.Chambers, key, text)
	case "person":
		return loadInto(a.People, old.People, key, text)
	case "faction":
		return loadInto(a.Factions, old.Factions, key, text)
	case "secret":
		return loadInto(a.Secrets, old.Secrets, key, text)
	case "clue":
		return loadInto(a.Clues, old.Clues, key, text)
	case "trigger":
		return loadInto(a.Triggers, old.Triggers, key, text)
	case "clock":
		return loadInto(a.Clocks, old.Clocks, key, text)
	case "handout":
		return loadInto(a.Handouts, old.Handouts, key, text)
	case "homebrew":
		return loadInto(s.binder, since.binder, key, text)
	}
	return errNoSuchPart
}

var errEmptyPart = errors.New("it is empty")

func loadOne[T any](part **T, unchanged *T, text []byte) (err error) {
	if *part, err = decode(text, unchanged); err == nil && *part == nil {
		return errEmptyPart
	}
	return err
}

func loadInto[K comparable, T any](parts, since map[K]*T, key K, text []byte) error {
	var part *T
	err := loadOne(&part, since[key], text)
	parts[key] = part
	return err
}

func decode[T any](text []byte, unchanged T) (part T, err error) {
	if text == nil {
		return unchanged, nil
	}
	err = json.Unmarshal(text, &part)
	return part, err
}
