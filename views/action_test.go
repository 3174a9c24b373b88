package views

import (
	"bytes"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/a-h/templ"

	"chamberlain/domain/command"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
)

func drawActions(t *testing.T, nonce string, list ...button) *goquery.Document {
	t.Helper()
	var html bytes.Buffer
	ctx := templ.WithChildren(t.Context(), actions(list...))
	if err := withForms(&Play{Path: "/play/seat", Nonce: nonce}).Render(ctx, &html); err != nil {
		t.Fatal(err)
	}
	page, err := goquery.NewDocumentFromReader(&html)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func TestAnActionThatIsNotAllowedIsDisabledSaysWhyAndIsNeverGold(t *testing.T) {
	flee := as(scene.Offer{Command: command.Run.Of()}, "Run").hinted("25%").gold()
	for why, want := range map[string]string{"": "25%", "There is no fight.": "There is no fight."} {
		flee.Why = why
		button := drawActions(t, "a",
			flee).Find(`form[method=post][data-action=run][action="/play/seat/do/run"] button`)
		if button.Find("small").Text() != want || button.Is("[disabled]") != (why != "") ||
			button.HasClass("primary") != (why == "") {
			html, _ := goquery.OuterHtml(button)
			t.Errorf("with the reason %q the button is %s", why, html)
		}
	}
}

func TestAFormKeepsItsElementIDFromPageToPageButNeverItsOneUseID(t *testing.T) {
	fight := as(scene.Offer{Command: command.Fight.Of()}, "Fight")
	elementIDs, oneUseIDs := map[string]bool{}, map[string]bool{}
	for _, page := range []*goquery.Document{
		drawActions(t, "a", fight, fight),
		drawActions(t, "b", as(scene.Offer{Command: command.Run.Of()}, "Run"), fight, fight),
	} {
		for _, form := range page.Find("[data-action=fight]").EachIter() {
			elementIDs[form.AttrOr("id", "")], oneUseIDs[form.Find("[name="+FormField+"]").AttrOr("value", "")] = true,
				true
		}
	}
	if len(elementIDs) != 2 || len(oneUseIDs) != 4 {
		t.Errorf("two forms on each of two pages have the element IDs %v and the one-use IDs %v", elementIDs, oneUseIDs)
	}
}

func TestASelectKeepsItsOptionsInOrderInTheirGroupsWithItsDefaultChosen(t *testing.T) {
	foes := scene.Select(field.Enemy.Is("c"), []scene.Option{
		{Value: "a"}, {Value: "b", Group: "deep"}, {Value: "c", Group: "deep"}, {Value: "d", Group: scene.Bosses},
	})
	page := drawActions(t, "a", as(scene.Offer{Command: command.AddEnemy.Of(), Inputs: []scene.Input{foes}}, "Add"))
	for selector, want := range map[string]string{"option": "ABCD", "select > option": "A",
		"[label=Deep] option": "BC", "[selected]": "C"} {
		if got := page.Find(selector).Text(); got != want {
			t.Errorf("%s is %q, want %q", selector, got, want)
		}
	}
}
