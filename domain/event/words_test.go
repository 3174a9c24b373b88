package event_test

import (
	"testing"

	"chamberlain/domain/event"
)

func TestANameGetsOneArticleAndAWholeCapital(t *testing.T) {
	for name, want := range map[string][4]string{
		"orc":      {"an orc", "the orc", "orc", "Orc"},
		"échelle":  {"an échelle", "the échelle", "échelle", "Échelle"},
		"Ætheling": {"an Ætheling", "the Ætheling", "Ætheling", "Ætheling"},
		"× 3":      {"a × 3", "the × 3", "× 3", "× 3"},
		"The Worm": {"the Worm", "the Worm", "Worm", "The Worm"},
		"A net":    {"a net", "a net", "net", "A net"},
		"Theron":   {"a Theron", "the Theron", "Theron", "Theron"},
		"":         {"a ", "the ", "", ""},
	} {
		if got := [4]string{event.A(name), event.The(name, false), event.Bare(name), event.Title(name)}; got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}
