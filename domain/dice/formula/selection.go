package formula

import "strconv"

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
