package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/chronicle"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

// EveningNumber is that of the evening being played, from 1.
func (s *State) EveningNumber() int { return len(s.Recaps) + 1 }

// Adjourned reports whether an evening has ended, and the party has done nothing since.
func (s *State) Adjourned() bool {
	return len(s.Recaps) > 0 && s.Evening.Began.Beats == s.Beats && s.Evening.Began.Told == s.Told
}

func (s *State) reckoning() chronicle.Reckoning {
	return chronicle.Reckoning{Day: s.Time.Day(), Gold: s.Party.Gold, Told: s.Told, Beats: s.Beats}
}

func endEvening(p *play, f *form) func() {
	f.Need(!p.Adjourned(), "Nothing has happened since the last evening ended.")
	return func() {
		number := p.EveningNumber()
		p.Recaps = withEntry(p.Recaps, number, &chronicle.Recap{Text: p.RecapSoFar(), Secret: p.SecretsSoFar()}, true)
		p.log.Add(event.Event{Text: fmt.Sprintf("Evening %d ends.", number), Public: true, Closes: number})
		p.Evening = &chronicle.Evening{Began: p.reckoning()}
		p.Evening.Began.Told++ // for the line above
		p.cue(EveningEnded)
	}
}

// writeRecap edits one. A solo player has only the half that holds no secret.
func writeRecap(p *play, f *form) func() {
	number := read(f, field.Evening)
	if !f.Need(p.Recaps[number] != nil, "That evening has not ended.") {
		return nil
	}
	recap := chronicle.Recap{Text: read(f, field.Recap), Secret: p.Recaps[number].Secret, Edited: true}
	if p.seat.GM {
		recap.Secret = f.sent(field.SecretRecap, recap.Secret)
	}
	return func() {
		p.Recaps = withEntry(p.Recaps, number, &recap, true)
		p.cue(RulingMade)
	}
}

// mostOwed is how many unfinished errands a recap reminds the party of.
const mostOwed = 3

// RecapSoFar is what players would be told of the evening, if it ended now.
func (s *State) RecapSoFar() string {
	now := chronicle.Close{Reckoning: s.reckoning(), Where: s.whereIs(), Lost: s.Party.Lost()}
	if m := s.Foremost(); s.Fight != nil {
		now.Fighting = cmp.Or(s.Fight.Against, encounter.Standing(s.Content, s.Fight.Enemies).Name(s.Content))
	} else if m != nil && m.Met {
		now.Facing = s.Kind(m).The()
	}
	for _, hero := range s.Party.Heroes {
		if hero.HP == 0 {
			now.Dead = append(now.Dead, hero.Name)
		}
	}
	for _, errand := range s.Notebook.All(chronicle.Errand) {
		if s.StageSeen(errand) == Undertaken && !s.Lapsed(errand) && !slices.Contains(now.Owed, errand.Name) {
			now.Owed = append(now.Owed, errand.Name)
		}
	}
	now.Owed = now.Owed[max(0, len(now.Owed)-mostOwed):]
	return strings.Join(s.Evening.Recap(now), "\n")
}

// whereIs says where the party believes that it is.
func (s *State) whereIs() string {
	switch here := s.Here(); {
	case s.Place.Road != nil:
		return "on the road"
	case s.InTown():
		return "in town"
	case !s.InDungeon():
		return "in " + event.The(here.Name, true)
	case here != nil:
		return fmt.Sprintf("in %s, on level %d", event.The(here.Name, true), s.BelievedDepth())
	}
	return fmt.Sprint("in the passages of level ", s.BelievedDepth())
}
