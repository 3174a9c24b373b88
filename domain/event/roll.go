package event

import "fmt"

// A Roll is dice as the journal shows them.
type Roll struct {
	Dice string `json:"dice"`          // "d100 31 ≤ 76"
	Sum  string `json:"sum,omitempty"` // how the numbers came about
}

// Under shows a d100 that had to come up at or under a score.
func Under(face, score int, sum string) Roll {
	sign := "≤"
	if face > score {
		sign = ">"
	}
	return Roll{Dice: fmt.Sprintf("d100 %d %s %d", face, sign, score), Sum: sum}
}

// Reaching shows a total that had to reach a mark.
func Reaching(dice string, total, mark int, sum string) Roll {
	sign := "≥"
	if total < mark {
		sign = "<"
	}
	return Roll{Dice: fmt.Sprintf("%s %s %d", dice, sign, mark), Sum: sum}
}

// Face shows one die.
func Face(sides, face int, sum string) Roll {
	return Roll{Dice: fmt.Sprintf("d%d %d", sides, face), Sum: sum}
}

// Term writes one part of a sum, such as " + 3 ward", or nothing if it is zero.
func Term(n int, name string) string {
	switch {
	case n > 0:
		return fmt.Sprintf(" + %d %s", n, name)
	case n < 0:
		return fmt.Sprintf(" − %d %s", -n, name)
	}
	return ""
}
