package handlers

import (
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"

	"chamberlain/handlers/webtest"
)

func TestEveryFormOnOfferWorksWithItsDefaultValues(t *testing.T) {
	s := ownSite(t)
	starts := [][]string{{"new-table"}, {"new-table", "seed", "2"}, {"new-solo"}, {"new-solo", "party", "own"}}
	if testing.Short() {
		starts = starts[1:3]
	}
	for seed, start := range starts {
		c, random := s.NewGame(start[0], start[1:]...), rand.New(rand.NewPCG(uint64(seed), 0))
		elsewhere := func(f webtest.Form) bool { return !strings.HasPrefix(f.URL, c.Path) }
		for range 80 {
			wantSoundMarkup(c)
			// An action is drawn before one of its forms, or the many menus would crowd out play.
			forms := slices.DeleteFunc(c.Forms(), elsewhere)
			var actions []string
			for _, f := range forms {
				actions = append(actions, f.Action)
			}
			actions = append(slices.Compact(slices.Sorted(slices.Values(actions))), "look", "look")
			action := actions[random.IntN(len(actions))]
			forms = slices.DeleteFunc(forms, func(f webtest.Form) bool { return f.Action != action })
			c.Submit(forms[random.IntN(len(forms))])
		}
		if c.Step() < 10 {
			t.Errorf("%v got only to step %d", start, c.Step())
		}
	}
}

func TestThePagesAroundAGameAreSoundAndLoadOnlyFilesThatTheServerHas(t *testing.T) {
	gm := ownSite(t).LongFight("1")
	for _, path := range []string{gm.Path, gm.Path + "/journal", "/", "/reference?q=scroll"} {
		gm.Open(path)
		wantSoundMarkup(gm)
		for _, element := range gm.Page.Find("[src], link[href], use[href^='/']").EachIter() {
			file := element.AttrOr("src", element.AttrOr("href", ""))
			if !strings.HasPrefix(file, "/static/") {
				t.Fatalf("%s loads %s", path, file)
			}
			r := get(gm, file)
			wantSame(t, file+": the status", http.StatusOK, r.Status)
			wantIn(t, file+": Cache-Control", r.Header.Get("Cache-Control"), "immutable")
		}
	}
}

// wantSoundMarkup checks that element IDs are distinct, and that the page has nothing that its policy would block.
func wantSoundMarkup(c *webtest.Client) {
	c.T.Helper()
	seen := map[string]bool{}
	for _, element := range c.Page.Find("[id]").EachIter() {
		id := element.AttrOr("id", "")
		if seen[id] {
			c.T.Fatalf("two elements have the ID %q", id)
		}
		seen[id] = true
	}
	// A field hides the form's property of the same name, and a swap then replaces the form and loses its text.
	field := c.Page.Find("form").Find("[name=id], [name=action], [name=method], [name=elements]")
	if field.Length() > 0 {
		c.T.Fatalf("a form has a field named %q", field.AttrOr("name", ""))
	}
	if inline := c.Page.Find("[style], style, script:not([src])"); inline.Length() > 0 {
		c.T.Fatalf("the page has an inline style or script, on a <%s>", inline.Nodes[0].Data)
	}
}
