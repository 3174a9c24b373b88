package views

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
	"chamberlain/domain/scene"
)

var standings = [...]string{
	"Sworn enemies", "Hostile", "Wary", "Indifferent", "Well disposed", "Friendly", "Sworn friends",
}

func standingWords(standing int) string { return standings[standing+adventure.MaxStanding] }

func percent(chance int) string { return strconv.Itoa(min(max(chance, 0), 100)) + "%" }

func gold(n int) string { return strconv.Itoa(n) + " gold" }

// share writes a chance from 0 to 1 as a percentage, without rounding a doubt into a certainty.
func share(chance float64) string {
	const sure = 1e-9
	switch rounded := int(math.Round(100 * chance)); {
	case rounded == 0 && chance > sure:
		return "<1%"
	case rounded == 100 && chance < 1-sure:
		return ">99%"
	default:
		return percent(rounded)
	}
}

func when(applies bool, text string) string { return either(applies, text, "") }

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func joined(by string, parts []string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), by)
}

// dotted joins those of some figures that are not empty.
func dotted(parts ...string) string { return joined(" · ", parts) }

// spaced does the same for sentences, or for the names of classes.
func spaced(parts ...string) string { return joined(" ", parts) }

// keyCap is how a key is written on a button.
func keyCap(key string) string {
	return cmp.Or(keyCaps[key], strings.ToUpper(key))
}

var keyCaps = map[string]string{" ": "Space", "Escape": "Esc", "Backspace": "⌫"}

// healthWords name the bands of a capture's DC, so that its button tells a player nothing more.
var healthWords = [...]string{1: "near death", "badly hurt", "hurt", "scratched", "unhurt"}

func health(c scene.Creature) string {
	if c.Rough {
		return healthWords[c.HP]
	}
	return strconv.Itoa(c.HP) + "/" + strconv.Itoa(c.MaxHP)
}

func conditions(c scene.Creature) (words []string) {
	switch {
	case c.HP == 0:
		words = append(words, either(c.Hero != nil, "dead", "knocked out"))
	case c.Hero != nil && c.Hero.Weapon.Tier == 0:
		words = append(words, "unarmed")
	}
	for _, condition := range c.Conditions {
		words = append(words, string(condition))
	}
	for _, status := range c.Statuses {
		words = append(words, statusWords(status))
	}
	if c.Ward > 0 {
		words = append(words, fmt.Sprint("ward +", c.Ward))
	}
	if c.Guarding {
		words = append(words, "guarding")
	}
	if c.Sheltered {
		words = append(words, "in sanctuary")
	}
	if c.Cowed {
		words = append(words, "cowed")
	}
	if c.Silenced {
		words = append(words, "silenced")
	}
	return words
}

func statusWords(s creature.Status) string {
	return s.Name + when(s.Rounds > 0, ", "+event.Count(s.Rounds, "round"))
}

func statusEffects(s creature.Status) string {
	return dotted(when(s.Aim != 0, fmt.Sprintf("%+d%% to hit", s.Aim)),
		when(s.Exposure != 0, fmt.Sprintf("%+d%% to be hit", s.Exposure)), when(s.Stuns, "loses its turns"))
}

func moveText(move content.Move) string {
	return dotted(fmt.Sprint(move.Dice, " + ", move.Ability), content.Riders[move.Rider])
}

// A run is a stretch of a journal line. Figures are set in bold.
type run struct {
	Text   string
	Figure bool
}

func runs(text string) []run {
	var out []run
	start, at := 0, 0
	for word := range strings.SplitSeq(text, " ") {
		digits := strings.TrimRight(word, ".,;:")
		if digits != "" && strings.Trim(digits, "0123456789+") == "" {
			out = append(out, run{Text: text[start:at]}, run{Text: digits, Figure: true})
			start = at + len(digits)
		}
		at += len(word) + 1
	}
	return append(out, run{Text: text[start:]})
}
