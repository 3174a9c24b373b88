package views_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"chamberlain/docs"
	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
	"chamberlain/views"
)

// shown is a seat's screen.
func shown(t *testing.T, s *game.State, seat show.Seat) *goquery.Document {
	t.Helper()
	var html bytes.Buffer
	if err := views.PlayScreen(views.Frame{}, &views.Play{Play: showtest.Page(s, seat)}).
		Render(t.Context(), &html); err != nil {
		t.Fatal(err)
	}
	screen, err := goquery.NewDocumentFromReader(&html)
	if err != nil {
		t.Fatal(err)
	}
	return screen
}

func wantWords(t *testing.T, screen *goquery.Document, selector, want string) {
	t.Helper()
	if text := screen.Find(selector).Text(); !strings.Contains(text, want) {
		t.Errorf("%s says %q, want %q", selector, text, want)
	}
}

// labelled lists what the forms of a screen send before any input is filled in, if they have labels.
func labelled(screen *goquery.Document) (commands []command.Command) {
	for _, form := range screen.Find("form[data-action]").EachIter() {
		sent := command.Command{Verb: command.Verb(form.AttrOr("data-action", "")), Args: command.Args{}}
		for _, hidden := range form.Find("[type=hidden]:not([name^=_])").EachIter() {
			sent.Args[hidden.AttrOr("name", "")] = hidden.AttrOr("value", "")
		}
		if form.Find(".label, strong, .tap button").Text() != "" {
			commands = append(commands, sent)
		}
	}
	return commands
}

func wantKeysListed(t *testing.T, screen *goquery.Document) {
	t.Helper()
	for _, key := range screen.Find("kbd").EachIter() {
		name := strings.ReplaceAll(key.Text(), "⌫", "Backspace")
		if numbered := name > "1" && name < "9"; !numbered && !bytes.Contains(docs.Keys, []byte("`"+name+"`")) {
			t.Fatalf("docs/keys.md lacks the key of %q", key.Parent().Text())
		}
	}
}

func TestOverRandomPlayEveryOfferThatIsAllowedIsDrawnWithALabel(t *testing.T) {
	t.Parallel()
	drawn, games, verbs := map[command.Verb]bool{}, uint64(8), 80
	if testing.Short() {
		games, verbs = 2, 60
	}
	for seed := range games {
		s := &show.Sitting{State: showtest.Start(t, seed), Seat: showtest.GM("")}
		random := new(dice.NewStream(seed, "GM"))
		for move := range 150 {
			seat := s.Seat
			seat.Focus.Menu, seat.Focus.Of = showtest.Menus[move%len(showtest.Menus)],
				dice.Pick(random, []string{"1", "5", "3,3"})
			screen := shown(t, s.State, seat)
			play, forms := showtest.Page(s.State, seat), labelled(screen)
			wantKeysListed(t, screen)
			// These take the place of the party's own offers.
			if play.Desk.Prospect != nil || play.Scene.Offers.Of(command.Recover).Made() {
				play.Scene = scene.Scene{}
			}
			if town := play.Scene.Town; town != nil && seat.Focus.Menu != scene.TempleMenu {
				town.Prayers = nil
			}
			for _, o := range showtest.Offers(play).Where(scene.Offer.Allowed) {
				if drawn[o.Verb] = true; !slices.ContainsFunc(forms, o.Is) {
					t.Fatalf("seed %d, move %d: %v has no form, or no label; see captions.go", seed, move, o.Command)
				}
			}
			playOn(t, s, random)
		}
	}
	if len(drawn) < verbs {
		t.Errorf("only %d verbs were offered", len(drawn))
	}
}

func TestAPartyWithNoWayHomeIsToldSoAndOfferedWhatItCanDo(t *testing.T) {
	three := field.Depth.Is(3)
	s := showtest.Start(t, 1, command.ChartLevel.Of(three))
	up, _ := s.Levels[3].Find(dungeon.StairsUp)
	s = showtest.After(t, s, command.PutParty.Of(three, field.X.Is(up.X), field.Y.Is(up.Y)))
	s.Rules.AutoGM = true
	screen := shown(t, s, show.Seat{})
	wantWords(t, screen, "[data-action=journey] [disabled]", "Return to town "+game.ErrNoWay.Error())
	wantWords(t, screen, "[data-action=journey] button:not([disabled])", "Up to level 2")
	wantWords(t, screen, ".goal", "no way to town")
	home := shown(t, showtest.After(t, s, command.PutParty.Of(field.Depth.Is(0))), show.Seat{})
	if journey := home.Find("[data-action=journey]").Text(); journey != "" {
		t.Errorf("town offers %q, to which the party knows no way", journey)
	}
}

func TestAGuestIsNotToldOfFightItOut(t *testing.T) {
	s := showtest.Start(t, 1, command.AddEnemy.Of(field.Enemy.Is("orc")))
	s.Rules.AutoGM, s.Lessons.Now = true, content.RoundIdea
	for guest, want := range map[*game.Guest]bool{nil: true, {ID: "guest"}: false} {
		stage := shown(t, s, show.Seat{Seat: game.Seat{Guest: guest}}).Find("#stage").Text()
		if strings.Contains(stage, "Fight it out") != want || !strings.Contains(stage, "Each hero acts once") {
			t.Errorf("%v is told %q", guest, stage)
		}
	}
}

func TestAnAnswerToAThreatIsNotShownAgainAmongTheUsualButtonsButKeepsItsKey(t *testing.T) {
	s := showtest.Start(t, 1, command.AddEnemy.Of(field.Enemy.Is("ghoul"), field.Level.Is(8)))
	s = showtest.After(t, s, commandtest.New(command.OrderEnemy, "who", s.Fight.Enemies[0].ID.String(),
		"order", "crush", "target", s.Party.Heroes[1].ID.String()))
	rounds := shown(t, s, show.Seat{}).Find("[data-action=everyone-fights]")
	if seen := rounds.Not("[hidden]"); seen.Length() != 1 || !seen.Is("#threat *") || !rounds.Is("[data-key=a]") {
		t.Errorf("of %d forms for the round, %d are shown", rounds.Length(), seen.Length())
	}
}

func TestIntentsAreVioletOnlyWhileThePlayersCannotSeeThem(t *testing.T) {
	s := showtest.Start(t, 1, command.AddEnemy.Of(field.Enemy.Is("orc")))
	for _, s.Rules.HiddenIntents = range []bool{false, true} {
		if veiled := shown(t, s, showtest.GM("")).Find("#enemies").HasClass("veiled"); veiled != s.Rules.HiddenIntents {
			t.Errorf("hidden: %t, but violet: %t", s.Rules.HiddenIntents, veiled)
		}
	}
}

func TestAChoiceShowsItsHintBesideItsPrice(t *testing.T) {
	s := showtest.Start(t, 1, showtest.Meeting("rival-adventuring-party", 1)...)
	host := *s.Kind(s.Foremost())
	host.Choices = []content.Choice{{ID: "pay", Label: "Pay", Gold: 5, Hint: "They stand aside"}}
	s.Content = s.Content.Overlay(&content.Pack{Encounters: content.Table[content.Encounter]{&host}})
	wantWords(t, shown(t, s, show.Seat{}), "[data-action=choose] small", "5 gold · They stand aside")
}

func TestTheGMsCardMarksASolvedPuzzle(t *testing.T) {
	s := showtest.Start(t, 1, command.GenerateChamber.Of(field.ChamberType.Is("puzzle-room")),
		command.EnterChamber.Of(field.Chamber.Is("lone-1")), command.SolvePuzzle.Of())
	wantWords(t, shown(t, s, showtest.GM("")), ".notes .row strong:contains(Answer)", "· solved")
}

func TestATableGameShowsItsVictoryWhereWerdnaFell(t *testing.T) {
	s := showtest.Start(t, 1, showtest.Meeting("werdna", 10)...)
	s = showtest.After(t, s, command.StartFight.Of(), command.EndFight.Of(field.Outcome.Is(combat.Won)))
	wantWords(t, shown(t, s, show.Seat{}), "#stage-title", "The Amulet is won")
}

func TestAGMsTapOnTheMapEditsNothingWhileItIsSetToWalk(t *testing.T) {
	s := showtest.Start(t, 1, command.EnterDungeon.Of(), command.AddEnemy.Of(field.Enemy.Is("goblin")))
	if tap := shown(t, s, showtest.GM("")).Find("form.tap").Text(); tap != "" {
		t.Errorf("in a fight, a tap would %s", tap)
	}
}

func TestWeakenSaysWhatItWouldTake(t *testing.T) {
	s := showtest.Start(t, 1, command.AddEnemy.Of(field.Enemy.Is("troll")))
	s.Fight.Enemies[0].HP = 15
	s.Party.BestAt(content.IQ).Hero.Charges.Add(content.Weaken, 1)
	wantWords(t, shown(t, s, showtest.GM(scene.SpellMenu)), "[data-action=cast]:contains(Weaken) small", "takes 8 HP")
}

func TestASheetGivesEachMoveItsLine(t *testing.T) {
	for _, kind := range content.Builtin().Vessels {
		s := showtest.Start(t, 1, command.AddCaptive.Of(field.Vessel.Is(kind.ID), field.Level.Is(1)))
		sheet := shown(t, s, show.Seat{Focus: scene.Focus{Menu: scene.SheetMenu, Of: s.Party.LastID.String()}})
		for slot, move := range kind.Moves {
			wantWords(t, sheet, fmt.Sprintf(".panel .row:nth-of-type(%d) small", slot+1), move.Text)
		}
	}
}

func TestThoseWhoYieldAreMetInTownAndOnTheRoadWhateverTheirMood(t *testing.T) {
	for _, place := range [][]command.Command{nil, {command.TakeRoad.Of()}} {
		s := showtest.Start(t, 1, append(place, command.AddEnemy.Of(field.Enemy.Is("orc")))...)
		s = showtest.After(t, s, command.Rout.Of(field.Whom.Is(s.Party.LastID), field.WayOut.Is(creature.Yield)))
		wantWords(t, shown(t, s, showtest.GM("")), "[data-action=choose]", "Ransom them")
		s = showtest.After(t, s, command.ApplyEffect.Of(field.Deed.Is(content.Turn), field.What.Is("hostile")))
		for _, seat := range []show.Seat{showtest.GM(""), {}} {
			wantWords(t, shown(t, s, seat), ".primary", "Start the fight")
		}
	}
}

func TestTheHeroWhoSpokeHasTheChecksUntilTheGameMovesOn(t *testing.T) {
	s := &show.Sitting{State: showtest.Start(t, 1, showtest.Meeting("scavenger-goblins", 1)...), Seat: showtest.GM("")}
	mage := s.Scene().Party.Members[3]
	hers := func() bool {
		return strings.Contains(shown(t, s.State, s.Seat).Find("#stage").Text(), mage.Name+"'s ST")
	}
	for i, c := range []command.Command{mage.Speak.Command, command.Search.Of()} {
		if err := s.Press(c); err != nil || hers() != (i == 0) {
			t.Errorf("after %v, the check is hers: %t (%v)", c, hers(), err)
		}
	}
}
