package show_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/score"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
)

// offered returns the first offer of a verb that a seat is made anywhere on its page.
func offered(t *testing.T, s *game.State, seat show.Seat, verb command.Verb) scene.Offer {
	t.Helper()
	o := showtest.Offers(showtest.Page(s, seat)).Of(verb)
	if !o.Made() {
		t.Fatalf("%s is not on the page", verb)
	}
	return o
}

// netted is a game with some traps of its own, the first of which is in use.
func netted(t *testing.T, seed uint64, traps int) *game.State {
	var pack content.Pack
	for i := range traps {
		trap := *content.Builtin().Traps[0]
		trap.ID, trap.Name = fmt.Sprint("net-", i), "Net trap"
		pack.Traps = append(pack.Traps, &trap)
	}
	text, err := pack.YAML()
	if err != nil {
		t.Fatal(err)
	}
	return showtest.Start(t, seed, commandtest.New(command.ImportPack, "pack", string(text)),
		commandtest.New(command.GenerateChamber),
		commandtest.New(command.RollTrap, "chamber", "lone-1", "trap", "net-0"))
}

func TestOverRandomPlayAButtonIsEnabledExactlyWhenItsStepIsAccepted(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	seen := map[bool]int{}
	for seed := range uint64(6) {
		s, random := &show.Sitting{State: netted(t, seed, 2), Seat: showtest.GM("")},
			new(dice.NewStream(seed, "player"))
		if seed%2 == 1 {
			s.State = showtest.After(t, s.State, command.EnterDungeon.Of())
		}
		for move := range 5 * len(showtest.Menus) {
			guest := &game.Guest{ID: "guest", Heroes: []creature.ID{s.Party.Heroes[0].ID}, Steers: random.Chance(50)}
			for _, seat := range []show.Seat{s.Seat, {}, {Seat: game.Seat{Guest: guest}}} {
				seat.Focus.Menu = showtest.Menus[move%len(showtest.Menus)]
				if seat.Focus.Of = fmt.Sprint(random.Die(int(s.Party.LastID))); seat.Focus.Menu == scene.TileMenu {
					seat.Focus.Of = fmt.Sprintf("%d,%d", random.Die(18), random.Die(18))
				}
				for _, o := range slices.DeleteFunc(showtest.Offers(showtest.Page(s.State, seat)), showtest.IsLook) {
					_, err := game.Step(s.State, seat.Seat, o.Default(), &dice.Cup{})
					if seen[o.Allowed()]++; o.Allowed() != (err == nil) || err != nil && err.Error() != o.Why {
						t.Fatalf("seed %d, move %d: %v says %q, but its step says %v",
							seed, move, o.Command, o.Why, err)
					}
				}
			}
			if err := s.Press(showtest.FilledIn(showtest.Pick(random, showtest.Legal(s, random)),
				s, random)); err != nil {
				t.Fatal(err)
			}
		}
	}
	if seen[true] < 1000 || seen[false] < 1000 {
		t.Errorf("only %d buttons were enabled, and %d disabled", seen[true], seen[false])
	}
}

func TestAddIsEnabledWhileAnyOfFourGroupsHasRoom(t *testing.T) {
	add := func(kind, number, level string) command.Command {
		return commandtest.New(command.AddEnemy, "kind", kind, "number", number, "level", level)
	}
	s := showtest.Start(t, 1, add("goblin", "9", "1"), add("orc", "9", "4"),
		add("kobold", "9", "3"), add("troll", "8", "5"))
	a := offered(t, s, showtest.GM("overrule"), command.AddEnemy)
	wantAlike(t, "the refusal and the kind", []string{"", "troll"}, []string{a.Why, a.Default().Args["kind"]})
	wantAlike(t, "a foe's highest level", content.MaxDepth, a.Inputs[2].Most)
	a = offered(t, showtest.After(t, s, a.Default()), showtest.GM("overrule"), command.AddEnemy)
	wantAlike(t, "the refusal", "A fight holds 4 groups at most.", a.Why)
}

func TestHomebrewInUseCannotBeRemovedHoweverLongTheList(t *testing.T) {
	asking := showtest.GM("homebrew")
	asking.Focus.Row = "trap/net-0"
	for traps, seat := range map[int]show.Seat{2: showtest.GM("homebrew"), 200: asking} {
		if a := offered(t, netted(t, 1, traps), seat, command.RemoveHomebrew); !strings.Contains(a.Why, "in use") {
			t.Errorf("among %d traps, Remove says %q", traps, a.Why)
		}
	}
}

func TestTheShopOffersToPutOnWhatWasBought(t *testing.T) {
	s := showtest.Start(t, 1, commandtest.New(command.SetGold, "gold", "30"),
		commandtest.New(command.Buy, "item", "chain-mail"))
	s.Party.Inventory = creature.Inventory{"chain-mail": s.Party.Inventory["chain-mail"]}
	s = showtest.After(t, s, offered(t, s, showtest.GM("shop"), command.Equip).Default())
	wantAlike(t, "the fighter's armour", content.MaxTier, s.Party.Heroes[0].Hero.Armour.Tier)
}

func TestAScenesTypesHaveNoPlaceForASecret(t *testing.T) {
	// A hero is never an enemy, and a table's row is no secret once the party has met it.
	public := []string{"", "scene", "command", "field", "content", "dice"}
	plain := []reflect.Type{
		reflect.TypeFor[creature.ID](), reflect.TypeFor[creature.Status](), reflect.TypeFor[creature.Tactic](),
		reflect.TypeFor[creature.Fate](), reflect.TypeFor[score.Card](),
	}
	ownTypes := showtest.Reaches(reflect.TypeFor[creature.Hero]())
	for held := range showtest.Reaches(reflect.TypeFor[scene.Scene]()) {
		known := slices.Contains(public, strings.TrimPrefix(held.PkgPath(), "chamberlain/domain/")) || ownTypes[held]
		opaque := held.Kind() == reflect.Interface || held.Kind() == reflect.Func ||
			held == reflect.TypeFor[content.Pack]()
		if opaque || !known && !slices.Contains(plain, held) {
			t.Errorf("a scene can hold a %s", held)
		}
	}
}
