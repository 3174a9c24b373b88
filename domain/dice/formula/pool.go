package formula

import (
	"fmt"
	"strconv"
	"strings"
)

// A pool is a group of like dice and their modifiers.
type pool struct {
	count      int
	die        die
	reroll     condition
	repeat     bool // reroll until the face stands, rather than once
	explode    condition
	selections []selection
}

func (p pool) String() string {
	var text strings.Builder
	text.WriteString(strconv.Itoa(p.count) + p.die.String())
	switch {
	case p.repeat:
		text.WriteString("rr" + p.reroll.String())
	case p.reroll != never:
		text.WriteString("ro" + p.reroll.String())
	}
	switch p.explode {
	case never:
	case condition{equal, p.die.highest}:
		text.WriteString("!")
	default:
		text.WriteString("!" + p.explode.String())
	}
	for _, s := range p.selections {
		text.WriteString(s.String())
	}
	return text.String()
}

// check refuses modifiers that would never end, or that must be a slip of the hand.
func (p pool) check() error {
	switch {
	case p.reroll.compare == equal && !p.die.has(p.reroll.face):
		return fmt.Errorf("A %s has no %d to reroll.", p.die, p.reroll.face)
	case p.explode.compare == equal && !p.die.has(p.explode.face):
		return fmt.Errorf("A %s has no %d to explode on. To multiply, use *.", p.die, p.explode.face)
	case p.repeat && p.die.where(p.reroll) == p.die:
		return fmt.Errorf("%s would reroll for ever, because no face stands.", p)
	case p.alwaysExplodes():
		return fmt.Errorf("%s would never stop, because every face explodes.", p)
	}
	w := window{0, p.count}
	for _, s := range p.selections {
		if s.keep && s.count > w.size() && p.explode == never {
			return fmt.Errorf("%s keeps more dice than it has.", p)
		}
		if w = s.narrow(w); w.size() == 0 {
			return fmt.Errorf("%s leaves no dice to count.", p)
		}
	}
	return nil
}

func (p pool) alwaysExplodes() bool {
	for face := p.die.lowest; face <= p.die.highest; face++ {
		if p.chance(face) > 0 && !p.explode.picks(face) {
			return false
		}
	}
	return true
}

// kept returns which of n dice count.
func (p pool) kept(n int) window {
	w := window{0, n}
	for _, s := range p.selections {
		w = s.narrow(w)
	}
	return w
}

// mostKept returns how many dice can count, if all explode that may.
func (p pool) mostKept() int {
	if p.explode == never {
		return p.kept(p.count).size()
	}
	return p.kept(p.count * (1 + MaxExplosions)).size()
}

func (p pool) bounds() bounds {
	fewest, most := p.kept(p.count).size(), p.mostKept()
	return bounds{min(fewest*p.die.lowest, most*p.die.lowest), most * p.die.highest}
}
