// Package tune fits a band to a party, by forecasting the fight at one strength after another.
package tune

import (
	"cmp"
	"context"
	"math"
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/odds"
	"chamberlain/domain/town"
)

// Aims lists the difficulties that a fight can be tuned to.
var Aims = []odds.Difficulty{odds.Easy, odds.Fair, odds.Hard, odds.Deadly}

// A Prospect is a fight that has yet to begin.
type Prospect struct {
	Content   *content.Pack
	Party     *creature.Party
	Band      encounter.Band
	Depth     int
	Opening   combat.Opening
	Steadfast bool      // its enemies check no morale
	Road      *town.Leg // where it would be a duel
}

// Question returns the fight, ready to be foreseen.
func (p Prospect) Question() odds.Question {
	party, fight := p.Party.Clone(), &combat.Fight{Morale: combat.Morale{Steadfast: p.Steadfast}}
	b := &combat.Battle{Fight: fight, Party: &party, Content: p.Content, Dice: &dice.Stream{}}
	if p.Road != nil {
		leg := *p.Road
		leg.Team = p.Band
		leg.Muster(b)
	} else {
		p.Band.Muster(b)
	}
	return odds.Question{Content: p.Content, Party: &party, Fight: fight, Fresh: true, Opening: p.Opening}
}

// A Fit is a band, and the full forecast of the fight with it.
type Fit struct {
	Band     encounter.Band
	Forecast odds.Forecast
}

// Fit returns the band at a difficulty or, if it cannot be brought there, as near as it comes.
// Levels change before numbers do. The same prospect always gets the same answer.
func (p Prospect) Fit(aim odds.Difficulty) Fit {
	s := &search{Prospect: p, aim: aim, tried: map[string]*attempt{}}
	if s.judge(p.Band) != 0 {
		s.run()
	}
	if !s.best.sure {
		s.confirm(s.best)
	}
	return s.best.Fit
}

// The most work that one search may do, in rough forecasts and in full ones.
const maxSketches, maxForecasts = 60, 5

type search struct {
	Prospect
	aim       odds.Difficulty
	tried     map[string]*attempt // by the band's description
	best      *attempt
	forecasts int
}

type attempt struct {
	Fit
	sure bool // its forecast is the full one
}

func (s *search) run() {
	reach := content.MaxDepth
	if slices.ContainsFunc(s.Band, func(t encounter.Troop) bool { return t.Vessel }) {
		reach = creature.MaxVesselLevel
	}
	at := s.Band.Scale(s.Content)
	byLevels := func() (found bool) { return s.vary(&at, &at.Levels, -reach, reach) }
	if byLevels() || s.Road != nil {
		return
	}
	for _, at.Leaders = range []bool{false, true} {
		if s.vary(&at, &at.Followers, 0, content.MaxGroups*combat.MaxGroupSize) {
			return
		}
		// One more follower has leapt the band, or there is no room for one. Other numbers may fit at other levels.
		nearest := at
		for _, more := range []int{1, 0, 2, -1, 3} {
			if at.Followers = nearest.Followers + more; byLevels() {
				return
			}
		}
		at = nearest
	}
	s.nudge()
}

// nudge is the finest step, for when every other leaps the band: one troop of the nearest gains or loses a level.
func (s *search) nudge() {
	nearest, towards := s.best.Band, -s.side(s.best)
	for i, troop := range nearest {
		alone := encounter.Band{troop}
		scale := alone.Scale(s.Content)
		scale.Levels = towards
		if s.judge(slices.Concat(nearest[:i], alone.Scaled(s.Content, s.Depth, scale), nearest[i+1:])) == 0 {
			return
		}
	}
}

// vary searches one figure of a scale, and leaves it at the fit or else at the last that is too weak.
func (s *search) vary(scale *content.Scale, figure *int, least, most int) (found bool) {
	*figure, found = bisect(least, most, func(n int) int {
		*figure = n
		return s.judge(s.scaled(*scale))
	})
	return found
}

func (s *search) scaled(by content.Scale) (band encounter.Band) {
	if s.Road == nil {
		return s.Band.Scaled(s.Content, s.Depth, by)
	}
	for _, t := range s.Band { // a duel has one enemy at a time
		band = append(band, encounter.Band{t}.Scaled(s.Content, s.Depth, content.Scale{Levels: by.Levels})...)
	}
	return band
}

// bisect finds a number at which a rising verdict is 0. Failing that, it returns the last that is below.
func bisect(least, most int, verdict func(int) int) (n int, found bool) {
	for low, high := least, most; low <= high; {
		switch n = low + (high-low)/2; verdict(n) {
		case 0:
			return n, true
		case -1:
			least, low = n, n+1
		default:
			high = n - 1
		}
	}
	return least, false
}

// judge returns −1 if a band is too weak and +1 if it is too strong. It returns 0 to end the search:
// the full forecast has the band in its place, or the work has run out.
func (s *search) judge(band encounter.Band) int {
	key := band.Describe(s.Content)
	a := s.tried[key]
	if a == nil {
		if len(s.tried) == maxSketches || s.forecasts == maxForecasts {
			return 0
		}
		a = &attempt{Fit: Fit{Band: band}}
		a.Forecast, _ = odds.Sketch(context.Background(), s.with(band)) // only its context can fail it
		if s.tried[key] = a; s.side(a) == 0 {
			s.confirm(a)
		}
		if s.best == nil || s.miss(a) < s.miss(s.best) {
			s.best = a
		}
	}
	return s.side(a)
}

func (s *search) confirm(a *attempt) {
	a.Forecast, _ = odds.Foresee(context.Background(), s.with(a.Band), 0) // a fight to come is never over
	a.sure, s.forecasts = true, s.forecasts+1
}

func (s *search) with(band encounter.Band) odds.Question {
	p := s.Prospect
	p.Band = band
	return p.Question()
}

func (s *search) side(a *attempt) int {
	return cmp.Compare(slices.Index(odds.Difficulties, a.Forecast.Difficulty()), slices.Index(odds.Difficulties, s.aim))
}

// miss is how far an attempt is from the aim, in bands and then in peril.
func (s *search) miss(a *attempt) float64 {
	bands := slices.Index(odds.Difficulties, a.Forecast.Difficulty()) - slices.Index(odds.Difficulties, s.aim)
	f := a.Forecast
	peril := (f.Risk() + 1 - f.Win + f.HPLost/(1+f.HPLost)) / 4
	return math.Abs(float64(bands)) + float64(s.side(a))*peril
}
