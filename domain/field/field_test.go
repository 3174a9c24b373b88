package field_test

import (
	"errors"
	"strings"
	"testing"

	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

func wantRefusal(t *testing.T, err error, want string) {
	t.Helper()
	if refusal, _ := errors.AsType[refuse.Reason](err); string(refusal) != want {
		t.Errorf("got %v, want the refusal %s", err, want)
	}
}

func TestANumberIsWholeAndWithinItsBounds(t *testing.T) {
	for text, want := range map[string]int{"1": 1, "12": 12, "+7": 7} {
		if got, err := field.MaxHP.Within(1, 12).Read(text); got != want || err != nil {
			t.Errorf("%q reads as %d, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "0", "13", "2.5", "lots", "99999999999999999999"} {
		_, err := field.MaxHP.Within(1, 12).Read(text)
		wantRefusal(t, err, `Max HP must be a whole number from 1 to 12, not "`+text+`".`)
	}
}

func TestANameIsOneLineOfUpToFortyCharactersInAnyScript(t *testing.T) {
	longest := strings.Repeat("ゴ", 40)
	for text, want := range map[string]string{" Old \r\n\tPell ": "Old Pell",
		longest: longest, "👩‍🚀 O'Neil <b>": "👩‍🚀 O'Neil <b>"} {
		if got, err := field.Name.Read(text); got != want || err != nil {
			t.Errorf("%q reads as %q, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"\t\n":        "Name cannot be empty.",
		longest + "x": "Name can be 40 characters at most.",
		"a\x00b":      "Name holds characters that are not text.",
		"a\xffb":      "Name holds characters that are not text.",
	} {
		_, err := field.Name.Read(text)
		wantRefusal(t, err, want)
	}
}

func TestProseKeepsItsLinesAndCountsALineBreakOnceAsABrowserDoes(t *testing.T) {
	fits := strings.Repeat("a\r\n", field.Notes.Most/2-1) + "aa"
	if got, err := field.Notes.Read(fits); got != strings.ReplaceAll(fits, "\r", "") || err != nil {
		t.Errorf("read %d bytes, %v", len(got), err)
	}
	_, err := field.Notes.Read(fits + "a")
	wantRefusal(t, err, "Notes can be 2000 characters at most.")
}

func TestALongValueIsClippedWhenQuotedBack(t *testing.T) {
	wantRefusal(t, refuse.Unknown("foe", strings.Repeat("🐉", 41)), `There is no foe "`+strings.Repeat("🐉", 40)+`…".`)
}
