package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"chamberlain/domain/autoplay"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
)

func TestRandomLegalActionsNeverRunOutOrBreakTheGame(t *testing.T) {
	t.Parallel()
	steps := 100_000
	if testing.Short() || underRace {
		steps = 10_000
	}
	for name, seat := range map[string]game.Seat{"player": {}, "GM": {GM: true}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed, left := uint64(1), steps/2; left > 0; seed++ {
				// A GM can keep one game going for ever, and fresh ones cover more ground.
				left -= flail(t, seat, seed, min(left, 1000))
			}
		})
	}
}

// flail plays one game at random, and returns how many steps it lasted.
func flail(t *testing.T, seat game.Seat, seed uint64, most int) (steps int) {
	t.Helper()
	setup := game.Setup{Seed: seed, PlaySeed: seed, Rules: game.Rules{AutoGM: !seat.GM}, OwnParty: seed%5 == 0}
	s, random := &sitting{game.New(content.Builtin(), setup).State, seat}, rand.New(rand.NewPCG(seed, 0))
	for steps < most && !s.over() {
		legal := s.legal()
		if !s.canGoOn(legal) {
			t.Fatalf("seed %d, step %d: the game cannot go on, with only %v on offer", seed, steps, verbsOf(legal))
		}
		// Choosing the verb first keeps a long menu from crowding out the rest.
		verb := legal[random.IntN(len(legal))].Verb
		if verbs := verbsOf(legal); random.IntN(4) > 0 {
			verb = verbs[random.IntN(len(verbs))]
		}
		legal = slices.DeleteFunc(legal, func(a scene.Action) bool { return a.Verb != verb })
		c := legal[random.IntN(len(legal))].Default()
		if err := s.press(c); err != nil {
			t.Fatalf("seed %d, step %d: %v", seed, steps, err)
		}
		if c.Verb == command.Look {
			continue
		}
		if steps++; len(faults(s.State)) > 0 {
			t.Fatalf("seed %d, step %d, after %v: %q", seed, steps, c, faults(s.State))
		}
	}
	return steps
}

// legal returns all that the seat may press, but for what a table does and not the game, and the
// change of mode, which would take the game from the seat.
func (s *sitting) legal() []scene.Action {
	var offers []scene.Action
	if s.seat.GM {
		sc, secrets := show.GM(s.State, s.seat.Focus)
		notes := scene.Scene{Tools: secrets.Prep, Panel: &secrets.Notes}
		offers = slices.Concat(autoplay.Offers(&sc), autoplay.Offers(&notes))
	} else {
		offers = autoplay.Offers(new(s.scene()))
	}
	return slices.DeleteFunc(offers, func(a scene.Action) bool {
		return !a.Allowed() || a.Verb == command.SetMode || a.Verb != command.Look && !game.Knows(a.Verb)
	})
}

// canGoOn reports whether there is something to do that is more than looking or book-keeping. A
// fight's menu may have nothing in it but the way back.
func (s *sitting) canGoOn(legal []scene.Action) bool {
	idle := []command.Verb{command.Look, command.Rename, command.Favour, command.SetRules}
	if slices.ContainsFunc(legal, func(a scene.Action) bool { return !slices.Contains(idle, a.Verb) }) {
		return true
	}
	closed := *s
	closed.seat.Focus.Menu = ""
	return s.seat.Focus.Menu != "" && closed.canGoOn(closed.legal())
}

func verbsOf(offers []scene.Action) []command.Verb {
	var verbs []command.Verb
	for _, a := range offers {
		if !slices.Contains(verbs, a.Verb) {
			verbs = append(verbs, a.Verb)
		}
	}
	return verbs
}

// faults lists the invariants that a state breaks.
func faults(s *game.State) (broken []string) {
	need := func(holds bool, format string, args ...any) {
		if !holds {
			broken = append(broken, fmt.Sprintf(format, args...))
		}
	}
	everyone := slices.Concat(s.Party.Heroes, s.Party.Captives, s.Party.Guild, s.Party.Stable)
	if s.Fight != nil {
		everyone = append(everyone, s.Fight.Enemies...)
	}
	for _, c := range everyone {
		need(c.MaxHP >= 1 && c.HP >= 0 && c.HP <= c.MaxHP, "%s has %d of %d HP", c.Name, c.HP, c.MaxHP)
		need(min(slices.Min(c.Hero.Charges[:]), c.Caster.Charges, slices.Min(c.Vessel.PP[:])) >= 0, "%s has negative charges or PP", c.Name)
		if h := c.Hero; c.IsHero() {
			need(min(h.ST, h.DX, h.IQ) >= 1 && max(h.ST, h.DX, h.IQ) <= creature.MaxAttribute, "%s has ST %d, DX %d and IQ %d", c.Name, h.ST, h.DX, h.IQ)
		}
	}
	need(s.Party.Gold >= 0, "the purse holds %d gold", s.Party.Gold)
	for item, n := range s.Party.Pack {
		need(n > 0, "the pack holds %d of %s", n, item)
	}
	need(!s.InDungeon() || !s.Level().Tile(s.Place.At).Solid(), "the party is in the rock at %v", s.Place.At)
	return broken
}
