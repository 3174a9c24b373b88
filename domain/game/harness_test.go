package game

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/refuse"
)

// A sitting is a game under test. A test may set its State up by hand between commands.
type sitting struct {
	*State
	t      *testing.T
	last   Result        // of the last step
	rolled []dice.Rolled // by the last step
	forced []dice.Rolled // for the next step
}

// start begins a game in town with the ready party, a human GM and no wandering encounters.
func start(t *testing.T, seed int) *sitting {
	first := New(content.Builtin(), Setup{
		Seed: uint64(seed), PlaySeed: uint64(seed), Rules: Rules{Pace: encounter.NoPace},
	})
	return &sitting{State: first.State, t: t, last: first}
}

// fork returns a second game that goes on from this one's state. Set-up by hand of a level or a
// chamber would reach both, since they share them.
func (g *sitting) fork() *sitting { return &sitting{State: g.clone(), t: g.t} }

// force fixes the first dice of the next step, as in "d100:31 d4:2". Later dice fall as they may.
func (g *sitting) force(script string) *sitting {
	g.t.Helper()
	for die := range strings.FieldsSeq(script) {
		forced := dice.Rolled{Typed: true}
		if _, err := fmt.Sscanf(die, "d%d:%d", &forced.Sides, &forced.Face); err != nil {
			g.t.Fatalf("%q is not a die and its face, such as d20:7", die)
		}
		g.forced = append(g.forced, forced)
	}
	return g
}

// try sends a command. Whatever comes of it, the state before it must be as it was, and [Allows]
// must have foretold the answer.
func (g *sitting) try(seat Seat, c command.Command) error {
	g.t.Helper()
	forced, asked := g.forced, 0
	g.forced = nil
	cup := &dice.Cup{Wants: func(dice.Purpose) bool {
		asked++
		return asked <= len(forced)
	}}
	for _, die := range forced {
		cup.Typed = append(cup.Typed, die.Face)
	}

	before := g.saved()
	allowed := Allows(g.State, seat, c)
	result, err := Step(g.State, seat, c, cup)
	if part := differingPart(before, g.saved()); part != "" {
		g.t.Fatalf("%v changed %q in the state before it", c, part)
	}
	if !errors.Is(err, allowed) {
		g.t.Fatalf("%v: Allows says %v, but Step says %v", c, allowed, err)
	}
	if err != nil {
		return err
	}
	g.State, g.last, g.rolled = result.State, result, cup.Rolled()
	if len(g.rolled) < len(forced) || !slices.Equal(g.rolled[:len(forced)], forced) {
		g.t.Fatalf("%v rolled %v, want it to start with %v", c, g.rolled, forced)
	}
	return nil
}

func (g *sitting) send(seat Seat, verb command.Verb, fields []string) *sitting {
	g.t.Helper()
	if err := g.try(seat, commandtest.New(verb, fields...)); err != nil {
		g.t.Fatalf("%s %q was refused: %v", verb, fields, err)
	}
	return g
}

// gm sends a command from the GM's seat, with fields as name, value, name, value.
func (g *sitting) gm(verb command.Verb, fields ...string) *sitting {
	g.t.Helper()
	return g.send(Seat{GM: true}, verb, fields)
}

// player sends a command from a player's seat.
func (g *sitting) player(verb command.Verb, fields ...string) *sitting {
	g.t.Helper()
	return g.send(Seat{}, verb, fields)
}

func (g *sitting) expectRefusal(seat Seat, want string, verb command.Verb, fields []string) {
	g.t.Helper()
	err := g.try(seat, commandtest.New(verb, fields...))
	if refusal, ok := errors.AsType[refuse.Reason](err); !ok || !strings.Contains(string(refusal), want) {
		g.t.Fatalf("%s %q: got %v, want a refusal with %q", verb, fields, err, want)
	}
}

// refuses expects even the GM to be refused, in words that include want.
func (g *sitting) refuses(want string, verb command.Verb, fields ...string) {
	g.t.Helper()
	g.expectRefusal(Seat{GM: true}, want, verb, fields)
}

// refusesPlayer expects a player to be refused, in words that include want.
func (g *sitting) refusesPlayer(want string, verb command.Verb, fields ...string) {
	g.t.Helper()
	g.expectRefusal(Seat{}, want, verb, fields)
}

func (g *sitting) saved() Parts {
	g.t.Helper()
	parts, err := Save(g.State, nil)
	if err != nil {
		g.t.Fatal(err)
	}
	return parts
}

// differingPart names a part in which two saves differ, if there is one.
func differingPart(a, b Parts) string {
	for _, name := range slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b)) {
		if !bytes.Equal(a[name], b[name]) {
			return name
		}
	}
	return ""
}

// draw puts a [dungeon.Draw] fixture in the place of a level. Its rooms are Empty Rooms with nothing in them.
func (g *sitting) draw(depth int, rows ...string) *dungeon.Level {
	level := dungeon.Draw(depth, rows...)
	g.Levels[depth], g.Known[depth] = level, dungeon.NewKnown(level)
	g.Written = g.Written.Clone()
	g.Written.Levels[depth] = level
	for _, room := range level.Rooms {
		g.Chambers[room.Chamber] = &encounter.Chamber{
			ID: room.Chamber, Type: "empty-room", Name: "Room " + room.Chamber,
			Text: "Bare walls.", Depth: depth, Checked: true,
		}
		g.Written.Chambers[room.Chamber] = g.Chambers[room.Chamber]
	}
	return level
}

// stand draws a level and puts the party on it at (1, 1), facing east.
func (g *sitting) stand(depth int, rows ...string) *sitting {
	g.t.Helper()
	g.draw(depth, rows...)
	g.Place.Facing = dungeon.East
	return g.gm(command.PutParty, "depth", fmt.Sprint(depth), "x", "1", "y", "1")
}

// hero returns the party's first hero of a class, in the current state.
func (g *sitting) hero(class string) *creature.Creature {
	g.t.Helper()
	at := slices.IndexFunc(g.Party.Heroes, func(c creature.Creature) bool { return c.Kind == class })
	if at < 0 {
		g.t.Fatalf("the party has no %s", class)
	}
	return &g.Party.Heroes[at]
}

// id is a hero's ID as a form would send it.
func (g *sitting) id(class string) string { return g.hero(class).ID.String() }

// public returns the lines of the last step that players may read.
func (g *sitting) public() []event.Event {
	return slices.DeleteFunc(slices.Clone(g.last.Events), func(e event.Event) bool { return !e.Public })
}

func (g *sitting) expectLine(events []event.Event, want string) {
	g.t.Helper()
	if !slices.ContainsFunc(events, func(e event.Event) bool { return strings.Contains(e.Text, want) }) {
		g.t.Errorf("no line has %q in %+v", want, events)
	}
}

// told expects the last step to have written a public line that includes want.
func (g *sitting) told(want string) {
	g.t.Helper()
	g.expectLine(g.public(), want)
}

// noted expects the last step to have written a line for the GM alone that includes want.
func (g *sitting) noted(want string) {
	g.t.Helper()
	g.expectLine(slices.DeleteFunc(slices.Clone(g.last.Events), func(e event.Event) bool { return e.Public }), want)
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
