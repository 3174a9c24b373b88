package tale

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/lore"
	"chamberlain/domain/sift"
)

func TestAGeneratedAdventureIsSoundAndHasNoGaps(t *testing.T) {
	for n, b := range sample() {
		if _, err := content.Builtin().With(b.Homebrew); err != nil {
			t.Fatalf("adventure %d: %v", n, err)
		}
		if err, gaps := b.Check(), b.Gaps(); err != nil || len(gaps) > 0 {
			t.Fatalf("adventure %d: %v, %+v", n, err, gaps)
		}
		text, _ := json.Marshal([]any{
			b.Story, b.Levels[b.Story.Site.First].Idea, b.Chambers, b.People,
			b.Factions, b.Secrets, b.Clues, b.Triggers,
		})
		if blank := regexp.MustCompile(`\{[a-z]+[|}]`).Find(text); blank != nil {
			t.Fatalf("adventure %d has a blank: %s", n, blank)
		}
	}
}

func TestASeedAlwaysGivesTheSameAdventure(t *testing.T) {
	for _, n := range []int{0, 3, 10} {
		want(t, "the same", reflect.DeepEqual(nth(n).Adventure, sample()[n].Adventure), true)
	}
}

func TestALevelOfTheBuiltInDungeonLooksTheSameWithOrWithoutTheOthers(t *testing.T) {
	alone, last := themed(5, 6), themed(5, 1, 9, 2, 6)
	want(t, "the map", slices.Equal(alone.Levels[6].Grid(), last.Levels[6].Grid()), true)
	for i, c := range alone.ChambersOn(6) {
		want(t, "the chamber", c.Name+c.Text, last.ChambersOn(6)[i].Name+last.ChambersOn(6)[i].Text)
		want(t, "its occupants", len(c.Meetings), len(last.ChambersOn(6)[i].Meetings))
	}
}

func TestTheMeasuresOfAPlaceWithAPast(t *testing.T) {
	var chambers, referring, small, total float64
	cycles := map[dungeon.Cycle]float64{}
	for _, b := range sample() {
		mentions := b.Mentions()
		for _, level := range b.Levels {
			cycles[level.Layout]++
			total++
			for _, room := range level.Rooms {
				// Its own people, and the factions that they are of, are not elsewhere.
				elsewhere := slices.ContainsFunc(mentions[room.Chamber], func(id string) bool {
					return b.Factions[id] == nil && (b.People[id] == nil || b.Whereabouts(id).ID != room.Chamber)
				})
				if chambers++; elsewhere {
					referring++
				}
				if room.Width == 3 && room.Height == 3 {
					small++
				}
			}
		}
	}
	commonest := slices.Max(slices.Collect(maps.Values(cycles)))
	t.Logf("%d adventures, %.0f levels, %.0f chambers: %.1f%% refer elsewhere, "+
		"%.1f%% are 3 × 3, and the commonest cycle has %.1f%%",
		len(sample()), total, chambers, 100*referring/chambers, 100*small/chambers, 100*commonest/total)
	want(t, "half refer elsewhere", referring >= chambers/2, true)
	want(t, "a fifth at most are 3 × 3", small <= chambers/5, true)
	want(t, "no cycle above 30%", commonest <= 0.3*total && len(cycles) >= 6, true)
}

func TestNoNoteOrNameComesTwiceInAnAdventure(t *testing.T) {
	links := regexp.MustCompile(`\[\[#[^]]*\]\]`)
	for n, b := range sample() {
		seen := map[string]bool{}
		once := func(texts ...string) {
			for _, text := range texts {
				if text = links.ReplaceAllString(text, "…"); text != "" && seen[text] {
					t.Errorf("adventure %d has this twice: %s", n, text)
				}
				seen[text] = true
			}
		}
		for _, c := range b.Housed {
			once(append(strings.Split(c.Notes, adventure.ParagraphBreak), c.Name, c.Text, c.Rumour)...)
			for _, f := range c.Features {
				once(f.Note)
			}
		}
		for _, p := range b.People {
			once(p.Name, string(p.Notes), string(p.Says), string(p.Errand.Ask))
		}
		for depth, level := range b.Levels {
			once(level.Name, level.History, b.SecretsOn(depth)[0].Name)
		}
		for _, item := range b.Homebrew.Items {
			once(item.Name)
		}
	}
}

func TestEveryoneHasANameAndTheStoryTwoOrThreeFactionsThatWantSomethingOfEachOther(t *testing.T) {
	var people, idle int
	for n, b := range sample() {
		what := fmt.Sprint("adventure ", n, ": ")
		want(t, what+"factions", len(b.Factions) == 2 || len(b.Factions) == 3, true)
		for _, f := range b.Factions {
			want(t, what+"what "+f.Name+" wants", f.Wants.LinksTo(f.Rival) && b.People[f.Leader].Faction == f.ID, true)
		}
		for _, c := range b.Housed {
			for i, m := range c.Meetings {
				person := b.People[m.Band.Person().ID]
				if people++; person.Notes == "" {
					idle++
				}
				if folk := lore.Builtin().FolkOf(m.Encounter); folk != nil && folk.Leader != "" {
					named := sift.Where(m.Band, func(t encounter.Troop) bool { return t.Person.ID != "" })
					want(t, what+"what "+person.Name+" is", named[0].Kind, folk.Leader)
				}
				want(t, what+"a sign of "+person.Name, m.Sign != "", m.Hostile())
				if i > 0 && person.Rolled {
					want(t, what+"why "+person.Name+" shares a room",
						person.Notes.LinksTo(c.Meetings[i-1].Band.Person().ID), true)
				}
			}
			want(t, what+"a sign of the trap", c.Trap == nil || c.Trap.Sign != "", true)
		}
	}
	t.Logf("%d of %d people have nothing to do", idle, people)
	want(t, "all but one in a hundred are doing something", 100*idle <= people, true)
}

func TestTheMapHasWhatTheKeyNames(t *testing.T) {
	for _, b := range sample() {
		for _, level := range b.Levels {
			for i, c := range b.ChambersOn(level.Depth) {
				room, told := level.Rooms[i], lore.Builtin().Place(level.Place).Room(c.Variety)
				zones := level.ZonesIn(room)
				want(t, c.Name+": water", zones&dungeon.Water != 0, told.Water)
				want(t, c.Name+": columns", zones&dungeon.Column != 0, told.Columns)
				tiles := map[dungeon.Point]bool{}
				for _, piece := range c.Furniture() {
					tiles[room.Place(piece)] = room.Holds(room.Place(piece))
				}
				maps.DeleteFunc(tiles, func(_ dungeon.Point, inside bool) bool { return !inside })
				want(t, c.Name+": two pieces or more, each on a tile of its own",
					len(tiles), max(2, len(c.Furniture())))
			}
		}
	}
}

func TestThereAreEightSitesAndSixGoalsAtLeast(t *testing.T) {
	aims := map[string]bool{}
	for _, plot := range lore.Builtin().Plots {
		aims[plot.Aim] = true
	}
	want(t, "aims", len(aims), len(adventure.Aims)-1)
	want(t, "a site for every level", len(lore.Builtin().Sites()) >= content.MaxDepth, true)
	for _, theme := range content.Builtin().Themes {
		want(t, "the lore of "+theme.ID, lore.Builtin().Place(theme.ID).Theme, theme.Depth)
	}
}

func BenchmarkTenLevels(b *testing.B) {
	lore.Builtin()
	for seed := uint64(0); b.Loop(); seed++ {
		Generate(content.Builtin(), seed, dungeon.Site{First: 1, Last: content.MaxDepth})
	}
}
