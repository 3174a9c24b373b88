// Package dicetest scripts the dice for tests of the rules.
package dicetest

import (
	"fmt"
	"strings"
	"testing"

	"chamberlain/domain/dice"
)

// Script returns a roller that shows the faces of a script such as "d100:31 d5:3", in order.
// The test fails unless, by its end, exactly those dice were asked for. An empty script allows none.
func Script(t testing.TB, script string) dice.Roller {
	t.Helper()
	want := strings.Fields(script)
	cup := &dice.Cup{Wants: func(dice.Purpose) bool { return true }}
	for _, die := range want {
		var sides, face int
		if _, err := fmt.Sscanf(die, "d%d:%d", &sides, &face); err != nil {
			t.Fatalf("%q is not a die and its face, such as d20:7", die)
		}
		cup.Typed = append(cup.Typed, face)
	}
	t.Cleanup(func() {
		t.Helper()
		var got []string
		for _, die := range cup.Rolled() {
			if die.Typed {
				got = append(got, fmt.Sprintf("d%d:%d", die.Sides, die.Face))
			} else {
				got = append(got, fmt.Sprintf("d%d:?", die.Sides))
			}
		}
		if got, want := strings.Join(got, " "), strings.Join(want, " "); got != want {
			t.Errorf("the rules rolled [%s], want [%s]", got, want)
		}
	})
	return cup.From(Stream(0))
}

// Stream returns a seeded stream.
func Stream(seed int) *dice.Stream { return new(dice.NewStream(uint64(seed), "test")) }
