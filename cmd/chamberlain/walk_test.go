package main

import (
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
)

func TestEveryFormOnOfferWorksWithItsDefaultValues(t *testing.T) {
	s := startServer(t)
	for seed, start := range [][]string{{"new-table"}, {"new-table", "seed", "2"}, {"new-solo"}, {"new-solo", "party", "own"}} {
		c, random := s.newGame(start[0], start[1:]...), rand.New(rand.NewPCG(uint64(seed), 0))
		for range 80 {
			c.wantSoundMarkup()
			// An action is drawn before one of its forms, or the many menus would crowd out play.
			forms := slices.DeleteFunc(c.forms(), func(f pageForm) bool { return !strings.HasPrefix(f.url, c.path) })
			var actions []string
			for _, f := range forms {
				actions = append(actions, f.action)
			}
			actions = append(slices.Compact(slices.Sorted(slices.Values(actions))), "look", "look")
			action := actions[random.IntN(len(actions))]
			forms = slices.DeleteFunc(forms, func(f pageForm) bool { return f.action != action })
			c.submit(forms[random.IntN(len(forms))])
		}
		if c.step() < 10 {
			t.Errorf("%v got only to step %d", start, c.step())
		}
	}
}

func TestThePagesAroundAGameAreSoundAndLoadOnlyFilesThatTheServerHas(t *testing.T) {
	gm := longFight(startServer(t), "1")
	for _, path := range []string{gm.path, gm.path + "/journal", "/", "/reference?q=scroll"} {
		gm.open(path)
		gm.wantSoundMarkup()
		for _, element := range gm.page.Find("[src], link[href], use[href^='/']").EachIter() {
			file := element.AttrOr("src", element.AttrOr("href", ""))
			if !strings.HasPrefix(file, "/static/") {
				t.Fatalf("%s loads %s", path, file)
			}
			if r := gm.request(http.MethodGet, file, ""); r.status != http.StatusOK || !strings.Contains(r.header.Get("Cache-Control"), "immutable") {
				t.Errorf("%s answered %d, with Cache-Control: %s", file, r.status, r.header.Get("Cache-Control"))
			}
		}
	}
}

// wantSoundMarkup checks that element IDs are distinct, and that the page has nothing that its policy would block.
func (c *client) wantSoundMarkup() {
	c.t.Helper()
	seen := map[string]bool{}
	for _, element := range c.page.Find("[id]").EachIter() {
		id := element.AttrOr("id", "")
		if seen[id] {
			c.t.Fatalf("two elements have the ID %q", id)
		}
		seen[id] = true
	}
	// A field hides the form's property of the same name, and a swap then replaces the form and loses its text.
	if field := c.page.Find("form").Find("[name=id], [name=action], [name=method], [name=elements]"); field.Length() > 0 {
		c.t.Fatalf("a form has a field named %q", field.AttrOr("name", ""))
	}
	if inline := c.page.Find("[style], style, script:not([src])"); inline.Length() > 0 {
		c.t.Fatalf("the page has an inline style or script, on a <%s>", inline.Nodes[0].Data)
	}
}
