package formula

import (
	"errors"
	"fmt"
	"regexp"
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
	p.need(p.rest != "", errEmpty)
	root := p.sum()
	switch {
	case p.err != nil:
		return nil, p.err
	case strings.IndexAny(p.rest, "<>") == 0:
		return nil, fmt.Errorf("The formula has %q left over after %s. To count successes, write it like 5d10cs>=8.",
			p.rest, root)
	case p.rest != "":
		return nil, fmt.Errorf("The formula has %q left over after %s.", p.rest, root)
	case len(root.String()) > MaxLength: // or it could be saved and never read back
		return nil, errTooLong
	}
	return &Formula{root: root, dice: p.dice, divides: p.divides, doubts: p.doubts}, nil
}

// A parser descends this grammar:
//
//	sum     = product {("+" | "-") product}
//	product = signed {("*" | "/") signed}
//	signed  = ["-"] atom ["[" label "]"]
//	atom    = "(" sum ")" | [number] "d" pool | number
type parser struct {
	scanner
	depth   int // brackets now open
	dice    int // dice so far
	divides bool
	err     error // the first fault
	doubts  []string
}

// fail keeps the first fault, and drops the rest of the text so that the descent unwinds.
func (p *parser) fail(err error) {
	if err != nil && p.err == nil {
		p.err, p.rest = err, ""
	}
}

func (p *parser) need(ok bool, fault error) {
	if !ok {
		p.fail(fault)
	}
}

// expect says what should have come next, unless it was found.
func (p *parser) expect(found bool, what string) {
	switch {
	case found:
	case p.rest == "":
		p.fail(fmt.Errorf("The formula needs %s at the end.", what))
	default:
		p.fail(fmt.Errorf("The formula needs %s before %q.", what, p.rest))
	}
}

func (p *parser) sum() node     { return p.chain(p.product, plus, minus) }
func (p *parser) product() node { return p.chain(p.signed, times, over) }

// chain reads operands joined by either of two operators, which group to the left. It refuses what
// could overflow, so that rolling never has to check.
func (p *parser) chain(operand func() node, one, other operator) node {
	left := operand()
	for {
		op := operator(p.take(string(one), string(other)))
		if op == "" {
			return left
		}
		right := operand()
		p.divides = p.divides || op == over
		within, err := op.across(left.bounds(), right.bounds())
		p.fail(err)
		left = operation{left: left, right: right, op: op, within: within}
	}
}

func (p *parser) signed() node {
	if p.accept("-") {
		return negation{p.label(p.atom())}
	}
	return p.label(p.atom())
}

func (p *parser) atom() node {
	if p.accept("(") {
		return p.bracketed()
	}
	n, found := p.number(1)
	if p.accept("d") {
		return p.pool(n)
	}
	p.expect(found, "a number or dice")
	p.need(n <= MaxTotal, errTooLarge)
	return constant(n)
}

func (p *parser) bracketed() node {
	p.depth++
	p.need(p.depth <= MaxNesting, errTooDeep)
	inner := p.sum()
	p.expect(p.accept(")"), "a closing bracket")
	p.depth--
	switch inner.(type) {
	case operation, negation, labelled:
		return brackets{inner}
	}
	return inner
}

var (
	errNoDice        = errors.New("A roll needs at least one die.")
	errNoSides       = errors.New("A die needs at least one side.")
	errTooManyDice   = fmt.Errorf("There are too many dice: the limit is %d.", MaxDice)
	errTooManySides  = fmt.Errorf("A die has too many sides: the limit is %d.", MaxSides)
	errTwoRerolls    = errors.New("Dice take only one rule for rerolls. For several faces, write it like ro<=2.")
	errTwoExplosions = errors.New("Dice take only one rule for exploding. For several faces, write it like !>=5.")
	errTwoCounts     = errors.New("Dice take only one rule for successes. For several faces, write it like cs>=8.")
	errSpacedX       = errors.New("An x between spaces could mean two things. " +
		"To multiply, use *. To explode, write it like 1d6x5.")
)

// pool reads what follows the "d" of count dice.
func (p *parser) pool(count int) node {
	p.dice += count
	p.need(count > 0, errNoDice)
	p.need(p.dice <= MaxDice, errTooManyDice)
	group := pool{count: count, die: p.die()}
	p.modify(&group)
	p.fail(group.check())
	return group
}

func (p *parser) die() die {
	switch {
	case p.accept("%"):
		return die{1, 100}
	case p.accept("f"):
		return fate
	}
	sides, found := p.number(0)
	p.expect(found, "the number of sides")
	p.need(sides > 0, errNoSides)
	p.need(sides <= MaxSides, errTooManySides)
	p.doubtDigits(sides)
	return die{1, sides}
}

// modify adds to group the modifiers that come next.
func (p *parser) modify(group *pool) {
	reroll := func(repeat bool) {
		p.need(group.reroll == never, errTwoRerolls)
		group.reroll, group.repeat = p.condition(group.die.lowest), repeat
	}
	choose := func(s selection) {
		s.count, _ = p.number(1)
		group.selections = append(group.selections, s)
	}
	for {
		switch p.doubtTimes(*group); {
		case p.accept("cs"):
			p.need(group.success == never, errTwoCounts)
			group.success = p.condition(group.die.highest)
		case p.accept("rr"):
			reroll(true)
		case p.accept("ro", "r"):
			reroll(false)
		case p.readsAsTimes():
			p.fail(errSpacedX)
		case p.accept("!", "x", "e"):
			p.need(group.explode == never, errTwoExplosions)
			group.explode = p.condition(group.die.highest)
		case p.accept("kl"):
			choose(selection{keep: true})
		case p.accept("kh", "k"):
			choose(selection{keep: true, highest: true})
		case p.accept("dh", "ph"):
			choose(selection{highest: true})
		case p.accept("dl", "pl", "d"):
			choose(selection{})
		default:
			return
		}
	}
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
func (p *parser) condition(usual int) condition {
	compare := comparison(p.take("<=", ">=", "<", ">", "="))
	if compare == "" {
		face, _ := p.number(usual)
		return condition{equal, face}
	}
	negative := p.accept("-") // a dF has a face below zero
	face, found := p.number(0)
	p.expect(found, "a number to compare with")
	p.need(face <= MaxTotal, errTooLarge)
	if negative {
		face = -face
	}
	return condition{compare, face}
}

// A scanner takes symbols and numbers from the front of a text, passing over spaces.
type scanner struct {
	rest   string
	spaced bool // whether a space came just before rest
}

// plainSigns undoes what word processors and phone keyboards do to arithmetic.
var plainSigns = strings.NewReplacer("×", "*", "÷", "/", "−", "-", "–", "-", "≤", "<=", "≥", ">=")

var unlabelled = regexp.MustCompile(`(?:^|\])[^\[]*`)

// newScanner leaves labels as they were typed.
func newScanner(text string) scanner {
	plain := func(notation string) string { return plainSigns.Replace(strings.ToLower(notation)) }
	return scanner{rest: strings.TrimSpace(unlabelled.ReplaceAllStringFunc(text, plain))}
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
