package rolltable

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// A Find is something that a result names, and that the game can put into play.
type Find struct {
	Sort   Sort   `json:"sort"`
	ID     string `json:"id,omitempty"`
	Number int    `json:"number"`
}

// A Sort is what a find is.
type Sort string

// The sorts.
const (
	Foe  Sort = "foe"
	Item Sort = "item"
	Gold Sort = "gold"
)

// maxFinds keeps a long result from filling the page with offers.
const maxFinds = 8

// A naming is one way to name a find.
type naming struct {
	Find
	many dice.Span // how many a plural means, if no number is given
}

var token = regexp.MustCompile(`\d{1,3}(?:,\d{3})+|\d+|[\pL\pM]+(?:['’]\pL+)?|[^\s-]`)

func tokens(text string) []string {
	return token.FindAllString(strings.ReplaceAll(strings.ToLower(text), "’", "'"), -1)
}

var pluralEnds = [][2]string{{"", "s"}, {"", "es"}, {"y", "ies"}, {"f", "ves"}, {"man", "men"}}

func notLetter(r rune) bool { return !unicode.IsLetter(r) }

// mayName returns a quick test that every name in some texts passes: that they have its first word.
func mayName(texts []string) func(name string) bool {
	words := map[string]bool{"": true} // for a name that starts with no letter
	for _, text := range texts {
		for w := range strings.FieldsFuncSeq(strings.ToLower(text), notLetter) {
			words[w] = true
		}
	}
	return func(name string) bool {
		if end := strings.IndexFunc(name, notLetter); end >= 0 {
			name = name[:end]
		}
		return words[strings.ToLower(name)]
	}
}

// namingsFor indexes only the names that some texts may hold, since taking all of a pack's apart costs milliseconds.
func namingsFor(pack *content.Pack, texts ...string) map[string]naming {
	known, possible := map[string]naming{}, mayName(texts)
	name := func(text string, find Find, many dice.Span) {
		if possible(text) {
			known[strings.Join(tokens(text), " ")] = naming{find, many}
		}
	}
	one := dice.Span{Least: 1, Most: 1}
	names := func(text string, find Find, many dice.Span) {
		text = strings.TrimPrefix(text, "The ")
		head, tail, of := strings.Cut(text, " of ")
		for _, end := range pluralEnds {
			if stem, ok := strings.CutSuffix(head, end[0]); ok && of {
				name(stem+end[1]+" of "+tail, find, many)
			} else if ok {
				name(stem+end[1], find, many)
			}
		}
		name(text, find, one)
	}
	for _, item := range pack.Items {
		names(item.Name, Find{Sort: Item, ID: item.ID}, one)
	}
	for _, foe := range pack.Foes {
		name(foe.Many(), Find{Sort: Foe, ID: foe.ID}, foe.Number)
		names(foe.Name, Find{Sort: Foe, ID: foe.ID}, foe.Number)
	}
	for _, coins := range []string{"gp", "gold pieces", "gold coins", "gold", "coins"} {
		name(coins, Find{Sort: Gold}, dice.Span{})
	}
	return known
}

// traces are the words that make a foe's name a sign of it, and not the foe.
var traces = []string{
	"dead", "slain", "tracks", "footprints", "droppings", "corpse", "corpses", "bones", "skull", "skulls", "remains",
	"graffiti", "statue", "statues", "nest", "eggs",
}

// Finds returns what a result names. Foes in the plural that it does not count are rolled, in their usual number.
func Finds(pack *content.Pack, result string, s *dice.Stream) []Find {
	return findsIn(namingsFor(pack, result), result, s)
}

// Foes returns the IDs of those that a table's own rows name.
func Foes(pack *content.Pack, t *content.RollTable) (ids []string) {
	texts := make([]string, len(t.Rows))
	for i, row := range t.Rows {
		texts[i] = row.Text
	}
	known, s := namingsFor(pack, texts...), dice.NewStream(0, "uncounted")
	for _, text := range texts {
		for _, find := range findsIn(known, text, &s) {
			if find.Sort == Foe && !slices.Contains(ids, find.ID) {
				ids = append(ids, find.ID)
			}
		}
	}
	return ids
}

func findsIn(known map[string]naming, result string, s *dice.Stream) (finds []Find) {
	words := tokens(result)
	at := func(i int) string {
		if i < 0 || i >= len(words) {
			return ""
		}
		return words[i]
	}
	for i, done := 0, 0; i < len(words); i++ {
		for end := min(len(words), i+longestName); end > i; end-- {
			named, ok := known[strings.Join(words[i:end], " ")]
			if !ok {
				continue
			}
			find, counted := named.Find, false
			if find.Number, counted = countIn(words[max(done, i-3):i], find.Sort); !counted && find.Sort != Gold {
				find.Number = named.many.Roll(s)
			}
			// In "2 gold rings" and "a goblin shaman's hat", the name only describes.
			describes := at(end-1) == "gold" && word.MatchString(at(end)) && !slices.Contains(joiners, at(end)) ||
				find.Sort == Foe && (slices.Contains(traces, at(i-1)) || slices.Contains(traces, at(end)))
			if find.Number > 0 && !describes {
				finds = adding(finds, find)
			}
			i, done = end-1, end
			break
		}
	}
	return finds
}

var joiners = []string{"and", "or", "of", "with", "in", "on", "at", "by", "each", "from", "to", "under", "worth"}

// countIn reads the number that some words end with, past any that describe: "7 hungry".
func countIn(words []string, sort Sort) (n int, counted bool) {
	for i, w := range slices.Backward(words) {
		if n, err := strconv.Atoi(strings.ReplaceAll(w, ",", "")); err == nil {
			price := i > 0 && slices.Contains([]string{"worth", "(", "for", "of"}, words[i-1])
			switch {
			case sort == Gold && price:
				return 0, true
			case i > 0 && words[i-1] == "+", i > 0 && words[i-1] == "level":
				return 0, false
			}
			return n, true
		}
		if n := slices.Index(numberWords, w); n > 0 {
			return n, true
		}
		if sort == Gold || !word.MatchString(w) || slices.Contains(joiners, w) || w == "a" || w == "an" {
			break
		}
	}
	return 0, false
}

func adding(finds []Find, find Find) []Find {
	if at := slices.IndexFunc(finds, func(f Find) bool { return f.Sort == find.Sort && f.ID == find.ID }); at >= 0 {
		finds[at].Number += find.Number
	} else if len(finds) < maxFinds {
		finds = append(finds, find)
	}
	return finds
}
