package formula

import "strconv"

// A die has a face for every number from lowest to highest.
type die struct {
	lowest, highest int
}

var fate = die{-1, 1}

func (d die) String() string {
	if d == fate {
		return "dF"
	}
	return "d" + strconv.Itoa(d.highest)
}

func (d die) sides() int          { return max(d.highest-d.lowest+1, 0) }
func (d die) has(face int) bool   { return d.lowest <= face && face <= d.highest }
func (d die) throw(t thrower) int { return d.lowest + t(d.sides()) - 1 }

// where returns the part of the die that c picks, which may have no sides.
func (d die) where(c condition) die {
	picked := c.bounds()
	return die{max(d.lowest, picked.least), min(d.highest, picked.most)}
}

// throwWithout throws a smaller die that stands for the faces that c does not pick.
func (d die) throwWithout(c condition, t thrower) int {
	gap := d.where(c)
	face := d.lowest + t(d.sides()-gap.sides()) - 1
	if face >= gap.lowest {
		face += gap.sides()
	}
	return face
}
