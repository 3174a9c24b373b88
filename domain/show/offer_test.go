package show_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
)

func after(t *testing.T, s *game.State, commands ...command.Command) *game.State {
	t.Helper()
	for _, c := range commands {
		result, err := game.Step(s, game.Seat{GM: true}, c, &dice.Cup{})
		if err != nil {
			t.Fatalf("%v: %v", c, err)
		}
		s = result.State
	}
	return s
}

func fresh(seed uint64) *game.State {
	setup := game.Setup{Seed: seed, PlaySeed: seed, Rules: game.Rules{Pace: game.NoPace}}
	return game.New(content.Builtin(), setup).State
}

// stepsIn gathers every step of the game that a seat is offered, wherever on its page.
func stepsIn(s *game.State, seat game.Seat) (steps []scene.Action) {
	var view any = show.Seat{Seat: seat}.Scene(s)
	if seat.GM {
		view = viewOf(s, seat)
	}
	gather(reflect.ValueOf(view), "", func(_ string, a scene.Action) {
		if game.Knows(a.Verb) {
			steps = append(steps, a)
		}
	})
	return steps
}

func offered(t *testing.T, s *game.State, seat game.Seat, label string) scene.Action {
	t.Helper()
	steps := stepsIn(s, seat)
	at := slices.IndexFunc(steps, func(a scene.Action) bool { return a.Label == label })
	if at < 0 {
		t.Fatalf("%q is not on the page", label)
	}
	return steps[at]
}

func gmIn(menu string) game.Seat { return game.Seat{GM: true, Focus: scene.Focus{Menu: menu}} }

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
	return after(t, fresh(seed), command.New(command.ImportPack, "pack", string(text)),
		command.New(command.GenerateChamber), command.New(command.RollTrap, "chamber", "lone-1", "trap", "net-0"))
}

func TestOverRandomPlayAButtonIsEnabledExactlyWhenItsStepIsAccepted(t *testing.T) {
	menus := []string{"party", "sheet", "shop", "temple", "stable", "guild", "settings", "spells", "more",
		"overrule", "levels", "chamber", "tile", "homebrew"}
	seen := map[bool]int{}
	for seed := range uint64(6) {
		s, gm, random := netted(t, seed, 2), game.Seat{GM: true}, new(dice.NewStream(seed, "player"))
		if seed%2 == 1 {
			s = after(t, s, command.New(command.EnterDungeon))
		}
		for move := range 5 * len(menus) {
			guest := &game.Guest{ID: "guest", Heroes: []creature.ID{s.Party.Heroes[0].ID}, Steers: random.Chance(50)}
			for _, seat := range []game.Seat{gm, {}, {Guest: guest}} {
				seat.Focus.Menu, seat.Focus.Row = menus[move%len(menus)], fmt.Sprint(random.Die(int(s.Party.LastID)))
				if seat.Focus.Menu == "tile" {
					seat.Focus.Row = fmt.Sprintf("%d,%d", random.Die(18), random.Die(18))
				}
				for _, a := range stepsIn(s, seat) {
					_, err := game.Step(s, seat, a.Default(), &dice.Cup{})
					if seen[a.Allowed()]++; a.Allowed() != (err == nil) || err != nil && err.Error() != a.Why {
						t.Fatalf("seed %d, move %d: %q says %q, but its step says %v", seed, move, a.Label, a.Why, err)
					}
				}
			}
			c := filledIn(showtest.Pick(random, showtest.Legal(s, gm)), s, random)
			if c.Verb == command.Look {
				gm.Focus = gm.Focus.After(c)
			} else {
				s = after(t, s, c)
			}
		}
	}
	if seen[true] < 1000 || seen[false] < 1000 {
		t.Errorf("only %d buttons were enabled, and %d disabled", seen[true], seen[false])
	}
}

func TestAddIsEnabledWhileAnyOfFourGroupsHasRoom(t *testing.T) {
	add := func(kind, number, level string) command.Command {
		return command.New(command.AddEnemy, "kind", kind, "number", number, "level", level)
	}
	s := after(t, fresh(1), add("goblin", "9", "1"), add("orc", "9", "4"),
		add("kobold", "9", "3"), add("troll", "8", "5"))
	a := offered(t, s, gmIn("overrule"), "Add")
	wantAlike(t, "the refusal and the kind", []string{"", "troll"}, []string{a.Why, a.Default().Get("kind")})
	wantAlike(t, "a foe's highest level", content.MaxDepth, a.Fields[2].Most)
	a = offered(t, after(t, s, a.Default()), gmIn("overrule"), "Add")
	wantAlike(t, "the refusal", "A fight holds 4 groups at most.", a.Why)
}

func TestHomebrewInUseCannotBeRemovedHoweverLongTheList(t *testing.T) {
	asking := gmIn("homebrew")
	asking.Focus.Row = "trap/net-0"
	for traps, seat := range map[int]game.Seat{2: gmIn("homebrew"), 200: asking} {
		if a := offered(t, netted(t, 1, traps), seat, "Remove"); !strings.Contains(a.Why, "in use") {
			t.Errorf("among %d traps, Remove says %q", traps, a.Why)
		}
	}
}

func TestAPartyWithNoWayHomeIsToldSoAndOfferedWhatItCanDo(t *testing.T) {
	s := after(t, fresh(1), command.New(command.ChartLevel, "depth", "3"))
	up, _ := s.Levels[3].Find(dungeon.StairsUp)
	s = after(t, s, command.New(command.PutParty, "depth", "3", "x", fmt.Sprint(up.X), "y", fmt.Sprint(up.Y)))
	s.Rules.AutoGM = true
	wantAlike(t, "the refusal", game.ErrNoWay.Error(), offered(t, s, game.Seat{}, "Return to town").Why)
	wantAlike(t, "the way up", "", offered(t, s, game.Seat{}, "Up to level 2").Why)
	if goal := show.Player(s, scene.Focus{}).Stage.Goal; !strings.Contains(goal, "no way to town") {
		t.Errorf("the goal is %q", goal)
	}
	for _, a := range stepsIn(after(t, s, command.New(command.PutParty, "depth", "0")), game.Seat{}) {
		if a.Verb == command.Journey {
			t.Errorf("town offers %q, to which the party knows no way", a.Label)
		}
	}
}

func TestTheShopOffersToPutOnWhatWasBought(t *testing.T) {
	s := after(t, fresh(1), command.New(command.SetGold, "gold", "30"), command.New(command.Buy, "item", "chain-mail"))
	s.Party.Inventory = creature.Inventory{"chain-mail": s.Party.Inventory["chain-mail"]}
	s = after(t, s, offered(t, s, gmIn("shop"), "Equip").Default())
	wantAlike(t, "the fighter's armour", content.MaxTier, s.Party.Heroes[0].Hero.Armour.Tier)
}

func TestAGuestIsNotToldOfFightItOut(t *testing.T) {
	s := after(t, fresh(1), command.New(command.AddEnemy, "kind", "orc"))
	s.Rules.AutoGM = true
	for guest, want := range map[*game.Guest]bool{nil: true, {ID: "guest"}: false} {
		goal := show.Seat{Seat: game.Seat{Guest: guest}}.Scene(s).Stage.Goal
		wantAlike(t, goal, want, strings.Contains(goal, "Fight it out"))
	}
}

func TestAChoiceShowsItsHintBesideItsPrice(t *testing.T) {
	s := after(t, fresh(1), command.New(command.GenerateChamber, "type", "empty-room"),
		command.New(command.PickEncounter, "chamber", "lone-1", "encounter", "rival-adventuring-party"),
		command.New(command.EnterChamber, "chamber", "lone-1"))
	host := *s.Kind(s.Foremost())
	host.Choices = []content.Choice{{ID: "pay", Label: "Pay", Gold: 5, Hint: "They stand aside"}}
	s.Content = s.Content.Overlay(&content.Pack{Encounters: content.Table[content.Encounter]{&host}})
	wantAlike(t, "the hint", "5 gold · They stand aside", offered(t, s, game.Seat{}, "Pay").Hint)
}

func TestTheGMsCardMarksASolvedPuzzle(t *testing.T) {
	s := after(t, fresh(1), command.New(command.GenerateChamber, "type", "puzzle-room"),
		command.New(command.EnterChamber, "chamber", "lone-1"), command.New(command.SolvePuzzle))
	if !slices.ContainsFunc(viewOf(s, gmIn("")).Secrets.Notes.Sections[0].Rows, func(row scene.Row) bool {
		return row.Icon == scene.IconPuzzle && strings.HasSuffix(row.Title, "solved")
	}) {
		t.Error("no row of the card says that the puzzle is solved")
	}
}
