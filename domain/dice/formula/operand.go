package formula

import "strconv"

// A constant is a number without a sign.
type constant int

func (c constant) String() string { return strconv.Itoa(int(c)) }
func (c constant) bounds() bounds { return bounds{int(c), int(c)} }

func (c constant) roll(thrower) (Result, error) {
	return Result{Total: int(c), Working: c.String()}, nil
}

func (c constant) distribution(*budget) (Distribution, error) { return only(int(c), 1), nil }

// A negation is a part with a minus before it.
type negation struct {
	inner node
}

func (n negation) String() string { return "-" + n.inner.String() }

func (n negation) bounds() bounds {
	b := n.inner.bounds()
	return bounds{-b.most, -b.least}
}

func (n negation) roll(t thrower) (Result, error) {
	r, err := n.inner.roll(t)
	if err != nil {
		return Result{}, err
	}
	return Result{Total: -r.Total, Working: "-" + r.Working}, nil
}

func (n negation) distribution(b *budget) (Distribution, error) {
	d, err := n.inner.distribution(b)
	return d.negated(), err
}

// Brackets change only how the part within them is written.
type brackets struct {
	node
}

func (b brackets) String() string { return "(" + b.node.String() + ")" }

func (b brackets) roll(t thrower) (Result, error) {
	r, err := b.node.roll(t)
	if err != nil {
		return Result{}, err
	}
	return Result{Total: r.Total, Working: "(" + r.Working + ")"}, nil
}
