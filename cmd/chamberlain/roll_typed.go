package main

import (
	"errors"
	"fmt"
	"strings"

	"chamberlain/domain/dice"
	"chamberlain/domain/dice/formula"
)

// splitFaces takes the values of --dice apart. Only a comma ends a die, so 00+7 stays one face.
func splitFaces(lists []string) (faces []string, err error) {
	for _, list := range lists {
		for face := range strings.SplitSeq(list, ",") {
			if face = strings.TrimSpace(face); face == "" {
				return nil, errors.New(
					"--dice is missing a face; write the faces with commas and no spaces, as in --dice 3,4")
			}
			faces = append(faces, face)
		}
	}
	return faces, nil
}

// rollTyped rolls f with exactly the faces given.
func rollTyped(f *formula.Formula, faces []string) (*rollOutcome, error) {
	typed := &typedDice{faces: faces}
	outcome, err := rollWith(f, typed)
	switch {
	case typed.err != nil:
		return nil, typed.err
	case err != nil || typed.used == len(faces):
		return outcome, err
	}
	err = fmt.Errorf("too many dice: %s used %d of the %d given", f, typed.used, len(faces))
	if typed.percentile {
		err = fmt.Errorf("%w; join a d100's tens and units with a plus, as in --dice 00+7", err)
	}
	return nil, err
}

// typedDice reads each face as the keypad does, once the formula has said which die it belongs to.
type typedDice struct {
	faces      []string
	used       int
	percentile bool  // whether a d100 was asked for
	err        error // the first face that was missing, or that its die lacks
}

func (t *typedDice) Roll(sides int, why dice.Purpose) int {
	if sides == 1 || t.err != nil {
		return 1
	}
	if t.used == len(t.faces) {
		t.err = &dice.MissingError{Sides: sides, Purpose: why}
		return 1
	}
	text := t.faces[t.used]
	t.used++
	t.percentile = t.percentile || sides == 100
	face, err := dice.ReadFace(text, sides)
	if err != nil {
		t.err = fmt.Errorf("die %d is %q, but a d%d has no such face", t.used, text, sides)
		return 1
	}
	return face
}
