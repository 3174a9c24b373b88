package game

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/chronicle"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// unbind reads format 1's one part of homebrew.
func unbind(saved []byte, unchanged binder) (binder, error) {
	if saved == nil {
		return unchanged, nil
	}
	var text string
	if err := json.Unmarshal(saved, &text); err != nil {
		return nil, err
	}
	pack, err := content.ParsePack([]byte(text))
	if err != nil {
		return nil, err
	}
	return binder{}.holding(pack), nil
}

// upgrade fills in what format 1 did not keep. What is stored stays as it is, so that undo can go back through it.
func (s *State) upgrade(since *State) {
	s.recoverAdventure(since)
	s.recoverEvening()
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
			recoverTag(&s.Fight.Enemies[i])
		}
	}
	// It knew only hostile wanderers, who kept the party where it stood.
	if s.Passers != nil && s.Passers.Disposition == "" {
		s.Passers.Disposition, s.Passers.Met = content.Hostile, true
		s.Passers.Where = Whereabouts{Depth: s.Place.Depth, At: s.Place.At}
	}
	if s.Won {
		s.recoverFinale()
	}
}

// recoverFinale finds where the last boss fell, which a GM could make any chamber. Of several, it takes the party's.
func (s *State) recoverFinale() {
	fallen := func(m encounter.Meeting) bool {
		return m.Encounter == s.Content.ThemeAt(content.MaxDepth).Boss && m.Ending == encounter.Beaten
	}
	for _, id := range adventure.Shelf[encounter.Chamber](s.Chambers).IDs() {
		if slices.ContainsFunc(s.Chambers[id].Meetings, fallen) && (s.Progress.Finale == "" || id == s.stage()) {
			s.Progress.Finale = id
		}
	}
}

// recoverTag reads an enemy's tag from the end of its name, where alone it was kept.
func recoverTag(enemy *creature.Creature) {
	digits, tagged := strings.CutPrefix(enemy.Name, enemy.Species+" "+enemy.Stance.Group)
	if n, _ := strconv.Atoi(digits); tagged && n > 0 && digits == strconv.Itoa(n) {
		enemy.Tag = creature.Tag{Group: enemy.Stance.Group, Number: n}
	}
}

// recoverAdventure works out what was written from what the party has left of it.
func (s *State) recoverAdventure(since *State) {
	for id, c := range s.Chambers {
		switch {
		case since.upgraded && c == since.Chambers[id]:
			s.Written.Chambers[id] = since.Written.Chambers[id]
		case c.Entered:
			s.Written.Chambers[id] = c.Unplayed(s.Content)
		default:
			s.Written.Chambers[id] = c
		}
	}
	for depth, level := range s.Levels {
		if since.upgraded && level == since.Levels[depth] {
			s.Written.Levels[depth] = since.Written.Levels[depth]
			continue
		}
		level = level.Clone()
		level.Arrival, s.Levels[depth] = s.Content.ThemeAt(depth).Arrival, level
		if s.Written.Levels[depth] = level; !s.Known[depth].Blank() {
			s.Written.Levels[depth] = level.Unplayed()
		}
	}
}

// recoverEvening takes all the play so far for one evening, of which the party's maps still tell.
func (s *State) recoverEvening() {
	for _, depth := range slices.Sorted(maps.Keys(s.Levels)) {
		if depth <= s.Tally.Deepest && !s.Known[depth].Blank() {
			s.Evening.Facts = append(s.Evening.Facts, descent(s.Levels[depth]))
		}
	}
	for _, id := range adventure.Shelf[encounter.Chamber](s.Chambers).IDs() {
		if c := s.Chambers[id]; c.Entered {
			found := chronicle.Fact{Kind: chronicle.Found, Chamber: id, Place: event.The(c.Name, true)}
			s.Evening = s.Evening.With(found)
		}
	}
}
