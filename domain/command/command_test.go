package command_test

import (
	"errors"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/refuse"
)

func field(name, value string) command.Command { return command.New(command.Rename, name, value) }

func wantRefusal(t *testing.T, err error, want string) {
	t.Helper()
	if refusal, _ := errors.AsType[refuse.Reason](err); string(refusal) != want {
		t.Errorf("got %v, want the refusal %s", err, want)
	}
}

func TestAddingFieldsLeavesTheOriginalCommandAlone(t *testing.T) {
	first := field("name", "Pell")
	second := first.With("name", "Oda", "who", "3")
	if first.Get("name") != "Pell" || first.Has("who") || second.Get("name") != "Oda" || second.Get("who") != "3" {
		t.Errorf("the commands are %v and %v", first, second)
	}
}

func TestANumberIsWholeAndWithinItsBounds(t *testing.T) {
	for text, want := range map[string]int{"1": 1, "\t12\t": 12, "+7": 7} {
		if got, err := field("max-hp", text).Int("max-hp", 1, 12); got != want || err != nil {
			t.Errorf("%q reads as %d, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "0", "13", "2.5", "lots", "99999999999999999999"} {
		_, err := field("max-hp", text).Int("max-hp", 1, 12)
		wantRefusal(t, err, `Max HP must be a whole number from 1 to 12, not "`+text+`".`)
	}
}

func TestANameIsOneLineOfUpToFortyCharactersInAnyScript(t *testing.T) {
	longest := strings.Repeat("ゴ", 40)
	for text, want := range map[string]string{" Old \r\n\tPell ": "Old Pell", longest: longest, "👩‍🚀 O'Neil <b>": "👩‍🚀 O'Neil <b>"} {
		if got, err := field("name", text).Name("name"); got != want || err != nil {
			t.Errorf("%q reads as %q, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"\t\n":        "Name cannot be empty.",
		longest + "x": "Name can be 40 characters at most.",
		"a\x00b":      "Name holds characters that are not text.",
		"a\xffb":      "Name holds characters that are not text.",
	} {
		_, err := field("name", text).Name("name")
		wantRefusal(t, err, want)
	}
}

func TestProseKeepsItsLinesAndCountsALineBreakOnceAsABrowserDoes(t *testing.T) {
	fits := strings.Repeat("a\r\n", command.MaxText/2-1) + "aa"
	if got, err := field("notes", fits).Text("notes"); got != strings.ReplaceAll(fits, "\r", "") || err != nil {
		t.Errorf("read %d bytes, %v", len(got), err)
	}
	_, err := field("notes", fits+"a").Text("notes")
	wantRefusal(t, err, "Notes can be 2000 characters at most.")
}

func TestALongValueIsClippedWhenQuotedBack(t *testing.T) {
	wantRefusal(t, refuse.Unknown("foe", strings.Repeat("🐉", 41)), `There is no foe "`+strings.Repeat("🐉", 40)+`…".`)
}
