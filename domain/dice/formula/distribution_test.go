package formula_test

import (
	"math"
	"strings"
	"testing"

	"chamberlain/domain/dice"
	"chamberlain/domain/dice/formula"
)

func odds(t testing.TB, text string) formula.Distribution {
	t.Helper()
	d, err := parse(t, text).Distribution()
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return d
}

func TestMeansAndEndsAreExact(t *testing.T) {
	const chain = 1 + formula.MaxExplosions
	for _, c := range []struct {
		text        string
		mean        float64
		least, most int
		unbounded   bool
	}{
		{"4d6kh3", 12.2446, 3, 18, false},
		{"2d20kh1", 13.825, 1, 20, false},
		{"2d20kl1", 7.175, 1, 20, false},
		{"1d6!", 4.2, 1, 6 * chain, true},
		{"1d6rr1", 4, 2, 6, false},
		{"1d6ro1", 3.9167, 1, 6, false},
		{"2d6ro<=2", 8.3333, 2, 12, false},
		{"2d6ro<2", 7.8333, 2, 12, false},
		{"1-2d6!", -7.4, 1 - 12*chain, -1, true},
		{"1d6!kh1", 3.5, 1, 6, false},
		{"1d6!>6", 3.5, 1, 6, false},
		{"1000d6", 3500, 1000, 6000, false},
		{"100d100", 5050, 100, 10_000, false},
		{"100d6kl1", 1, 1, 6, false},
		{"12/(d2*5-8)", 1, -4, 6, false},
	} {
		d := odds(t, c.text)
		if math.Abs(d.Mean()-c.mean) > 5e-5 || d.Min() != c.least || d.Max() != c.most || d.Unbounded != c.unbounded {
			t.Errorf("got mean %.5f from %d to %d, unbounded %t; want %+v", d.Mean(), d.Min(), d.Max(), d.Unbounded, c)
		}
	}
}

// enumerate rolls f in every way that is at least as likely as cutoff, and returns the chance of
// each total and the chance that it left out.
func enumerate(t *testing.T, f *formula.Formula, cutoff float64) (chances map[int]float64, missed float64) {
	t.Helper()
	chances = map[int]float64{}
	var explore func(faces []int, chance float64)
	explore = func(faces []int, chance float64) {
		if chance < cutoff {
			missed += chance
			return
		}
		asked, next := 0, 0
		result, err := f.Roll(roller(func(sides int, _ dice.Purpose) int {
			if asked++; asked <= len(faces) {
				return faces[asked-1]
			}
			if next == 0 {
				next = sides
			}
			return 1 + asked%sides // this roll is dropped, so any faces that let it end will do
		}), dice.Bookkeeping)
		if err != nil {
			t.Fatalf("%s: %v", f, err)
		}
		if next == 0 {
			chances[result.Total] += chance
		}
		for face := range next {
			explore(append(faces, face+1), chance/float64(next))
		}
	}
	explore(nil, 1)
	return chances, missed
}

func TestOddsAgreeWithEveryRoll(t *testing.T) {
	cutoffs := map[string]float64{}
	for _, text := range []string{
		"7", "d4+d6", "d4-2d3", "-d4*d4", "(d6-3)*dF", "(d8-5)/d3", "d12/-d3", "d6/(d2*4-6)", "2d4*10+d3/2",
		"4d6kh3", "5d3dh1dl2", "4d3kh3kl2", "1d2!", "1d2!kh3", "1d2!1kl2", "1d3!2dl0",
		"3d4cs>=3", "2d4cs", "3d3kh2cs<3", "2d4ro1cs>2+d3", "2d3[fire]+d4[cold]",
	} {
		cutoffs[text] = 0
	}
	for _, group := range []string{"2d4", "3d3", "2dF"} {
		for _, selection := range []string{"", "kh1", "kl2", "dh1", "dl1"} {
			for _, reroll := range []string{"", "ro", "ro>=1"} {
				cutoffs[group+reroll+selection] = 0
			}
		}
	}
	for _, endless := range []string{"2d4rr2", "2d4!", "2d4!2", "2d5!>3", "2d4ro4!", "2d5rr1!"} {
		for _, selection := range []string{"", "kh2", "kl1", "dh1", "dl1", "dl1kl1"} {
			cutoffs[endless+selection] = 2e-5
		}
	}
	for text, cutoff := range cutoffs {
		d := odds(t, text)
		want, missed := enumerate(t, parse(t, text), cutoff)
		for total := range want {
			if d.Chance(total) == 0 {
				t.Errorf("%s rolled %d, which has no chance", text, total)
			}
		}
		for total, got := range d.All() {
			if gap := got - want[total]; gap < -1e-12 || gap > missed+1e-12 || missed == 0 && want[total] == 0 {
				t.Errorf("%s: the chance of %d is %g, want %g and up to %g more", text, total, got, want[total], missed)
			}
		}
	}
}

func TestOddsAreRefusedWithTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"6/dF": "can come to zero", "1+6/(d4-1)": "can come to zero",
		"1000d10000": "too many", "500d100kh250": "too many", "1000d6!kh3": "too many", "d10000*d10000": "too many",
		"d6*100000000": "too many",
	} {
		if _, err := parse(t, text).Distribution(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gives %v, want an error that says %q", text, err, cause)
		}
	}
}

// The later formulas are near the budget or beyond it, so they time its costs.
func BenchmarkDistribution(b *testing.B) {
	for _, text := range []string{
		"4d6kh3", "4d6!kh3", "10d10!kh5", "20d20kh10", "1000d6", "100d100", "50d6!", "d2000*d400", "d2000/d2000",
		"1000d10000", "1000d6kh3", "100d100dl1", "2d10000kh1", "10d10!>5dl1", "1000d6!kh3", "30d10000!dl1",
	} {
		f := parse(b, text)
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				_, _ = f.Distribution()
			}
		})
	}
}
