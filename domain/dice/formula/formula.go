// Package formula reads dice notation such as "4d6kh3 + 2", rolls it, says what it means and works
// out its odds.
//
//	2d6 d% dF       dice; d% is a d100, and a dF shows -1, 0 or 1
//	+ - * / ( )     arithmetic; division rounds down
//	r ro, rr        reroll once, or until the face stands; by default the lowest face
//	! x e           roll another die; by default for the highest face
//	< <= > >= =     which faces reroll or explode, as in 2d6ro<=2; a bare number means =
//	k kh, kl        keep the highest, or the lowest; by default one die
//	d dl pl, dh ph  drop the lowest, or the highest; by default one die
//	cs              count the dice that succeed, as in 5d10cs>=8; by default on the highest face
//	[ ]             a label, as in 2d6[fire], which changes no total
//
// Case and spaces do not matter, but "1d6 x 5" is refused, since it looks like a multiplication.
// In whatever order they are written, dice are rerolled, then exploded, then kept or dropped, then counted,
// and a die that an explosion adds is a die like the others.
package formula

import (
	"strings"

	"chamberlain/domain/dice"
)

// The limits of a formula. [Parse] refuses one that passes any of them.
const (
	MaxLength  = 200           // characters, as typed and as tidied
	MaxNesting = 10            // brackets within brackets
	MaxDice    = 1000          // in the whole formula, before rerolls and explosions
	MaxSides   = 10_000        // of one die
	MaxTotal   = 1_000_000_000 // either side of zero, for the total and every step towards it
)

// The limits of a roll, which make it end whatever the dice show.
const (
	// MaxExplosions is how many dice one die can add.
	MaxExplosions = 20
	// MaxRerolls is how many rerolls a group of dice makes before "rr" cuts the wait short with one
	// die of as many sides as there are faces that stand. The odds are the same.
	MaxRerolls = 1000
)

// A Formula is notation that has been read. It never changes, so it is safe to share.
type Formula struct {
	root    node
	dice    int
	divides bool
	doubts  []string
}

// A Result is one roll of a formula.
type Result struct {
	Total int
	// Working shows the dice, as in "[6!, 1→5, 3, (2)] + 2": the 6 exploded, the 1 was rerolled
	// and the 2 was dropped. A success is ticked.
	Working string
}

// A node is a part of a formula.
type node interface {
	String() string
	steps() string // the meaning, as instructions
	bounds() bounds
	roll(t thrower) (Result, error)
	distribution(b *budget) Distribution
}

// A thrower gives the face of a die, from 1 to sides.
type thrower func(sides int) int

// String returns the formula in tidy notation, which [Parse] reads back.
func (f *Formula) String() string { return f.root.String() }

// CanPass reports whether a total can be more than n.
func (f *Formula) CanPass(n int) bool { return f.root.bounds().most > n }

// Span returns totals that no roll falls outside.
func (f *Formula) Span() dice.Span {
	return dice.Span{Least: f.root.bounds().least, Most: f.root.bounds().most}
}

// HasDice reports whether the formula is more than arithmetic.
func (f *Formula) HasDice() bool { return f.dice > 0 }

// Divides reports whether the formula has a divisor, without which no roll of it can fail.
func (f *Formula) Divides() bool { return f.divides }

// Doubt says how notation that could mean two things was taken, and how to write the other. It is usually empty.
func (f *Formula) Doubt() string { return strings.Join(f.doubts, " ") }

// Meaning returns the formula in words for a newcomer: "Roll two six-sided dice, and add them up."
func (f *Formula) Meaning() string {
	steps := f.root.steps()
	return strings.ToUpper(steps[:1]) + steps[1:] + "."
}

// Roll asks r for the dice from left to right, each group as a hand would throw it: all its dice,
// then their rerolls, then those that explosions add. A dF is asked for as a d3.
// It fails only when a divisor comes to zero.
func (f *Formula) Roll(r dice.Roller, why dice.Purpose) (Result, error) {
	return f.root.roll(func(sides int) int { return r.Roll(sides, why) })
}

// Distribution returns the exact chance of every total. It fails if a divisor can come to zero, or
// if the work would take more than a few tens of milliseconds.
func (f *Formula) Distribution() (Distribution, error) {
	b := &budget{left: maxWork}
	odds := f.root.distribution(b)
	return odds, b.err
}
