package puzzle_test

import (
	"regexp"
	"strconv"
	"strings"
)

// solveLock tries many more rules than the generator uses, as players would.
func solveLock(prompt string) []string {
	terms := figures(prompt)
	var found []string
	try := func(from int, term func(i int) int) {
		for i := from; i < len(terms); i++ {
			if term(i) != terms[i] {
				return
			}
		}
		found = append(found, strconv.Itoa(term(len(terms))))
	}
	for a := -15; a <= 15; a++ {
		for b := -15; b <= 15; b++ {
			try(1, func(i int) int { return a*terms[i-1] + b })
			try(1, func(i int) int { return terms[i-1] + a + b*i })
			try(1, func(i int) int { return terms[i-1] + [2]int{a, b}[i%2] })
			try(2, func(i int) int { return a*terms[i-1] + b*terms[i-2] })
		}
	}
	return found
}

var (
	pictured = regexp.MustCompile(`(?:of|shows) a (\w+)`)
	ciphered = regexp.MustCompile(`[A-Z](?:-[A-Z])+`)
)

func solveCipher(prompt string) []string {
	thing, texts := strings.ToUpper(pictured.FindStringSubmatch(prompt)[1]), ciphered.FindAllString(prompt, 2)
	var found []string
	for key := range 26 {
		const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
		decode := func(text string) string {
			var plain []byte
			for letter := range strings.SplitSeq(text, "-") {
				plain = append(plain, (alphabet + alphabet)[strings.Index(alphabet, letter)+key])
			}
			return string(plain)
		}
		if decode(texts[0]) == thing {
			found = append(found, decode(texts[1]))
		}
	}
	return found
}

var (
	weighed = regexp.MustCompile(`(One [a-z ]+?)(?: together)? balances? ([a-z -]+)\.`)
	asked   = regexp.MustCompile(`How many (\w+)s balance one (\w+)\?`)
)

func solveScales(prompt string) []string {
	question, facts := asked.FindStringSubmatch(prompt), weighed.FindAllStringSubmatch(prompt, -1)
	// A pan is the number of light, heavy and other things on it.
	pan := func(text string) (light, heavy, other int) {
		for _, item := range items(text) {
			count, thing, _ := strings.Cut(item, " ")
			switch strings.TrimSuffix(thing, "s") {
			case question[1]:
				light += number(count)
			case question[2]:
				heavy += number(count)
			default:
				other += number(count)
			}
		}
		return light, heavy, other
	}
	var tilts [][3]int
	for _, fact := range facts {
		l1, h1, o1 := pan(fact[1])
		l2, h2, o2 := pan(fact[2])
		tilts = append(tilts, [3]int{l1 - l2, h1 - h2, o1 - o2})
	}
	var found []string
	for heavy := range 60 {
		for other := range 60 {
			level := true
			for _, tilt := range tilts {
				level = level && tilt[0]+tilt[1]*heavy+tilt[2]*other == 0
			}
			if level {
				found = append(found, strconv.Itoa(heavy))
			}
		}
	}
	return found
}

var squareRow = regexp.MustCompile(`row shows ([^.]+)\.`)

func solveSquare(prompt string) []string {
	var cells, gaps []int
	star := 0
	for _, row := range squareRow.FindAllStringSubmatch(prompt, -1) {
		for _, face := range items(row[1]) {
			n, err := strconv.Atoi(face)
			if err != nil {
				gaps = append(gaps, len(cells))
			}
			if face == "a star" {
				star = len(cells)
			}
			cells = append(cells, n)
		}
	}
	var found []string
	var fill func(gaps []int)
	fill = func(gaps []int) {
		if len(gaps) == 0 {
			if isMagic(cells) {
				found = append(found, strconv.Itoa(cells[star]))
			}
			return
		}
		for n := range 36 {
			cells[gaps[0]] = n
			fill(gaps[1:])
		}
	}
	fill(gaps)
	return found
}

func isMagic(c []int) bool {
	total := c[0] + c[1] + c[2]
	for i := range 3 {
		if c[i]+c[i+3]+c[i+6] != total || c[3*i]+c[3*i+1]+c[3*i+2] != total {
			return false
		}
	}
	return true
}
