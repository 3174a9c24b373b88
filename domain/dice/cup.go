package dice

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// AsDrawn stands among typed faces for a die that the app was asked to roll after all.
const AsDrawn = math.MinInt32

// A Cup hands the rules their dice for one step. It always draws from a stream, then puts a typed
// face in place of the drawn one, so later rolls agree whoever rolled the earlier ones.
//
// When the typed faces run out, the cup notes what was missing and carries on with drawn faces.
// Rules therefore never handle a missing die: the caller checks [Cup.Err] and drops the result.
type Cup struct {
	Typed []int              // the faces entered so far, in order
	Wants func(Purpose) bool // which dice are typed; nil for none

	rolled  []Rolled
	answers []Answer
	typed   bool // since TypedSince was last asked
	err     error
}

// Rolled is a die as it fell.
type Rolled struct {
	Sides int  `json:"sides"`
	Face  int  `json:"face"`
	Typed bool `json:"typed,omitempty"`
}

// An Answer is a die that was asked for, and the face that it was given.
type Answer struct {
	Rolled
	Purpose Purpose
}

// A MissingError asks for one more typed face.
type MissingError struct {
	Sides   int
	Purpose Purpose
}

func (e *MissingError) Error() string {
	if e.Purpose.Who == "" {
		return fmt.Sprintf("too few dice: a d%d is needed next", e.Sides)
	}
	return fmt.Sprintf("too few dice: a d%d is needed next (%s %s)", e.Sides, e.Purpose.Who, e.Purpose.What)
}

// From returns a roller that draws from s through the cup.
func (c *Cup) From(s *Stream) Roller { return draw{c, s} }

// Rolled lists the dice that have come through the cup.
func (c *Cup) Rolled() []Rolled { return c.rolled }

// Answers lists the dice that the typed faces answered.
func (c *Cup) Answers() []Answer { return c.answers }

// TypedSince reports whether a typed face has been used since it was last asked.
func (c *Cup) TypedSince() bool {
	typed := c.typed
	c.typed = false
	return typed
}

// Err reports the first typed face that was missing or that its die lacks.
func (c *Cup) Err() error { return c.err }

type draw struct {
	cup    *Cup
	stream *Stream
}

func (d draw) Roll(sides int, why Purpose) int {
	if sides <= 1 {
		return 1
	}
	die := Rolled{Sides: sides, Face: d.stream.Die(sides)}
	c, next := d.cup, len(d.cup.answers)
	switch {
	case c.err != nil || c.Wants == nil || !c.Wants(why):
	case next == len(c.Typed):
		c.err = &MissingError{Sides: sides, Purpose: why}
	case c.Typed[next] == AsDrawn:
		c.answers = append(c.answers, Answer{die, why})
	case c.Typed[next] < 1 || c.Typed[next] > sides:
		c.err = fmt.Errorf("die %d is %d, but a d%d has no such face", next+1, c.Typed[next], sides)
	default:
		die.Face, die.Typed, c.typed = c.Typed[next], true, true
		c.answers = append(c.answers, Answer{die, why})
	}
	c.rolled = append(c.rolled, die)
	return die.Face
}

// ReadFace reads what a real die shows. A d10's 0 is 10, and a d100 may be given as percentile dice
// fall, tens first: "00 0" is 100, "00 7" is 7 and "90 0" is 90.
func ReadFace(text string, sides int) (int, error) {
	parts := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '+' || r == ',' })
	var numbers []int
	for _, part := range parts {
		if n, err := strconv.Atoi(part); err == nil && n >= 0 {
			numbers = append(numbers, n)
		}
	}
	face := -1
	switch {
	case len(numbers) != len(parts):
	case len(numbers) == 1:
		face = numbers[0]
	case len(numbers) == 2 && sides == 100 && numbers[0] <= 90 && numbers[0]%10 == 0 && numbers[1] <= 9:
		face = numbers[0] + numbers[1]
	}
	if face == 0 && (sides == 10 || sides == 100 || sides == 1000) {
		face = sides
	}
	if face < 1 || face > sides {
		return 0, fmt.Errorf("A d%d cannot show %.20q. Nothing was spent.", sides, text)
	}
	return face, nil
}

// HowToRoll says how to roll a die with the ordinary ones, or nothing if it is one of them.
func HowToRoll(sides int) string {
	switch sides {
	case 4, 6, 8, 10, 12, 20:
		return ""
	case 2, 3, 5:
		return fmt.Sprintf("Roll a d%d and halve it, rounding up.", 2*sides)
	case 100:
		return "Tap the tens die and the units die as they fall. 00 and 0 is 100."
	case 1000:
		return "Roll three d10s for hundreds, tens and units. 000 is 1000."
	}
	for _, ordinary := range []int{8, 10, 12, 20, 100} {
		if sides < ordinary {
			return fmt.Sprintf("Roll a d%d, and roll again if it is above %d.", ordinary, sides)
		}
	}
	return ""
}
