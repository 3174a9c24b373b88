package table

import "testing"

func TestAGamesForecastsQueueOnlyBehindItsOwn(t *testing.T) {
	h := NewHall(nil, nil)
	h.release(h.take("busy"))
	h.release(h.take("other"))
	h.forecastTurn("busy") <- struct{}{}
	if busy, other := len(h.forecastTurn("busy")), len(h.forecastTurn("other")); busy != 1 || other != 0 {
		t.Errorf("a forecast would wait for %d in its own game, and for %d in another", busy, other)
	}
	if h.Tidy(0); len(h.forecasting) > 0 {
		t.Error("a game's queue has outlived it")
	}
}
