package formula

import (
	"errors"
	"fmt"
)

var errZeroDivisor = errors.New("The formula divides by zero.")

// An operation joins two parts with an operator.
type operation struct {
	left, right node
	op          operator
	within      bounds
}

// newOperation refuses what could overflow, so that rolling never has to check.
func newOperation(left node, op operator, right node) (node, error) {
	within, err := op.across(left.bounds(), right.bounds())
	return operation{left: left, right: right, op: op, within: within}, err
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

func (o operation) distribution(b *budget) (Distribution, error) {
	left, err := o.left.distribution(b)
	if err != nil {
		return Distribution{}, err
	}
	right, err := o.right.distribution(b)
	if err != nil {
		return Distribution{}, err
	}
	if o.op == over && right.Chance(0) > 0 {
		return Distribution{}, fmt.Errorf("There are no odds, because the divisor %s can come to zero.", o.right)
	}
	var out Distribution
	switch o.op {
	case plus:
		out, err = b.add(left, right)
	case minus:
		out, err = b.add(left, right.negated())
	default:
		out, err = b.combine(left, o.op, right)
	}
	out.Unbounded = left.Unbounded || right.Unbounded && o.op != over
	return out, err
}
