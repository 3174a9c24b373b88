package tale

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/sift"
)

func TestNoGeneratedLevelStrandsAPartyOrNeedsLuck(t *testing.T) {
	const shares = 4
	for share := range shares {
		t.Run(fmt.Sprint("share ", share), func(t *testing.T) {
			t.Parallel()
			for n, solved := share, 0; solved < *levels/shares; n += shares {
				b := nth(n)
				for depth := range b.Levels {
					if faults := solve(b, depth); len(faults) > 0 {
						t.Fatalf("adventure %d, level %d: %q\n%s", n, depth, faults,
							strings.Join(b.Levels[depth].Grid(), "\n"))
					}
					solved++
				}
			}
		})
	}
}

// A solver is a party with no thief and no bought key, which never searches and never takes a teleporter or a chute.
// It shares no code with the floods that built the level.
type solver struct {
	adventure.Book
	level   *dungeon.Level
	holds   map[string]bool // keys, levers and all else that it has come to
	reached map[dungeon.Point]bool
}

func (s solver) walk(at dungeon.Point) {
	tile, door := s.level.Tile(at), s.level.Spot(at).Door
	if s.reached[at] || tile.Solid() || tile == dungeon.Chute || tile == dungeon.Teleporter ||
		door != nil && (door.Secret || door.Lock > 0 && !s.holds[door.Key]) {
		return
	}
	s.reached[at] = true
	for _, facing := range dungeon.Facings {
		s.walk(at.Step(facing))
	}
}

func (s solver) enters(c *encounter.Chamber) bool {
	return c != nil && s.reached[s.level.Rooms[s.level.RoomOf(c.ID)].Centre()]
}

// explore walks from a tile, and again for as long as it finds anything new.
func (s solver) explore(from dungeon.Point) {
	for had := -1; had < len(s.holds); {
		had = len(s.holds)
		clear(s.reached)
		s.walk(from)
		for _, c := range sift.Where(s.ChambersOn(s.level.Depth), s.enters) {
			for _, item := range s.ThingsIn(c) {
				s.holds[item.ID] = true
			}
		}
	}
}

func solve(b adventure.Book, depth int) (faults []string) {
	level := b.Levels[depth]
	s := solver{b, level, map[string]bool{}, map[dungeon.Point]bool{}}
	need := func(ok bool, what string) {
		if !ok {
			faults = append(faults, "cannot come to "+what)
		}
	}
	up, _ := level.Find(dungeon.StairsUp)
	s.walk(up)
	down, goesOn := level.Find(dungeon.StairsDown)
	need(goesOn == (depth < b.Story.Site.Last) && (!goesOn || s.reached[down]), "the stairs down with no key at all")

	s.explore(up)
	need(s.enters(b.Lair(depth)), "the Boss Chamber")
	for _, spot := range level.Spots {
		need(spot.Door == nil || spot.Door.Key == "" || s.reached[spot.At], fmt.Sprint("the key to ", spot.At))
	}
	secrets := b.SecretsOn(depth)
	need(len(secrets) == 1, "one secret")
	for _, secret := range secrets {
		clues, rooms := b.CluesTo(secret.ID), map[string]bool{}
		for _, clue := range clues {
			rooms[clue.Chamber] = true
		}
		open := sift.Where(clues, func(c *adventure.Clue) bool { return !c.Hidden && s.enters(b.Chambers[c.Chamber]) })
		need(len(clues) == 3 && len(rooms) == 3 && len(open) == 2, "two of three clues in three chambers")
	}
	comesTo := func(thing adventure.Thing) bool {
		return s.holds[thing.ID] || thing.Kind == adventure.PersonKind && s.enters(b.Whereabouts(thing.ID)) ||
			thing.Kind == adventure.SecretKind && len(secrets) == 1 && secrets[0].ID == thing.ID
	}
	for _, giver := range b.ErrandsOn(depth) {
		need(comesTo(adventure.Thing{Kind: giver.Errand.On.Kind(), ID: giver.Errand.Of}), "an errand's end")
	}
	if goal := b.Story.Goal; depth == b.Story.Site.Last && !b.Story.Site.Themed {
		need(comesTo(adventure.Thing{Kind: goal.Aim.Kind(), ID: goal.Of}), "the goal")
	}
	return faults
}

func TestTheSolverSeesAKeyBehindItsOwnLock(t *testing.T) {
	for _, b := range sample() {
		depth := b.Story.Site.First
		if b.Levels[depth].Layout != dungeon.LockFirst {
			continue
		}
		b.Adventure = b.Clone()
		for _, c := range b.ChambersOn(depth) {
			b.Revise(c.ID, func(c *encounter.Chamber) { c.Treasure = nil })
		}
		want(t, "the lair is missed", slices.Contains(solve(b, depth), "cannot come to the Boss Chamber"), true)
		return
	}
	t.Fatal("no adventure starts with a lock before its key")
}
