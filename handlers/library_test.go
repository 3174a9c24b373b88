package handlers

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/exchange"
	"chamberlain/handlers/webtest"
)

func example(t *testing.T) *webtest.Client {
	author := ownSite(t).NewClient()
	author.Open("/")
	author.Do("open-example")
	return author
}

func blankAdventure(t *testing.T) *webtest.Client {
	return ownSite(t).NewGame("new-adventure", "start", "blank", "levels", "1")
}

func bring(c *webtest.Client, file string, fields ...string) webtest.Reply {
	return c.Upload("/adventures/import", "brought.json", file, fields...)
}

func drawRoom(author *webtest.Client, x, y, toX, toY int) {
	author.T.Helper()
	author.Do("draw-room", "x", fmt.Sprint(x), "y", fmt.Sprint(y), "to-x", fmt.Sprint(toX), "to-y", fmt.Sprint(toY))
}

func TestAGeneratedAdventureStartsAnyNumberOfGamesAtItsOwnDepth(t *testing.T) {
	author := ownSite(t).NewGame("new-adventure", "start", "generated", "levels", "2", "depth", "6")
	before := author.Download("adventure.json")
	for range 2 {
		gm := author.SecondTab()
		gm.Do("start-game")
		if strings.Contains(gm.Situation(), "Werdna") {
			t.Errorf("it opens with: %s", gm.Situation())
		}
		wantIn(t, "the gold button", gm.Text("button.primary"), "Enter the dungeon")
		gm.Do("enter-dungeon")
		wantIn(t, "where the party is", gm.Text("header"), "Level 6")
		wantSame(t, "the game's adventure, less its play", before, workshopOf(gm).Download("adventure.json"))
	}
	author.Open("/")
	author.WantRefused("there is room for 2 levels", "new-adventure", "levels", "3", "depth", "9")
}

func TestAnAdventureIsCopiedAndDeletedWithAWayBack(t *testing.T) {
	author := example(t)
	first := author.Path
	author.Open("/")
	author.Do("copy-adventure")
	author.Command("write-story", "title", "A second light")
	author.Open(first)
	wantIn(t, "the first", author.Text("header"), "The Wreckers' Light")

	author.Open("/")
	author.Do("delete-adventure")
	wantSame(t, "adventures left", 1, author.Page.Find("[data-action=run-adventure]").Length())
	author.Do("restore-game")
	author.Open("/")
	wantSame(t, "adventures again", 2, author.Page.Find("[data-action=run-adventure]").Length())
}

func TestAnAdventureIsAsPrivateAsAGame(t *testing.T) {
	s := newSite(t, Config{Open: true})
	author := s.NewClient()
	author.Open("/")
	author.Do("open-example")
	stranger := s.NewClient()
	stranger.Open("/")
	wantSame(t, "adventures that a stranger sees", 0, stranger.Page.Find("[data-action=run-adventure]").Length())
	for _, page := range []string{"", "/booklet", "/adventure.json"} {
		if r := get(stranger, author.Path+page); r.Status == http.StatusOK || strings.Contains(r.Body, "Gannet") {
			t.Errorf("a stranger's request for %q was answered with %d", page, r.Status)
		}
	}
}

func TestAnAdventureTravelsAsOneFileAndPrintsAsABooklet(t *testing.T) {
	file := example(t).Download("adventure.json")
	author := ownSite(t).NewClient()
	bring(author, file)
	wantSame(t, "the file, on another machine", file, author.Download("adventure.json"))

	author.Open(author.Path + "/booklet")
	wantIn(t, "the booklet", author.Text("main"),
		"dark for nine nights", "Young Perrin", "The Tide Cell", "Slackwater", "Lamp trimmed",
		"Whistle for the goblins",
		"closes her ledger", "he only opened the door", "Drops the Tarred key")
	wantSame(t, "its maps", 3, author.Page.Find("svg.map").Length())
	wantAnswer(t, get(author, author.Page.Find(".handout img").AttrOr("src", "")), http.StatusOK, "PNG")

	damaged := ownSite(t).NewClient()
	r := bring(damaged, strings.Replace(file, `"id": "person-15"`, `"id": "person-99"`, 1))
	damaged.WantRefusal(r, http.StatusUnprocessableEntity, `"person-15", and there is none`)
	wantSame(t, "adventures after the refusal", 0, damaged.Page.Find("[data-action=run-adventure]").Length())
}

func TestOneStrokeIsOneStepOfUndoAndTheListOfGapsFollowsIt(t *testing.T) {
	author := blankAdventure(t)
	drawRoom(author, 1, 1, 5, 6)
	drawRoom(author, 9, 1, 12, 4)
	wantIn(t, "the gaps", author.Text("#gaps"), "No way leads to chamber 2")
	author.Command("draw-ground", "depth", "1", "ground", "corridor", "x", "5", "y", "5", "to-x", "10", "to-y", "4")
	wantIn(t, "the gaps", author.Text("#gaps"), "Everything can be reached")
	author.Do("undo")
	wantIn(t, "the gaps", author.Text("#gaps"), "No way leads to chamber 2")
	author.WantStep(2)
}

func TestADoorBetweenRoomsThatTouchIsAGap(t *testing.T) {
	author := blankAdventure(t)
	drawRoom(author, 1, 1, 4, 5)
	drawRoom(author, 5, 2, 8, 5)
	author.Command("set-tile", "depth", "1", "x", "4", "y", "3", "tile", "secret-door")
	wantIn(t, "the gaps", author.Text("#gaps"), "the door at (4, 3) has no wall")
}

func TestAPersonIsPutInAChamberFromTheirOwnPanelAndMeansNoHarm(t *testing.T) {
	author := blankAdventure(t)
	drawRoom(author, 1, 1, 4, 5)
	author.Command("write-person", "name", "Marta")
	author.Do("Put them there")
	author.Do("In 1. A chamber")
	wantIn(t, "the key", author.Text(".key"), "Marta · neutral")
	author.Do("Open Marta · neutral")
	wantSame(t, "her kind", content.AnyPerson, author.Form("write-troop").Values.Get("kind"))
}

func TestARefusedFormKeepsWhatWasTyped(t *testing.T) {
	author := blankAdventure(t)
	author.Do("Story")
	author.WantRefused("cannot be empty", "write-story", "title", "", "premise", "An hour's work.")
	wantSame(t, "the premise", "An hour's work.", author.Form("write-story").Values.Get("premise"))

	long := strings.Repeat("And so on. ", 300) + "The end."
	author.WantRefused("2000", "write-story", "title", "Long", "premise", long)
	wantSame(t, "the long premise", long, author.Form("write-story").Values.Get("premise"))
	wantSame(t, "boxes that would cut what is pasted", 0, author.Page.Find("main [maxlength]").Length())
}

func TestDeletingAPersonClosesTheirFormAndSaysWhatReferredToThem(t *testing.T) {
	author := example(t)
	author.Do("Cast")
	author.Do("Open Keeper Oda")
	author.Do("remove-entry")
	wantIn(t, "the notice", author.Text("#mended"), "Keeper Oda is gone", "the goal", "Mother Gannet")
	wantSame(t, "a form for a person", false, author.Offers("write-person"))

	author.Do("Things")
	author.Do("Open Tarred key")
	wantIn(t, "why the key stays", author.Text(whyKept), "Mother Gannet drops it")
}

func TestABossIsMadeInAForm(t *testing.T) {
	author := blankAdventure(t)
	author.Do("Cast")
	author.Do("New boss")
	author.Do("save-homebrew", "name", "The Abbot", "boss-hp", "70", "drop-1", "elixir", "falls", "He sinks.", "icon",
		"cowled")
	wantIn(t, "the file", author.Download("adventure.json"), "icon: cowled", "hp: 70", "- elixir", "falls: He sinks.")
}

func TestMarkupInAnAdventuresTextStaysText(t *testing.T) {
	const markup = `<b id="x">{x}&amp;`
	const prose = markup + " **bold** [a](javascript:alert(1)) ![b](/x.png)\n\n<script>alert(1)</script>"
	author := blankAdventure(t)
	drawRoom(author, 1, 1, 4, 4)
	for _, fields := range [][]string{
		{"write-story", "title", markup, "premise", prose},
		{"write-level", "depth", "1", "name", markup, "text", prose},
		{"write-row", "chamber", "chamber-1", "part", "name", "name", markup},
		{"write-row", "chamber", "chamber-1", "part", "description", "text", prose},
		{"add-occupant", "chamber", "chamber-1", "kind", "orc", "name", markup},
		{"write-row", "chamber", "chamber-1", "part", "notes", "notes", "[[" + markup + "]] " + prose},
		{"write-choice", "script", "chamber/chamber-1/0", "label", markup},
		{"write-faction", "name", markup, "want", markup, "standing", "0"},
		{"write-secret", "name", markup, "text", prose},
		{"write-handout", "name", markup, "text", prose},
	} {
		author.Command(fields[0], fields[1:]...)
	}
	wantText := func(c *webtest.Client) {
		t.Helper()
		wantIn(t, c.Path, c.Text("body"), markup)
		if found := c.Page.Find(`#x, body script:not([src]), [href^=javascript], [src="/x.png"]`); found.Length() > 0 {
			t.Errorf("%s has %s of the author's making", c.Path, goquery.NodeName(found))
		}
	}
	for _, tab := range []string{"Things", "Story", "Cast", "Levels"} {
		author.Do(tab)
		wantText(author)
	}
	booklet := author.SecondTab()
	booklet.Open(author.Path + "/booklet")
	wantText(booklet)
	wantSame(t, "Markdown in the notes, the secret and the handout", 3,
		strings.Count(booklet.Text("main p strong"), "bold"))
	author.Do("start-game")
	author.Do("enter-dungeon")
	wantText(author)
}

// scribble fills in a form as a careless author might.
func scribble(author *webtest.Client, r *dice.Stream) webtest.Form {
	forms := author.Page.Find("form[data-action]").FilterFunction(func(_ int, form *goquery.Selection) bool {
		sendable := form.Find("button:not([disabled])").Length() > 0
		return sendable && strings.HasPrefix(form.AttrOr("action", ""), author.Path+"/do/")
	})
	if bench := forms.Filter("#bench form"); bench.Length() > 0 && r.Die(4) > 1 {
		forms = bench
	}
	element := forms.Eq(r.Die(forms.Length()) - 1)
	form := webtest.ReadForm(0, element)
	for _, input := range element.Find("select, textarea, input[name]:not([type=hidden])").EachIter() {
		name, options := input.AttrOr("name", ""), input.Find("option")
		switch {
		case options.Length() > 0:
			form = form.With(name, options.Eq(r.Die(options.Length())-1).AttrOr("value", ""))
		case strings.HasSuffix(name, "x") || strings.HasSuffix(name, "-y") || name == "y":
			form = form.With(name, fmt.Sprint(r.Between(0, 21)))
		case form.Values.Get(name) == "" && r.Die(3) > 1 || r.Die(12) == 1:
			form = form.With(name, dice.Pick(r, []string{"2", "1d4", "Nettle", "See [[Slackwater]]", "<é & {hero}>"}))
		}
	}
	return form
}

func TestWhateverIsDoneInTheWorkshopLeavesAnAdventureThatTravelsAndUndoes(t *testing.T) {
	for seed := range 4 {
		author, r := example(t), dicetest.Stream(seed)
		if seed%2 == 1 {
			author.Do("start-game")
			author.Do("enter-dungeon")
			author.Do("explore")
			author = workshopOf(author)
		}
		first, step := author.Download("adventure.json"), author.Step()
		for n := 1; n <= 200; n++ {
			form := scribble(author, r)
			if form.Action == "undo" && author.Step() == step {
				continue
			}
			if reply := author.Send(form); reply.Status >= http.StatusInternalServerError {
				t.Fatalf("seed %d: %v was answered with %d", seed, form, reply.Status)
			}
			if n%20 == 0 {
				file := author.Download("adventure.json")
				if _, err := exchange.ReadAny("", strings.NewReader(file), content.Builtin()); err != nil {
					t.Fatalf("seed %d: after %d forms, its own file is refused: %v", seed, n, err)
				}
			}
		}
		if author.Step() < step+10 {
			t.Errorf("seed %d: only %d steps were made", seed, author.Step()-step)
		}
		for author.Step() > step {
			author.Do("undo")
		}
		wantSame(t, "the adventure, with everything undone", first, author.Download("adventure.json"))
	}
}
