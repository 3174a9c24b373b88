package show_test

import (
	"slices"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
)

func opensLeadMenu(o scene.Offer) bool { return field.Menu.In(o.Args) == string(scene.LeadMenu) }

func TestTwoPressesLeadThePartyToANeighbourAndCloseTheMenu(t *testing.T) {
	s := &show.Sitting{State: showtest.Start(t, 1), Seat: showtest.GM("")}
	press := func(c command.Command) {
		t.Helper()
		if err := s.Press(c); err != nil {
			t.Fatal(err)
		}
	}
	if slices.ContainsFunc(s.Seat.Desk(s.State).Offers, opensLeadMenu) {
		t.Error("the menu is offered in town")
	}
	press(command.EnterDungeon.Of())
	desk := s.Seat.Desk(s.State)
	if desk.Neighbours != nil || desk.Way != nil {
		t.Error("an ordinary page searched the level")
	}
	press(desk.Offers.Where(opensLeadMenu)[0].Command)
	way, steps := s.Seat.Desk(s.State).Neighbours.Ways[0], s.Tally.Steps
	if press(way.Lead.Command); way.Sign { // for the players to think again at
		if s.Here() != nil || len(s.Signs) == 0 {
			t.Fatalf("led by %+v, the party is at %v", way, s.Place)
		}
		press(way.Lead.Command)
	}
	if here := s.Here(); here == nil || here.ID != way.ID || s.Tally.Steps-steps != way.Steps {
		t.Errorf("led by %+v, the party is at %v", way, s.Place)
	}
	if s.Seat.Focus.Menu != scene.NoMenu {
		t.Errorf("%s is still open", s.Seat.Focus.Menu)
	}
}

func TestOnlyAnotherChamberOfThePartysLevelOffersAWayToIt(t *testing.T) {
	s := showtest.Start(t, 1, command.EnterDungeon.Of(), command.ChartLevel.Of(field.Depth.Is(2)))
	for id, c := range s.Chambers {
		seat := showtest.GM("")
		seat.Focus.Chamber = id
		if way := seat.Desk(s).Way; (way != nil) != (c.Depth == 1 && c != s.Here()) {
			t.Errorf("reading %s, the way is %+v", id, way)
		}
	}
}
