package exchange

import (
	"strings"
	"testing"

	"chamberlain/domain/odds"
)

func TestAForecastSaysWhatItAssumes(t *testing.T) {
	for end, f := range map[string]odds.Forecast{
		"The hero Fights every round, and never runs, casts or drinks.":      {Exact: true},
		"within reach, and nobody runs, casts, drinks or throws a scroll.":   {},
		"until it falls, and nobody runs, casts, drinks or throws a scroll.": {Duel: true},
		"a scroll; a fight that outlasts 1000 rounds counts as not won.":     {Stalled: true},
		"too long to play out counts as not won, and widens the margin.":     {CutShort: true},
	} {
		if got := Tactics(f); !strings.HasSuffix(got, end) {
			t.Errorf("%q does not end with %q", got, end)
		}
	}
}
