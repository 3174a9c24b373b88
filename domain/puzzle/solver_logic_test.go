package puzzle_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	speech = regexp.MustCompile(`The (\w+) says, “([^”]+)\.”`)
	plaque = regexp.MustCompile(`exactly (\w+) (tells|is|are)`)
)

func solveStatues(prompt string) []string {
	speeches, warning := speech.FindAllStringSubmatch(prompt, -1), plaque.FindStringSubmatch(prompt)
	want := number(warning[1])
	if warning[2] != "tells" {
		want = len(speeches) - want
	}
	var found []string
	for _, holder := range speeches {
		truths := 0
		for _, said := range speeches {
			words := strings.Fields(strings.Replace(said[2], "I ", said[1]+" ", 1))
			if slices.Contains(words, holder[1]) != (slices.Contains(words, "not") || words[0] == "Neither") {
				truths++
			}
		}
		if truths == want {
			found = append(found, holder[1])
		}
	}
	return found
}

var inscription = regexp.MustCompile(`: ([^.]+)\..*“(.+)\.”`)

func solveOrder(prompt string) []string {
	parts := inscription.FindStringSubmatch(prompt)
	names, clues := items(parts[1]), strings.Split(strings.ToLower(parts[2]), ". ")
	var found []string
	var extend func(order []string)
	extend = func(order []string) {
		if len(order) == len(names) &&
			!slices.ContainsFunc(clues, func(clue string) bool { return !obeys(order, clue) }) {
			found = append(found, strings.Join(order, " "))
		}
		for _, name := range names {
			if !slices.Contains(order, name) {
				extend(append(order, name))
			}
		}
	}
	extend(nil)
	return found
}

func obeys(order []string, clue string) bool {
	var at []int
	for word := range strings.FieldsSeq(clue) {
		if i := slices.Index(order, word); i >= 0 {
			at = append(at, i)
		}
	}
	switch {
	case strings.Contains(clue, "right after"):
		return at[0]-1 == at[1]
	case strings.Contains(clue, "somewhere before"):
		return at[0] < at[1]
	case strings.Contains(clue, "between"):
		return slices.Max(at)-slices.Min(at) == 2
	case at[0] == 0:
		return !strings.Contains(clue, "first")
	case at[0] == len(order)-1:
		return !strings.Contains(clue, "last")
	default:
		return true
	}
}

var (
	rowLength  = regexp.MustCompile(`(\w+) \w+ braziers`)
	touchCount = regexp.MustCompile(`Which (\w+) must`)
)

func solveBraziers(prompt string) []string {
	length, touches := number(rowLength.FindStringSubmatch(prompt)[1]), number(touchCount.FindStringSubmatch(prompt)[1])
	start := make([]bool, length+2) // with a spare at each end
	for n := range start {
		start[n] = !strings.Contains(prompt, "All are dark")
	}
	for _, n := range figures(prompt) {
		start[n] = false
	}
	var found []string
	for plan := range 1 << length {
		lit := slices.Clone(start)
		var touched []string
		for n := 1; n <= length; n++ {
			if plan>>(n-1)&1 == 1 {
				lit[n-1], lit[n], lit[n+1] = !lit[n-1], !lit[n], !lit[n+1]
				touched = append(touched, strconv.Itoa(n))
			}
		}
		if len(touched) == touches && !slices.Contains(lit[1:length+1], false) {
			found = append(found, strings.Join(touched[:touches-1], ", ")+" and "+touched[touches-1])
		}
	}
	return found
}
