package formula

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
)

// A constant is a number without a sign.
type constant int

func (c constant) String() string { return strconv.Itoa(int(c)) }
func (c constant) bounds() bounds { return bounds{int(c), int(c)} }

func (c constant) roll(thrower) (Result, error) {
	return Result{Total: int(c), Working: c.String()}, nil
}

func (c constant) distribution(*budget) Distribution { return only(int(c), 1) }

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
	return Result{Total: -r.Total, Working: "-" + r.Working}, err
}

func (n negation) distribution(b *budget) Distribution { return n.inner.distribution(b).negated() }

// Brackets change only how the part within them is written.
type brackets struct {
	node
}

func (b brackets) String() string { return "(" + b.node.String() + ")" }

func (b brackets) roll(t thrower) (Result, error) {
	r, err := b.node.roll(t)
	return Result{Total: r.Total, Working: "(" + r.Working + ")"}, err
}

var errZeroDivisor = errors.New("The formula divides by zero.")

// An operation joins two parts with an operator.
type operation struct {
	left, right node
	op          operator
	within      bounds
}

func (o operation) String() string { return fmt.Sprintf("%s %s %s", o.left, o.op, o.right) }
func (o operation) bounds() bounds { return o.within }

func (o operation) roll(t thrower) (Result, error) {
	left, err := o.left.roll(t)
	if err != nil {
		return Result{}, err
	}
	right, err := o.right.roll(t)
	if err != nil {
		return Result{}, err
	}
	if o.op == over && right.Total == 0 {
		return Result{}, fmt.Errorf("The roll divides by zero: %s came to 0.", o.right)
	}
	return Result{
		Total:   int(o.op.apply(left.Total, right.Total)),
		Working: fmt.Sprintf("%s %s %s", left.Working, o.op, right.Working),
	}, nil
}

func (o operation) distribution(b *budget) (out Distribution) {
	left, right := o.left.distribution(b), o.right.distribution(b)
	switch {
	case o.op == plus:
		out = b.add(left, right)
	case o.op == minus:
		out = b.add(left, right.negated())
	case o.op == over && right.Chance(0) > 0:
		b.err = cmp.Or(b.err, fmt.Errorf("There are no odds, because the divisor %s can come to zero.", o.right))
	default:
		out = b.combine(left, o.op, right)
	}
	out.Unbounded = left.Unbounded || right.Unbounded && o.op != over
	return out
}

// An operator is a sign of arithmetic.
type operator string

const (
	plus  operator = "+"
	minus operator = "-"
	times operator = "*"
	over  operator = "/"
)

// apply works in 64 bits, where no two numbers within [MaxTotal] overflow. A divisor must not be zero.
func (op operator) apply(a, b int) int64 {
	x, y := int64(a), int64(b)
	switch op {
	case plus:
		return x + y
	case minus:
		return x - y
	case times:
		return x * y
	}
	if x%y != 0 && (x < 0) != (y < 0) {
		return x/y - 1 // Go rounds towards zero, and the table rounds down
	}
	return x / y
}

// Bounds enclose every value that a part of a formula can take.
type bounds struct {
	least, most int
}

func (b bounds) holds(n int) bool { return b.least <= n && n <= b.most }

// across returns the bounds of a op b.
func (op operator) across(a, b bounds) (bounds, error) {
	if op == over && b == (bounds{}) {
		return bounds{}, errZeroDivisor
	}
	out := bounds{MaxTotal, -MaxTotal}
	for _, x := range [...]int{a.least, a.most} {
		// Extremes come from the ends, or from the divisors nearest to zero.
		for _, y := range [...]int{b.least, b.most, -1, 1} {
			if !b.holds(y) || op == over && y == 0 {
				continue
			}
			n := op.apply(x, y)
			if max(n, -n) > MaxTotal {
				return bounds{}, errTooLarge
			}
			out = bounds{min(out.least, int(n)), max(out.most, int(n))}
		}
	}
	return out, nil
}
