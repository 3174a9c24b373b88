package dice_test

import (
	"testing"

	"chamberlain/domain/dice"
	"chamberlain/domain/dice/dicetest"
)

func TestARangeIsRolledAsOneDie(t *testing.T) {
	for script, want := range map[string]int{"d5:1": 0, "d5:5": 4} {
		if got := dice.Between(dicetest.Script(t, script), 0, 4, dice.Bookkeeping); got != want {
			t.Errorf("0..4 on %s is %d, want %d", script, got, want)
		}
	}
}

func TestAPoolAddsItsDice(t *testing.T) {
	if got := (dice.Pool{Count: 3, Sides: 8}).Roll(dicetest.Script(t, "d8:1 d8:8 d8:3"), dice.Bookkeeping); got != 12 {
		t.Errorf("3d8 is %d, want 12", got)
	}
}

func TestPoolsAreReadAndWritten(t *testing.T) {
	const refused, padded = "", " 20D100 "
	for text, want := range map[string]string{
		"2d6": "2d6", padded: "20d100",
		"": refused, "d6": refused, "0d6": refused, "1d1": refused, "21d6": refused, "1d101": refused, "2d6+1": refused,
	} {
		var pool dice.Pool
		var got []byte
		if pool.UnmarshalText([]byte(text)) == nil {
			got, _ = pool.MarshalText()
		}
		if string(got) != want {
			t.Errorf("%q reads as %q, want %q", text, got, want)
		}
	}
}

func TestSpansAreReadAndWritten(t *testing.T) {
	const refused = ""
	for text, want := range map[string]string{
		"2-5": "2-5", "2 - 5": "2-5", "3": "3", "3-3": "3", "-2": "-2", "-3 to -1": "-3 to -1",
		"": refused, "5-2": refused, "2-": refused, "-1 to -3": refused, "lots": refused,
	} {
		var span dice.Span
		var got []byte
		if span.UnmarshalText([]byte(text)) == nil {
			got, _ = span.MarshalText()
		}
		if string(got) != want {
			t.Errorf("%q reads as %q, want %q", text, got, want)
		}
	}
}

func TestASpanIncludesBothItsEnds(t *testing.T) {
	span := dice.Span{Least: 2, Most: 5}
	if span.Holds(1) || !span.Holds(2) || !span.Holds(5) || span.Holds(6) {
		t.Error("2-5 holds the wrong numbers")
	}
	if !span.Within(2, 5) || span.Within(3, 5) || span.Within(2, 4) {
		t.Error("2-5 lies within the wrong bounds")
	}
}
