package page

import (
	"slices"
	"strings"
)

// A Search is the words of a query, for the reference and the journal alike. Each word is held in
// all its spellings.
type Search [][]string

// spellings pairs British stems with American. The tables have both, since Core's names are American.
var spellings = [][2]string{
	{"armour", "armor"}, {"behaviour", "behavior"}, {"colour", "color"}, {"favour", "favor"}, {"honour", "honor"},
	{"labour", "labor"}, {"neighbour", "neighbor"}, {"rumour", "rumor"}, {"vigour", "vigor"},
	{"paralys", "paralyz"}, {"recognis", "recogniz"}, {"defence", "defense"}, {"offence", "offense"},
	{"centre", "center"}, {"sabre", "saber"}, {"spectre", "specter"}, {"travell", "travel"}, {"mould", "mold"},
	{"chimaera", "chimera"}, {"gaol", "jail"}, {"grey", "gray"}, {"pedlar", "peddler"},
}

// SearchFor splits a query into its words.
func SearchFor(query string) Search {
	var search Search
	for word := range strings.FieldsSeq(strings.ToLower(query)) {
		search = append(search, spelt(word))
	}
	return search
}

// spelt lists a word as it was typed, and as the other side of the Atlantic would type it.
func spelt(word string) []string {
	ways := []string{word}
	for _, pair := range spellings {
		if british, american := pair[0], pair[1]; strings.Contains(word, british) {
			ways = append(ways, strings.ReplaceAll(word, british, american))
		} else if strings.Contains(word, american) {
			ways = append(ways, strings.ReplaceAll(word, american, british))
		}
	}
	return ways
}

// Finds reports whether the texts between them hold every word, in any case and either spelling.
func (s Search) Finds(texts ...string) bool {
	text := strings.ToLower(strings.Join(texts, " "))
	held := func(way string) bool { return strings.Contains(text, way) }
	return !slices.ContainsFunc(s, func(ways []string) bool { return !slices.ContainsFunc(ways, held) })
}
