package game

import (
	"chamberlain/domain/chronicle"
	"chamberlain/domain/score"
)

// DelveLevels is how many levels a delve has.
const DelveLevels = 3

// A Delve is a short solo game, which is known by its seed.
type Delve struct {
	Day string `json:"day,omitempty"` // as 2006-01-02, if it is that day's
}

// daysALevel is how long a party may take over each level before it has no days to spare.
const daysALevel = 2

// Score counts the run so far. It holds nothing that the party does not know.
func (s *State) Score() score.Card {
	if s.Sealed != nil {
		return *s.Sealed
	}
	card := score.Card{
		score.Secrets: len(s.Notebook.All(chronicle.Secret)), score.Errands: len(s.Progress.Paid),
		score.Captures: s.Kinds().bound(), score.Purse: s.Party.Gold / 10,
	}
	for _, known := range s.Known {
		card[score.Chambers] += len(known.Found)
	}
	for _, hero := range s.Party.Living() {
		if !hero.IsAlly() {
			card[score.Survivors]++
		}
	}
	if s.Won {
		card[score.Victory] = 1
		card[score.Haste] = max(daysALevel*len(s.Site().Depths())-s.Time.Day(), 0)
	}
	return card
}

// Ended reports whether the game has been lost, or won with no fight still on.
func (s *State) Ended() bool { return s.Party.Lost() || s.Won && s.Fight == nil }

// Scored reports whether a solo run has come to its result.
func (s *State) Scored() bool { return s.Rules.AutoGM && (s.Ended() || s.Sealed != nil) }

// sealScore keeps a victory's score as it was, whatever the party goes on to do.
func (p *play) sealScore() {
	if p.Won && p.Sealed == nil && p.Scored() {
		p.Sealed = new(p.Score())
	}
}
