package formula

import (
	"errors"
	"fmt"
)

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
