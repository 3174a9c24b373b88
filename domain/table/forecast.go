package table

import (
	"context"

	"chamberlain/domain/odds"
	"chamberlain/domain/scene"
)

// Forecast foresees the fight that the GM is running or reading about; it is nil if there is none. It works
// on a state that never changes, away from the table, so it delays no action and touches none of the game's dice.
func (s Sitting) Forecast(ctx context.Context) (*odds.Forecast, error) {
	var question odds.Question
	var turn chan struct{}
	foreseeable := false
	err := s.asGM(ctx, func(t *table, sitter seat) error {
		v := t.viewpoint(sitter)
		if s.Workshop {
			v.Focus = scene.Focus{Chamber: v.Focus.Bench.Open}
		}
		question, foreseeable = v.Question(t.position.state)
		turn = s.hall.forecastTurn(t.id)
		return nil
	})
	if err != nil || !foreseeable {
		return nil, err
	}
	select {
	case turn <- struct{}{}:
		defer func() { <-turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	forecast, err := odds.Foresee(ctx, question, 0)
	return &forecast, err
}

// forecastTurn returns what the forecasts of a game that is in memory queue for.
func (h *Hall) forecastTurn(game string) chan struct{} {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.forecasting[game]
}
