package formula_test

import (
	"math"
	"strings"
	"testing"

	"chamberlain/domain/dice"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/dice/formula"
)

func FuzzParse(f *testing.F) {
	for _, text := range []string{
		"4d6kh3+2", "d% − 4dFr=-1", "-(2d6ro<=2×3)/d4", "3d6rr1!>=5dl1ph", "6/(d4-1)", "1d1!", "999999999d6",
		"2d8e3k*1000", "2d6[fire] + (5d10!cs>=8)[Hits]", "4d6r1kh3cs<3",
	} {
		f.Add(text, 1)
	}
	f.Fuzz(func(t *testing.T, text string, seed int) {
		read, err := formula.Parse(text)
		if err != nil {
			if !strings.HasSuffix(err.Error(), ".") {
				t.Errorf("%q is not a sentence", err)
			}
			return
		}
		if again := parse(t, read.String()); again.String() != read.String() || again.Meaning() != read.Meaning() {
			t.Errorf("%s reads back as %s", read, again)
		}
		result, rollErr := read.Roll(dicetest.Stream(seed), dice.Bookkeeping)
		if max(result.Total, -result.Total) > formula.MaxTotal {
			t.Errorf("%s rolled %d", read, result.Total)
		}
		d, err := read.Distribution()
		if err != nil {
			return
		}
		if rollErr != nil || d.Chance(result.Total) == 0 {
			t.Errorf("%s rolled %d (%v), which has no chance", read, result.Total, rollErr)
		}
		sum := 0.0
		for _, chance := range d.Chances {
			sum += chance
		}
		if !(math.Abs(sum-1) < 1e-9) || d.Chance(d.Min()) == 0 || d.Chance(d.Max()) == 0 {
			t.Errorf("the chances of %s add up to %g, from %d to %d", read, sum, d.Min(), d.Max())
		}
	})
}
