package show

import (
	"strings"

	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

// Result returns that of a solo run that has ended, or nil.
func Result(s *game.State) *scene.Result {
	if !s.Rules.AutoGM || !s.Ended() && s.Sealed == nil {
		return nil
	}
	r := &scene.Result{Points: s.Score().Points(), Won: s.Won, Deepest: s.TrueDeepest(), Ironman: s.Rules.Ironman}
	if s.Delve != nil {
		r.Delve, r.Seed, r.Day = true, s.Seed, s.Delve.Day
	}
	return r
}

func (v viewer) ending() *scene.Ending {
	result := Result(v.State)
	if result == nil {
		return nil
	}
	var story []string
	for evening := 1; evening < v.EveningNumber(); evening++ {
		story = append(story, v.Recaps[evening].Text)
	}
	if !v.Adjourned() {
		story = append(story, v.RecapSoFar())
	}
	return &scene.Ending{Result: *result, Score: v.Score(), Story: strings.Join(story, "\n")}
}
