package combat_test

import (
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/event"
)

// kinds counts the foes and vessels, which [raise] numbers in that order.
var kinds = len(pack.Foes) + len(pack.Vessels)

func raise(kind int, s *dice.Stream) creature.Creature {
	if kind < len(pack.Foes) {
		return creature.NewFoe(pack.Foes[kind], pack.Foes[kind].Levels.Roll(s), s)
	}
	c := creature.NewVessel(pack, pack.Vessels[kind-len(pack.Foes)], s.Between(1, 50), s)
	if s.Chance(20) {
		c.Vessel.PP = [5]int{1}
	}
	return c
}

// randomBattle begins a fight or a duel between a random party and enemies led by one kind.
func randomBattle(t *testing.T, kind int, s *dice.Stream, log *event.Log) *combat.Battle {
	t.Helper()
	party := creature.ReadyParty(pack, s)
	party.Gold, party.Heroes = 100, party.Heroes[s.Between(0, 3):]
	for i := range party.Heroes {
		party.Heroes[i].SetLevel(s.Between(1, 20), pack, s)
		party.Heroes[i].Hero.Charges = creature.Charges{1, 2, 2, 1, s.Die(5) / 5, 2, 2, 1}
	}
	for range s.Between(0, 6) {
		party.Keep(raise(len(pack.Foes)+s.Die(len(pack.Vessels))-1, s))
	}
	party.FieldSomeone()
	for _, item := range pack.Items {
		party.Stow(item.ID, 1)
	}
	b := &combat.Battle{
		Fight: &combat.Fight{}, Party: &party, Content: pack, Dice: s, Log: log, Words: dicetest.Stream(kind),
	}
	groups := []side{{raise(kind, s)}}
	if s.Chance(25) {
		b.Duel = &combat.Duel{Reserve: side{raise(kinds-1, s)}}
	} else {
		for range s.Between(0, 3) {
			groups = append(groups, slices.Repeat(side{raise(s.Die(kinds)-1, s)}, s.Die(3)))
		}
	}
	for _, group := range groups {
		if err := b.Muster(group); err != nil {
			t.Fatal(err)
		}
	}
	b.Begin(dice.Pick(s, []combat.Opening{combat.Fair, combat.Ambush, combat.Surprise}))
	return b
}

// actAtRandom tries any action on any target, and has the fighter simply fight if that is refused.
func actAtRandom(b *combat.Battle, s *dice.Stream) {
	by, at := b.Next(), &b.Enemies[s.Die(len(b.Enemies))-1]
	friend := dice.Pick(s, slices.Collect(b.Party.Members()))
	var err error
	switch face := s.Die(40); {
	case face == 1:
		err = b.Run(by)
	case face == 2:
		err = b.Pass(by)
	case face <= 5:
		err = b.Swap(by, friend)
	case face <= 8:
		err = b.Use(by, dice.Pick(s, pack.ItemsOf(content.Potion)), friend)
	case face <= 12:
		err = b.Capture(combat.Throw{By: by, At: at, Scroll: dice.Pick(s, pack.ItemsOf(content.Scroll))})
	case face <= 20:
		err = b.Cast(combat.Cast{
			By: by, Spell: dice.Pick(s, content.Spells[:]).Spell, At: dice.Pick(s, []*creature.Creature{at, friend}),
		})
	default:
		err = b.Attack(combat.Attack{By: by, At: at, Move: s.Between(-1, 5), Subdue: s.Chance(10)})
	}
	if err != nil {
		b.FightNext(by, 0)
	}
}

func checkBounds(t *testing.T, b *combat.Battle) {
	t.Helper()
	seen := map[creature.ID]bool{}
	for _, c := range slices.Concat(b.Party.Heroes, b.Party.Captives, b.Party.Stable, b.Enemies) {
		if c.HP < 0 || c.HP > c.MaxHP || seen[c.ID] ||
			slices.Min(c.Vessel.PP[:]) < 0 || slices.Min(c.Hero.Charges[:]) < 0 ||
			c.Caster.Charges < 0 || c.Foe.Summons < 0 ||
			c.IsEnemy() && (c.HP == 0) != (c.Stance.Fate == creature.Slain) {
			t.Fatalf("round %d: %+v", b.Round, c)
		}
		seen[c.ID] = true
	}
	if b.Party.Gold < 0 || len(b.Party.Captives) > 6 || b.Party.Lost() != (b.Outcome == combat.Lost) {
		t.Fatalf("round %d: the outcome is %q for %+v", b.Round, b.Outcome, b.Party)
	}
}

func playOut(t *testing.T, b *combat.Battle, s *dice.Stream) {
	t.Helper()
	for actions := 0; b.Outcome == ""; actions++ {
		if b.Next() == nil || actions > 2000 {
			t.Fatalf("the fight has stalled: %s", saved(t, b))
		}
		actAtRandom(b, s)
		checkBounds(t, b)
	}
}

func TestRandomFightsAgainstEveryKindStayInBoundsEndAndAreToldInFinishedSentences(t *testing.T) {
	outcomes := map[combat.Outcome]bool{}
	for seed := range 8 * kinds {
		s := dicetest.Stream(seed)
		b := randomBattle(t, seed%kinds, s, &event.Log{})
		playOut(t, b, s)
		outcomes[b.Outcome] = true
		for _, e := range b.Log.Events {
			if strings.ContainsAny(e.Text, "{|}") || strings.Contains(e.Text, "%!") || !strings.HasSuffix(e.Text, ".") {
				t.Fatalf("seed %d: %q", seed, e.Text)
			}
		}
	}
	equal(t, "fights were won, lost and fled",
		outcomes[combat.Won] && outcomes[combat.Lost] && outcomes[combat.Fled], true)
}

func TestAFightGoesTheSameWithNoJournal(t *testing.T) {
	play := func(seed int, log *event.Log) string {
		s := dicetest.Stream(seed)
		b := randomBattle(t, seed, s, log)
		playOut(t, b, s)
		return saved(t, b)
	}
	for seed := range kinds {
		if play(seed, nil) != play(seed, &event.Log{}) {
			t.Errorf("seed %d: the fights differ", seed)
		}
	}
}

func TestPlayingACloneLeavesTheFightAlone(t *testing.T) {
	for seed := range kinds {
		s := dicetest.Stream(seed)
		b := randomBattle(t, seed, s, nil)
		before, clone := saved(t, b), *b
		clone.Fight, clone.Party = new(b.Clone()), new(b.Party.Clone())
		playOut(t, &clone, s)
		if saved(t, b) != before {
			t.Errorf("seed %d: the original changed", seed)
		}
	}
}
