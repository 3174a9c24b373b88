package formula

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

var (
	errEmpty    = errors.New("The formula is empty. Try one such as 2d6 + 3.")
	errTooLong  = fmt.Errorf("The formula is too long: the limit is %d characters, written out in full.", MaxLength)
	errTooDeep  = fmt.Errorf("The brackets are too deep: the limit is %d.", MaxNesting)
	errTooLarge = fmt.Errorf("The numbers could grow too large: the limit is %d.", MaxTotal)
)

// Parse reads a formula. Its errors are sentences for whoever typed it.
func Parse(text string) (*Formula, error) {
	if utf8.RuneCountInString(text) > MaxLength {
		return nil, errTooLong
	}
	p := parser{scanner: newScanner(text)}
	if p.rest == "" {
		return nil, errEmpty
	}
	root, err := p.sum()
	switch {
	case err != nil:
		return nil, err
	case p.rest != "":
		return nil, fmt.Errorf("The formula has %q left over after %s.", p.rest, root)
	case len(root.String()) > MaxLength: // or it could be saved and never read back
		return nil, errTooLong
	}
	return &Formula{root: root}, nil
}

// A parser descends this grammar:
//
//	sum     = product {("+" | "-") product}
//	product = signed {("*" | "/") signed}
//	signed  = ["-"] atom
//	atom    = "(" sum ")" | [number] "d" pool | number
type parser struct {
	scanner
	depth int // brackets now open
	dice  int // dice so far
}

func (p *parser) sum() (node, error)     { return p.chain(p.product, plus, minus) }
func (p *parser) product() (node, error) { return p.chain(p.signed, times, over) }

// chain reads operands joined by either of two operators, which group to the left.
func (p *parser) chain(operand func() (node, error), one, other operator) (node, error) {
	left, err := operand()
	for err == nil {
		op := operator(p.take(string(one), string(other)))
		if op == "" {
			return left, nil
		}
		var right node
		if right, err = operand(); err == nil {
			left, err = newOperation(left, op, right)
		}
	}
	return nil, err
}

func (p *parser) signed() (node, error) {
	if !p.accept("-") {
		return p.atom()
	}
	inner, err := p.atom()
	return negation{inner}, err
}

func (p *parser) atom() (node, error) {
	if p.accept("(") {
		return p.bracketed()
	}
	n, found := p.number(1)
	switch {
	case p.accept("d"):
		return p.pool(n)
	case !found:
		return nil, p.missing("a number or dice")
	case n > MaxTotal:
		return nil, errTooLarge
	}
	return constant(n), nil
}

func (p *parser) bracketed() (node, error) {
	if p.depth++; p.depth > MaxNesting {
		return nil, errTooDeep
	}
	inner, err := p.sum()
	if err != nil {
		return nil, err
	}
	if !p.accept(")") {
		return nil, p.missing("a closing bracket")
	}
	p.depth--
	switch inner.(type) {
	case operation, negation:
		return brackets{inner}, nil
	}
	return inner, nil
}
