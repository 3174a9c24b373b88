package views

import (
	"bytes"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"chamberlain/domain/command"
	"chamberlain/domain/scene"
)

func drawActions(t *testing.T, nonce string, list ...scene.Action) *goquery.Document {
	t.Helper()
	var html bytes.Buffer
	if err := withForms(Play{Path: "/play/seat", Nonce: nonce}, actions("stage", list)).Render(t.Context(), &html); err != nil {
		t.Fatal(err)
	}
	page, err := goquery.NewDocumentFromReader(&html)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func TestAnActionThatIsNotAllowedIsDisabledSaysWhyAndIsNeverGold(t *testing.T) {
	flee := scene.Action{Command: command.New(command.Run), Label: "Run", Hint: "25%", Primary: true}
	for why, want := range map[string]string{"": "25%", "There is no fight.": "There is no fight."} {
		flee.Why = why
		button := drawActions(t, "a", flee).Find(`form[method=post][data-action=run][action="/play/seat/do/run"] button`)
		if button.Find("small").Text() != want || button.Is("[disabled]") != (why != "") || button.HasClass("primary") != (why == "") {
			html, _ := goquery.OuterHtml(button)
			t.Errorf("with the reason %q the button is %s", why, html)
		}
	}
}

func TestAFormKeepsItsElementIDFromPageToPageButNeverItsOneUseID(t *testing.T) {
	fight := scene.Action{Command: command.New(command.Fight)}
	elementIDs, oneUseIDs := map[string]bool{}, map[string]bool{}
	for _, page := range []*goquery.Document{
		drawActions(t, "a", fight, fight), drawActions(t, "b", scene.Action{Command: command.New(command.Run)}, fight, fight),
	} {
		for _, form := range page.Find("[data-action=fight]").EachIter() {
			elementIDs[form.AttrOr("id", "")], oneUseIDs[form.Find("[name="+FormField+"]").AttrOr("value", "")] = true, true
		}
	}
	if len(elementIDs) != 2 || len(oneUseIDs) != 4 {
		t.Errorf("two forms on each of two pages have the element IDs %v and the one-use IDs %v", elementIDs, oneUseIDs)
	}
}

func TestASelectKeepsItsOptionsInOrderInTheirGroupsWithItsDefaultChosen(t *testing.T) {
	page := drawActions(t, "a", scene.Action{Command: command.New(command.AddEnemy), Fields: []scene.Field{
		scene.Select("kind", "Foe", "c", []scene.Option{
			{Value: "a", Label: "A"}, {Value: "b", Label: "B", Group: "Deep"}, {Value: "c", Label: "C", Group: "Deep"}, {Value: "d", Label: "D", Group: "Bosses"},
		}),
	}})
	for selector, want := range map[string]string{"option": "ABCD", "select > option": "A", "[label=Deep] option": "BC", "[selected]": "C"} {
		if got := page.Find(selector).Text(); got != want {
			t.Errorf("%s is %q, want %q", selector, got, want)
		}
	}
}
