package show_test

import (
	"math"
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
)

// windingUp is a fight with a Ghoul, which has been ordered to wind up at the thief.
func windingUp(t *testing.T) *game.State {
	s := showtest.Start(t, 1, commandtest.New(command.SetPartyLevel, "depth", "1"),
		commandtest.New(command.AddEnemy, "kind", "ghoul", "level", "8"))
	return showtest.After(t, s, commandtest.New(command.OrderEnemy, "who", s.Fight.Enemies[0].ID.String(),
		"order", "crush", "target", s.Party.Heroes[1].ID.String()))
}

func answerOf(t *testing.T, threat *scene.Threat, verb command.Verb) scene.Answer {
	t.Helper()
	for _, answer := range threat.Answers {
		if answer.Verb == verb {
			return answer
		}
	}
	t.Fatalf("no answer is to %s", verb)
	return scene.Answer{}
}

func TestTheChanceToSpoilIsThatOfPlay(t *testing.T) {
	s := windingUp(t)
	s.Party.Captives[0].HP = 0
	onslaught := answerOf(t, show.Seat{}.Scene(s).Fight.Threat, command.EveryoneFights)
	const trials = 1500
	spared := 0
	for seed := range uint64(trials) {
		s.Streams.Play = dice.NewStream(seed, "play")
		if showtest.After(t, s, onslaught.Command).Party.Heroes[1].HP > s.Party.Heroes[1].HP-15 {
			spared++
		}
	}
	if got := 100 * float64(spared) / trials; math.Abs(got-float64(onslaught.Chance)) > 4 {
		t.Errorf("the blow was spoiled %.1f%% of the time, and the offer says %d%%", got, onslaught.Chance)
	}
}

func TestAGuestIsOfferedOnlyTheirOwnAnswersAndHiddenIntentsHaveNone(t *testing.T) {
	s := windingUp(t)
	mage := s.Party.Heroes[3]
	guest := show.Seat{Seat: game.Seat{Guest: &game.Guest{ID: "ann", Heroes: []creature.ID{mage.ID}}}}
	threat := guest.Scene(s).Fight.Threat
	wantAlike(t, "who guards", mage.Name, answerOf(t, threat, command.Guard).By)
	for _, answer := range threat.Answers {
		if err := game.Allows(s, guest.Seat, answer.Command); err != nil {
			t.Errorf("%v: %v", answer.Command, err)
		}
	}
	s.Rules.HiddenIntents = true
	if f := guest.Scene(s).Fight; f.Threat != nil || f.Threats > 0 || f.Enemies[0].Intent != (scene.Intent{}) {
		t.Errorf("a hidden intent shows: %+v", f)
	}
}

func TestPlayersKnowABeatOfAPatternOnceTheyHaveSeenIt(t *testing.T) {
	s := showtest.Start(t, 1, commandtest.New(command.AddEnemy, "kind", "iron-warden"))
	s.Fight.Round = 3
	wantAlike(t, "the players'", []creature.Tactic{creature.Reel, "", creature.Strike, creature.Crush},
		show.Seat{}.Scene(s).Fight.Target.Pattern)
	wantAlike(t, "the GM's", creature.Summon, showtest.GM("").Scene(s).Fight.Target.Pattern[1])
}

func TestTheBestiaryHasOnlyWhatThePartyHasSeenOrHolds(t *testing.T) {
	kinds := func(s *game.State) (names []string) {
		for _, kind := range (show.Seat{Focus: scene.Focus{Menu: scene.BestiaryMenu}}).Scene(s).Bestiary.Kinds {
			if !kind.Bound {
				names = append(names, kind.Name)
			}
		}
		return names
	}
	s := showtest.Start(t, 1, commandtest.New(command.ChartLevel, "depth", "1"))
	wantAlike(t, "at the start", []string(nil), kinds(s))
	wantAlike(t, "after a fight", []string{"Ghoul"}, kinds(showtest.After(t, s,
		commandtest.New(command.AddEnemy, "kind", "ghoul"), commandtest.New(command.EndFight, "outcome", "won"))))
}

// facing is a fight with a boss that has been ordered to do something, and any followers.
func facing(t *testing.T, boss, order string, followers ...command.Command) *game.State {
	s := showtest.Start(t, 1, commandtest.New(command.SetPartyLevel, "depth", "6"),
		commandtest.New(command.AddEnemy, "kind", boss))
	s = showtest.After(t, s, followers...)
	s.Fight.Enemies[0].Stance.Intent = creature.Intent{Do: creature.Tactic(order)}
	return s
}

func TestAnAnswerThatShunsARiposteNeverDrawsOne(t *testing.T) {
	s := facing(t, "hollow-king", "riposte", commandtest.New(command.AddEnemy, "kind", "skeleton", "number", "2"))
	answer := show.Seat{}.Scene(s).Fight.Threat.Answers[0]
	wantAlike(t, "the first answer", scene.Shuns, answer.Way)
	for seed := range uint64(30) {
		s.Streams.Play = dice.NewStream(seed, "play")
		wantAlike(t, "the boss's HP", s.Fight.Enemies[0].HP, showtest.After(t, s, answer.Command).Fight.Enemies[0].HP)
	}
}

func TestASweepIsJudgedForEachOfThoseWhomItWouldStrike(t *testing.T) {
	s := facing(t, "brood-mother", "sweep")
	fighter, mage := &s.Party.Heroes[0], s.Party.Heroes[3]
	most := s.Battle().HeavyHarm(combat.Attack{By: &s.Fight.Enemies[0], At: fighter}, creature.Sweep).Most
	for hp, want := range map[int]bool{most: true, most + 1: false} {
		fighter.HP = hp
		wantAlike(t, "deadly", want, show.Seat{}.Scene(s).Fight.Threat.Deadly)
	}
	guest := show.Seat{Seat: game.Seat{Guest: &game.Guest{ID: "ann", Heroes: []creature.ID{mage.ID}}}}
	for _, answer := range guest.Scene(s).Fight.Threat.Answers {
		if answer.Verb == command.Guard {
			t.Error("a hero in the back row is told to brace")
		}
	}
}
