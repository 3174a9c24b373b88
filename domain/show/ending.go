package show

import (
	"strings"

	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/score"
)

// Result returns that of a solo run that has ended, or nil.
func Result(s *game.State) *scene.Result {
	if !s.Scored() {
		return nil
	}
	return new(resultOf(s, s.Score()))
}

func resultOf(s *game.State, card score.Card) scene.Result {
	r := scene.Result{Points: card.Points(), Won: s.Won, Deepest: s.TrueDeepest(), Ironman: s.Rules.Ironman}
	if s.Delve != nil {
		r.Delve, r.Seed, r.Day = true, s.Seed, s.Delve.Day
	}
	return r
}

func (v viewer) ending() *scene.Ending {
	if !v.Scored() {
		return nil
	}
	var story []string
	for evening := 1; evening < v.EveningNumber(); evening++ {
		story = append(story, v.Recaps[evening].Text)
	}
	if !v.Adjourned() {
		story = append(story, v.RecapSoFar())
	}
	card := v.Score()
	return &scene.Ending{Result: resultOf(v.State, card), Score: card, Story: strings.Join(story, "\n")}
}
