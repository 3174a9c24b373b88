package views

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/command"
	"chamberlain/domain/scene"
)

// keyCap is how a key is written on a button.
func keyCap(key string) string {
	switch key {
	case " ":
		return "Space"
	case "Escape":
		return "Esc"
	case "Backspace":
		return "⌫"
	}
	return strings.ToUpper(key)
}

// glyphs are the arrows of the actions that are drawn as one.
var glyphs = map[command.Verb]string{
	command.TurnLeft: "↰", command.Forward: "↑", command.TurnRight: "↱",
	command.StrafeLeft: "←", command.Back: "↓", command.StrafeRight: "→",
	command.Undo: "↶", command.Redo: "↷",
}

// subtitle is what stands under an action's label: why it is not allowed, or else its hint.
func subtitle(a scene.Action) string {
	if a.Allowed() {
		return a.Hint
	}
	return a.Why
}

// classes joins the names of those classes that apply. It is written into a page as { "class" }={ … },
// which skips templ's costly machinery for CSS components.
func classes(always string, more ...string) string {
	for _, name := range more {
		if name != "" {
			always += " " + name
		}
	}
	return strings.TrimSpace(always)
}

func when(applies bool, class string) string {
	if applies {
		return class
	}
	return ""
}

func health(c scene.Card) string { return cmp.Or(c.Health, fmt.Sprintf("%d/%d", c.HP, c.MaxHP)) }

// optionGroups splits options into runs that share a group.
func optionGroups(options []scene.Option) [][]scene.Option {
	var groups [][]scene.Option
	for len(options) > 0 {
		end := slices.IndexFunc(options, func(o scene.Option) bool { return o.Group != options[0].Group })
		if end < 0 {
			end = len(options)
		}
		groups, options = append(groups, options[:end]), options[end:]
	}
	return groups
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
