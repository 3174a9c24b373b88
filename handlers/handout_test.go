package handlers

import (
	"image"
	"image/png"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"chamberlain/handlers/webtest"
)

// An illustration is a handout with a picture.
type illustration struct{ handout, name, hash string }

// workshopOf opens the workshop of a GM's game in another tab.
func workshopOf(gm *webtest.Client) *webtest.Client {
	tab := gm.SecondTab()
	tab.Open(workshopPath(path.Base(gm.Path)))
	return tab
}

// illustrate writes a handout in a GM's game, with a picture that is as wide as its name is long.
func illustrate(gm *webtest.Client, name string) illustration {
	gm.T.Helper()
	author := workshopOf(gm)
	author.Command("write-handout", "name", name, "text", "The words of "+name)
	id := author.Form("set-picture").Values.Get("entry")
	var file strings.Builder
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, len(name), 3))); err != nil {
		gm.T.Fatal(err)
	}
	r := author.Upload(author.Path+"/picture", "map.png", file.String(), "entry", id)
	if r.Status != http.StatusSeeOther {
		gm.T.Fatalf("the picture was answered with %d: %s", r.Status, author.Notice())
	}
	return illustration{id, name, path.Base(author.Page.Find(".handout img").AttrOr("src", ""))}
}

// wantHolders checks who can fetch a handout's picture and read its name, and that nobody else can do either.
func wantHolders(t *testing.T, picture illustration, seats map[string]*webtest.Client, want ...string) {
	t.Helper()
	for _, who := range slices.Sorted(maps.Keys(seats)) {
		c := seats[who]
		fetched := get(c, c.Path+"/picture/"+picture.hash).Status == http.StatusOK
		told := strings.Contains(get(c, c.Path).Body+get(c, c.Path+"/journal").Body, picture.name)
		if holds := slices.Contains(want, who); fetched != holds || told != holds {
			t.Errorf("%s can fetch its picture: %t, and read its name: %t; want %t", who, fetched, told, holds)
		}
	}
}

func TestAHandoutReachesThoseItIsGivenToAndNobodyElse(t *testing.T) {
	s := ownSite(t)
	gm := s.NewGame("new-table")
	seats := map[string]*webtest.Client{"Ann": gm.Invite("Ann"), "Bob": gm.Invite("Bob"),
		"screen": s.Follower(gm.Link("screen"))}
	const name = "The CANARY letter"
	letter := illustrate(gm, name)
	wantHolders(t, letter, seats)

	gm.Do("Story and handouts")
	gm.Do("give-handout", "player", "Ann")
	wantIn(t, "the GM's list", gm.Text("main"), "given to Ann")
	wantHolders(t, letter, seats, "Ann")
	seats["Ann"].Reload()
	wantIn(t, "what lies open before Ann", seats["Ann"].Text(".handout"), "The words of "+name)
	seats["Ann"].Do("Close")
	seats["Ann"].Do("Handouts")
	wantIn(t, "what Ann finds again", seats["Ann"].Text(".handout"), name)

	gm.Do("undo")
	wantHolders(t, letter, seats)
	gm.Do("screen-handout")
	wantHolders(t, letter, seats, "Ann", "Bob", "screen")
	seats["screen"].Reload()
	wantIn(t, "the shared screen", seats["screen"].Text(".showing-handout .handout"), name)
	gm.Do("Close")
	gm.Do("Take it off the screen")
	seats["screen"].Reload()
	wantSame(t, "handouts left on the screen", 0, seats["screen"].Page.Find(".handout").Length())
}

func TestAFightPutsAwayAHandoutThatWouldHideIt(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	ann := gm.Invite("Ann")
	gm.Command("give-handout", "entry", illustrate(gm, "A letter").handout)
	ann.Reload()
	wantIn(t, "what lies open", ann.Text(".panel"), "A letter")
	gm.Command("add-enemy", "kind", "goblin")
	ann.Reload()
	wantSame(t, "what lies over the fight", "", ann.Text(".panel"))
}

func TestAPageThatFacesThePlayersHasNeitherTheWorkshopNorItsPictures(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	picture := gm.Path + "/picture/" + illustrate(gm, "A map").hash
	wantSame(t, "the picture's type", "image/png", get(gm, picture).Header.Get("Content-Type"))
	gm.Do("Hide secrets")
	wantAnswer(t, get(gm, picture), http.StatusNotFound, "no such picture")
	wantAnswer(t, get(gm, workshopPath(path.Base(gm.Path))), http.StatusForbidden, "cannot do that")
}

func TestOnlyTheTableNamesASeatOrAPicture(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	id := illustrate(gm, "A map").handout
	for _, verb := range []string{"hand-out", "set-picture"} {
		r := post(gm, gm.Path+"/do/"+verb, "entry", id, "seat", "any", "picture", `{"hash": "another game's"}`)
		wantAnswer(t, r, http.StatusUnprocessableEntity, "There is no action")
	}
}

func TestAGameIsExportedWithEveryPictureThatUndoCouldBringBack(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	picture := illustrate(gm, "A map")
	gm.Command("remove-picture", "entry", picture.handout)
	file := gm.Download("export")

	there := ownSite(t)
	gm = there.ImportGame(file)
	wantAnswer(t, get(gm, gm.Path+"/picture/"+picture.hash), http.StatusNotFound, "no such picture")
	gm.Do("undo")
	wantAnswer(t, get(gm, gm.Path+"/picture/"+picture.hash), http.StatusOK, "PNG")

	lines := strings.SplitAfter(unzip(t, file), "\n")
	lacking := strings.Replace(lines[0], `"pictures":1,`, "", 1) + strings.Join(lines[2:], "")
	c := there.NewClient()
	c.WantRefusal(c.Upload("/games/import", "game", lacking), http.StatusUnprocessableEntity, "lacks the picture")
}

func TestWhatIsNoPictureIsRefusedOnItsOwnPage(t *testing.T) {
	author := workshopOf(ownSite(t).NewGame("new-table"))
	author.Command("write-handout", "name", "A map")
	id, step := author.Form("set-picture").Values.Get("entry"), author.Step()
	r := author.Upload(author.Path+"/picture", "map.svg", "<svg><script>alert(1)</script></svg>", "entry", id)
	author.WantRefusal(r, http.StatusUnprocessableEntity, "not a JPEG, PNG, GIF or WebP")
	author.WantStep(step)
	r = author.Upload(author.Path+"/picture", "map.png", strings.Repeat("x", 34<<20), "entry", id)
	author.WantRefusal(r, http.StatusRequestEntityTooLarge, "larger than 32 MB")
}
