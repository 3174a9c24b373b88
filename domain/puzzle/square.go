package puzzle

import (
	"fmt"
	"strconv"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
)

var squareScenes = []string{
	"Nine {flagstones|slate tiles} form a square before the door.",
	"A square of nine {brass|ivory|jade} plates is set into the vault.",
	"Nine {wax seals|clay tablets} lie in a square on the altar.",
}

var (
	rowNames    = [3]string{"top", "middle", "bottom"}
	columnNames = [3]string{"left", "middle", "right"}
)

// A square is a grid of numbers whose rows and columns all have the same total.
type square [3][3]int

// newSquare stretches and shuffles the classic square, neither of which upsets its totals.
func newSquare(t tier, s *dice.Stream) square {
	classic := square{{7, 0, 5}, {2, 4, 6}, {3, 8, 1}}
	least, step := s.Die(8), s.Die(int(t)+1)
	rows, columns := shuffledLines(s), shuffledLines(s)
	var q square
	for r, row := range rows {
		for c, column := range columns {
			q[r][c] = least + step*classic[row][column]
		}
	}
	return q
}

func shuffledLines(s *dice.Stream) []int { return dice.Shuffled(s, []int{0, 1, 2}) }

func magicSquare(t tier, s *dice.Stream) Puzzle {
	q := newSquare(t, s)
	rows, columns := shuffledLines(s), shuffledLines(s)
	row, column := rows[0], columns[0]
	answer, total := q[row][column], q[0][0]+q[0][1]+q[0][2]

	var faces [3][]string
	for r := range q {
		faces[r] = each(q[r][:], strconv.Itoa)
	}
	faces[row][column] = "a star"
	ending := fmt.Sprintf("The star's row needs %d to match.", answer)
	if t >= middling { // close the way along the star's row
		faces[row][columns[1]] = "a smudge"
		ending = fmt.Sprintf("The star's column needs %d to match.", answer)
	}
	if t == hard { // and the way down its column
		faces[rows[1]][column] = "a smudge"
		ending = fmt.Sprintf("The smudge in the %s column must then be %d, so the star's row needs %d to match.",
			columnNames[columns[1]], q[row][columns[1]], answer)
	}

	var grid strings.Builder
	for r, name := range rowNames {
		fmt.Fprintf(&grid, "The %s row shows %s. ", name, event.List(faces[r]))
	}
	return Puzzle{
		Kind: "Magic square",
		Prompt: fmt.Sprintf("%s Every row and column adds up to the same total. %sWhat number does the star hide?",
			content.OneOf(s, squareScenes), grid.String()),
		Answers: []string{strconv.Itoa(answer)},
		Hint:    "Draw the square. A whole row gives the total; then look for a line with only one gap.",
		Working: fmt.Sprintf("The %s row is whole and adds up to %d. %s", rowNames[rows[2]], total, ending),
	}
}
