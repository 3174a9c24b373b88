package exchange

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"chamberlain/domain/field"
)

// forbidden reports whether r is a control character that has no place in a file, unless it is escaped.
func forbidden(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\r' && r != '\t' }

func controlError(r rune) error { return fmt.Errorf("there is a control character (%U)", r) }

// checkText refuses text that is too long, or into which an escape has put a control character.
func checkText(text string, limit int) error {
	length, marks := 0, 0
	for _, r := range text {
		if field.Unprintable(r) {
			return controlError(r)
		}
		if length++; r > unicode.MaxASCII && unicode.IsMark(r) {
			marks++
		}
	}
	// [tidy] can spell one character as a letter and two marks, and what fitted before must fit after.
	if length-min(marks, 2*limit) > limit {
		return fmt.Errorf("%s has %d characters, and the most is %d", quote(text), length, limit)
	}
	return nil
}

var invisible = strings.NewReplacer("\ufeff", "", "\u200b", "")

// tidy puts text on one line with single spaces, and spells its accents one way.
func tidy(text string) string {
	return norm.NFC.String(strings.Join(strings.Fields(invisible.Replace(text)), " "))
}

// tidyName is [tidy], but spares a name that is all invisible, which an older game may have exported.
func tidyName(name string) string { return cmp.Or(tidy(name), strings.Join(strings.Fields(name), " ")) }

// keyword reduces a heading to what matters: "Min_Depth (optional)" gives "mindepth".
func keyword(heading string) string {
	heading, _, _ = strings.Cut(heading, "(")
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" _-.:*", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, heading)
}

// cut shortens text to some characters, of which the last then shows that there were more.
func cut(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return strings.TrimSpace(string([]rune(text)[:most-1])) + "…"
}

// shorten cuts text to the length of a name.
func shorten(text string) string { return cut(text, MaxName) }

// quote cites text in a message, however long it is.
func quote(text string) string { return fmt.Sprintf("%q", shorten(text)) }
