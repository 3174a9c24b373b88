package main

import "testing"

func TestGamesListsTheGamesAndIssuesANewGMLinkWhileTheServerRuns(t *testing.T) {
	s := startServer(t)
	s.newGame("new-solo")
	lost := s.newGame("new-table")
	lost.do("generate-chamber")
	lost.do("Players")
	old := lost.page.Find(".link:not([open]) a").AttrOr("href", "")

	games := printedJSON[gameReport](t, "", "games --data "+s.Data)
	wantSame(t, "the games listed", 2, len(games))
	wantSame(t, "the steps of the one last played", 1, games[0].Steps)
	wantSame(t, "a link that was not asked for", "", games[0].Link)

	issued := printedJSON[gameReport](t, "", "games --data "+s.Data+" --public-url "+s.URL+" --link "+games[0].ID)[0]
	found := s.follower(issued.Link)
	wantSame(t, "where the link leads", lost.path, found.path)
	wantSame(t, "the link that the GM is shown", issued.Link, found.page.Find(".link:not([open]) a").AttrOr("href", ""))
	s.wantDead(old)
}

func TestGamesNamesAGameOrAFolderThatIsNotThere(t *testing.T) {
	invoke(t, "", "games", "--data", t.TempDir()).wantFailure(t, "there are no games in")
	invoke(t, "", "games", "--data", startServer(t).Data, "--link", "nowhere").wantFailure(t, `no game "nowhere"`)
}
