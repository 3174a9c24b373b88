package views_test

import (
	"slices"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/field"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
)

func TestOnlyTheGMCanTickAClockFromTheStageAndOnlyOneThatGoesByHand(t *testing.T) {
	clock := func(name, pace string) command.Command {
		return commandtest.New(command.WriteClock,
			"name", name, "steps", "4", "pace", pace, "every", "9", "open", "yes")
	}
	s := showtest.Start(t, 1, clock("The alarm", "hand"), clock("The tide", "turns"))
	const tickable = "#clocks li:has([data-action=tick-clock]) bdi"
	if names := shown(t, s, showtest.GM("")).Find(tickable).Text(); names != "The alarm" {
		t.Errorf("the GM can tick %q", names)
	}
	player := shown(t, s, show.Seat{})
	if wantWords(t, player, "#clocks", "The alarm"); player.Find(tickable).Length() > 0 {
		t.Error("a player can tick a clock")
	}
}

func TestTheGMsMapLeavesOutBareRockUnlessTapsEditIt(t *testing.T) {
	s := showtest.Start(t, 1, command.EnterDungeon.Of())
	rock := slices.Repeat([]string{"####################"}, 20)
	rock[5] = "####<........#######"
	level := dungeon.Draw(1, rock...)
	s.Levels[1], s.Known[1], s.Place.At = level, dungeon.NewKnown(level), dungeon.Point{X: 5, Y: 5}
	gm := showtest.GM("")
	for _, step := range []struct {
		edits bool
		box   string
	}{{false, "32 2 106 106"}, {true, "-8 -8 216 216"}} {
		gm.Focus = gm.Focus.After(command.Look.Of(field.TapEdits.Is(step.edits)))
		if box := shown(t, s, gm).Find("svg.map").AttrOr("data-box", ""); box != step.box {
			t.Errorf("while taps edit: %t, the map shows %s, want %s", step.edits, box, step.box)
		}
	}
}
