package formula_test

import (
	"strings"
	"testing"

	"chamberlain/domain/dice/formula"
)

func parse(t testing.TB, text string) *formula.Formula {
	t.Helper()
	f, err := formula.Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return f
}

func TestNotationIsTidied(t *testing.T) {
	for text, want := range map[string]string{
		"d20": "1d20", "D%": "1d100", "4df": "4dF", " 4 D 6 KH 3+2\n": "4d6kh3 + 2",
		"2d20k": "2d20kh1", "2d20kl": "2d20kl1", "4d6d": "4d6dl1", "4d6pl2": "4d6dl2", "4d6ph": "4d6dh1",
		"d6x": "1d6!", "d6e6": "1d6!", "d6!=5": "1d6!5", "d6e≥5": "1d6!>=5",
		"1d6x5": "1d6!5", "1d6 x": "1d6!", "1d6 x>=5": "1d6!>=5", "1d6 x >= 5": "1d6!>=5", "1d6 x5": "1d6!5",
		"1d6x 5":    "1d6!5",
		"1d6 x + 5": "1d6! + 5", "1d6 ! 5": "1d6!5", "1d6 × 5": "1d6 * 5",
		"d6r": "1d6ro1", "d6r<3": "1d6ro<3", "d6rr = 2": "1d6rr2", "dFr": "1dFro=-1", "dFr-1": "1dFro=-1 - 1",
		"2D6 [ Holy  Fire – X ] + 3[STR]": "2d6[Holy Fire – X] + 3[STR]", "-(d6+1)[a]": "-(1d6 + 1)[a]",
		"(d6[a])[b]": "(1d6[a])[b]", "5D10 CS ≥ 8": "5d10cs>=8", "5d6cs!kh3": "5d6!kh3cs6",
		"4d6kh3!r1": "4d6ro1!kh3", "2d6×10−1": "2d6 * 10 - 1", "((d6+1))÷(2)": "(1d6 + 1) / 2", "1--(-2)": "1 - -(-2)",
	} {
		if got := parse(t, text).String(); got != want {
			t.Errorf("%q is tidied to %q, want %q", text, got, want)
		}
	}
}

func TestMeaningIsInWords(t *testing.T) {
	for text, want := range map[string]string{
		"2d6":      "Roll two six-sided dice, and add them up.",
		"d20":      "Roll one twenty-sided die.",
		"d%":       "Roll one 100-sided die.",
		"21d8":     "Roll 21 eight-sided dice, and add them up.",
		"30d%":     "Roll 30 dice of 100 sides, and add them up.",
		"4d6kh3+2": "Roll four six-sided dice, keep the highest three, and add them up, then add 2.",
		"4d6dl":    "Roll four six-sided dice, drop the lowest, and add up the rest.",
		"2d20d1":   "Roll two twenty-sided dice, and drop the lowest.",
		"d6r":      "Roll one six-sided die, and reroll it once if it shows 1.",
		"2d6r<2":   "Roll two six-sided dice, reroll each die once if it shows less than 2, and add them up.",
		"2d6rr<=2": "Roll two six-sided dice, reroll each die for as long as it shows 2 or less, and add them up.",
		"3d6r1!>4kl2": "Roll three six-sided dice, reroll each die once if it shows 1, " +
			"roll another whenever a die shows more than 4, keep the lowest two, and add them up.",
		"d10!>=8": "Roll one ten-sided die, roll another whenever a die shows 8 or more, and add them up.",
		"d6!k":    "Roll one six-sided die, roll another whenever a die shows 6, and keep the highest.",
		"dF":      "Roll one Fate die (-1, 0 or 1).",
		"4dF":     "Roll four Fate dice (each -1, 0 or 1), and add them up.",
		"(d6-d4)/2": "Roll one six-sided die, then subtract the roll of one four-sided die, then divide by 2, " +
			"rounding down.",
		"3+2d8*(-1)": "Take 3, then add the result of (roll two eight-sided dice, and add them up, " +
			"then multiply by -1).",
		"5d10cs>=8":       "Roll five ten-sided dice, and count each die that shows 8 or more.",
		"d6[fire]+2[str]": "Roll one six-sided die (fire), then add 2 (str).",
		"3+2d8":           "Take 3, then add the total of two eight-sided dice.",
		"1+d6*-2":         "Take 1, then add the result of (roll one six-sided die, then multiply by -2).",
		"-d4+2d20dh": "Roll one four-sided die, then change the sign, " +
			"then add the result of (roll two twenty-sided dice, and drop the highest).",
	} {
		if got := parse(t, text).Meaning(); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"1d1!": "every face explodes", "1d6!>0": "every face explodes", "1d2rr1!": "every face explodes",
		"1d6rr<7": "reroll for ever", "1d1rr": "reroll for ever",
		"1d0": "at least one side", "0d6": "at least one die", "d10001": "too many sides",
		"999999999d6": "too many dice", "99999999999999999999d6": "too many dice", "600d6+401d6": "too many dice",
		"1d6/0": "divides by zero", "1d6/(2-2)": "divides by zero", "1/(1d6/7)": "divides by zero",
		"1000000001": "too large", "d10000*d10000*11": "too large", "d6!*10000000": "too large",
		"d6r<9999999999": "too large",
		" ":              "empty", "2d6+": "a number or dice at the end", "fire": `a number or dice before "fire"`,
		"2d": "number of sides", "(d6": "closing bracket", "d6r<": "compare with",
		"2d6 fire": `"fire" left over`, "1d6 2": `"2" left over`, "d6)": "left over", "1.5": "left over",
		"4d6>4":    "left over after 4d6. To count successes",
		"2d6[fire": "A label is", "2d6[ ]": "A label is", "2d6[[a]]": "A label is", "2d6[a][b]": "left over",
		"5d10cs>10": "nothing would succeed", "5d10cs8cs9": "one rule for successes",
		"2d6x10": "To multiply", "d6r7": "no 7 to reroll", "d6r1r2": "one rule for rerolls",
		"d6!!":       "one rule for exploding",
		"1d100 x 10": "To multiply, use *", "1d6 x 5": "To multiply, use *", "4d6kh3\tX\u00a02": "To multiply, use *",
		"1d6! x 5": "To multiply, use *", "1d6 x 1d4": "To multiply, use *",
		"2d6kh3": "more dice than it has", "2d6d2": "no dice to count", "2d6k0": "no dice to count",
		strings.Repeat("(", formula.MaxNesting+1): "too deep",
		strings.Repeat("0", formula.MaxLength+1):  "too long",
		strings.Repeat("d%+", 30) + "1":           "too long",
	} {
		if _, err := formula.Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives %v, want an error that says %q", text, err, cause)
		}
	}
}

func TestWhatCouldMeanTwoThingsSaysWhichWasTaken(t *testing.T) {
	for text, want := range map[string]string{
		"3d6x5":     "The x5 was taken to explode each 5. To multiply, write 3d6 * 5.",
		"d66 + d66": "The d66 was taken as one die of 66 sides. For a d6 for each digit, write 1d6*10+1d6.",
		"3d6!5":     "", "3d6x": "", "3d6x>=5": "", "d60": "", "3d6×5": "",
	} {
		if got := parse(t, text).Doubt(); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}
