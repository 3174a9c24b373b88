package show

import (
	"cmp"
	"strconv"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

func (v viewer) time() scene.Time {
	t := scene.Time{Day: v.Time.Day(), Turn: v.Time.Turn(), Quarter: int(4 * (v.Time % game.Day) / game.Day)}
	if l := v.Lights; v.Rules.Torches {
		t.Lights = &scene.Lights{
			Torches: l.Torches, Oil: l.Oil,
			Needed: v.NeedsLight(), Lantern: l.Lantern, Turns: l.Turns(), Gloom: v.InGloom(),
		}
	}
	for _, c := range v.Written.Clocks.All() {
		if c.Open && v.Running(c) {
			t.Clocks = append(t.Clocks, scene.Clock{Name: c.Name, Filled: v.Filled(c), Steps: c.Steps})
			place := v.Chambers[c.Chamber]
			if place != nil && place.Entered && v.seat.Focus.Menu == scene.LooseEndsMenu {
				t.Clocks[len(t.Clocks)-1].Site = v.siteOf(place.ID, place.Name)
			}
		}
	}
	return t
}

// clocks lists them all for the GM.
func (v viewer) clocks() (clocks []secret.Clock) {
	for _, c := range v.Written.Clocks.All() {
		clock := secret.Clock{Clock: c, Running: v.Running(c), Filled: v.Filled(c), ToGo: v.ToGo(c)}
		it, listed := field.Entry.Is(c.ID), v.seat.Focus.Menu == scene.LooseEndsMenu
		if listed {
			clock.Back = v.do(command.TickClock, it, field.Backwards.Is(true)).IfAllowed()
		}
		if listed || c.By == adventure.ByHand {
			clock.On = v.do(command.TickClock, it).IfAllowed()
		}
		clocks = append(clocks, clock)
	}
	return clocks
}

func (v viewer) buying(l game.Lights) scene.Offer {
	if !v.Rules.Torches {
		return scene.Offer{}
	}
	return v.do(command.BuyLights, field.Torches.Is(l.Torches), field.Oil.Is(l.Oil)).Costing(l.Price())
}

// restocking offers a party that is low on light the usual stock, at one press.
func (v viewer) restocking() scene.Offers {
	if !v.Lights.Low() {
		return nil
	}
	return allowed(v.buying(v.Lights.Wanting(v.Party.Gold)))
}

// Recaps lists those of the evenings that have ended, from the first.
func (seat Seat) Recaps(s *game.State) (recaps []scene.Recap) {
	for evening := range len(s.Recaps) {
		recaps = append(recaps, *viewer{s, seat}.recap(evening + 1))
	}
	return recaps
}

// recap returns that of an evening, or nil if it has not ended.
func (v viewer) recap(evening int) *scene.Recap {
	written := v.Recaps[evening]
	if written == nil {
		return nil
	}
	return &scene.Recap{Evening: evening, Text: written.Text}
}

// Halves returns the GM's own half of each of [Seat.Recaps].
func (Seat) Halves(s *game.State) secret.Recaps {
	halves := secret.Recaps{}
	for evening, recap := range s.Recaps {
		halves[evening] = recap.Secret
	}
	return halves
}

// halvesShown has only those that go with the scene, since every page of a long campaign would carry the rest.
func (v viewer) halvesShown() secret.Recaps {
	halves := secret.Recaps{}
	if last := v.lastTime(); last != nil {
		halves[last.Evening] = v.Recaps[last.Evening].Secret
	}
	if v.seat.Focus.Menu != scene.EveningMenu {
		return halves
	}
	asked := v.askedRecap()
	if last := cmp.Or(asked, v.recap(len(v.Recaps))); last != nil {
		halves[last.Evening] = v.Recaps[last.Evening].Secret
	}
	if asked == nil && !v.Adjourned() {
		halves[v.EveningNumber()] = v.SecretsSoFar()
	}
	return halves
}

// askedRecap is the one that the seat has turned to, or nil.
func (v viewer) askedRecap() *scene.Recap {
	number, _ := strconv.Atoi(v.seat.Focus.Of) // anything else names no evening
	return v.recap(number)
}

func (v viewer) lastTime() *scene.LastTime {
	last := v.recap(len(v.Recaps))
	switch {
	case last == nil || last.Text == "" || v.seat.Focus.Read == strconv.Itoa(last.Evening) && !v.Adjourned():
		return nil
	case v.Adjourned():
		return &scene.LastTime{Recap: *last}
	case v.seat.Guest == nil || len(v.seat.Guest.Heroes) == 0 || v.Fight != nil:
		return nil
	}
	return &scene.LastTime{Recap: *last, PutAway: scene.Look(field.RecapRead.Is(strconv.Itoa(last.Evening)))}
}

// editRecap is the row that a seat asks about to have a recap's form.
const editRecap = "edit"

// evenings has the recap that the seat has asked about, or else the last and the one to come.
func (v viewer) evenings() *scene.Evenings {
	asked := v.askedRecap()
	e := &scene.Evenings{Last: cmp.Or(asked, v.recap(len(v.Recaps))), Ended: len(v.Recaps)}
	if e.Last != nil {
		write := command.WriteRecap.Of(field.Evening.Is(e.Last.Evening))
		switch save := v.offer(write, scene.Text(field.Recap, e.Last.Text)); {
		case !save.Allowed():
		case v.seat.Focus.Row == editRecap:
			e.Save = save
			return e
		default:
			e.Edit = scene.Look(field.Asked.Is(editRecap))
		}
	}
	if end := v.do(command.EndEvening); asked == nil && end.Allowed() {
		e.End, e.Now = end, &scene.Recap{Evening: v.EveningNumber(), Text: v.RecapSoFar()}
	}
	return e
}
