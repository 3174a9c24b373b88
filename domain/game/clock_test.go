package game

import (
	"strings"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
)

// clock writes one that pays 7 gold when it fills.
func (g *sitting) clock(fields ...string) *adventure.Clock {
	g.t.Helper()
	g.gm(command.WriteClock,
		append([]string{"name", "The water rises", "steps", "2", "say", "It is in."}, fields...)...)
	id := g.last.Cues[0].Entry
	g.gm(command.WriteEffect, "script", "clock/"+id+"/0", "choice", TriggerChoice, "effect", "gold", "amount", "7")
	return g.Written.Clocks[id]
}

func TestAClockTicksAtItsPaceAndRunsItsEffectsOnce(t *testing.T) {
	for pace, turns := range map[string]string{"turns": "3", "days": "432"} {
		g := start(t, 1)
		c, gold := g.clock("pace", pace, "every", "3", "open", "yes"), g.Party.Gold
		g.gm(command.PassTime, "turns", turns).told("The water rises: 1 of 2.")
		equal(t, "to go", g.ToGo(c), 3)
		g.gm(command.PassTime, "turns", turns).told("It is in.")
		equal(t, "the gold", g.gm(command.PassTime, "turns", "999").Party.Gold, gold+7)
	}
}

func TestAClockByHandWaitsForTheGMStrikesInAFightAndCanBeTurnedBack(t *testing.T) {
	g := start(t, 1)
	c, gold := g.clock("pace", "hand"), g.Party.Gold
	equal(t, "filled by time", g.gm(command.PassTime, "turns", "999").Filled(c), 0)
	g.refuses("at its start", command.TickClock, "entry", c.ID, "back", "yes")
	g.gm(command.AddEnemy, "kind", "goblin").gm(command.TickClock, "entry", c.ID)
	g.gm(command.TickClock, "entry", c.ID).told("It is in.")
	equal(t, "the fight goes on", g.Fight != nil, true)
	g.gm(command.TickClock, "entry", c.ID, "back", "yes").gm(command.TickClock, "entry", c.ID)
	equal(t, "the gold", g.Party.Gold, gold+14)
	g.refuses("is full", command.TickClock, "entry", c.ID)
}

func TestARecapHasWhatAFullClockSaidAndItsNameOnlyIfItWasOpen(t *testing.T) {
	for open, named := range map[string]bool{"yes": true, "no": false} {
		g := start(t, 1)
		c := g.clock("pace", "turns", "open", open)
		recap := g.gm(command.PassTime, "turns", "999").RecapSoFar()
		equal(t, "its words", strings.Contains(recap, "It is in."), true)
		equal(t, "its name", strings.Contains(recap, c.Name), named)
	}
}

func TestAClockThatWaitsForAMarkStartsWithIt(t *testing.T) {
	g := start(t, 1)
	c := g.clock("pace", "turns", "if", "Alarm")
	equal(t, "before", g.gm(command.PassTime).Filled(c), 0)
	equal(t, "after", g.gm(command.SetMark, "mark", "alarm", "holds", "yes").gm(command.PassTime).Filled(c), 1)
}

func TestASecretClockLeavesNoTraceInPlayAndAnOpenOneStopsATrip(t *testing.T) {
	walk := func(fields ...string) *sitting {
		g := start(t, 1).stand(1, gallery...)
		if len(fields) > 0 {
			g.gm(command.WriteClock, append(fields, "name", "Doom", "steps", "1", "pace", "turns")...)
		}
		return g.player(command.Explore)
	}
	plain, secret, open := walk(), walk("open", "no"), walk("open", "yes")
	secret.noted("Doom: 1 of 1.")
	equal(t, "where a secret one leaves the party", secret.Place, plain.Place)
	equal(t, "what it has told", secret.Told, plain.Told)
	equal(t, "its token", Token(secret.State, command.Forward.Of()), Token(plain.State, command.Forward.Of()))
	equal(t, "where an open one stops the party", open.Place.At.X, 1+int(Turn))
}

func TestAClockThatIsMadeLongerAfterItHasStruckStrikesAgain(t *testing.T) {
	g := start(t, 1)
	c := g.clock("pace", "turns")
	g.gm(command.PassTime, "turns", "2").
		gm(command.WriteClock, "entry", c.ID, "name", "Again", "steps", "4", "pace", "turns")
	g.gm(command.PassTime, "turns", "2").told("It is in.")
}
