package advice_test

import (
	"testing"

	"chamberlain/domain/advice"
	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
	"chamberlain/domain/tale"
)

func goldOf(s *game.State) scene.Offer { return advice.Next(new(show.Seat{}.Scene(s))) }

func TestTheGoldButtonTendsThePartyBeforeItExplores(t *testing.T) {
	for want, harm := range map[command.Verb]func(*game.State){
		command.Explore: func(*game.State) {},
		command.Cast:    func(s *game.State) { s.Party.Heroes[0].HP = 5 },
		command.Journey: func(s *game.State) { s.Party.Heroes[0].HP, s.Party.Gold = 0, 500 },
	} {
		start := game.New(content.Builtin(), game.Setup{
			Seed: 1, Rules: game.Rules{AutoGM: true, Pace: encounter.NoPace},
		})
		entered, err := game.Step(start.State, game.Seat{}, commandtest.New(command.EnterDungeon), &dice.Cup{})
		if err != nil {
			t.Fatal(err)
		}
		harm(entered.State)
		if got := goldOf(entered.State); got.Verb != want {
			t.Errorf("the gold button is %q, want the verb %s", got.Verb, want)
		}
	}
}

func TestAPlayerIsNotToldToCampForACureThatIsSomeoneElsesToCast(t *testing.T) {
	priest := scene.Member{Creature: scene.Creature{Hero: &creature.Hero{}, HP: 9, MaxHP: 9}, Regains: true}
	priest.Conditions = []content.Condition{content.Poisoned}
	offers := scene.Offers{{Command: command.Camp.Of()}, {Command: command.Explore.Of()}}
	for mine, want := range map[bool]command.Verb{true: command.Camp, false: command.Explore} {
		priest.Mine = mine
		sc := scene.Scene{Place: scene.Place{Kind: scene.InDungeon}, Offers: offers}
		sc.Party.Members = []scene.Member{priest}
		if got := advice.Next(&sc).Verb; got != want {
			t.Errorf("if the priest is the seat's own is %v, the gold button is %s", mine, got)
		}
	}
}

func TestPressingOnlyTheGoldButtonProvokesNobody(t *testing.T) {
	for _, e := range content.Builtin().
		Encounters.Where(func(e *content.Encounter) bool { return e.Disposition != content.Hostile }) {
		s := showtest.Start(t, 1, showtest.Meeting(e.ID, 1)...)
		for presses := 0; s.Foremost() != nil; presses++ {
			gold := goldOf(s)
			result, err := game.Step(s, game.Seat{}, gold.Default(), &dice.Cup{})
			if s = result.State; err != nil || s.Fight != nil || s.Threatened() || presses > 10 {
				t.Fatalf("%s: press %d is %q, which gives %v", e.Name, presses, gold.Verb, err)
			}
		}
	}
}

func TestTheGoldButtonThrowsAScrollAtAVesselThatIsRipe(t *testing.T) {
	s := showtest.Start(t, 1, commandtest.New(command.AddEnemy, "kind", "vessel:ogre", "level", "1"))
	s.Fight.Enemies[0].HP = 1
	if got := goldOf(s); got.Verb != command.Capture {
		t.Errorf("the gold button is %q", got.Verb)
	}
}

func TestAHelplessPartyInTownIsOfferedAWayToComeRound(t *testing.T) {
	s := game.New(content.Builtin(), game.Setup{Seed: 1, Rules: game.Rules{AutoGM: true}}).State
	for _, hero := range s.Party.Living() {
		hero.Conditions.Paralysed = true
	}
	if got := goldOf(s); got.Verb != command.Recover {
		t.Errorf("the gold button is %q, want to come round", got.Verb)
	}
}

func TestAloneTheGoldButtonFightsABossARoundAtATimeAndOthersToTheEnd(t *testing.T) {
	for kind, want := range map[string]command.Verb{
		"iron-warden": command.EveryoneFights, "goblin": command.FightItOut,
	} {
		s := showtest.Start(t, 1, commandtest.New(command.AddEnemy, "kind", kind))
		s.Rules.AutoGM, s.Fights = true, 2
		if got := goldOf(s).Verb; got != want {
			t.Errorf("against %s the gold button is %q, want %q", kind, got, want)
		}
	}
}

func TestAloneTheGoldButtonHasAThiefSearchOnceBeforeTreasureIsTaken(t *testing.T) {
	offers := scene.Offers{{Command: command.TakeTreasure.Of()}, {Command: command.Search.Of(), By: "Pell"}}
	sc := scene.Scene{Place: scene.Place{Kind: scene.InDungeon, Chamber: &scene.Chamber{}}, Offers: offers}
	for _, c := range []struct {
		solo, searched bool
		want           command.Verb
	}{{true, false, command.Search}, {true, true, command.TakeTreasure}, {false, false, command.TakeTreasure}} {
		sc.Run.Solo, sc.Place.Searched = c.solo, c.searched
		if got := advice.Next(&sc).Verb; got != c.want {
			t.Errorf("%+v: the gold button is %s", c, got)
		}
	}
	s := showtest.Start(t, 1, showtest.Meeting("wandering-spirit", 1)...)
	if after := showtest.After(t, s, commandtest.New(command.Search)); !(show.Seat{}).Scene(after).Place.Searched {
		t.Error("a search is not remembered")
	}
}

func TestOnTheLastLevelTheGoldButtonWorksALeverBeforeItCarriesTheDeadHome(t *testing.T) {
	offers := scene.Offers{{Command: command.PullLever.Of()}, {Command: command.Journey.Of(field.Floor.Is(0))}}
	for depth, want := range map[int]command.Verb{2: command.Journey, 3: command.PullLever} {
		sc := scene.Scene{Place: scene.Place{Kind: scene.InDungeon, Depth: depth}, Offers: offers}
		sc.Story.Bottom = 3
		sc.Party.Members = []scene.Member{{Creature: scene.Creature{Hero: &creature.Hero{}, MaxHP: 9}}}
		if got := advice.Next(&sc).Verb; got != want {
			t.Errorf("on level %d of 3 the gold button is %q, want %q", depth, got, want)
		}
	}
}

// Each of these delves ends with a walk: back to the adversary's chamber, or home with whoever was to be brought out.
func TestTheGoldButtonNeverRunsOutInADelve(t *testing.T) {
	t.Parallel()
	for _, seed := range []uint64{41, 85} {
		delve := tale.Generate(content.Builtin(), seed, dungeon.Site{First: 1, Last: game.DelveLevels})
		rules := game.Rules{AutoGM: true, Ironman: true, Torches: true}
		s := game.New(content.Builtin(), game.Setup{Seed: seed, PlaySeed: seed, Adventure: delve, Rules: rules}).State
		for presses := 0; !s.Ended(); presses++ {
			for _, hero := range s.Party.Living() {
				hero.HP, hero.MaxHP = 500, 500
			}
			gold := goldOf(s)
			result, err := game.Step(s, game.Seat{}, gold.Default(), &dice.Cup{})
			if s = result.State; err != nil || presses > 1000 {
				t.Fatalf("seed %d: press %d is %q, which gives %v", seed, presses, gold.Verb, err)
			}
		}
	}
}
