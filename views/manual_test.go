package views

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"chamberlain/docs"
)

func TestTheReferenceHasEveryTopicOfTheRulebookAndNoLinkThatLeadsNowhere(t *testing.T) {
	topics, links := ruleTopics(), 0
	if want := strings.Count(string(docs.Rules), "\n### ") + 1; len(topics) != want {
		t.Errorf("it has %d topics, and the rulebook %d with its opening", len(topics), want)
	}
	for _, from := range topics {
		for _, link := range regexp.MustCompile(`href="([^"]*)"`).FindAllStringSubmatch(from.HTML, -1) {
			links++
			if !slices.ContainsFunc(topics, func(to topic) bool { return link[1] == allRules+"#"+to.Anchor }) {
				t.Errorf("%s links to %s", from.Title, link[1])
			}
		}
	}
	if found := len(rulesFound(strings.TrimPrefix(allRules, "?q="))); links == 0 || found != len(topics) {
		t.Errorf("%d links lead to a page with %d of %d topics", links, found, len(topics))
	}
}

func TestTheRulesAreSearchedByTheirWordsAndNotTheirMarkup(t *testing.T) {
	for query, want := range map[string][]string{
		"halfling":               {"Races, classes and rows (House)"}, // in a table
		"own table names":        {"Wanderers (House)"},               // partly in a link to another page
		"roll-tables.md":         nil,
		"paralyze corrosion gas": {"Traps (Core)"},
	} {
		var titles []string
		for _, found := range rulesFound(query) {
			titles = append(titles, found.Title)
		}
		if !slices.Equal(titles, want) {
			t.Errorf("%q finds %q, want %q", query, titles, want)
		}
	}
}
