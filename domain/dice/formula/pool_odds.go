package formula

import "slices"

func (p pool) distribution(b *budget) (d Distribution) {
	if !b.spend(p.die.sides(), costOfFace) {
		return d
	}
	var calm, explosive Distribution // the two parts of one die's odds
	for face := p.die.lowest; face <= p.die.highest; face++ {
		switch chance := p.chance(face); {
		case chance == 0:
		case p.explode.picks(face):
			explosive.put(face, chance)
		default:
			calm.put(face, chance)
		}
	}
	if len(p.selections) == 0 {
		d = b.sum(p.count, p.worths(calm), p.worths(explosive))
	} else {
		d = p.sumOfKept(b, calm, explosive)
	}
	d.Unbounded = !explosive.empty() && !p.capped() && (p.success == never || p.worths(explosive).Max() > 0)
	return d
}

// worths turns the odds of a die's faces into those of what it adds to the total.
func (p pool) worths(faces Distribution) (d Distribution) {
	for face, chance := range faces.All() {
		d.put(p.worth(face), chance)
	}
	return d
}

// chance returns how likely a die is to show face once its rerolls are over.
func (p pool) chance(face int) float64 {
	sides, rerolled := float64(p.die.sides()), float64(p.die.where(p.reroll).sides())
	switch picked := p.reroll.picks(face); {
	case p.repeat && picked:
		return 0
	case p.repeat:
		return 1 / (sides - rerolled)
	case picked:
		return rerolled / sides / sides
	}
	return (1 + rerolled/sides) / sides
}

// capped reports whether only so many dice count, however many explosions add.
func (p pool) capped() bool {
	return slices.ContainsFunc(p.selections, func(s selection) bool { return s.keep })
}

// sum returns the odds of the total of count dice and all that their explosions add.
func (b *budget) sum(count int, calm, explosive Distribution) Distribution {
	one := b.chain(calm, explosive)
	total := one
	for i := 1; i < count && b.err == nil; i++ {
		total = b.add(total, one)
	}
	return total
}

// chain returns the odds of one die and all that it adds, working back from the last die that the
// limit allows, which counts whatever it shows.
func (b *budget) chain(calm, explosive Distribution) Distribution {
	if explosive.empty() {
		return calm
	}
	var chain Distribution
	chain.mix(calm, 0, 1)
	chain.mix(explosive, 0, 1)
	for range MaxExplosions {
		chain = b.add(explosive, chain)
		chain.mix(calm, 0, 1)
	}
	return chain
}

// The odds of kept dice come from dealing out the faces from the lowest up. Of the dice without a
// face so far, a binomial number show the next one, and their ranks tell how many of them count.
// That takes polynomial time, where listing the rolls would take exponential.

// A hand is the dice that have no face yet.
type hand struct {
	calm, explosive int // how many will show a face of each kind
	kept            window
}

// A deal holds, for every hand, the odds of being left with it and of the total so far.
// It keeps an order so that the sums round alike on every run.
type deal struct {
	hands  []hand
	totals map[hand]*Distribution
}

func newDeal() *deal { return &deal{totals: map[hand]*Distribution{}} }

func (d *deal) total(h hand) *Distribution {
	if h.kept.size() == 0 {
		h = hand{} // no other die counts, so all such hands are finished
	}
	total, ok := d.totals[h]
	if !ok {
		total = new(Distribution)
		d.hands, d.totals[h] = append(d.hands, h), total
	}
	return total
}

func (p pool) sumOfKept(b *budget, calm, explosive Distribution) Distribution {
	d := p.firstDeal(b, calm.mass(), explosive.mass())
	calmShares, explosiveShares := calm.shares(), explosive.shares()
	for face := p.die.lowest; face <= p.die.highest && b.err == nil; face++ {
		switch {
		case calm.Chance(face) > 0:
			d = d.next(b, p.worth(face), calmShares.Chance(face), false)
		case explosive.Chance(face) > 0:
			d = d.next(b, p.worth(face), explosiveShares.Chance(face), true)
		}
	}
	return *d.total(hand{})
}

// firstDeal works out how many dice of each kind there will be. It counts both at once, as the
// digits of one total: a calm die is worth 1, and an explosive die more than all of those together.
func (p pool) firstDeal(b *budget, calm, explosive float64) *deal {
	d, base := newDeal(), p.count+1
	counts := b.sum(p.count, only(1, calm), only(base, explosive))
	if !b.spend(counts.possible(), costOfHand) {
		return d
	}
	for n, chance := range counts.All() {
		h := hand{calm: n % base, explosive: n / base}
		h.kept = p.kept(h.calm + h.explosive)
		d.total(h).put(0, chance)
	}
	return d
}

// next deals a face of some worth, which each remaining die of its kind shows with the chance share.
func (d *deal) next(b *budget, worth int, share float64, explosive bool) *deal {
	next, showing := newDeal(), newBinomials(share)
	for _, h := range d.hands {
		total, rest := d.totals[h], h
		left := &rest.calm
		if explosive {
			left = &rest.explosive
		}
		n := *left
		odds := showing.of(b, n)
		if !b.spend(len(odds.Chances), costOfHand+costOfCell*len(total.Chances)) {
			break
		}
		for shown, chance := range odds.All() {
			*left, rest.kept = n-shown, h.kept.after(shown)
			counted := h.kept.size() - rest.kept.size()
			next.total(rest).mix(*total, counted*worth, chance)
		}
	}
	for _, total := range next.totals {
		total.lift()
		b.spend(len(total.Chances), costOfGrowth)
	}
	return next
}

// shares returns, for each face, its chance given that the die shows nothing lower. That of the
// highest is exactly 1, so that no die is left without a face.
func (d Distribution) shares() Distribution {
	shares, rest := make([]float64, len(d.Chances)), 0.0
	for i, chance := range slices.Backward(d.Chances) {
		rest += chance
		shares[i] = chance / rest
	}
	return Distribution{Least: d.Least, Chances: shares}
}

// Binomials are the odds of how many of n tries succeed, for each n as it is first needed.
type binomials struct {
	try  Distribution
	rows []Distribution
}

func newBinomials(chance float64) *binomials {
	try := only(0, 1-chance)
	try.put(1, chance)
	return &binomials{try: try, rows: []Distribution{only(0, 1)}}
}

func (t *binomials) of(b *budget, n int) Distribution {
	for len(t.rows) <= n {
		t.rows = append(t.rows, b.add(t.rows[len(t.rows)-1], t.try))
	}
	return t.rows[n]
}
