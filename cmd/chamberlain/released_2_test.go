package main

import (
	"fmt"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"chamberlain/handlers/webtest"
)

// The second release stored an adventure, The Unlit Chapel; its pack; a table's game of it; and a delve. The game is
// in its second evening and in a fight, with one step undone and a real damage die awaited.
const second release = "2"

// openStored returns the host's page of whatever the second release's database lists under a title.
func openStored(t *testing.T, title string) *webtest.Client {
	t.Helper()
	s := second.serve(t)
	host := s.Follower(s.HostLink)
	host.Open("/")
	host.Open(host.Href(fmt.Sprintf(".games a:contains(%q)", title)))
	return host
}

func TestRelease2sGameOpensUndoesAndPlaysOn(t *testing.T) {
	for name, open := range map[string]func(*testing.T) *webtest.Client{
		"database": func(t *testing.T) *webtest.Client { return openStored(t, "Thursday") },
		"export": func(t *testing.T) *webtest.Client {
			return startServer(t).ImportGame(second.file(t, "game.chamberlain"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			gm := open(t)
			wantChapelFight(t, gm)
			wantChapelCampaign(t, gm)
			wantChapel(t, workshopOf(gm))

			// The half-entered attack ends as one step, which sets the undone one aside.
			head, before := gm.Step(), roster(gm, "#enemies")
			gm.Do("enter-die", "face", "3")
			gm.Do("roll-the-rest")
			gm.WantStep(head + 1)
			if roster(gm, "#enemies") == before {
				t.Errorf("the blow has hurt nobody: %s", before)
			}
			fought := gm.Situation()
			goTo(gm, 0)
			wantIn(t, "the first step", gm.Text("#stage-title"), "Town")
			goTo(gm, head+1)
			wantSame(t, "the game, redone", fought, gm.Situation())

			finishChapel(t, gm)
			bringLineBack(gm, 0)
			wantIn(t, "the step that was undone", gm.Text(".status"), "777 gold")
			bringLineBack(gm, -1)
			wantIn(t, "the line that was rewound", gm.Situation(), "9999 gold", "This never happened.")
		})
	}
}

func wantChapelFight(t *testing.T, gm *webtest.Client) {
	t.Helper()
	wantIn(t, "the place", gm.Text(".status, #stage-title"), "level 1", "530 gold", "The Nave")
	wantIn(t, "the party", roster(gm, "#party"), "Hild", "Osric")
	wantIn(t, "the keypad", gm.Text("#keypad"), "rolls damage", "attacks: 30")
	wantIn(t, "the fight", gm.Text("#enemies"),
		"Brother Tallow 400/400", "Dazzled, 9 rounds", "Winds up → Osric", "Lantern Moth")
	wantIn(t, "the stat lines", gm.Text("#stage"), "CR 4 · AC 16", "HD 2 · AC 13 · Morale 7")
}

func wantChapelCampaign(t *testing.T, gm *webtest.Client) {
	t.Helper()
	wantIn(t, "the journal", gm.Download("journal.md"), "Cold wax coats the stairs.", "Evening 1 ends.",
		"I pocket a candle.", "Kept for good.", "A cracked bell tolls.", "The lantern flares.")
	wantIn(t, "the recaps", gm.Download("recap.md"), "They met the sexton and took her key.", "Brother Tallow")
	for menu, want := range map[string][]string{
		"party":   {"Vestry Key"},
		"story":   {"The chandler's bill", "Silver Wick"},
		"evening": {"Oda is lying."},
		"loose-ends": {
			"The moths hatch · ●●○", "The bishop comes · ○○○○○○", "The font is hollow.", "Ask Oda about her sleeve.",
			"Sexton Oda · undertaken", "FoundIn the Porch", "Not found · takes a searchIn the Vestry",
		},
	} {
		gm.Command("look", "menu", menu)
		wantIn(t, "the menu "+menu, gm.Text(".panel"), want...)
	}
	gm.Do("Close")
}

// finishChapel plays from the fight to the ending, by way of a trigger, a clock, a key and a secret.
func finishChapel(t *testing.T, gm *webtest.Client) {
	t.Helper()
	gm.Command("set-dice", "own", "app")
	gm.Overrule("Declare it won")
	gm.Do("Loose ends")
	gm.Do("Tick")
	gm.Do("Close")
	gm.Command("put-party", "depth", "1", "x", "14", "y", "3")
	gm.Do("unlock")
	gm.Command("put-party", "depth", "1", "x", "17", "y", "3")
	gm.Do("Loose ends")
	gm.Do("tell-clue")
	gm.Do("Close")
	gm.Do("take-treasure")
	wantIn(t, "the journal", gm.Download("journal.md"), "The last flame gutters.", "His purse splits.",
		"Wings fill the dark.", "The shears are the sexton's own.", "The lamps burn again.")
}

// bringLineBack takes up a line that is set aside, counting from the latest, or from the earliest if below 0.
func bringLineBack(gm *webtest.Client, line int) {
	gm.T.Helper()
	game := gm.Path
	gm.Open(game + "/journal")
	gm.Submit(webtest.ReadForm(0, gm.Page.Find("[data-action=bring-back]").Eq(line)).With("anyway", "yes"))
	gm.Open(game)
}

func TestRelease2sPlayersHaveTheirSeatsAndNoSecrets(t *testing.T) {
	gm := openStored(t, "Thursday")
	screen := gm.Follower(gm.Link("screen"))
	wantIn(t, "the shared screen", screen.Text("#party .player-name"), "Ann", "Bo")

	ann := gm.Follower(gm.Link("join"))
	ann.Do("ask-seat", "player", "Ann")
	gm.Reload()
	gm.Do("allow-seat")
	ann.Open(gm.Link("join"))
	wantIn(t, "her hero", ann.Text("#party .card:contains(Ann)"), "Hild")
	wantIn(t, "her whisper", ann.Download("journal.md"), "I pocket a candle.")
	ann.Command("look", "menu", "handouts")
	wantBill(t, ann)

	ann.Command("look", "menu", "loose-ends")
	known := ann.Text("main") + ann.Download("journal.md") + ann.Download("recap.md")
	wantIn(t, "what she knows", known, "Ask Oda about her sleeve.", "The moths hatch", "Wick ends cling")
	for _, secret := range []string{"font is hollow", "bishop", "Oda is lying", "Kept for good", "Shears", "AC 16"} {
		if strings.Contains(known, secret) {
			t.Errorf("a player can read %q", secret)
		}
	}
}

func TestRelease2sDelveOpensUndoesAndPlaysOn(t *testing.T) {
	solo := openStored(t, "A short delve")
	// Its last note says what the release's own page showed.
	head, stored := solo.Step(), solo.Situation()
	seen := fmt.Sprintf("Seen at step %d: %s; %s.", head, solo.Text(".status span"), roster(solo, "#party"))
	wantIn(t, "the journal", solo.Download("journal.md"), "Evening 1 ends.", seen)
	wantIn(t, "the recap", solo.Download("recap.md"), "The party went down into")

	goTo(solo, 0)
	wantIn(t, "the way down", solo.Text(".way-down li:last-child"), "Level 3", "the bottom")
	goTo(solo, head)
	wantSame(t, "the delve, redone", stored, solo.Situation())
	playOn(t, solo, 10)
}

func TestRelease2sAdventureOpensAndStartsAGame(t *testing.T) {
	t.Run("database", func(t *testing.T) {
		author := openStored(t, "The Unlit Chapel")
		head := author.Step()
		goTo(author, 0)
		if blank := author.Download("adventure.json"); strings.Contains(blank, "Chapel") {
			t.Errorf("with everything undone it is %s", blank)
		}
		goTo(author, head)
		wantChapel(t, author)
		startChapel(t, author)
	})
	t.Run("file", func(t *testing.T) {
		author := startServer(t).NewClient()
		author.Upload("/adventures/import", "adventure.json", second.file(t, "adventure.json"))
		wantChapel(t, author)
		startChapel(t, author)
	})
}

// wantChapel checks the adventure that is open in a workshop.
func wantChapel(t *testing.T, author *webtest.Client) {
	t.Helper()
	wantIn(t, "the gaps", author.Text("#gaps"), "Everything can be reached")
	booklet := *author
	booklet.Open(author.Path + "/booklet")
	wantIn(t, "the booklet", booklet.Text("main"),
		"Nobody has lit the chapel since midwinter.", "Find the silver wick.", "The lamps burn again.",
		"one lit candle", "Mind the wax.", "Bring me the silver wick.", "will pay 70 gold",
		"Darkness for good.", "Brother Tallow (its leader)", "Their trade back.",
		"Oda did, to starve the moths.", "Wick ends cling to her sleeve.", "by a search in the Vestry",
		"On entering the Nave", "When Brother Tallow falls", "-1 with The Snuffers", "one every 2 days",
		"The Undercroft", "Chandlers dug it.", "Nothing wanders here.", "Rumours: Omens", "ripples is water",
		"She fears Brother Tallow.", "It is full of dead moths.", "under the mat", "The Vestry Key opens the Vestry",
		"The air smells of honey.")
	wantIn(t, "its homebrew", booklet.Text("main"), chapelRows...)
	wantBill(t, &booklet)
}

// wantBill checks the handout on a page, down to its picture's pixels.
func wantBill(t *testing.T, c *webtest.Client) {
	t.Helper()
	wantIn(t, "the handout", c.Text(".handout"), "Forty candles, unpaid.")
	reply := c.Request(http.MethodGet, c.Page.Find(".handout img").AttrOr("src", ""), "")
	picture, err := png.Decode(strings.NewReader(reply.Body))
	check(t, err)
	grey, _, _, _ := picture.At(11, 7).RGBA()
	wantSame(t, "its picture", "(12,8) ending in 227", fmt.Sprint(picture.Bounds().Size(), " ending in ", grey>>8))
}

func startChapel(t *testing.T, author *webtest.Client) {
	t.Helper()
	author.Do("start-game")
	author.Do("enter-dungeon")
	author.Do("Ask what they need")
	author.Do("take-treasure")
	wantIn(t, "the journal", author.Journal(), "Boots stand in pairs.", "Bring me the silver wick.", "Vestry Key")
	author.Command("put-party", "depth", "1", "x", "10", "y", "3")
	author.Do("start-fight")
	wantIn(t, "the nave", author.Situation(), "A cracked bell tolls.", "Brother Tallow 400/400")
}

// chapelRows is something from each row of the pack, as a booklet words it.
var chapelRows = []string{
	"HD 2 · AC 13 · Morale 7", "circling a dead lamp", "a boss with 400 HP", "attack → wound-up blow → off balance",
	"Drip, 1d4 + DEX", "Hot wax.", "down to depth 3", "until “lamp lit”", "Filch one (DX)", "Wax Fall",
	"Weapon of tier 2, +1", "cannot be destroyed", "40 gold at the shop", "lights the dark · never asleep",
	"+6 HP · cures", "Worth 90 gold", "Vestry Key", "Bell Rope", "A hush brings", "2 Lantern Moths and", "12 gold",
}

func TestRelease2sPackImportsWholeAndIsPlayed(t *testing.T) {
	gm := startServer(t).NewGame("new-table")
	gm.ImportFile(second.file(t, "homebrew.yaml"))
	booklet := workshopOf(gm)
	booklet.Open(booklet.Path + "/booklet")
	wantIn(t, "its rows", booklet.Text("main"), chapelRows...)
	wantIn(t, "the pack, exported again", gm.Download("homebrew.yaml"), "Chapel^visitors", "Wax pours from the vault.")

	gm.Do("Dice")
	gm.Do("roll-table", "table", "omens")
	wantIn(t, "three tables in one roll", gm.Journal(), "brings 2 Lantern Moths and 12 gold")
	gm.Do("Fight 2 Lantern Moths")
	wantIn(t, "the fight", gm.Text("#stage"), "Lantern Moth", "HD 2 · AC 13 · Morale 7")

	goTo(gm, 0)
	booklet.Reload()
	if strings.Contains(booklet.Text("main"), "Lantern Moth") {
		t.Error("the pack outlasts the undoing of its import")
	}
}
