package formula_test

import (
	"strings"
	"testing"

	"chamberlain/domain/dice"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/dice/formula"
)

// A roller makes a [dice.Roller] of a function.
type roller func(sides int, why dice.Purpose) int

func (r roller) Roll(sides int, why dice.Purpose) int { return r(sides, why) }

func TestRollsShowTheirWorking(t *testing.T) {
	for _, c := range []struct {
		text, script string
		total        int
		working      string
	}{
		{"2d20kh1", "d20:18 d20:9", 18, "[18, (9)]"},
		{"2d20d1", "d20:18 d20:9", 18, "[18, (9)]"},
		{"4d6dl1", "d6:3 d6:3 d6:3 d6:3", 9, "[3, 3, 3, (3)]"},
		{"2d6ro<2", "d6:2 d6:5", 7, "[2, 5]"},
		{"4d6kh3+2", "d6:6 d6:5 d6:3 d6:1", 16, "[6, 5, 3, (1)] + 2"},
		{"3d20dl1dh1", "d20:20 d20:4 d20:11", 11, "[(20), (4), 11]"},
		{"2d6r1", "d6:1 d6:5 d6:1", 6, "[1→1, 5]"},
		{"1d6rr<3", "d6:1 d6:2 d6:3", 3, "[1→2→3]"},
		{"2d6!", "d6:6 d6:2 d6:6 d6:1", 15, "[6!, 2, 6!, 1]"},
		{"2d6r1!kh2", "d6:6 d6:2 d6:1 d6:4", 10, "[6!, (2), 1→4]"},
		{"3dF", "d3:1 d3:2 d3:3", 0, "[-1, 0, 1]"},
		{"d%-d4*2", "d100:100 d4:3", 94, "[100] - [3] * 2"},
		{"(d4-8)/2", "d4:1", -4, "([1] - 8) / 2"},
		{"-7/-2", "", 3, "-7 / -2"},
		{"10-3-2", "", 5, "10 - 3 - 2"},
	} {
		got, err := parse(t, c.text).Roll(dicetest.Script(t, c.script), dice.Bookkeeping)
		if want := (formula.Result{Total: c.total, Working: c.working}); got != want || err != nil {
			t.Errorf("%s on %s is %v (%v), want %v", c.text, c.script, got, err, want)
		}
	}
}

func TestARolledZeroCannotDivide(t *testing.T) {
	_, err := parse(t, "1+-(6/(d4-1))").Roll(dicetest.Script(t, "d4:1"), dice.Bookkeeping)
	if err == nil || !strings.Contains(err.Error(), "(1d4 - 1) came to 0") {
		t.Errorf("the error is %v", err)
	}
}

func TestRollsEndWhateverTheDiceShow(t *testing.T) {
	for _, c := range []struct {
		text               string
		face, total, asked int
	}{
		{"1d6!", 6, 6 * (1 + formula.MaxExplosions), 1 + formula.MaxExplosions},
		{"1d6rr<3", 1, 3, 2 + formula.MaxRerolls},
		{"1d6rr2", 2, 3, 2 + formula.MaxRerolls},
		{"2d6rr>1", 2, 2, 4 + formula.MaxRerolls},
	} {
		asked, why := 0, dice.Purpose{Who: "Pell", Hand: dice.Party}
		got, err := parse(t, c.text).Roll(roller(func(sides int, purpose dice.Purpose) int {
			if purpose == why {
				asked++
			}
			return min(c.face, sides)
		}), why)
		if got.Total != c.total || asked != c.asked || err != nil {
			t.Errorf("%s is %d after %d dice (%v), want %d after %d", c.text, got.Total, asked, err, c.total, c.asked)
		}
	}
}

func TestLongWorkingIsCutShort(t *testing.T) {
	got, err := parse(t, "1000d1").Roll(dicetest.Stream(1), dice.Bookkeeping)
	if got.Total != 1000 || !strings.HasSuffix(got.Working, "1, and 900 more]") || err != nil {
		t.Errorf("1000d1 is %v (%v)", got, err)
	}
}
