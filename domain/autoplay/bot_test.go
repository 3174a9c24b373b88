package autoplay_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chamberlain/domain/autoplay"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
)

// play returns the commands of a game's first presses. The bot sees each scene after change has had it.
func play(
	t *testing.T, wit autoplay.Wit, seed uint64, presses int, change func(*scene.Scene),
) (pressed []command.Command, s *show.Sitting) {
	t.Helper()
	setup := game.Setup{Seed: seed, PlaySeed: seed, Rules: game.Rules{AutoGM: true, Ironman: true}}
	s = &show.Sitting{State: game.New(content.Builtin(), setup).State}
	for bot := autoplay.New(wit); len(pressed) < presses && !s.Ended(); {
		sc := s.Scene()
		offered := showtest.Offers(sc).Where(scene.Offer.Allowed)
		change(sc)
		c := bot.Next(sc).Default()
		if c.Verb != command.Look && len(offered.All(c.Verb)) == 0 {
			t.Fatalf("press %d is %v, which is not on offer", len(pressed), c)
		}
		if err := s.Press(c); err != nil {
			t.Fatal(err)
		}
		pressed = append(pressed, c)
	}
	return pressed, s
}

func TestTheBotPressesOnlyWhatIsOfferedAndGetsDeep(t *testing.T) {
	t.Parallel()
	if _, s := play(t, autoplay.Sharp, 1, 700, func(*scene.Scene) {}); s.Tally.Deepest < 3 || s.Party.Lost() {
		t.Errorf("the party reached level %d, and is lost: %v", s.Tally.Deepest, s.Party.Lost())
	}
}

// reword gives every name and sentence under v other words, with figures in them.
func reword(v reflect.Value, name string) {
	wording := []string{"Name", "The", "Species", "Subject", "By", "Text", "Promise", "Sight", "Band", "Hall", "Why",
		"Sort", "Signs"}
	switch v.Kind() {
	case reflect.String:
		if slices.Contains(wording, name) && v.String() != "" {
			v.SetString("99% of 1 gold, level 7 · boss " + strings.ToUpper(v.String()))
		}
	case reflect.Pointer:
		if !v.IsNil() && v.Type().Elem().PkgPath() == "chamberlain/domain/scene" { // the rest is the game's own
			reword(v.Elem(), name)
		}
	case reflect.Slice:
		for i := 0; i < v.Len() && v.Type() != reflect.TypeFor[[]scene.Cell](); i++ {
			reword(v.Index(i), name)
		}
	case reflect.Struct:
		for f, value := range v.Fields() {
			if f.Type != reflect.TypeFor[field.Value]() {
				reword(value, f.Name)
			}
		}
	}
}

func TestRewordingASceneDoesNotChangeHowTheBotPlays(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	t.Parallel()
	plain, _ := play(t, autoplay.Sharp, 2, 500, func(*scene.Scene) {})
	reworded, _ := play(t, autoplay.Sharp, 2, 500, func(sc *scene.Scene) { reword(reflect.ValueOf(sc), "") })
	if diff := cmp.Diff(plain, reworded); diff != "" {
		t.Errorf("the presses differ (-plain +reworded):\n%s", diff)
	}
}

func TestThoughtPaysInAFightWithABoss(t *testing.T) {
	t.Parallel()
	lost := map[autoplay.Wit]int{}
	for _, wit := range autoplay.Wits {
		for seed := range uint64(12) {
			s := &show.Sitting{State: showtest.Start(t, seed, command.SetPartyLevel.Of(field.Depth.Is(8)),
				command.OutfitParty.Of(field.Depth.Is(8)), command.AddEnemy.Of(field.Enemy.Is("hollow-king")))}
			for bot := autoplay.New(wit); s.Fight != nil; {
				c := bot.Next(s.Scene()).Default()
				if wit == autoplay.Brute && c.Verb != command.FightItOut {
					t.Fatalf("the brute presses %v", c)
				}
				if err := s.Press(c); err != nil {
					t.Fatal(err)
				}
			}
			for _, hero := range s.Party.Heroes {
				lost[wit] += hero.MaxHP - hero.HP
			}
		}
	}
	if lost[autoplay.Sharp] >= lost[autoplay.Blind] || lost[autoplay.Blind] >= lost[autoplay.Brute] {
		t.Errorf("HP lost: %v", lost)
	}
}

func TestTheBlindBotPlaysTheSameWhateverTheIntents(t *testing.T) {
	t.Parallel()
	seeing, _ := play(t, autoplay.Blind, 2, 250, func(*scene.Scene) {})
	blinded, _ := play(t, autoplay.Blind, 2, 250, func(sc *scene.Scene) {
		if f := sc.Fight; f != nil {
			f.Threat, f.Threats, f.Target.Intent = nil, 0, scene.Intent{}
			for i := range f.Enemies {
				f.Enemies[i].Intent, f.Enemies[i].Pattern = scene.Intent{}, nil
			}
		}
	})
	if diff := cmp.Diff(seeing, blinded); diff != "" {
		t.Errorf("the presses differ (-seeing +blinded):\n%s", diff)
	}
}
