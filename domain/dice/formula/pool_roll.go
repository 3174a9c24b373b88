package formula

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// maxShown is how many of a group's dice the working lists.
const maxShown = 100

// A fall is how one die came to rest.
type fall struct {
	face     int
	rerolled []int // the faces that it showed before
	exploded bool
	kept     bool
}

func (p pool) roll(t thrower) (Result, error) {
	falls := p.throw(t)
	ranked := slices.Clone(falls)
	slices.Reverse(ranked) // of equal dice, the later ranks lower
	slices.SortStableFunc(ranked, func(a, b *fall) int { return cmp.Compare(a.face, b.face) })
	total, w := 0, p.kept(len(falls))
	for _, f := range ranked[w.from:w.to] {
		f.kept = true
		total += f.face
	}
	return Result{Total: total, Working: working(falls)}, nil
}

// throw rolls the dice by the handful: first the pool, then one for each that exploded, and so on.
func (p pool) throw(t thrower) []*fall {
	var falls []*fall
	rerolls := 0
	for n, wave := p.count, 0; n > 0; wave++ {
		handful := make([]*fall, n)
		for i := range handful {
			handful[i] = &fall{face: p.die.throw(t)}
		}
		n = 0
		for _, f := range handful {
			rerolls += p.settle(f, t, MaxRerolls-rerolls)
			if f.exploded = wave < MaxExplosions && p.explode.picks(f.face); f.exploded {
				n++
			}
		}
		falls = append(falls, handful...)
	}
	return falls
}

// settle rerolls f as the pool says, and returns how often. Once its patience is spent, it draws
// from the faces that stand.
func (p pool) settle(f *fall, t thrower, patience int) int {
	for p.reroll.picks(f.face) && (p.repeat || len(f.rerolled) == 0) {
		f.rerolled = append(f.rerolled, f.face)
		if p.repeat && len(f.rerolled) > patience {
			f.face = p.die.throwWithout(p.reroll, t)
		} else {
			f.face = p.die.throw(t)
		}
	}
	return len(f.rerolled)
}

func working(falls []*fall) string {
	var shown []string
	for _, f := range falls[:min(len(falls), maxShown)] {
		shown = append(shown, f.String())
	}
	if more := len(falls) - maxShown; more > 0 {
		shown = append(shown, fmt.Sprintf("and %d more", more))
	}
	return "[" + strings.Join(shown, ", ") + "]"
}

func (f *fall) String() string {
	var text strings.Builder
	for _, face := range f.rerolled {
		text.WriteString(strconv.Itoa(face) + "→")
	}
	text.WriteString(strconv.Itoa(f.face))
	if f.exploded {
		text.WriteString("!")
	}
	if !f.kept {
		return "(" + text.String() + ")"
	}
	return text.String()
}
