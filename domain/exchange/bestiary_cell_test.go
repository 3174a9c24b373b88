package exchange

import (
	"testing"
	"unicode/utf8"

	"chamberlain/domain/content"
)

func FuzzACellIsRefusedOrGivesARangeThatRunsForwards(f *testing.F) {
	for _, cell := range []string{
		"1-1", "3+1** (14hp)", "9 (2d8)", "7/9/11", "½", "5 (1,800 XP)", "0 (1d4 x 10)", "2-Jan",
	} {
		f.Add(cell)
	}
	f.Fuzz(func(t *testing.T, cell string) {
		cell = tidy(cell)
		for _, by := range ratings {
			levels, err := by.read(cell)
			if err == nil && (!levels.Within(1, content.MaxDepth) || levels.Least > levels.Most) {
				t.Errorf("%s %q gives levels %v", by.column, cell, levels)
			}
		}
		if number, err := parseNumber(cell); err == nil && number.Least > number.Most {
			t.Errorf("%q gives the number %v", cell, number)
		}
		if short := cut(cell, 5); utf8.RuneCountInString(short) > 5 {
			t.Errorf("%q is cut to %q", cell, short)
		}
	})
}
