package kept_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"chamberlain/views/kept"
)

func draw(t *testing.T, c templ.Component, inside string) string {
	t.Helper()
	var page strings.Builder
	if err := c.Render(templ.WithChildren(t.Context(), templ.Raw(inside)), &page); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func TestAPartIsLeftOutOnlyWhileTheBrowserHasItUnchanged(t *testing.T) {
	var marker string
	holds := func(id string) bool { return id == marker }
	for name, part := range map[string]templ.Component{
		"HTML": kept.Part("holder", holds), "SVG": kept.Picture("frame", "new", kept.Defs("holder"), holds),
	} {
		marker = ""
		first := draw(t, part, "20 HP")
		marker = regexp.MustCompile(`part-\w+`).FindString(first)
		same, changed := draw(t, part, "20 HP"), draw(t, part, "19 HP")
		if !strings.Contains(first, "20 HP") || strings.Contains(same, "HP") || !strings.Contains(changed, "19 HP") {
			t.Errorf("%s is sent as %s, then %s, and once changed %s", name, first, same, changed)
		}
	}
}

func TestAPictureThatStandsAloneHasPlainDefinitions(t *testing.T) {
	if got := draw(t, kept.Defs("holder"), "<g/>"); got != "<defs><g/></defs>" {
		t.Errorf("got %s", got)
	}
}

func TestAPartOfFactsIsDrawnOnlyWhenTheBrowserLacksThem(t *testing.T) {
	var marker string
	var drawn []string
	send := func(holder, hp string) string {
		word := func(hp string) templ.Component { drawn = append(drawn, holder+" "+hp); return templ.Raw(hp) }
		return draw(t, kept.Of(holder, hp, word, func(id string) bool { return id == marker }), "")
	}
	marker = regexp.MustCompile(`part-\w+`).FindString(send("party", "20 HP"))
	send("party", "20 HP")
	send("party", "19 HP")
	send("enemy", "20 HP")
	if got := strings.Join(drawn, ", "); got != "party 20 HP, party 19 HP, enemy 20 HP" {
		t.Errorf("these were drawn: %s", got)
	}
}
