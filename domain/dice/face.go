package dice

import (
	"fmt"
	"strconv"
	"strings"
)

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
