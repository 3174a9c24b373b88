package game

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

// bend is a way to a chamber that the party cannot see, with a tile of some kind at (3, 2).
func bend(t *testing.T, tile string) *sitting {
	return start(t, 1).stand(1, "######", "#<..##", "###"+tile+"##", "###.##", "#11.#2", "######")
}

func (g *sitting) lead() *sitting {
	g.t.Helper()
	return g.gm(command.LeadParty, "chamber", "1-1")
}

func TestTheGMAloneLeadsThePartyIntoAChamberThatItHasNotSeen(t *testing.T) {
	g := bend(t, "+")
	g.refusesPlayer("GM", command.LeadParty, "chamber", "1-1")
	g.refuses("No way", command.LeadParty, "chamber", "1-2")
	g.refuses("chamber", command.LeadParty, "chamber", "nowhere")
	g.lead().standsAt(1, 2, 4)
	g.told("Bare walls.")
	equal(t, "the door is open", g.Level().Spot(xy(3, 2)).Door.Open, true)
	equal(t, "steps", g.Tally.Steps, 6)
	g.refuses("there already", command.LeadParty, "chamber", "1-1")
	g.draw(2, "###", "#1#", "###")
	g.refuses("No way", command.LeadParty, "chamber", "2-1")
	start(t, 1).refuses("not in the dungeon", command.LeadParty, "chamber", "1-1")
}

func TestALedPartyMeetsWhatIsOnTheWay(t *testing.T) {
	t.Run("a door's trap", func(t *testing.T) {
		g := bend(t, "+").gm(command.SetTileTrap, onTile(1, 3, 2, "trap", "arrow")...)
		g.lead().standsAt(1, 3, 2)
		equal(t, "armed", g.Level().Spot(xy(3, 2)).Trap.Armed(), false)
	})
	t.Run("wanderers", func(t *testing.T) {
		g := bend(t, "+")
		g.Rules.Pace = encounter.FullPace
		g.force("d100:99 d100:1").lead().standsAt(1, 3, 1)
		equal(t, "wanderers", g.Passers != nil, true)
	})
	t.Run("a spinner", func(t *testing.T) {
		g := bend(t, "@")
		g.lead().standsAt(1, 3, 2)
		g.refuses("bearings", command.LeadParty, "chamber", "1-1")
	})
	t.Run("a chute", func(t *testing.T) {
		equal(t, "fallen", bend(t, "C").lead().Place.Depth > 1, true)
	})
}

func TestALedPartyStopsFacingWhatBarsTheOnlyWayAndOnlyTheGMIsToldWhy(t *testing.T) {
	trapped, warned := bend(t, ".").gm(command.SetTileTrap, onTile(1, 3, 2, "trap", "arrow")...), bend(t, "C")
	trapped.Levels[1].Spot(xy(3, 2)).Trap.State = encounter.Found
	warned.Known[1].Mark(xy(3, 2))
	for bar, g := range map[string]*sitting{
		"locked door": bend(t, "L"), "secret door": bend(t, "S"), "found trap": trapped, "chute": warned,
	} {
		g.lead().noted("a " + bar + " to the south")
		equal(t, bar, g.Place, Place{Depth: 1, At: xy(3, 1), Facing: dungeon.South})
		equal(t, bar+": public lines", len(g.public()), 0)
		equal(t, bar+": on the party's map", g.Known[1].Seen(xy(3, 2)), bar != "secret door")
		g.refuses("A "+bar+" bars the way.", command.LeadParty, "chamber", "1-1")
	}
}

func TestASecretDoorThatIsLockedStaysOffThePartysMap(t *testing.T) {
	g := bend(t, "S")
	g.Levels[1].Spot(xy(3, 2)).Door.Lock = 3
	g.lead().noted("a secret door")
	equal(t, "on the party's map", g.Known[1].Seen(xy(3, 2)), false)
}

func TestOnGeneratedLevelsALedPartyArrivesOrHasAReasonNotTo(t *testing.T) {
	arrived, halted := 0, 0
	for seed := range 60 {
		g, random := start(t, seed), new(dice.NewStream(uint64(seed), "lead"))
		depth := 1 + seed%content.MaxDepth
		g.gm(command.ChartLevel, "depth", strconv.Itoa(depth))
		for range 4 {
			from := g.fork()
			from.Place = Place{Depth: depth, At: dice.Pick(random, g.Levels[depth].Landings())}
			if !from.CanBeLed() {
				continue
			}
			for _, room := range from.Level().Neighbours(from.Place.At) {
				switch there, stopped := leadAndCheck(t, from.State, room.Chamber); {
				case there:
					arrived++
				case stopped:
					halted++
				}
			}
		}
	}
	if t.Logf("%d arrived, %d halted", arrived, halted); arrived < 200 || halted < 20 {
		t.Error("too few ways were tried")
	}
}

// leadAndCheck leads a party to a neighbour, and reports whether it arrived or was stopped short.
func leadAndCheck(t *testing.T, from *State, chamber string) (arrived, halted bool) {
	t.Helper()
	way, found := from.TrueWays().To(chamber)
	if !found {
		t.Fatalf("no way leads from %v to its neighbour %s", from.Place, chamber)
	}
	result, err := Step(from, Seat{GM: true}, commandtest.New(command.LeadParty, "chamber", chamber), &dice.Cup{})
	if err != nil {
		equal(t, "refused at a bar", from.Halts(way[0]), true)
		return false, true
	}
	now, level := result.State, from.Level()
	for _, spot := range level.Spots {
		known := now.Known[level.Depth]
		if from.Halts(spot.At) && known.Walked(spot.At) ||
			level.HitchAt(spot.At) == dungeon.SecretHitch && known.Seen(spot.At) {
			t.Errorf("on the way to %s, the party got to %+v", chamber, spot)
		}
	}
	for _, e := range result.Events {
		if strings.Contains(e.Text, "bars the way") {
			halted = true
			equal(t, "the reason is public", e.Public, false)
			equal(t, "faces the bar", from.Halts(now.Place.At.Step(now.Place.Facing)), true)
		}
	}
	steps := now.Tally.Steps - from.Tally.Steps
	if 0 < steps && steps < len(way) && now.Place.At == way[steps-1] && from.Warns(way[steps-1], way[steps]) &&
		now.CanBeLed() && now.Place.Astray == nil && len(now.Signs) > 0 { // which has stopped it once
		return leadAndCheck(t, now, chamber)
	}
	notable := slices.ContainsFunc(way[:min(steps+1, len(way))], func(at dungeon.Point) bool {
		spot, room := level.Spot(at), level.RoomAt(at)
		return level.HitchAt(at) != dungeon.NoHitch || spot.Trap.Armed() || spot.Guard != nil ||
			room != nil && room.Chamber != chamber
	})
	if arrived = now.Here() != nil && now.Here().ID == chamber; !arrived && !notable {
		t.Errorf("from %v to %s, the party stopped at %v for nothing", from.Place, chamber, now.Place)
	}
	return arrived, halted
}
