package main

import (
	"errors"
	"fmt"

	"chamberlain/domain/adventure"
	"chamberlain/domain/autoplay"
	"chamberlain/domain/content"
	"chamberlain/domain/game"
	"chamberlain/domain/show"
)

type outcome string

const (
	won   outcome = "won"
	lost  outcome = "lost"
	stuck outcome = "stuck"
)

// maxPresses is where a game that is going round in circles is called stuck.
const maxPresses = 20_000

// A playthrough is how one of the bot's games went.
type playthrough struct {
	Seed     uint64  `json:"seed"`
	Outcome  outcome `json:"outcome"`
	Depth    int     `json:"depth"`       // the deepest reached
	Steps    int     `json:"steps"`       // presses, those that open a menu among them
	EndedOn  int     `json:"ended_on"`    // the depth of the last press
	Fights   int     `json:"fights"`      // in which a blow was struck
	Easy     int     `json:"easy_fights"` // won for under a tenth of the heroes' max HP
	Captures int     `json:"captures"`
	Why      string  `json:"why,omitempty"` // it is stuck

	// HeroLevels is the best hero's level at each depth, by the time that the party went deeper.
	// It is 0 for a depth that the party fell past.
	HeroLevels []int `json:"hero_levels"`
}

func (r playthrough) String() string {
	where := "in town"
	if r.EndedOn > 0 {
		where = fmt.Sprint("on level ", r.EndedOn)
	}
	line := fmt.Sprintf("Seed %d: %s %s, after %d presses and %d fights.", r.Seed, r.Outcome, where, r.Steps, r.Fights)
	if r.Why != "" {
		line += " " + r.Why
	}
	return line
}

// playThrough has the bot play a solo ironman game with the ready party, to its end.
func playThrough(of *adventure.Adventure, seed uint64, wit autoplay.Wit) playthrough {
	rules := game.Rules{AutoGM: true, Ironman: true, Torches: true}
	setup := game.Setup{Seed: seed, PlaySeed: seed, Adventure: of, Rules: rules}
	s := &show.Sitting{State: game.New(content.Builtin(), setup).State}
	r := playthrough{Seed: seed, Outcome: lost}
	if err := r.play(s, autoplay.New(wit)); err != nil {
		r.Outcome, r.Why = stuck, err.Error()
	} else if s.Won {
		r.Outcome = won
	}
	r.Depth, r.EndedOn = s.TrueDeepest(), s.Place.Depth
	r.Fights, r.Easy, r.Captures = s.Tally.Fought, s.Tally.Easy, s.Tally.Bound
	return r
}

func (r *playthrough) play(s *show.Sitting, bot *autoplay.Bot) error {
	for ; !s.Ended(); r.Steps++ {
		if r.Steps == maxPresses {
			return errors.New("The bot is getting nowhere.")
		}
		offer := bot.Next(s.Scene())
		if !offer.Made() {
			return errors.New("The bot sees no way on.")
		}
		if err := s.Press(offer.Default()); err != nil {
			return err
		}
		r.noteLevel(s.State)
	}
	return nil
}

func (r *playthrough) noteLevel(s *game.State) {
	for len(r.HeroLevels) < s.Tally.Deepest {
		r.HeroLevels = append(r.HeroLevels, 0)
	}
	if depth := s.Place.Depth; depth > 0 && depth == s.Tally.Deepest {
		for _, hero := range s.Party.Heroes {
			if !hero.IsAlly() {
				r.HeroLevels[depth-1] = max(r.HeroLevels[depth-1], hero.Level)
			}
		}
	}
}
