package tale

import (
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// Blanks are what a line's blanks are filled with, by their names. An empty one rules out the lines that need it.
type blanks map[string]adventure.Notes

func chamberLink(c *encounter.Chamber) adventure.Notes { return link(adventure.ChamberKind, c.ID) }

func link(kind adventure.Kind, id string) adventure.Notes {
	if id == "" {
		return ""
	}
	return adventure.Thing{Kind: kind, ID: id}.Notes()
}

// fill settles a line's choices and fills its blanks.
func (t *Teller) fill(line string, b blanks) adventure.Notes {
	t.said[line] = true
	told, rest := "", content.Vary(t.s, line)
	for {
		before, after, found := strings.Cut(rest, "{")
		if told += before; !found {
			return adventure.Notes(told)
		}
		var name string
		if name, rest, _ = strings.Cut(after, "}"); adventure.EndsSentence(told) {
			told += event.Title(b[name])
		} else {
			told += string(b[name])
		}
	}
}

// plain is [Teller.fill] for text that can hold no links.
func (t *Teller) plain(line string, b blanks) string { return t.Aloud(t.fill(line, b)) }

func (b blanks) suit(line string) bool {
	for _, part := range strings.Split(content.Plainly(line), "{")[1:] {
		if name, _, _ := strings.Cut(part, "}"); b[name] == "" {
			return false
		}
	}
	return true
}

// fresh reports whether the adventure has yet to use a line.
func (t *Teller) fresh(line string) bool {
	return !t.said[line] && !strings.Contains(t.written, gist(line))
}

// gist returns the longest stretch of a line that is the same however it is filled, by which it can be known again.
func gist(line string) (longest string) {
	for part := range strings.SplitSeq(line, "}") {
		if fixed, _, _ := strings.Cut(part, "{"); len(fixed) > len(longest) {
			longest = fixed
		}
	}
	return longest
}

// unsaid fills one of the lines that the adventure has yet to use. It is empty if none is left.
func (t *Teller) unsaid(lines []string, b blanks) adventure.Notes {
	for _, line := range dice.Shuffled(t.s, lines) {
		if b.suit(line) && t.fresh(line) {
			return t.fill(line, b)
		}
	}
	return ""
}

// freshFirst shuffles some lore, and puts last what the adventure has used.
func freshFirst[T any](t *Teller, all []T, line func(T) string) []T {
	return shuffledBy(t.s, all, func(one T) bool { return t.fresh(line(one)) })
}

// shuffledBy shuffles some things, and puts those that are preferred before the rest.
func shuffledBy[T any](s *dice.Stream, all []T, preferred func(T) bool) []T {
	var first, rest []T
	for _, one := range dice.Shuffled(s, all) {
		if preferred(one) {
			first = append(first, one)
		} else {
			rest = append(rest, one)
		}
	}
	return append(first, rest...)
}

// freshest is [Teller.unsaid] for what is better said twice than not at all.
func (t *Teller) freshest(lines []string, b blanks) string {
	if told := t.unsaid(lines, b); told != "" || len(lines) == 0 {
		return string(told)
	}
	return string(t.fill(dice.Pick(t.s, lines), b))
}

// prose gathers all of an adventure that lore could have gone into. Lone chambers have no part in the story.
func prose(b adventure.Book) string {
	var all []string
	for _, c := range b.Housed {
		all = append(all, proseOf(c))
	}
	for _, level := range b.Levels {
		for _, spot := range level.Spots {
			if spot.Trap != nil {
				all = append(all, spot.Trap.Sign)
			}
		}
	}
	for _, p := range b.People {
		all = append(all, p.Name, string(p.Notes), string(p.Says), string(p.Errand.Ask))
	}
	for _, item := range b.Homebrew.Items {
		all = append(all, item.Name)
	}
	return strings.Join(all, "\n")
}

func proseOf(c *encounter.Chamber) string {
	all := append(c.Signs(), c.Name, c.Text, c.Notes, c.Rumour)
	if c.Treasure != nil {
		all = append(all, c.Treasure.Cache, c.Treasure.Curio)
	}
	for i := range c.Meetings {
		all = append(all, c.Meetings[i].Sight)
	}
	return strings.Join(all, "\n") + "\n"
}
