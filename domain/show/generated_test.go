package show_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
	"chamberlain/domain/show/showtest"
	"chamberlain/domain/tale"
)

// A generated word that its own form could not hold would be lost, or refused, at an author's first small change.
func TestAllThatIsGeneratedComesBackFromItsOwnFormUnchanged(t *testing.T) {
	saves := []command.Verb{
		command.WriteStory, command.SetGoal, command.WriteLevel, command.WriteRow, command.WriteFeature,
		command.WriteTrap, command.WriteTreasure, command.WriteOccupant, command.WritePerson, command.WriteFaction,
		command.WriteSecret, command.WriteClue, command.WriteTrigger, command.WriteDealings,
	}
	saved := map[command.Verb]bool{}
	for seed := range uint64(4) {
		a := tale.Generate(content.Builtin(), seed, dungeon.Site{First: 1, Last: 1})
		s := game.Shelve(content.Builtin(), a, seed).State
		for _, bench := range benchesOf(a) {
			seat := showtest.GM(scene.NoMenu)
			seat.Focus.Bench = bench
			for _, form := range seat.Workshop(s).Offers.All(saves...) {
				after := showtest.After(t, s, form.Default())
				if diff := cmp.Diff(words(t, s), words(t, after)); diff != "" {
					t.Fatalf("seed %d, %v (-was +now):\n%s", seed, form.Command, diff)
				}
				saved[form.Verb] = true
			}
		}
	}
	if len(saved) != len(saves) {
		t.Errorf("only %v were saved", saved)
	}
}

func benchesOf(a *adventure.Adventure) []scene.Bench {
	benches := []scene.Bench{{Level: "1"}, {Tab: string(field.StoryTab)}}
	for _, id := range slices.Concat(a.People.IDs(), a.Factions.IDs(), a.Secrets.IDs(), a.Triggers.IDs()) {
		benches = append(benches, scene.Bench{Open: id})
	}
	for _, clue := range a.Clues {
		benches = append(benches, scene.Bench{Open: clue.Secret, Row: "clue/" + clue.ID})
	}
	for _, c := range a.Housed {
		for row, lines := range map[encounter.Row]int{
			encounter.NameRow: 1, encounter.TextRow: 1, encounter.NotesRow: 1, encounter.RumourRow: 1,
			encounter.FeaturesRow: len(c.Features), encounter.OccupantsRow: len(c.Meetings),
			encounter.TrapRow: count(c.Trap), encounter.TreasureRow: count(c.Treasure),
		} {
			for line := range lines {
				benches = append(benches, scene.Bench{Open: c.ID, Row: secret.Nth(row, line).String()})
			}
		}
	}
	return benches
}

func count[T any](p *T) int {
	if p == nil {
		return 0
	}
	return 1
}

var whoseItIs = regexp.MustCompile(`,"rolled":true|,"kept":\[[^]]*\]`)

// words is an adventure but for what says that a part is the author's now.
func words(t *testing.T, s *game.State) string {
	a := s.Written
	text, err := json.Marshal([]any{
		a.Story, a.Levels[1].Telling, a.Chambers, a.People, a.Factions, a.Secrets, a.Clues, a.Triggers,
	})
	if err != nil {
		t.Fatal(err)
	}
	return whoseItIs.ReplaceAllString(string(text), "")
}
