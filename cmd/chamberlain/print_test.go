package main

import (
	"strings"
	"testing"
)

func TestAnImportedMapsKeyHasItsStoryAndALegend(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.importFile(strings.Replace(twoRooms, `"type": 1`, `"type": 7`, 1), "depth", "1")
	gm.open(gm.path + "/print?depth=1&for=gm")
	wantSame(t, "the headings", "Chamber 1\nChamber 2\nDoors and corridors", gm.text(".key h3"))
	wantIn(t, "the key", gm.text(".key"), "Hardly a dungeon.")
	wantSame(t, "the legend", "Stairs up\nStairs down", gm.text(".legend li"))
	wantSame(t, "the letters on a clear ground", "A", gm.text(".map circle[fill='#fff'] + text"))
	if gm.page.Find(".plate.large").Length() > 0 {
		t.Error("a small map takes a whole page")
	}
}

func TestALargeMapIsPrintedOnItsOwnPageWithLargerNumbers(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.importFile(`{"rects": [{"x": 0, "y": 0, "w": 96, "h": 96}]}`, "depth", "1")
	gm.open(gm.path + "/print?depth=1&for=gm")
	wantIn(t, "the number's place", gm.page.Find(".plate.large text").Parent().AttrOr("transform", ""), "scale(3)")
}
