package rolltable

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice/formula"
	"chamberlain/domain/event"
)

// A piece is a stretch of a result: words, dice, or a call on a table.
type piece struct {
	words string // as it reads if it is not rolled
	dice  *formula.Formula

	table   *content.RollTable
	times   int
	count   *formula.Formula // in place of times
	spoken  bool             // the call is a sentence, which stays, with its results after it
	missing bool             // it calls a table that there is not
}

func piecesOf(result string, of *content.RollTable, index content.TableIndex) (pieces []piece) {
	for _, p := range callsOf(result, of, index) {
		if p.table != nil || p.missing {
			pieces = append(pieces, p)
		} else {
			pieces = append(pieces, diceOf(p.words)...)
		}
	}
	return pieces
}

// callsOf finds a result's calls: links, sentences that ask for a roll, or just another table's name.
func callsOf(result string, of *content.RollTable, index content.TableIndex) (pieces []piece) {
	if t := index.Named(result); t != nil && t != of && strings.EqualFold(t.Name, strings.TrimSuffix(result, ".")) {
		return []piece{{words: result, table: t, times: 1, spoken: true}}
	}
	done := 0
	for _, at := range content.Links.FindAllStringIndex(result, -1) {
		link, before := content.LinkOf(result[at[0]:at[1]]), result[done:at[0]]
		call := piece{words: link.Words(), table: index.Called(link), times: 1}
		if link.Times != "" {
			call.times, _ = strconv.Atoi(link.Times) // too many is as many as may be
		}
		if asked := asksLink.FindStringSubmatch(before); asked != nil && call.table != nil {
			call.spoken = true
			call.often(asked[1])
		}
		// [[Goblin]] may be only a note's link, and [[1d4]] is how Roll20 writes dice.
		call.missing = call.table == nil && link.Rolls
		pieces, done = append(append(pieces, spokenCalls(before, of, index)...), call), at[1]
	}
	return append(pieces, spokenCalls(result[done:], of, index)...)
}

const howOften = `(once|twice|thrice|(?:\d*d\d+(?:\+\d+)?|\d+|two|three|four|five|six) (?:more )?times)`

var (
	asksLink = regexp.MustCompile(`(?i)\broll(?: again)?(?: ` + howOften + `)?(?: more| again)? on (?:the )?$`)
	// "Roll twice on the Gems table", "roll twice more" and "roll again".
	asksRoll = regexp.MustCompile(`(?i)\b(re-?)?roll( again)?(?: ` + howOften + `)?( more| again)?( on (?:the )?)?`)
	word     = regexp.MustCompile(`[\pL\pN]+(?:['’][\pL]+)?`)
)

// longestName is the most words that are tried as one name.
const longestName = 8

func spokenCalls(text string, of *content.RollTable, index content.TableIndex) (pieces []piece) {
	done := 0
	for _, at := range asksRoll.FindAllStringSubmatchIndex(text, MaxRolls) {
		part := func(n int) string { return text[max(0, at[2*n]):max(0, at[2*n+1])] }
		call, end := piece{spoken: true, times: 1}, at[1]
		switch rest := text[end:]; {
		case at[0] < done:
		case part(5) != "":
			for _, w := range word.FindAllStringIndex(rest, longestName) {
				name := strings.ToLower(rest[:w[1]])
				t := cmp.Or(index.Named(name), index.Named(strings.TrimSuffix(name, " table")),
					index.Named(strings.TrimPrefix(name, "table ")), index.Named("the "+name))
				if name == "this table" || name == "same table" {
					t = of
				}
				if t != nil {
					call.table, end = t, at[1]+w[1]
				}
			}
		case at[0] == 0 && part(1)+part(2)+part(3)+part(4) != "" && onlyAsks.MatchString(rest):
			call.table = of
		}
		if call.table != nil {
			call.words = text[at[0]:end]
			call.often(part(3))
			pieces, done = append(pieces, piece{words: text[done:at[0]]}, call), end
		}
	}
	return append(pieces, piece{words: text[done:]})
}

// onlyAsks is what may follow "Roll twice" if it is of this table, and not of an attack or a save.
var onlyAsks = regexp.MustCompile(`(?i)^(?:$|[.,;:!]| \(| and | ignor| re-?roll| combin)`)

// numberWords are those that a result is read for: up to a dozen.
var numberWords = event.NumberWords[:13]

func (p *piece) often(said string) {
	first, _, _ := strings.Cut(strings.ToLower(said), " ")
	if n := max(slices.Index(numberWords, first), slices.Index([]string{"", "once", "twice", "thrice"}, first)); n > 0 {
		p.times = n
	} else if f, err := formula.Parse(first); err == nil {
		p.count = f
		if !f.HasDice() {
			p.count, p.times = nil, f.Span().Least
		}
	}
}

const (
	someDice = `(?:\d+[dD]|d)(?:\d+|%)(?:k[hl]\d*|!)?`
	aNumber  = `(?:\d{1,3}(?:,\d{3})+|\d+)`
)

// Dice as a book writes them, where x multiplies. A minus with spaces round it is a dash.
var writtenDice = regexp.MustCompile(`(^|[^\pL\pN_])(` + someDice +
	`(?:(?: ?[+×x*] ?|[-−])(?:` + someDice + `|` + aNumber + `))*)`)

var (
	asNotation = strings.NewReplacer("×", "*", "x", "*", "−", "-", ",", "")
	// "A d6" and "Sword (d8)" name a die, and do not ask for it to be rolled.
	namesDie = regexp.MustCompile(`(?i)(?:\(|\b(?:an?|the|to|one) )$`)
	units    = regexp.MustCompile(`(?i)^(?:[^\pL\pN]|$|[gsecp]p\b|hp\b|ft\b|m\b)`)
)

func diceOf(text string) (pieces []piece) {
	done := 0
	for _, at := range writtenDice.FindAllStringSubmatchIndex(text, MaxRolls+1) {
		start, end := at[4], at[5]
		written := strings.TrimSuffix(text[start:end], "!")
		sides, _ := strconv.Atoi(strings.TrimPrefix(written, "d"))
		f, err := formula.Parse(cmp.Or(formula.ByDigits[sides], asNotation.Replace(written)))
		named := written[0] == 'd' && namesDie.MatchString(text[done:start])
		if err == nil && !named && units.MatchString(text[end:]) {
			pieces = append(pieces, piece{words: text[done:start]}, piece{words: written, dice: f})
			done = start + len(written)
		}
	}
	return append(pieces, piece{words: text[done:]})
}
