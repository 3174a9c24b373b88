package game

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
)

// prowled is a party that has just been found by one hostile wandering group.
func prowled(t *testing.T, rows ...string) *sitting {
	g := start(t, 1).stand(1, rows...)
	g.Rules.Pace = encounter.FullPace
	return g.onlyWanderer("goblin").force("d100:1 d4:1 d10:10").forward(1)
}

// onlyWanderer leaves one kind to wander at every depth.
func (g *sitting) onlyWanderer(id string) *sitting {
	tables := *g.Content
	tables.Foes = slices.Clone(tables.Foes)
	for i, foe := range tables.Foes {
		tables.Foes[i] = new(*foe)
		if tables.Foes[i].Depths = (dice.Span{}); foe.ID == id {
			tables.Foes[i].Depths = dice.Span{Least: 1, Most: foe.Levels.Most}
		}
	}
	g.Content = &tables
	return g
}

func TestEachMoveHasATenPlusTwiceDepthPercentChanceOfWanderers(t *testing.T) {
	const moves = 5000
	for depth, percent := range map[int]int{1: 12, 5: 20, 10: 30} {
		g, met := start(t, depth).stand(depth, hall...), 0
		g.Rules.Pace = encounter.FullPace
		for range moves {
			r, err := Step(g.State, Seat{}, commandtest.New(command.Forward), &dice.Cup{})
			if err != nil {
				t.Fatal(err)
			}
			if g.Streams = r.State.Streams; r.State.Passers != nil {
				met++
			}
		}
		if got := 100 * float64(met) / moves; math.Abs(got-float64(percent)) > 1.5 {
			t.Errorf("depth %d: wanderers on %.1f%% of moves, want %d%%", depth, got, percent)
		}
	}
}

func TestPaceScalesTheChance(t *testing.T) {
	for pace, chance := range map[string]int{"full": 20, "half": 10, "quarter": 5} {
		g := start(t, 1).stand(5, hall...).gm(command.SetRules, "pace", pace, "small-party", "no")
		equal(t, pace+", just over", g.force(fmt.Sprint("d100:", chance+1)).forward(1).Threatened(), false)
		equal(t, pace, g.force(fmt.Sprint("d100:", chance)).forward(1).Threatened(), true)
	}
	g := start(t, 1).stand(5, hall...).gm(command.SetRules, "pace", "off", "small-party", "no")
	equal(t, "dice with the pace off", len(g.forward(1).rolled), 0)
	equal(t, "the default", encounter.WanderChance(5, Rules{}.Pace), 20)
	g.refusesPlayer("Only the GM", command.SetRules, "pace", "full", "small-party", "no")
}

func TestWanderersAreOneToFourGroupsLetteredAToD(t *testing.T) {
	for groups := 1; groups <= 4; groups++ {
		g := start(t, groups).stand(1, hall...)
		g.Rules.Pace = encounter.FullPace
		g.force(fmt.Sprint("d100:1 d4:", groups)).forward(1).player(command.StartFight)
		var letters []string
		for _, enemy := range g.Fight.Enemies {
			letters = append(letters, enemy.Stance.Group)
			equal(t, enemy.Kind+" is in the pool", slices.Contains(g.Content.Pool(1), g.Content.Foes.Get(enemy.Kind)),
				true)
		}
		equal(t, "groups", strings.Join(slices.Compact(letters), ""), "ABCD"[:groups])
	}
}

func TestASmallPartyMeetsNoMoreGroupsThanItHasHeroes(t *testing.T) {
	g := start(t, 1).stand(1, hall...)
	g.refuses("fewer than four", command.SetRules, "pace", "full", "small-party", "yes")
	g.gm(command.Remove, "who", g.id("mage")).gm(command.Remove, "who", g.id("thief"))
	g.gm(command.SetRules, "pace", "full", "small-party", "yes").force("d100:1 d4:4").forward(1)
	equal(t, "groups", len(g.Passers.Band), 2)
}

func TestTurningAndWalkingIntoAWallAreNotMoves(t *testing.T) {
	g := start(t, 1).stand(1, hall...).gm(command.SetZone, onTile(1, 1, 1, "zone", "1")...)
	g.Rules.Pace, g.hero("mage").Conditions.Poisoned = encounter.FullPace, true
	for _, verb := range []command.Verb{command.TurnLeft, command.Forward, command.TurnRight} {
		equal(t, "dice for "+string(verb), len(g.player(verb).rolled), 0)
	}
}

func TestSearchingPickingTakingBearingsAndTheStairsAreMoves(t *testing.T) {
	for verb, script := range map[command.Verb]string{
		command.Search: "d100:99 d100:99 d100:1", command.PickLock: "d100:99 d100:1",
		command.TakeBearings: "d100:1", command.TakeStairs: "d100:1",
	} {
		g := start(t, 1).stand(1,
			"####",
			"#>L#",
			"####")
		g.draw(2, flight...)
		g.Rules.Pace, g.Place.Astray = encounter.FullPace, &Astray{Depth: 1}
		equal(t, "wanderers after "+string(verb), g.force(script).player(verb).PassersHere() != nil, true)
	}
}

func TestTheStepThatFirstEntersAChamberMakesNoWanderingCheck(t *testing.T) {
	g := start(t, 1).stand(1, parlour...).forward(1)
	g.Rules.Pace = encounter.FullPace
	equal(t, "dice on first entering", len(g.forward(1).rolled), 0)
	g.force("d100:99").player(command.Back)
	equal(t, "wanderers on entering again", g.force("d100:1").forward(1).Threatened(), true)
}

func TestWanderersBarTheWayUntilTheGMWavesThemAway(t *testing.T) {
	g := prowled(t, hall...)
	g.refuses("enemy in the way", command.Back)
	g.refusesPlayer("Only the GM", command.WaveAway)
	g.gm(command.WaveAway).refuses("Nothing is coming", command.WaveAway)
	g.player(command.Back)
}

func TestWithNoGMWanderersWhoStandAChanceAttackAtOnce(t *testing.T) {
	g := start(t, 1).stand(1, hall...)
	g.Rules = Rules{AutoGM: true}
	g.Levels[1].Wanderers = []string{"walking-anvil"}
	equal(t, "fighting", g.force("d100:1 d4:4").forward(1).Fight != nil, true)
}

func TestAWanderingGroupThatWasFledDisperses(t *testing.T) {
	g := prowled(t, parlour...).player(command.StartFight).force("d100:1").player(command.Run)
	equal(t, "chamber", g.Here().ID, "1-1")
	equal(t, "threatened on return", g.gm(command.PutParty, onTile(1, 2, 1)...).Threatened(), false)
}

func guarded(t *testing.T, repeats string) *sitting {
	g := start(t, 1).stand(1, parlour...)
	return g.gm(command.SetGuard, onTile(1, 2, 1, "kind", "orc", "number", "2", "repeats", repeats)...)
}

func TestAFixedEncounterFiresOnceOrEveryTime(t *testing.T) {
	for repeats, again := range map[string]bool{"no": false, "yes": true} {
		g := guarded(t, repeats).forward(1).player(command.StartFight)
		equal(t, "enemies", len(g.Fight.Enemies), 2)
		g.gm(command.EndFight, "outcome", "won").player(command.Back).forward(1)
		equal(t, "fires again with repeats "+repeats, g.Threatened(), again)
	}
}

func TestAFixedEncounterThatIsCalledOffKeepsItsWoundsAndRepeatsWholeOnceBeaten(t *testing.T) {
	for repeats, afterwards := range map[string]int{"no": 0, "yes": 2} {
		g := guarded(t, repeats).forward(1).player(command.StartFight).slay(0)
		g.gm(command.EditCreature, "who", g.enemyID(1), "hp", "1").gm(command.EndFight, "outcome", "stopped")
		g = g.reloaded().player(command.Back).forward(1).player(command.StartFight)
		equal(t, "enemies and HP", [2]int{len(g.Fight.Enemies), g.Fight.Enemies[0].HP}, [2]int{1, 1})
		met := 0
		if g.slay(0).player(command.Back).forward(1).Threatened() {
			met = g.Passers.Band[0].Number
		}
		equal(t, "orcs met next, with repeats "+repeats, met, afterwards)
	}
}

func TestAFixedEncountersTreasureIsWonOnlyByBeatingIt(t *testing.T) {
	g := guarded(t, "no").gm(command.SetCache, onTile(1, 2, 1)...)
	want := g.Party.Gold + g.Levels[1].Spot(xy(2, 1)).Cache.Gold
	g.force("d100:1 d100:1").player(command.Search).told("finds nothing")
	equal(t, "gold", g.forward(1).player(command.StartFight).gm(command.EndFight, "outcome", "won").Party.Gold, want)
}

func TestAFledFixedEncounterKeepsItsSurvivors(t *testing.T) {
	g := guarded(t, "no").forward(1).player(command.StartFight)
	g.gm(command.Wound, "who", g.enemyID(0), "amount", "99").force("d100:1").player(command.Run)
	equal(t, "orcs left", g.Levels[1].Spot(xy(2, 1)).Guard.Band[0].Number, 1)
}

// gassed is a party before a door that will put it to sleep.
func gassed(t *testing.T) *sitting {
	g := atDoor(t, "+").gm(command.SetTileTrap, onTile(1, 2, 1, "trap", "sleep-gas")...)
	g.Rules.Pace = encounter.FullPace
	return g
}

func TestAHelplessPartyMakesThreeWanderingChecksAndThenRecovers(t *testing.T) {
	g := gassed(t).force("d100:99 d100:99 d100:99").player(command.OpenDoor)
	equal(t, "checks", len(g.rolled), 3)
	equal(t, "helpless", g.Party.Helpless(), false)
}

func TestWanderersAmbushAHelplessParty(t *testing.T) {
	g := gassed(t).onlyWanderer("skeleton").force("d100:99 d100:1").player(command.OpenDoor)
	equal(t, "ambush", g.Passers.Ambush, true)
	equal(t, "checks left", len(g.force("d100:99").gm(command.WaveAway).rolled), 1)
	equal(t, "helpless", g.Party.Helpless(), false)

	g = start(t, 1).stand(1, hall...).gm(command.SetTileTrap, onTile(1, 2, 1, "trap", "sleep-gas")...)
	g.Rules.Pace = encounter.FullPace
	equal(t, "ambush on the step that sprang the trap",
		g.onlyWanderer("skeleton").force("d100:1").forward(1).Passers.Ambush, true)
}

// comeUpon walks a party into one group of a kind of wanderer, whose d10 shows a face.
func comeUpon(t *testing.T, kind string, d10 int) *sitting {
	g := start(t, 1).stand(1, hall...).onlyWanderer(kind)
	g.Rules.Pace = encounter.FullPace
	return g.force(fmt.Sprint("d100:1 d4:1 d10:", d10)).forward(1)
}

func TestTheD10GivesWanderersTheirDispositionAndTheyAreFoundDoingSomething(t *testing.T) {
	for face, want := range map[int]content.Disposition{
		1: content.Friendly, 2: content.Friendly, 3: content.Neutral, 5: content.Neutral, 6: content.Hostile,
	} {
		g := comeUpon(t, "goblin", face)
		equal(t, fmt.Sprint("face ", face), g.Foremost().Disposition, want)
		equal(t, "the way is barred", g.Threatened(), want == content.Hostile)
		equal(t, "they offer choices", len(g.Choices(g.Foremost())) >= 3, want != content.Hostile)
		g.told("The party comes upon")
	}
}

func TestAKindThatCanOnlyBeHostileRollsNoDisposition(t *testing.T) {
	g := start(t, 1).stand(1, hall...).onlyWanderer("skeleton")
	g.Rules.Pace = encounter.FullPace
	g.force("d100:1 d4:1").forward(1)
	equal(t, "dice, and hostile", len(g.rolled) == 2 && g.Threatened(), true)
}

func TestWanderersWhoMeanNoHarmCanBeLeftProvokedOrDealtWith(t *testing.T) {
	g := comeUpon(t, "goblin", 3)
	equal(t, "left be", g.fork().player(command.LeaveBe).Passers == nil, true)
	g.fork().player(command.StartFight).told("has provoked")
	equal(t, "a toll refused", g.fork().botch("toll").Threatened(), true)
	worth := 20 // 5 × (depth 1 + 1)²
	equal(t, "experience for peace", g.manage("news").hero("mage").XP, worth)
	comeUpon(t, "cellar-rat", 1).refuses("not open", command.Choose, "choice", "news")
}

func TestWanderersWhoMeanNoHarmStopATripAndWaitUnderTheAutomaticGM(t *testing.T) {
	g := start(t, 1).stand(1, hall...).onlyWanderer("goblin")
	g.Rules = Rules{AutoGM: true}
	g.force("d100:1 d4:1 d10:1").player(command.Explore).standsAt(1, 2, 1)
	equal(t, "a meeting, and no fight", g.Foremost() != nil && g.Fight == nil, true)
}

func TestWanderersOfFormatOneAreHostileAndStayWhereTheyWere(t *testing.T) {
	g := prowled(t, hall...)
	g.Passers = &Passers{Meeting: encounter.Meeting{Band: g.Passers.Band}}
	equal(t, "they bar the way", g.throughFormat1().Threatened(), true)
}
