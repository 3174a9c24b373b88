package dice_test

import (
	"strings"
	"testing"

	"chamberlain/domain/dice"
)

func TestRealDiceAreReadAsTheyFall(t *testing.T) {
	for _, c := range []struct {
		text        string
		sides, want int
	}{
		{"00 0", 100, 100}, {"00 7", 100, 7}, {"90 0", 100, 90}, {"90+9", 100, 99}, {"10, 1", 100, 11},
		{"76", 100, 76}, {"100", 100, 100}, {"00", 100, 100}, {"000", 1000, 1000},
		{"0", 10, 10}, {"10", 10, 10}, {"1", 20, 1}, {" 20 ", 20, 20},
	} {
		if got, err := dice.ReadFace(c.text, c.sides); got != c.want || err != nil {
			t.Errorf("%q on a d%d is %d (%v), want %d", c.text, c.sides, got, err, c.want)
		}
	}
}

func TestWhatADieCannotShowIsRefused(t *testing.T) {
	for sides, texts := range map[int][]string{
		20:  {"21", "0", "-1", "", "six", "1.5", "10 5", "99999999999999999999"},
		100: {"101", "100 0", "15 5", "20 10", "10 1 1", "10 x"},
	} {
		for _, text := range texts {
			if got, err := dice.ReadFace(text, sides); err == nil {
				t.Errorf("%q on a d%d is read as %d", text, sides, got)
			}
		}
	}
}

func TestAnOddDieIsRolledWithAnOrdinaryOne(t *testing.T) {
	for sides, want := range map[int]string{
		3: "d6 and halve it", 5: "d10 and halve it", 7: "d8, and roll again if it is above 7",
		9: "d10, and roll again if it is above 9",
	} {
		if got := dice.HowToRoll(sides); !strings.Contains(got, want) {
			t.Errorf("the advice for a d%d is %q, want %q", sides, got, want)
		}
	}
	if got := dice.HowToRoll(20); got != "" {
		t.Errorf("a d20 needs no advice, but has %q", got)
	}
}
