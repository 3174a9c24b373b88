package views_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"chamberlain/domain/command"
	"chamberlain/domain/event"
	"chamberlain/domain/page"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
	"chamberlain/views"
)

func TestALevelsKeyOpensWithItsStoryInLinksOnTheScreenAndNumbersInPrint(t *testing.T) {
	s := showtest.Start(t, 1, command.EnterDungeon.Of())
	b := s.Book()
	lair, secret := b.Lair(1), b.SecretsOn(1)[0]
	wanted := []string{s.Levels[1].History, lair.Meetings[0].Band.Person().Name, secret.Name, b.Plain(secret.Text)}
	for _, clue := range b.CluesTo(secret.ID) {
		wanted = append(wanted, fmt.Sprintf("%s (%d)",
			event.Bare(b.Chambers[clue.Chamber].Name), 1+s.Levels[1].RoomOf(clue.Chamber)))
	}
	for _, p := range b.PeopleOn(1) {
		if f := b.Factions[p.Faction]; f != nil {
			wanted = append(wanted, b.Plain(f.Wants))
		}
	}

	var html bytes.Buffer
	if err := views.PrintPage("", page.Print{Key: show.Key(s, 1)}).Render(t.Context(), &html); err != nil {
		t.Fatal(err)
	}
	paper, err := goquery.NewDocumentFromReader(&html)
	if err != nil {
		t.Fatal(err)
	}
	card := shown(t, s, showtest.GM(""))
	for _, words := range wanted {
		wantWords(t, paper, "h1 + .overview", words)
		wantWords(t, card, ".notes .overview", words)
	}
	wantWords(t, card, ".overview button.mention[value='"+lair.ID+"']", event.Bare(lair.Name))
	if shown(t, s, show.Seat{}).Find(".overview").Length()+paper.Find("button.mention").Length() > 0 {
		t.Error("the players have the overview, or the paper has buttons")
	}
}
