package table

import (
	"context"

	"chamberlain/domain/odds"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
)

// Forecast foresees the fight that the GM is running or reading about. It works on a state that
// never changes, away from the table, so it delays no action and touches none of the game's dice.
func (s Sitting) Forecast(ctx context.Context) (scene.Section, error) {
	var question odds.Question
	foreseeable := false
	err := s.asGM(ctx, func(t *table, sitter seat) error {
		question, foreseeable = t.viewpoint(sitter).Question(t.position.state)
		return nil
	})
	if err != nil || !foreseeable {
		return scene.Section{Text: "There is no fight to foresee."}, err
	}
	select {
	case s.hall.forecasting <- struct{}{}:
		defer func() { <-s.hall.forecasting }()
	case <-ctx.Done():
		return scene.Section{}, ctx.Err()
	}
	forecast, err := odds.Foresee(ctx, question, 0)
	if err != nil {
		return scene.Section{}, err
	}
	return show.Forecast(forecast), nil
}
