package formula

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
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

var (
	errNoDice        = errors.New("A roll needs at least one die.")
	errNoSides       = errors.New("A die needs at least one side.")
	errTooManyDice   = fmt.Errorf("There are too many dice: the limit is %d.", MaxDice)
	errTooManySides  = fmt.Errorf("A die has too many sides: the limit is %d.", MaxSides)
	errTwoRerolls    = errors.New("Dice take only one rule for rerolls. For several faces, write it like ro<=2.")
	errTwoExplosions = errors.New("Dice take only one rule for exploding. For several faces, write it like !>=5.")
	errSpacedX       = errors.New("An x between spaces could mean two things. " +
		"To multiply, use *. To explode, write it like 1d6x5.")
)

// pool reads what follows the "d" of count dice.
func (p *parser) pool(count int) (node, error) {
	if count == 0 {
		return nil, errNoDice
	}
	if p.dice += count; p.dice > MaxDice {
		return nil, errTooManyDice
	}
	d, err := p.die()
	group := pool{count: count, die: d}
	for more := true; more && err == nil; {
		more, err = p.modifier(&group)
	}
	if err != nil {
		return nil, err
	}
	return group, group.check()
}

func (p *parser) die() (die, error) {
	switch {
	case p.accept("%"):
		return die{1, 100}, nil
	case p.accept("f"):
		return fate, nil
	}
	switch sides, found := p.number(0); {
	case !found:
		return die{}, p.missing("the number of sides")
	case sides == 0:
		return die{}, errNoSides
	case sides > MaxSides:
		return die{}, errTooManySides
	default:
		return die{1, sides}, nil
	}
}

// modifier adds the next modifier to group, and reports whether there was one.
func (p *parser) modifier(group *pool) (found bool, err error) {
	if symbol := p.take("rr", "ro", "r"); symbol != "" {
		if group.reroll != never {
			return true, errTwoRerolls
		}
		group.repeat = symbol == "rr"
		group.reroll, err = p.condition(group.die.lowest)
		return true, err
	}
	if p.readsAsTimes() {
		return true, errSpacedX
	}
	if p.accept("!", "x", "e") {
		if group.explode != never {
			return true, errTwoExplosions
		}
		group.explode, err = p.condition(group.die.highest)
		return true, err
	}
	var s selection
	switch {
	case p.accept("kl"):
		s = selection{keep: true}
	case p.accept("kh", "k"):
		s = selection{keep: true, highest: true}
	case p.accept("dh", "ph"):
		s = selection{highest: true}
	case p.accept("dl", "pl", "d"):
	default:
		return false, nil
	}
	s.count, _ = p.number(1)
	group.selections = append(group.selections, s)
	return true, nil
}

// readsAsTimes looks ahead for the x of "1d6 x 5", which people write for a multiplication.
func (p *parser) readsAsTimes() bool {
	ahead := p.scanner
	if !ahead.spaced || !ahead.accept("x") || !ahead.spaced {
		return false
	}
	_, found := ahead.number(0)
	return found
}

// condition reads which faces a modifier applies to. If nothing says, it is the usual one.
func (p *parser) condition(usual int) (condition, error) {
	compare := comparison(p.take("<=", ">=", "<", ">", "="))
	if compare == "" {
		face, _ := p.number(usual)
		return condition{equal, face}, nil
	}
	negative := p.accept("-") // a dF has a face below zero
	face, found := p.number(0)
	switch {
	case !found:
		return never, p.missing("a number to compare with")
	case face > MaxTotal:
		return never, errTooLarge
	case negative:
		face = -face
	}
	return condition{compare, face}, nil
}

// A scanner takes symbols and numbers from the front of a text, passing over spaces.
type scanner struct {
	rest   string
	spaced bool // whether a space came just before rest
}

// plainSigns undoes what word processors and phone keyboards do to arithmetic.
var plainSigns = strings.NewReplacer("×", "*", "÷", "/", "−", "-", "–", "-", "≤", "<=", "≥", ">=")

func newScanner(text string) scanner {
	return scanner{rest: strings.TrimSpace(plainSigns.Replace(strings.ToLower(text)))}
}

func (s *scanner) advance(n int) {
	rest := strings.TrimLeftFunc(s.rest[n:], unicode.IsSpace)
	s.rest, s.spaced = rest, len(rest) < len(s.rest)-n
}

// take takes the first of symbols that comes next and returns it, or "" if none does.
func (s *scanner) take(symbols ...string) string {
	for _, symbol := range symbols {
		if strings.HasPrefix(s.rest, symbol) {
			s.advance(len(symbol))
			return symbol
		}
	}
	return ""
}

// accept takes one of symbols, and reports whether there was one.
func (s *scanner) accept(symbols ...string) bool { return s.take(symbols...) != "" }

// number takes a whole number, or gives fallback if none comes next. A huge one is read as just
// over every limit, so that the caller can name the limit that applies.
func (s *scanner) number(fallback int) (n int, found bool) {
	digits := len(s.rest) - len(strings.TrimLeft(s.rest, "0123456789"))
	if digits == 0 {
		return fallback, false
	}
	n, _ = strconv.Atoi(s.rest[:digits]) // out of range, it gives the largest int
	s.advance(digits)
	return min(n, MaxTotal+1), true
}

// missing says that something else should have come next.
func (s *scanner) missing(what string) error {
	if s.rest == "" {
		return fmt.Errorf("The formula needs %s at the end.", what)
	}
	return fmt.Errorf("The formula needs %s before %q.", what, s.rest)
}
