package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	link        = regexp.MustCompile(`\]\(([^):]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.+)$`)
	punctuation = regexp.MustCompile(`[^\w -]`)
)

func anchors(page []byte) (list []string) {
	for _, title := range heading.FindAllSubmatch(page, -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(string(title[1])), "")
		list = append(list, strings.ReplaceAll(words, " ", "-"))
	}
	return list
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func TestEveryLinkOfTheManualLeadsSomewhereAndTheREADMEListsEveryPage(t *testing.T) {
	pages, _ := filepath.Glob("*.md")
	const readme = "../README.md"
	for _, from := range append(pages, readme) {
		if from != readme && !strings.Contains(string(read(t, readme)), "](docs/"+from+")") {
			t.Errorf("the README does not list %s", from)
		}
		for _, target := range link.FindAllSubmatch(read(t, from), -1) {
			to, anchor, _ := strings.Cut(string(target[1]), "#")
			if to = filepath.Join(filepath.Dir(from), to); target[1][0] == '#' {
				to = from
			}
			if _, err := os.Stat(to); err != nil || anchor != "" && !slices.Contains(anchors(read(t, to)), anchor) {
				t.Errorf("%s links to %s, which is not there", from, target[1])
			}
		}
	}
}
