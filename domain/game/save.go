package game

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
)

// Format is the number of the save format that this program writes. Format 2 only adds fields and
// content to format 1.
const Format = 2

// Parts is a saved state, as JSON by name. A part that is listed as nil is unchanged from the state
// that the save is relative to.
type Parts map[string][]byte

// Save encodes a state. Shared parts that since also has are left nil; since may be nil.
func Save(s, since *State) (Parts, error) {
	if since == nil {
		since = &State{}
	}
	w := partWriter{parts: Parts{}}
	w.write("core", &s.Core)
	w.write("party", &s.Party)
	if s.Fight != nil {
		w.write("fight", s.Fight)
	}
	if s.Homebrew != nil {
		w.share("homebrew", s.Homebrew, s.Homebrew == since.Homebrew)
	}
	for id, chamber := range s.Chambers {
		w.share("chamber/"+id, chamber, chamber == since.Chambers[id])
	}
	for depth, level := range s.Levels {
		w.share("level/"+strconv.Itoa(depth), level, level == since.Levels[depth])
	}
	for depth, known := range s.Known {
		w.share("known/"+strconv.Itoa(depth), known, known == since.Known[depth])
	}
	return w.parts, w.err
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

// Load decodes a state, taking the parts that are nil from since. A newer format is refused.
func Load(pack *content.Pack, parts Parts, since *State) (*State, error) {
	s := blank(pack)
	if since == nil {
		since = &State{}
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
	if name := s.missingPart(); name != "" {
		return nil, fmt.Errorf("saved part %q is missing", name)
	}
	switch s.Homebrew {
	case nil:
	case since.Homebrew:
		s.Content = since.Content
	default:
		// It was checked as it came in, and must still open should a later check be stricter.
		s.Content = pack.Overlay(&s.Homebrew.Pack)
	}
	s.upgrade()
	return s, nil
}

// upgrade fills in what format 1 did not keep.
func (s *State) upgrade() {
	// It kept no count of the founders, so a party that has yet to set out may still be making them.
	if s.Format == 1 && s.Fights == 0 && s.Tally.Deepest == 0 {
		s.Founders = max(0, creature.MaxHeroes-s.Party.Size()-len(s.Party.Guild))
	}
	if s.Streams.Whims == (dice.Stream{}) {
		s.Streams.Whims = dice.NewStream(uint64(new(s.Streams.Prep).Die(1<<30)), "whims")
	}
	if s.Format == 1 && s.Fight != nil {
		for i := range s.Fight.Enemies {
			s.Fight.Enemies[i].Remind(s.Content)
		}
	}
	// It knew only hostile wanderers, who kept the party where it stood.
	if s.Passers != nil && s.Passers.Disposition == "" {
		s.Passers.Disposition, s.Passers.Met = content.Hostile, true
		s.Passers.Where = Whereabouts{Depth: s.Place.Depth, At: s.Place.At}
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
		case s.Levels[depth] == nil:
			return "level/" + strconv.Itoa(depth)
		case s.Known[depth] == nil:
			return "known/" + strconv.Itoa(depth)
		}
		for _, room := range s.Levels[depth].Rooms {
			chambers = append(chambers, room.Chamber)
		}
	}
	for _, id := range chambers {
		if s.Chambers[id] == nil {
			return "chamber/" + id
		}
	}
	return ""
}

func (s *State) loadPart(name string, text []byte, since *State) (err error) {
	kind, key, _ := strings.Cut(name, "/")
	depth, _ := strconv.Atoi(key)
	switch kind {
	case "core":
		s.Core, err = decode(text, since.Core)
	case "party":
		s.Party, err = decode(text, since.Party)
	case "fight":
		s.Fight, err = decode(text, since.Fight)
	case "homebrew":
		s.Homebrew, err = decode(text, since.Homebrew)
	case "chamber":
		s.Chambers[key], err = decode(text, since.Chambers[key])
	case "level":
		s.Levels[depth], err = decode(text, since.Levels[depth])
	case "known":
		s.Known[depth], err = decode(text, since.Known[depth])
	default:
		err = fmt.Errorf("no such part in format %d", Format)
	}
	return err
}

func decode[T any](text []byte, unchanged T) (part T, err error) {
	if text == nil {
		return unchanged, nil
	}
	err = json.Unmarshal(text, &part)
	return part, err
}
