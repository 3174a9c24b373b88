package dungeon_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
)

func TestEachNoteGoesToTheFirstOfItsNearestRooms(t *testing.T) {
	for seed := range uint64(50) {
		s := dice.NewStream(seed, "survey")
		survey := dungeon.Survey{Level: dungeon.Draw(0, slices.Repeat([]string{strings.Repeat(".", 20)}, 20)...)}
		for range s.Die(8) {
			rect := dungeon.Rect{X: s.Die(16) - 1, Y: s.Die(16) - 1, Width: 1 + s.Die(4), Height: 1 + s.Die(4)}
			survey.Level.Rooms = append(survey.Level.Rooms, dungeon.Room{Rect: rect})
		}
		want := make([][]string, len(survey.Level.Rooms))
		for _, at := range survey.Level.Bounds().Points() {
			var away []int
			for _, r := range survey.Level.Rooms {
				away = append(away, max(r.X-at.X, 0, at.X-r.X-r.Width+1)+max(r.Y-at.Y, 0, at.Y-r.Y-r.Height+1))
			}
			room := slices.Index(away, slices.Min(away))
			want[room] = append(want[room], fmt.Sprint(at))
			survey.Notes = append(survey.Notes, dungeon.Note{At: at, Text: fmt.Sprint(at)})
		}
		if diff := cmp.Diff(want, survey.NotesByRoom()); diff != "" {
			t.Fatalf("seed %d:\n%s", seed, diff)
		}
	}
}
