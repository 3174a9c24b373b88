package formula

// faintest is the least chance that a possible total is given. No sum notices it, and its square is
// still a normal float, so the ends of 1000d6 neither vanish nor slow the arithmetic down.
const faintest = 1e-150

// only returns a distribution of one total, or an empty one if it has no chance.
func only(total int, chance float64) Distribution {
	if chance == 0 {
		return Distribution{}
	}
	return Distribution{Least: total, Chances: []float64{chance}}
}

// put adds to the chance of one total.
func (d *Distribution) put(total int, chance float64) {
	d.cover(total, total)
	d.Chances[total-d.Least] += chance
}

// mix adds part to d, with shift added to its totals and its chances multiplied by weight.
func (d *Distribution) mix(part Distribution, shift int, weight float64) {
	d.cover(part.Min()+shift, part.Max()+shift)
	into := d.Chances[part.Least+shift-d.Least:][:len(part.Chances)]
	for i, chance := range part.Chances {
		into[i] += weight * chance
	}
}

// cover makes room for the totals from least to most.
func (d *Distribution) cover(least, most int) {
	if d.empty() {
		d.Least = least
	}
	if n := d.Least - least; n > 0 {
		d.Least, d.Chances = least, append(make([]float64, n, n+len(d.Chances)), d.Chances...)
	}
	if n := most - d.Max(); n > 0 {
		d.Chances = append(d.Chances, make([]float64, n)...)
	}
}

// trim cuts impossible totals from both ends.
func (d *Distribution) trim() {
	for d.Chances[0] == 0 {
		d.Least, d.Chances = d.Least+1, d.Chances[1:]
	}
	for d.Chance(d.Max()) == 0 {
		d.Chances = d.Chances[:len(d.Chances)-1]
	}
}

// lift raises the chances that have sunk below [faintest].
func (d *Distribution) lift() {
	for i, chance := range d.Chances {
		if 0 < chance && chance < faintest {
			d.Chances[i] = faintest
		}
	}
}
