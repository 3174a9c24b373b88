package show

import (
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/chronicle"
	"chamberlain/domain/command"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
	"chamberlain/domain/stir"
)

// unfinished is the GM's own loose ends.
func (v viewer) unfinished() *secret.LooseEnds {
	ends := &secret.LooseEnds{
		Wait: v.offer(command.PassTime.Of(), scene.Number(field.Turns, 6)), Stirs: v.stirs(),
		Known: v.Progress.Known,
	}
	if v.seat.Focus.Row == secret.New {
		ends.NewClock = v.clockForm(newClock)
	}
	ends.Secrets = v.Written.Secrets.Where(func(s *adventure.Secret) bool {
		return !s.Rolled || slices.ContainsFunc(v.Written.CluesTo(s.ID), func(c *adventure.Clue) bool {
			return v.Chambers[c.Chamber].Depth <= v.Site().Nearest(v.TrueDeepest()) ||
				slices.Contains(v.Progress.Clues, c.ID)
		})
	})
	for _, s := range ends.Secrets {
		ends.Clues = append(ends.Clues, v.clues(v.Written.CluesTo(s.ID))...)
	}
	for _, f := range v.Written.Factions.All() {
		standing := scene.Range(field.Standing, v.Standing(f))
		ends.Standings = append(ends.Standings,
			v.offer(command.SetStanding.Of(field.Entry.Is(f.ID)), standing).About(f.Name))
	}
	for _, p := range v.Written.People.All() {
		_, met := v.Notebook.Find(chronicle.Met, p.ID)
		fallen := slices.Contains(v.Progress.Fallen, p.ID)
		if met {
			ends.People = append(ends.People,
				secret.Person{Person: p, Fallen: fallen, Rescued: slices.Contains(v.Progress.Rescued, p.ID)})
		}
		if stage := v.StageOf(p); p.Errand.Of != "" && (stage != game.Unasked || met && !fallen) {
			ends.Errands = append(ends.Errands, secret.Errand{
				Giver: p, Asked: stage != game.Unasked, Done: stage == game.Done, Paid: stage == game.Paid,
			})
		}
	}
	return ends
}

// stirs lists those that wait for the GM, and then those that wait for the party.
func (v viewer) stirs() (stirs []secret.Stir) {
	for _, st := range v.Stirring() {
		it := field.Stir.Is(st.Number)
		shown := secret.Stir{Stir: st, Refuse: v.do(command.RefuseChange, it)}
		if v.seat.Focus.Row == it.Text {
			shown.Accept = v.offer(command.AcceptChange.Of(it), stirInputs(st)...)
		} else {
			shown.Accept, shown.Edit = v.do(command.AcceptChange, it), scene.Look(field.Asked.Is(it.Text))
		}
		stirs = append(stirs, shown)
	}
	for _, st := range v.Unrest.Stirs {
		if st.Made && v.Chambers[st.Chamber] != nil {
			stirs = append(stirs, secret.Stir{Stir: st})
		}
	}
	return stirs
}

func stirInputs(st stir.Stir) []scene.Input {
	trace := scene.Text(field.Trace, st.Trace)
	inputs := []scene.Input{trace, scene.Text(field.Talk, st.Talk)}
	switch st.Kind {
	case stir.Bargain:
		return []scene.Input{trace, scene.Number(field.Worth, st.Gold)}
	case stir.Bar:
		return append(inputs, scene.Number(field.Lock, st.Lock))
	case stir.Clash:
		return inputs
	}
	return append(inputs, scene.Number(field.HowMany, st.Band[0].Number), scene.Words(field.Disposition, st.Mood))
}

var newClock = &adventure.Clock{Steps: 4, By: adventure.ByHand, Every: 1}

// clockForm writes a clock. Only a new one is asked for words to read aloud, which are then among its effects.
func (v viewer) clockForm(c *adventure.Clock) scene.Offer {
	inputs := []scene.Input{
		scene.Text(field.ClockName, c.Name), scene.Number(field.ClockSteps, c.Steps),
		scene.Words(field.ClockPace, c.By), scene.Number(field.ClockEvery, c.Every),
		scene.Flag(field.ClockOpen, c.Open), v.markInput(field.If, c.If),
		scene.Select(field.Chamber.Is(c.Chamber), v.chambers(scene.Option{})),
	}
	if c.ID == "" {
		inputs = append(inputs, scene.Text(field.ClockSay, ""))
	}
	return v.form(command.WriteClock.Of(field.Entry.Is(c.ID)), inputs...)
}
