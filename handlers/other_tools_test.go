package handlers

import (
	"archive/zip"
	"encoding/json"
	"image/png"
	"io/fs"
	"net/http"
	"strings"
	"testing"
)

func TestTheFilesPageLinksToALevelsPicturesAndItsTabletopFile(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.ImportFile(twoRooms, "depth", "1")
	gm.Do("enter-dungeon")
	page, pictures := gm.Download("files"), map[string]string{}
	for _, reader := range []string{"gm", "players", "tabletop"} {
		wantIn(t, "the page", page, "map.png?depth=1&amp;for="+reader)
		r := get(gm, gm.Path+"/map.png?depth=1&for="+reader)
		if _, err := png.Decode(strings.NewReader(r.Body)); err != nil {
			t.Fatal(err)
		}
		wantIn(t, "its name", r.Header.Get("Content-Disposition"), "Level-1-Two-Rooms-"+reader+".png")
		pictures[r.Body] = reader
	}
	wantSame(t, "the count of different pictures", 3, len(pictures))

	wantIn(t, "the page", page, "map.dd2vtt?depth=1")
	var file struct{ Image []byte }
	if err := json.Unmarshal([]byte(gm.Download("map.dd2vtt?depth=1")), &file); err != nil {
		t.Fatal(err)
	}
	wantSame(t, "whom the tabletop file's image is for", "tabletop", pictures[string(file.Image)])
	for _, missing := range []string{"map.png?depth=2", "map.png?depth=x&for=tabletop", "map.dd2vtt?depth=11"} {
		wantSame(t, missing, http.StatusNotFound, get(gm, gm.Path+"/"+missing).Status)
	}
	ann := gm.Invite("Ann")
	wantSame(t, "whom a player's picture is for", "players", pictures[ann.Download("map.png?depth=1")])
	if page := ann.Download("files"); strings.Contains(page, "tabletop") || strings.Contains(page, "vault.zip") {
		t.Error("a player is offered the GM's files")
	}
}

func TestAVaultHoldsItsHandoutsPictures(t *testing.T) {
	gm := ownSite(t).NewGame("new-adventure", "start", "blank", "levels", "1")
	gm.Path = strings.Replace(gm.Path, "/workshop/", "/play/", 1)
	picture := illustrate(gm, "A map")
	author := workshopOf(gm)
	wantIn(t, "the workshop", get(author, author.Path).Body, author.Path+"/vault.zip")
	file := author.Download("vault.zip")
	archive, err := zip.NewReader(strings.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	note, _ := fs.ReadFile(archive, "A new adventure/Handouts/A map.md")
	wantIn(t, "the handout", string(note), "![[A map.png]]", "The words of A map")
	stored, _ := fs.ReadFile(archive, "A new adventure/Pictures/A map.png")
	wantSame(t, "its picture", gm.Download("picture/"+picture.hash), string(stored))
}
