package views_test

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/scene"
	"chamberlain/domain/show/showtest"
)

func TestTheLeadMenuSaysWhereEachNeighbourLiesAndWhatIsInTheWay(t *testing.T) {
	s := showtest.Start(t, 1, command.EnterDungeon.Of())
	level := dungeon.Draw(1, "#########", "#2L..@.3#", "####S####", "####1####")
	s.Levels[1], s.Known[1] = level, dungeon.NewKnown(level)
	s.Place.At, s.Place.Facing = dungeon.Point{X: 4, Y: 1}, dungeon.South
	for _, room := range level.Rooms {
		s.Chambers[room.Chamber] = encounter.Unstocked(room.Chamber, 1, room.Plan(0))
		s.Chambers[room.Chamber].Entered = room.Chamber == "1-2"
	}
	wantWords(t, shown(t, s, showtest.GM("")), ".for-gm [data-key=g]", "Go to a chamber")
	menu := shown(t, s, showtest.GM(scene.LeadMenu))
	for id, want := range map[string]string{
		"1-1": "south · 2 steps · not entered · A secret door bars the way.",
		"1-2": "west · 3 steps · entered · stops at a locked door",
		"1-3": "east · 3 steps · not entered · over a spinner",
	} {
		form := ".panel.beside-map form:has([value='" + id + "'])"
		wantWords(t, menu, form+" .label", id[2:]+". "+s.Chambers[id].Name)
		wantWords(t, menu, form+" small", want)
	}
	reader := showtest.GM("")
	reader.Focus.Chamber = "1-2"
	wantWords(t, shown(t, s, reader), ".notes [data-action=lead-party]", "Lead the party here")
}
