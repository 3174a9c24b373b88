package main

import (
	"strings"
	"testing"
)

func runRoll(t *testing.T, args string) (stdout, stderr string, code int) {
	t.Helper()
	var out, errs strings.Builder
	code = run(t.Context(), strings.Fields("roll "+args), strings.NewReader(""), &out, &errs)
	return out.String(), errs.String(), code
}

func TestRollPrintsTotalsAndOdds(t *testing.T) {
	for args, want := range map[string]string{
		"2d20kh1 --dice 18,9 --json": `{"formula":"2d20kh1",` +
			`"meaning":"Roll two twenty-sided dice, and keep the highest.","total":18,"working":"[18, (9)]"}`,
		"--json 2d6 --stats": `{"formula":"2d6","meaning":"Roll two six-sided dice, and add them up.",` +
			`"mean":7,"min":2,"max":12}`,
		"4dF --stats --json":         `"mean":0,"min":-4,"max":4}`,
		"d4 --stats --dice 3 --json": `"total":3,"working":"[3]","mean":2.5`,
		"4d6kh3 + 2 --dice 6,5,3,1": "Roll four six-sided dice, keep the highest three, and add them up, " +
			"then add 2.\n[6, 5, 3, (1)] + 2 = 16\n",
		"--dice 3 -- -1d4 + 10":  "-[3] + 10 = 7",
		"d6 + d10! --dice 2,0,7": "[2] + [10!, 7] = 19",
		"2d2 --stats":            "Mean 3, from 2 to 4.\n2  25.00% " + strings.Repeat("█", 20) + "\n3  50.00% ",
		"d% --stats":             "\n97 to 100   4.00% ",
		"d6! --stats":            "Mean 4.2, from 1 to 126 (a die explodes at most 20 times).\n 1  16.67% ",
	} {
		if got, stderr, code := runRoll(t, args); code != 0 || !strings.Contains(got, want) {
			t.Errorf("roll %s prints\n%s%s\nwant %q in it", args, got, stderr, want)
		}
	}
}

func TestRollReadsRealDiceAsTheKeypadDoesAndAMinusAsASubtraction(t *testing.T) {
	for args, want := range map[string]int{
		"d% --dice 00": 100, "d% --dice 0": 100, "d10 --dice 0": 10, "d1000 --dice 000": 1000,
		"d% --dice 00+0": 100, "d% --dice 00+7": 7, "d% --dice 90+0": 90, "2d% --dice 00,7": 107,
		"2d6 + d1 --dice 3 --dice 4": 8,
		"1d20 -1 --dice 9":           8, "--dice 9 1d20 -1": 8, "-d4 +10 --dice 3": 7, "d20 -D4 -(1+1) --dice 9,3": 4,
	} {
		wantSame(t, args, want, printedJSON[rollOutcome](t, "", "roll "+args)[0].Total)
	}
}

func TestRollRepeatsWithASeed(t *testing.T) {
	first, _, _ := runRoll(t, "20d20 --seed 1")
	again, _, _ := runRoll(t, "20d20 --seed 1")
	other, _, _ := runRoll(t, "20d20 --seed 2")
	if first != again || first == other {
		t.Errorf("seeds 1, 1 and 2 give\n%s%s%s", first, again, other)
	}
}

func TestRollRefusalsNameTheCause(t *testing.T) {
	for args, cause := range map[string]string{
		"2d6 --dice 3":          "too few dice",
		"2d6 --dice 3,4,5":      "used 2 of the 3",
		"d20 --dice 21":         "a d20 has no such face",
		"d6 --dice 0":           "a d6 has no such face",
		"2d6 --dice 3, 4":       "with commas and no spaces",
		"d% --dice 00,7":        "as in --dice 00+7",
		"d6 --dice six":         `die 1 is "six", but a d6 has no such face`,
		"d6 --dice -2147483648": "a d6 has no such face",
		"d6 -dice 3":            "there is no flag -dice",
		"1d6 x 5":               "To multiply, use *",
		"6/dF --dice 2":         "divides by zero",
		"1d6 2":                 "left over",
		"1d1!":                  "every face explodes",
		"1000d10000 --stats":    "too many outcomes",
	} {
		if stdout, got, code := runRoll(t, args); code == 0 || stdout != "" || !strings.Contains(got, cause) {
			t.Errorf("roll %s exits %d with %q and %q, want an error that says %q", args, code, stdout, got, cause)
		}
	}
}
