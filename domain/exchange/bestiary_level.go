package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// A rating is another game's measure of a monster, which can stand in for a foe's level.
type rating struct {
	column  string
	levels  func(cell string) (dice.Span, bool)
	example string // of what it looks like
	mapping string
}

// ratings are in order of preference: a game that has both gives even its weak monsters many hit dice.
var ratings = []rating{
	{"cr", challengeLevels, "a challenge rating such as 1/4 or 5",
		"a CR under 1 is level 1, CR 1 or 2 is level 2, CR 3 or 4 is level 3, and so on to level 10 at CR 17 or more"},
	{"hd", hitDiceLevels, "hit dice such as 1/2, 3+1, 2d8 or 3 to 5",
		"each whole hit die is a level, from 1 to 10. So 1-1 and ½ are level 1, 3+1 is level 3, " +
			"and 3-5 is levels 3 to 5; where only hit points are given, 4½ make a die"},
}

// levels reads a foe's level or, failing that, what stands in for it.
func (r *foeRow) levels() dice.Span {
	if r.text("level") != "" {
		return r.span("level", content.MaxDepth)
	}
	blank := "level"
	for _, by := range ratings {
		if cell := r.text(by.column); cell != "" {
			levels, err := by.read(cell)
			r.check(by.column, err)
			r.rated[by.column]++
			return levels
		}
		if !r.has(blank) {
			blank = by.column
		}
	}
	if blank == "level" {
		r.check(blank, errors.New("the level is missing"))
	}
	r.check(blank, errors.New(`the cell is empty: fill it in, or give this foe a level in a column headed "level"`))
	return dice.Span{}
}

func (by rating) read(cell string) (dice.Span, error) {
	bare := unguard(cell)
	if levels, ok := by.levels(ratingSpelling.Replace(strings.ToLower(bare))); ok {
		return levels, nil
	}
	if isDate(bare) {
		return dice.Span{}, fmt.Errorf("%s is a date, which a spreadsheet makes of 1/2 or 1-1: "+
			"format the column as text, and type it again", quote(cell))
	}
	return dice.Span{}, fmt.Errorf(`%s is not %s: change it, or give this foe a level in a column headed "level"`,
		quote(cell), by.example)
}

// unguard removes what keeps a spreadsheet from making a date of a cell.
func unguard(cell string) string { return strings.Trim(cell, `='"`) }

var (
	plainRange = regexp.MustCompile(`^\d+\D{1,4}\d+$`)
	dayNumber  = regexp.MustCompile(`^[3-5]\d{4}(?:[.,]0+)?$`) // a date whose column was later made text
)

// isDate reports whether a cell is what a spreadsheet has made of a range or a fraction.
func isDate(cell string) bool {
	_, err := parseRange(cell)
	return isRange(cell) && err != nil && !plainRange.MatchString(cell) || dayNumber.MatchString(cell)
}

// ratingSpelling drops the stars that mark special powers, and spells fractions and dashes one way.
var ratingSpelling = strings.NewReplacer("*", "", "†", "", "½", " 1/2", "⅓", " 1/3", "¼", " 1/4", "⅙", " 1/6",
	"⅛", " 1/8", "¾", " 0.75", "⁄", "/", "–", "-", "—", "-", "−", "-", "‑", "-")

const (
	// Three digits are more than any monster has, and are fewer than a date has as a number.
	figureSyntax = `(?:(?:<|under |less than ) ?1|1 ?/ ?[2-8]|\d{1,2} 1/[2-8]|\d{0,2}[.,]\d+|\d{1,2})`
	bonusSyntax  = `(?: ?\+ ?(?:\d+(?:[-d]\d+)?(?: ?hp)?)?)`
	dieSyntax    = `(\d{0,2}) ?d(\d{1,3})(?: ?([-+]) ?(\d{1,4}))?`
)

var (
	challengeCell = regexp.MustCompile(`^(?:cr ?)?(` + figureSyntax + `)(?: ?\(.*| [\d,]+ ?xp)?$`)
	hitDieCount   = regexp.MustCompile(`^(` + figureSyntax + `)` + bonusSyntax + `?$`)
	hitDiePool    = regexp.MustCompile(`^` + dieSyntax + `$`)
	hitDieAverage = regexp.MustCompile(`^(\d{1,4}) ?\(` + dieSyntax + `\)$`)
	hitDieLess    = regexp.MustCompile(`^(\d{1,2}) ?- ?(\d)$`)
	hitDieSteps   = regexp.MustCompile(`^([1-9]\d?) ?/ ?([1-9]\d?) ?/ ?([1-9]\d?)$`)
	hitDieChoice  = regexp.MustCompile(`,? or |, | ?to ?| ?- ?`)
	hitDieLabel   = regexp.MustCompile(`^hd ?| ?hd$`)
	hitPoints     = regexp.MustCompile(`^(\d{1,3})(?: ?(-|to|d) ?(\d{1,3}))? ?(?:hps?|h\.p\.|hit points?)$`)
)

// figure is the worth of text that matches figureSyntax, where any fraction counts as a half.
func figure(text string) float64 {
	if n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err == nil {
		return n
	}
	if units, rest, _ := strings.Cut(text, " "); strings.HasPrefix(rest, "1/") {
		return float64(whole(units)) + 0.5
	}
	return 0.5
}

// levelsOf holds some figures to the levels that there are.
func levelsOf(figures ...int) dice.Span {
	return heldTo(content.MaxDepth, dice.Span{Least: slices.Min(figures), Most: slices.Max(figures)})
}

func challengeLevels(cell string) (dice.Span, bool) {
	m := challengeCell.FindStringSubmatch(tidy(cell))
	if m == nil {
		return dice.Span{}, false
	}
	if cr := figure(m[1]); cr >= 1 {
		return levelsOf(1 + int(math.Ceil(cr/2))), true
	}
	return levelsOf(1), true
}

func hitDiceLevels(cell string) (dice.Span, bool) {
	cell = tidy(cell)
	// "9 (2d8)" is hit points and their dice, but "3 (1d8)" is three dice and their size.
	if m := hitDieAverage.FindStringSubmatch(cell); m != nil &&
		whole(m[1]) == max(1, whole(m[2])*(whole(m[3])+1)/2+whole(m[4]+m[5])) {
		return levelsOf(whole(m[2])), true
	}
	cell, _, _ = strings.Cut(cell, "(")
	cell = hitDieLabel.ReplaceAllString(strings.TrimSpace(cell), "")
	if count, ok := countHitDice(cell); ok {
		return levelsOf(count), true
	}
	if m := hitPoints.FindStringSubmatch(cell); m != nil {
		least, most := whole(m[1]), whole(cmp.Or(m[3], m[1]))
		if m[2] == "d" {
			most *= least
		}
		return levelsOf(least*2/9, most*2/9), true
	}
	// The even steps of 8/12/16 tell three sizes of one monster from a date.
	if m := hitDieSteps.FindStringSubmatch(cell); m != nil {
		small, middle, large := whole(m[1]), whole(m[2]), whole(m[3])
		return levelsOf(small, large), small < middle && middle-small == large-middle && large <= 20
	}
	if isDate(cell) {
		return dice.Span{}, false
	}
	var counts []int
	for _, choice := range hitDieChoice.Split(cell, -1) {
		count, ok := countHitDice(choice)
		if !ok {
			return dice.Span{}, false
		}
		counts = append(counts, count)
	}
	if len(counts) == 0 {
		return dice.Span{}, false
	}
	return levelsOf(counts...), true
}

// countHitDice reads one number of whole dice, with any hit points more or less.
func countHitDice(text string) (int, bool) {
	if m := hitDieCount.FindStringSubmatch(text); m != nil {
		return int(figure(m[1])), true
	}
	if m := hitDiePool.FindStringSubmatch(text); m != nil {
		return whole(m[1]), true
	}
	// 1-1 and 3-1 cannot be ranges, so they are dice less a hit point.
	if m := hitDieLess.FindStringSubmatch(text); m != nil && whole(m[2]) <= whole(m[1]) {
		return whole(m[1]), true
	}
	return 0, false
}
