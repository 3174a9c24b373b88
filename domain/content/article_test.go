package content

import "testing"

func TestAnEncountersNameTakesOneArticleOrIfProperNone(t *testing.T) {
	for want, e := range map[string]Encounter{
		"the Mimic":       {Entry: Entry{Name: "Mimic"}},
		"the Ancient Ant": {Entry: Entry{Name: "Ancient Ant"}},
		"Sister Ilse":     {Entry: Entry{Name: "Sister Ilse"}, Proper: true},
		"Werdna":          {Entry: Entry{Name: "Werdna"}, Named: true},
		"the Iron Warden": {Entry: Entry{Name: "The Iron Warden"}, Named: true},
		"the toll keeper": {Entry: Entry{Name: "the toll keeper"}},
		"an Old Friend":   {Entry: Entry{Name: "An Old Friend"}},
	} {
		if got := e.The(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
