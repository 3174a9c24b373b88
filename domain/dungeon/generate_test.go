package dungeon

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
)

var update = flag.Bool("update", false, "rewrite the catalogue of levels")

// deep is the site that has every theme.
var deep = Site{First: 1, Last: content.MaxDepth, Themed: true}

// faultsOf words those of one of its levels.
func faultsOf(l *Level) (faults []string) {
	for _, fault := range l.Faults(deep, nil) {
		faults = append(faults, fault.String())
	}
	return faults
}

type stocked struct {
	Digging
	chambers []*encounter.Chamber
}

// stock digs a level and fills its rooms, with no story.
func stock(seed uint64, depth int) stocked {
	pack, s := content.Builtin(), dice.NewStream(seed, "stock")
	l := stocked{Digging: deep.Dig(pack, seed, depth, pack.ThemeAt(depth).Favours)}
	for i, kind := range l.Kinds {
		l.chambers = append(l.chambers, deep.StockRoom(pack, kind, depth, l.Rooms[i], &s, l.chambers...))
	}
	l.HideKeys(l.chambers, &s)
	return l
}

// sample holds some levels of each depth.
var sample = sync.OnceValue(func() (byDepth [content.MaxDepth + 1][]stocked) {
	for depth := 1; depth <= content.MaxDepth; depth++ {
		for seed := range uint64(40) {
			byDepth[depth] = append(byDepth[depth], stock(seed, depth))
		}
	}
	return byDepth
})

// census counts the features in the sample, from one depth to another.
func census(top, bottom int) map[string]int {
	counts, byDepth := map[string]int{}, sample()
	for _, l := range slices.Concat(byDepth[top : bottom+1]...) {
		for _, p := range where(l.Bounds().Points(), l.open) {
			spot := l.Spot(p)
			door, jump := spot.Door != nil, spot.Jump != nil
			for feature, present := range map[string]bool{
				"open door":       door && spot.Door.Open,
				"closed door":     door && *spot.Door == Door{},
				"locked door":     l.locked(p),
				"secret door":     l.secret(p),
				"trapped door":    door && spot.Trap != nil,
				"floor trap":      !door && spot.Trap != nil,
				"guarded cache":   spot.Cache != nil && spot.Guard != nil,
				"repeating guard": spot.Guard != nil && spot.Guard.Repeats,
				"announced pad":   jump && !spot.Jump.Silent,
				"silent pad":      jump && spot.Jump.Silent,
				"pad going down":  jump && spot.Jump.Depth > l.Depth,
				"spinner":         l.Tile(p) == Spinner,
				"chute":           l.Tile(p) == Chute,
				"darkness":        l.In(Dark, p),
				"anti-magic":      l.In(AntiMagic, p),
			} {
				count := counts[feature]
				if present {
					count++
				}
				counts[feature] = count // an absent feature is listed too
			}
		}
	}
	return counts
}

func TestEveryKindOfDoorAndFeatureOccurs(t *testing.T) {
	for feature, count := range census(7, 7) {
		want(t, feature+" occurs", count > 0, true)
	}
}

func TestNastyThingsSpareTheFirstLevelAndGrowWithDepth(t *testing.T) {
	top, upper, lower := census(1, 1), census(2, 4), census(7, 9)
	for _, feature := range []string{"silent pad", "spinner", "chute", "darkness", "anti-magic", "repeating guard"} {
		want(t, feature+" on level 1", top[feature], 0)
		want(t, feature+" grows", lower[feature] > upper[feature], true)
	}
}

func TestEachRoomHoldsAChamberOfItsSize(t *testing.T) {
	for depth, levels := range sample() {
		for _, l := range levels {
			for i, c := range l.chambers {
				room := l.Rooms[i]
				want(t, "ID", c.ID, fmt.Sprintf("%d-%d", depth, i+1))
				want(t, "room", room,
					Room{Rect{room.X, room.Y, c.Plan.Width, c.Plan.Height}, Square, c.ID,
						c.Type == content.BossChamber})
				if boss := content.Builtin().ThemeAt(depth).Boss; room.Boss && boss != "" {
					want(t, "boss", c.Meetings[0].Encounter, boss)
				}
			}
		}
	}
}

func TestThereIsAKeyForEveryTwoLocks(t *testing.T) {
	for _, l := range sample()[8] {
		var items []string
		for _, c := range l.chambers {
			if c.Treasure != nil {
				items = append(items, c.Treasure.Items...)
			}
		}
		for _, spot := range l.Spots {
			if spot.Cache != nil {
				items = append(items, spot.Cache.Items...)
			}
		}
		keys := where(items, func(id string) bool { return id == content.Key })
		locks := where(l.all(Doorway), func(p Point) bool { return l.locked(p) && !l.ownLock(p) })
		want(t, "enough keys", 2*len(keys) >= len(locks), true)
	}
}

func TestOnTheFifthLevelOnePadOfSeveralLeadsToASealedHoard(t *testing.T) {
	for _, l := range sample()[5] {
		afoot := l.flood(anywhere, l.all(StairsUp)...)
		inward := where(l.hops(), func(h hop) bool { return !afoot.has(h.landing) })
		if len(inward) != 1 || len(l.hops()) <= puzzlePads {
			t.Fatalf("%d pads of %d lead to a vault", len(inward), len(l.hops()))
		}
		vault := l.flood(anywhere, inward[0].landing).tiles
		want(t, "a hoard", slices.ContainsFunc(vault, func(p Point) bool { return l.Spot(p).Cache.Waiting() }), true)
	}
}

func TestASeedAlwaysGivesTheSameLevel(t *testing.T) {
	want(t, "the same", reflect.DeepEqual(stock(7, 9), sample()[9][7]), true)
}

func TestTheCatalogueOfLevelsIsUnchanged(t *testing.T) {
	const path = "testdata/catalogue.txt"
	var got strings.Builder
	for depth := 1; depth <= content.MaxDepth; depth++ {
		l := sample()[depth][depth]
		fmt.Fprintf(&got, "seed %d, depth %d, %s\n", depth, depth, l.Cycle)
		for y, row := range l.Grid() {
			if y < len(l.Rooms) {
				row += fmt.Sprintf("   %-5s %-9s %s", l.Rooms[y].Chamber, l.Rooms[y].Centre(), l.chambers[y].Type)
			}
			fmt.Fprintln(&got, strings.TrimRight(row, " "))
		}
	}
	if *update {
		want(t, "writing", os.WriteFile(path, []byte(got.String()), 0o600), nil)
	}
	if old, err := os.ReadFile(path); err != nil || string(old) != got.String() {
		t.Errorf("the levels differ from %s (%v); if that is meant, run with -update and read the diff", path, err)
	}
}

func BenchmarkDig(b *testing.B) {
	pack := content.Builtin()
	for depth := 1; depth <= content.MaxDepth; depth++ {
		b.Run(fmt.Sprint("depth ", depth), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				deep.Dig(pack, seed, depth, nil)
			}
		})
	}
}
