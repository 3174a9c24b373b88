package show

import (
	"fmt"
	"math"

	"chamberlain/domain/combat"
	"chamberlain/domain/dice"
	"chamberlain/domain/dice/formula"
	"chamberlain/domain/encounter"
	"chamberlain/domain/game"
	"chamberlain/domain/odds"
	"chamberlain/domain/scene"
)

// Question returns the fight that a GM would want foreseen: the one that is on, or else the one
// that the party faces or that the chamber being read holds.
func (seat Seat) Question(s *game.State) (odds.Question, bool) {
	v := viewer{s, seat}
	if s.Fight != nil {
		return odds.Question{Content: s.Content, Party: &s.Party, Fight: &s.Fight.Fight}, true
	}
	band, opening := v.looming()
	if len(band) == 0 || s.Party.Lost() {
		return odds.Question{}, false
	}
	party := s.Party.Clone()
	b := &combat.Battle{Fight: &combat.Fight{}, Party: &party, Content: s.Content, Dice: &dice.Stream{}}
	if road := s.Place.Road; road != nil && v.reading() == nil {
		road.Muster(b)
	} else {
		band.Muster(b)
	}
	return odds.Question{Content: s.Content, Party: &party, Fight: b.Fight, Fresh: true, Opening: opening}, true
}

func (v viewer) looming() (encounter.Band, combat.Opening) {
	c := v.reading()
	switch {
	case v.Prowlers != nil && v.InDungeon() && c == v.Here():
		return v.Prowlers.Band, v.Prowlers.Opening()
	case c == nil && v.Place.Road != nil:
		return v.Place.Road.Team, combat.Fair
	case c == nil:
		return nil, combat.Fair
	}
	m := c.Facing()
	for i := 0; m == nil && i < len(c.Meetings); i++ {
		if c.Meetings[i].Present() {
			m = &c.Meetings[i]
		}
	}
	if m == nil {
		return nil, combat.Fair
	}
	return m.Band, m.Opening()
}

// share writes a chance from 0 to 1 as a percentage, without rounding a doubt into a certainty.
func share(chance float64) string {
	const sure = 1e-9
	switch rounded := int(math.Round(100 * chance)); {
	case rounded == 0 && chance > sure:
		return "<1%"
	case rounded == 100 && chance < 1-sure:
		return ">99%"
	default:
		return percent(rounded)
	}
}

// Forecast words a forecast for the GM.
func Forecast(f odds.Forecast) scene.Section {
	method := "Worked out exactly."
	if !f.Exact {
		method = fmt.Sprintf("From %d trials; the chance to win is good to ± %.1f%%.", f.Trials, 100*f.Margin)
	}
	return scene.Section{
		Heading: fmt.Sprintf("Forecast: %s. The party wins %s; a hero dies in %s.", f.Difficulty(), share(f.Win), share(f.Death)),
		Text:    fmt.Sprintf("About %.1f rounds, and %.0f HP lost. %s %s", f.Rounds, f.HPLost, method, f.Tactics),
		Chart:   chart("HP that the heroes lose", 0, f.Loss),
	}
}

// Formula says what a dice formula means, and charts its exact distribution.
func Formula(f *formula.Formula) scene.Section {
	section := scene.Section{Text: f.String() + ": " + f.Meaning()}
	d, err := f.Distribution()
	if err != nil {
		section.Text += " It has too many outcomes to chart."
		return section
	}
	section.Facts = []scene.Fact{{Label: "Least", Value: itoa(d.Min())}, {Label: "Mean", Value: fmt.Sprintf("%.2f", d.Mean())}}
	if !d.Unbounded {
		section.Facts = append(section.Facts, scene.Fact{Label: "Most", Value: itoa(d.Max())})
	}
	section.Chart = chart("Totals", d.Least, d.Chances)
	return section
}

const maxBars = 50

// chart turns the chances of consecutive numbers into bars, dropping tails that are too thin to
// see, and pooling neighbours if there are still too many.
func chart(label string, least int, chances []float64) *scene.Chart {
	const thin = 0.0002
	for tail := 0.0; len(chances) > 1 && tail+chances[len(chances)-1] < thin; chances = chances[:len(chances)-1] {
		tail += chances[len(chances)-1]
	}
	for tail := 0.0; len(chances) > 1 && tail+chances[0] < thin; chances, least = chances[1:], least+1 {
		tail += chances[0]
	}
	c := &scene.Chart{Label: label, Least: least, Most: least + len(chances) - 1, Span: (len(chances) + maxBars - 1) / maxBars}
	for i, chance := range chances {
		if i%c.Span == 0 {
			c.Bars = append(c.Bars, 0)
		}
		c.Bars[len(c.Bars)-1] += chance
	}
	return c
}
