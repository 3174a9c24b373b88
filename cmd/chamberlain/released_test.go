package main

import (
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"chamberlain/db"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/handlers/webtest"
)

// A release names a folder of testdata/released. That release wrote it, and it is never regenerated: a later program
// must open what its users have.
type release string

const releasedData = "testdata/released"

func TestEachReleasesDataHasItsTests(t *testing.T) {
	folders := must(filepath.Glob(filepath.Join(releasedData, "*")))
	if len(folders) == 0 {
		t.Fatal("no released data was found")
	}
	for _, folder := range folders {
		tests := "released_" + filepath.Base(folder) + "_test.go"
		wantSame(t, "the tests of "+folder, []string{tests}, must(filepath.Glob(tests)))
	}
}

func (r release) file(t *testing.T, name string) string {
	t.Helper()
	return string(readFile(t, releasedData, string(r), name))
}

// serve starts the program on a copy of the release's database.
func (r release) serve(t *testing.T) *server {
	t.Helper()
	s := startServer(t)
	s.stop()
	writeFile(t, filepath.Join(s.Data, db.FileName), []byte(r.file(t, db.FileName)))
	s.start()
	return s
}

// workshopOf opens the workshop of a GM's game in another tab.
func workshopOf(gm *webtest.Client) *webtest.Client {
	tab := *gm
	tab.Open(strings.Replace(gm.Path, "/play/", "/workshop/", 1))
	return &tab
}

// roster is the name and the HP on each card within an element.
func roster(c *webtest.Client, within string) string {
	return strings.Join(c.Page.Find(within+" .card").Map(func(_ int, card *goquery.Selection) string {
		return strings.Join(strings.Fields(card.Find("strong").Text()+" "+card.Find(".hp").Text()), " ")
	}), ", ")
}

// goTo undoes or redoes, a step at a time, until the page shows a step.
func goTo(c *webtest.Client, step int) {
	c.T.Helper()
	for c.Step() > step {
		c.Do("undo")
	}
	for c.Step() < step {
		c.Do("redo")
	}
}

// playOn takes some steps, mostly by the gold button and now and then by any other on the stage.
func playOn(t *testing.T, c *webtest.Client, steps int) {
	t.Helper()
	random, goal := dicetest.Stream(c.Step()), c.Step()+steps
	for presses := 0; c.Step() < goal; presses++ {
		if c.Offers("Roll the rest for me") {
			c.Do("Roll the rest for me")
			continue
		}
		forms := c.Page.Find("#stage form[method=post], .panel form[method=post]").Has("button:not([disabled])")
		if forms.Length() == 0 || presses > 20*steps {
			t.Fatalf("play is stuck at step %d: %s", c.Step(), c.Situation())
		}
		if gold := forms.Has(".primary"); gold.Length() > 0 && random.Die(4) > 1 {
			forms = gold
		}
		form := webtest.ReadForm(0, forms.Eq(random.Die(forms.Length())-1))
		if r := c.Send(form); r.Status != http.StatusSeeOther && r.Status != http.StatusUnprocessableEntity {
			t.Fatalf("%s %v answered %d", form.Action, form.Values, r.Status)
		}
	}
}
