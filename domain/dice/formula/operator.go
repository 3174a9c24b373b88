package formula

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
