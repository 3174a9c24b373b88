package show_test

import (
	"fmt"
	"slices"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
)

func TestRandomLegalActionsNeverRunOutOrBreakTheGame(t *testing.T) {
	t.Parallel()
	steps := 100_000
	if testing.Short() {
		steps = 2000
	} else if underRace {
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
	s := &show.Sitting{State: game.New(content.Builtin(), setup).State, Seat: show.Seat{Seat: seat}}
	random := new(dice.NewStream(seed, "player"))
	for steps < most && !s.Ended() {
		legal := showtest.Legal(s, random)
		if !canGoOn(s, legal) {
			t.Fatalf("seed %d, step %d: the game cannot go on, with only %v on offer",
				seed, steps, showtest.Verbs(legal))
		}
		c := showtest.Pick(random, legal).Default()
		if err := s.Press(c); err != nil {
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

// canGoOn reports whether there is something to do that is more than looking or book-keeping. A
// fight's menu may have nothing in it but the way back.
func canGoOn(s *show.Sitting, legal scene.Offers) bool {
	idle := []command.Verb{command.Look, command.Rename, command.Favour, command.SetRules}
	if slices.ContainsFunc(legal, func(a scene.Offer) bool { return !slices.Contains(idle, a.Verb) }) {
		return true
	}
	closed := *s
	closed.Seat.Focus.Menu = ""
	return s.Seat.Focus.Menu != "" && canGoOn(&closed, showtest.Legal(&closed, &dice.Stream{}))
}

// faults lists the invariants that a state breaks.
func faults(s *game.State) (broken []string) {
	need := func(holds bool, format string, args ...any) {
		if !holds {
			broken = append(broken, fmt.Sprintf(format, args...))
		}
	}
	everyone := slices.Concat(s.Party.Heroes, s.Party.Allies, s.Party.Captives, s.Party.Guild, s.Party.Stable)
	if s.Fight != nil {
		everyone = append(everyone, s.Fight.Enemies...)
	}
	for _, c := range everyone {
		need(c.MaxHP >= 1 && c.HP >= 0 && c.HP <= c.MaxHP, "%s has %d of %d HP", c.Name, c.HP, c.MaxHP)
		need(min(slices.Min(c.Hero.Charges[:]), c.Caster.Charges, slices.Min(c.Vessel.PP[:])) >= 0,
			"%s has negative charges or PP", c.Name)
		if h := c.Hero; c.IsHero() {
			need(min(h.ST, h.DX, h.IQ) >= 1 && max(h.ST, h.DX, h.IQ) <= creature.MaxAttribute,
				"%s has ST %d, DX %d and IQ %d", c.Name, h.ST, h.DX, h.IQ)
		}
	}
	need(s.Party.Gold >= 0, "the purse holds %d gold", s.Party.Gold)
	for item, n := range s.Party.Inventory {
		need(n > 0, "the pack holds %d of %s", n, item)
	}
	need(!s.InDungeon() || !s.Level().Tile(s.Place.At).Solid(), "the party is in the rock at %v", s.Place.At)
	return broken
}
