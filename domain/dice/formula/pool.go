package formula

import (
	"cmp"
	"fmt"
	"slices"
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
	success    condition // if there is one, the dice are counted and not added up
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
	if p.success != never {
		text.WriteString("cs" + p.success.String())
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
	case p.success != never && p.die.where(p.success).sides() == 0:
		return fmt.Errorf("A %s never shows %s, so nothing would succeed.", p.die, p.success.words())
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

// worth returns what a die that is kept adds to the total.
func (p pool) worth(face int) int {
	switch {
	case p.success == never:
		return face
	case p.success.picks(face):
		return 1
	}
	return 0
}

func (p pool) bounds() bounds {
	if p.success != never {
		return bounds{0, p.mostKept()}
	}
	fewest, most := p.kept(p.count).size(), p.mostKept()
	return bounds{min(fewest*p.die.lowest, most*p.die.lowest), most * p.die.highest}
}

// maxShown is how many of a group's dice the working lists.
const maxShown = 100

// A fall is how one die came to rest.
type fall struct {
	face      int
	rerolled  []int // the faces that it showed before
	exploded  bool
	kept      bool
	succeeded bool
}

func (p pool) roll(t thrower) (Result, error) {
	falls := p.throw(t)
	ranked := slices.Clone(falls)
	slices.Reverse(ranked) // of equal dice, the later ranks lower
	slices.SortStableFunc(ranked, func(a, b *fall) int { return cmp.Compare(a.face, b.face) })
	total, w := 0, p.kept(len(falls))
	for _, f := range ranked[w.from:w.to] {
		f.kept, f.succeeded = true, p.success.picks(f.face)
		total += p.worth(f.face)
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
	if f.succeeded {
		text.WriteString("✓")
	}
	if !f.kept {
		return "(" + text.String() + ")"
	}
	return text.String()
}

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

// A condition picks the faces that reroll, explode or succeed.
type condition struct {
	compare comparison
	face    int
}

// never picks no face.
var never condition

type comparison string

const (
	below   comparison = "<"
	atMost  comparison = "<="
	equal   comparison = "="
	atLeast comparison = ">="
	above   comparison = ">"
)

func (c condition) String() string {
	if c.compare == equal && c.face >= 0 { // a bare minus would read as a subtraction
		return strconv.Itoa(c.face)
	}
	return string(c.compare) + strconv.Itoa(c.face)
}

func (c condition) picks(face int) bool { return c.bounds().holds(face) }

func (c condition) bounds() bounds {
	switch c.compare {
	case below:
		return bounds{-MaxSides, c.face - 1}
	case atMost:
		return bounds{-MaxSides, c.face}
	case equal:
		return bounds{c.face, c.face}
	case atLeast:
		return bounds{c.face, MaxSides}
	case above:
		return bounds{c.face + 1, MaxSides}
	}
	return bounds{1, 0}
}

// A selection keeps or drops the highest or lowest of some dice.
type selection struct {
	keep, highest bool
	count         int
}

func (s selection) String() string {
	verb, end := s.words()
	return verb[:1] + end[:1] + strconv.Itoa(s.count)
}

// A window is the dice that count, once they are sorted from the lowest: sorted[from:to].
type window struct {
	from, to int
}

func (w window) size() int { return w.to - w.from }

// narrow returns what s leaves of w.
func (s selection) narrow(w window) window {
	n := min(s.count, w.size())
	switch {
	case s.keep && s.highest:
		w.from = w.to - n
	case s.keep:
		w.to = w.from + n
	case s.highest:
		w.to -= n
	default:
		w.from += n
	}
	return w
}

// after returns the window on the dice that remain when the n lowest are taken away.
func (w window) after(n int) window { return window{max(w.from-n, 0), max(w.to-n, 0)} }
