package autoplay

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"chamberlain/domain/scene"
)

// The bot reads a scene's wording as a player would. This file is all that knows how it is worded.

func notDigit(r rune) bool { return !unicode.IsDigit(r) }

// number returns the first whole number in a text, or 0.
func number(text string) int {
	digits := strings.TrimLeftFunc(text, notDigit)
	if end := strings.IndexFunc(digits, notDigit); end >= 0 {
		digits = digits[:end]
	}
	n, _ := strconv.Atoi(digits)
	return n
}

// numberBefore returns the number that a unit follows, as in "212 gold" or "65%".
func numberBefore(text, unit string) (n int, found bool) {
	before, _, found := strings.Cut(text, unit)
	n, err := strconv.Atoi(before[strings.LastIndexFunc(before, notDigit)+1:])
	return n, found && err == nil
}

// odds is the percent chance that an action shows. One that shows none cannot fail.
func odds(a *scene.Action) int {
	if chance, found := numberBefore(a.Hint, "%"); found {
		return chance
	}
	return 100
}

func price(a *scene.Action) int {
	if gold, found := numberBefore(a.Hint, " gold"); found {
		return gold
	}
	return 0
}

// depth is the level that the party believes it is on. Town is 0.
func (v view) depth() int {
	for _, status := range v.Status {
		if strings.HasPrefix(status, "level ") {
			return number(status)
		}
	}
	return 0
}

func (v view) gold() int {
	gold, _ := numberBefore(strings.Join(v.Status, " "), " gold")
	return gold
}

// count is how many of a row's item the pack holds.
func count(row scene.Row) int {
	_, n, _ := strings.Cut(row.Title, "×")
	return number(n)
}

// maxHP reads it from a creature's row in a list.
func maxHP(row scene.Row) int {
	hp, _ := numberBefore(row.Text, " HP")
	return hp
}

// optionFor finds a creature among those that an action can be for, and the number beside its name.
func optionFor(a *scene.Action, c scene.Card) (id string, figure int, found bool) {
	for _, field := range a.Fields {
		for _, option := range field.Options {
			if rest, named := strings.CutPrefix(option.Label, c.Name+","); named {
				return option.Value, number(rest), true
			}
		}
	}
	return "", 0, false
}

// A class is a hero's, as a card names it.
type class string

const (
	thief  class = "Thief"
	mage   class = "Mage"
	priest class = "Priest"
)

func (c class) of(card scene.Card) bool { return strings.HasPrefix(card.Detail, string(c)) }

func level(c scene.Card) int { return number(c.Detail) }

func inFront(c scene.Card) bool { return strings.HasSuffix(c.Detail, "front") }

// isCaptive knows one by its having no row.
func isCaptive(c scene.Card) bool { return !inFront(c) && !strings.HasSuffix(c.Detail, "back") }

func isAlly(c scene.Card) bool { return strings.HasPrefix(c.Detail, "Ally") }

func unarmed(c scene.Card) bool { return slices.Contains(c.Conditions, "unarmed") }

func paralysed(c scene.Card) bool { return slices.Contains(c.Conditions, "paralysed") }

func ailing(c scene.Card) bool { return paralysed(c) || slices.Contains(c.Conditions, "poisoned") }

func has(enemy scene.Card, trait string) bool { return strings.Contains(enemy.Detail, "· "+trait) }

func isBoss(enemy scene.Card) bool { return has(enemy, "boss") }

// isMonster knows one by the species that follows its level.
func isMonster(enemy scene.Card) bool {
	heading, _, _ := strings.Cut(enemy.Detail, " · ")
	return len(strings.Fields(heading)) > 2
}
