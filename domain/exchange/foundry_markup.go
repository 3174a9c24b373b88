package exchange

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// An enricher is Foundry's markup: @UUID[id], &Reference[Prone] or [[/r 2d6]], and any {label} that stands for it.
// Brackets may nest within it, as in @Damage[(1d6+1)[fire]].
var enricher = regexp.MustCompile(`(?:([@&]\w+)\[(` + nested + `)\]|\[\[(/\w+)? ?(` + nested + `)\]\])(?:\{([^}]*)\})?`)

const nested = `(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*\])*\])*`

// plainText reduces Foundry's rich text to the words that it shows.
func plainText(rich string) string {
	var words strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(rich))
	for hidden := false; tokens.Next() != html.ErrorToken; {
		token := tokens.Token()
		switch token.DataAtom {
		case atom.Script, atom.Style:
			hidden = token.Type == html.StartTagToken
		case atom.P, atom.Br, atom.Hr, atom.Div, atom.Li, atom.Td, atom.Th, atom.Dt, atom.Dd, atom.Blockquote,
			atom.Section, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
			words.WriteByte(' ')
		}
		if token.Type == html.TextToken && !hidden {
			words.WriteString(token.Data)
		}
	}
	text := enricher.ReplaceAllStringFunc(words.String(), func(markup string) string {
		parts := enricher.FindStringSubmatch(markup)
		return cmp.Or(parts[5], enriched(strings.ToLower(parts[1]+parts[3]), parts[2]+parts[4]))
	})
	// The words that follow a save or a check often say so themselves.
	return twiceSaid.ReplaceAllString(tidy(text), "$1$2")
}

var (
	twiceSaid      = regexp.MustCompile(`save (saving throw|save)\b|check (check)\b`)
	foundryID      = regexp.MustCompile(`(^|\.)[A-Za-z0-9]{16}(#.*)?$`)
	damageType     = regexp.MustCompile(`\[([^\[\]]*)\]`)
	pathfinderSave = regexp.MustCompile(`\b(fortitude|reflex|will)\b`)
	setting        = regexp.MustCompile(`(\w+)[=:]("[^"]*"|[^\s|]*)`)
)

// unnamedLink stands for a link by ID, whose name only Foundry knows.
const unnamedLink = "(unnamed link)"

// enriched returns the words for an enricher that has no label.
func enriched(kind, inside string) string {
	settings := map[string]string{}
	for _, pair := range setting.FindAllStringSubmatch(inside, -1) {
		settings[pair[1]] = strings.Trim(pair[2], `"`)
	}
	plain, _, _ := strings.Cut(setting.ReplaceAllString(inside, ""), "#")
	words := slices.DeleteFunc(strings.Fields(strings.ReplaceAll(plain, "|", " ")), func(word string) bool {
		return slices.Contains([]string{"average", "extended", "each", "basic"}, word)
	})
	if kind == "@check" && pathfinderSave.MatchString(inside) {
		kind = "/save"
	}
	switch kind {
	case "/save":
		return spaced(tested(words, settings), "save")
	case "/check", "/skill", "/tool", "/concentration", "@check":
		return spaced(tested(words, settings), "check")
	case "", "/r", "/roll", "/gmr", "/gmroll", "/br", "/blindroll", "/sr", "/selfroll", "/pr", "/publicroll":
		return spaced(words...)
	case "/damage", "/healing", "/heal", "@damage":
		typed := damageType.ReplaceAllStringFunc(spaced(words...), func(types string) string {
			return " " + strings.ReplaceAll(strings.Trim(types, "[]"), ",", " ")
		})
		return spaced(settings["formula"], typed, settings["type"])
	case "@uuid", "@compendium", "@embed", "@actor", "@item", "@journalentry", "@rolltable", "@scene", "@macro":
		if target := spaced(words...); target != "" && !foundryID.MatchString(words[0]) {
			return target[strings.LastIndexByte(target, '.')+1:]
		}
		return unnamedLink
	case "@template":
		if shape := cmp.Or(settings["type"], spaced(words...)); settings["distance"] != "" {
			return settings["distance"] + "-foot " + shape
		}
	}
	if first := setting.FindStringSubmatch(inside); len(words) == 0 && first != nil {
		return settings[first[1]] // as in &Reference[condition=prone]
	}
	return spaced(words...)
}

// tested words what a save or a check is rolled against and with: "DC 15 CON".
func tested(words []string, settings map[string]string) string {
	dc, with := settings["dc"], []string{settings["ability"], settings["skill"], settings["tool"], settings["type"]}
	for _, word := range words {
		if isRange(word) {
			dc = word
		} else {
			with = append(with, word)
		}
	}
	for i, word := range with {
		if len(word) == len("dex") {
			with[i] = strings.ToUpper(word)
		}
	}
	if dc != "" {
		dc = "DC " + dc
	}
	return spaced(dc, spaced(with...))
}

func spaced(words ...string) string { return strings.Join(filled(words), " ") }
