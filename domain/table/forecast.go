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
	var turn chan struct{}
	foreseeable := false
	err := s.asGM(ctx, func(t *table, sitter seat) error {
		question, foreseeable = t.viewpoint(sitter).Question(t.position.state)
		turn = s.hall.forecastTurn(t.id)
		return nil
	})
	if err != nil || !foreseeable {
		return scene.Section{Text: "There is no fight to foresee."}, err
	}
	select {
	case turn <- struct{}{}:
		defer func() { <-turn }()
	case <-ctx.Done():
		return scene.Section{}, ctx.Err()
	}
	forecast, err := odds.Foresee(ctx, question, 0)
	if err != nil {
		return scene.Section{}, err
	}
	return show.Forecast(forecast), nil
}

// forecastTurn returns what the forecasts of a game that is in memory queue for.
func (h *Hall) forecastTurn(game string) chan struct{} {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.forecasting[game]
}
