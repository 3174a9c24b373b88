package formula

import "slices"

func (p pool) distribution(b *budget) (Distribution, error) {
	if err := b.spend(p.die.sides(), costOfFace); err != nil {
		return Distribution{}, err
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
	var (
		d   Distribution
		err error
	)
	if len(p.selections) == 0 {
		d, err = b.sum(p.count, calm, explosive)
	} else {
		d, err = p.sumOfKept(b, calm, explosive)
	}
	d.Unbounded = !explosive.empty() && !p.capped()
	return d, err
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
func (b *budget) sum(count int, calm, explosive Distribution) (Distribution, error) {
	one, err := b.chain(calm, explosive)
	total := one
	for i := 1; i < count && err == nil; i++ {
		total, err = b.add(total, one)
	}
	return total, err
}

// chain returns the odds of one die and all that it adds, working back from the last die that the
// limit allows, which counts whatever it shows.
func (b *budget) chain(calm, explosive Distribution) (Distribution, error) {
	if explosive.empty() {
		return calm, nil
	}
	var chain Distribution
	chain.mix(calm, 0, 1)
	chain.mix(explosive, 0, 1)
	for range MaxExplosions {
		var err error
		if chain, err = b.add(explosive, chain); err != nil {
			return Distribution{}, err
		}
		chain.mix(calm, 0, 1)
	}
	return chain, nil
}
