package exchange

import (
	"context"
	"fmt"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/odds"
)

// A FightForecast is how a fight file's fight is likely to go. Its fields are those of [odds.Forecast].
type FightForecast struct {
	Win        float64 `json:"win"`
	Rounds     float64 `json:"rounds"`
	HPLost     float64 `json:"hp_lost"`
	Exact      bool    `json:"exact"`
	Death      float64 `json:"death"`
	Margin     float64 `json:"margin"`
	Trials     int     `json:"trials"`
	Difficulty string  `json:"difficulty"`
	Tactics    string  `json:"tactics"`
}

// Forecast foresees the file's fight from a fair start, and ignores its actions and dice.
// trials is as for [odds.Foresee].
func (f *FightFile) Forecast(ctx context.Context, pack *content.Pack, trials int) (FightForecast, error) {
	// The forecast rolls vitality afresh, so any dice will do.
	b := &combat.Battle{Fight: &combat.Fight{}, Party: f.party(), Content: pack, Dice: &dice.Stream{}}
	if err := f.muster(b); err != nil {
		return FightForecast{}, err
	}
	seen, err := odds.Foresee(ctx, odds.Question{Content: pack, Party: b.Party, Fight: b.Fight, Fresh: true}, trials)
	if err != nil {
		return FightForecast{}, err
	}
	return FightForecast{
		Win: seen.Win, Rounds: seen.Rounds, HPLost: seen.HPLost, Exact: seen.Exact, Death: seen.Death,
		Margin: seen.Margin, Trials: seen.Trials, Difficulty: seen.Difficulty(), Tactics: seen.Tactics,
	}, nil
}

// String gives the figures a line each, then what they assume.
func (f FightForecast) String() string {
	basis := "exact"
	if !f.Exact {
		basis = fmt.Sprintf("± %.2f at 95%% confidence; trials: %d", 100*f.Margin, f.Trials)
	}
	return fmt.Sprintf(`Difficulty: %s
Win:        %.2f%% (%s)
A death:    %.2f%%
Rounds:     %.2f on average
HP lost:    %.2f on average

%s`, f.Difficulty, 100*f.Win, basis, 100*f.Death, f.Rounds, f.HPLost, f.Tactics)
}
