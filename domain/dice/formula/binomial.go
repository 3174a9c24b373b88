package formula

// Binomials are the odds of how many of n tries succeed, for each n as it is first needed.
type binomials struct {
	try  Distribution
	rows []Distribution
}

func newBinomials(chance float64) *binomials {
	try := only(0, 1-chance)
	try.put(1, chance)
	return &binomials{try: try, rows: []Distribution{only(0, 1)}}
}

func (t *binomials) of(b *budget, n int) (Distribution, error) {
	for len(t.rows) <= n {
		row, err := b.add(t.rows[len(t.rows)-1], t.try)
		if err != nil {
			return Distribution{}, err
		}
		t.rows = append(t.rows, row)
	}
	return t.rows[n], nil
}
