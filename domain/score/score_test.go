package score

import "testing"

func TestEveryTallyIsWorthSomething(t *testing.T) {
	for tally := range tallies {
		var c Card
		if c[tally] = 1; c.Of(tally) <= 0 || c.Points() != c.Of(tally) {
			t.Errorf("one of tally %d is worth %d, and its card %d", tally, c.Of(tally), c.Points())
		}
	}
}

func TestARunIsWorthTheSumOfItsTallies(t *testing.T) {
	c := Card{Victory: 1, Chambers: 12, Survivors: 4, Purse: 35}
	if got, want := c.Points(), 1000+12*20+4*50+35; got != want {
		t.Errorf("got %d points, want %d", got, want)
	}
}
