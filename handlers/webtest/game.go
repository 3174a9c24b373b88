package webtest

import (
	"net/http"

	"chamberlain/domain/content"
)

// NewGame returns a new device in a game that it started from the home page, on seed 1 unless told otherwise.
func (s *Site) NewGame(action string, fields ...string) *Client {
	s.T.Helper()
	c := s.Follower("/")
	c.Do(action, append([]string{"seed", "1"}, fields...)...)
	return c
}

// LongFight returns a GM in a fight against one foe with no traits, which both sides will survive for many rounds.
func (s *Site) LongFight(seed string) *Client {
	s.T.Helper()
	gm := s.NewGame("new-table", "seed", seed)
	gm.Overrule("set-party-level", "depth", "10")
	gm.Overrule("add-enemy", "kind", content.PlainFoes[0], "level", "1")
	gm.Do(gm.Text("#enemies strong"))
	gm.Do("edit-creature", "max-hp", "999", "hp", "999")
	gm.Do("Close")
	return gm
}

// ImportGame returns a new device in a game that it has imported and kept.
func (s *Site) ImportGame(file string) *Client {
	s.T.Helper()
	c := s.NewClient()
	if r := c.Upload("/games/import", "game", file); r.Status != http.StatusSeeOther {
		s.T.Fatalf("the import answered %d: %s", r.Status, c.Notice())
	}
	c.Do("keep-import")
	c.Open(c.Href(".games a"))
	return c
}

// WantDead checks that a link no longer leads anywhere.
func (s *Site) WantDead(link string) {
	s.T.Helper()
	c := s.NewClient()
	c.WantRefusal(c.Get(link), http.StatusNotFound, "may have been renewed")
}

// Link returns the path of the "join" or the "screen" link on a GM's page.
func (c *Client) Link(kind string) string { return c.Href("a[data-link=" + kind + "]") }

// GMLink returns the GM's own link, from the open Players panel.
func (c *Client) GMLink() string { return c.Href(".link:not([open]) a") }

// Join seats a player, who has no hero yet, at a GM's game.
func (c *Client) Join(name string) *Client {
	c.T.Helper()
	player := c.Follower(c.Link("join"))
	player.Do("join", "name", name)
	return player
}

// Invite seats a player, who claims the first free hero.
func (c *Client) Invite(name string) *Client {
	c.T.Helper()
	player := c.Join(name)
	player.Do("claim")
	return player
}

// Command sends a verb that belongs to no particular moment, with no need to open its menu.
func (c *Client) Command(verb string, fields ...string) {
	c.T.Helper()
	c.Submit(FormTo(c.Path+"/do/"+verb, fields...))
}

// Overrule submits a form of the GM's Overrule menu, and closes the menu.
func (c *Client) Overrule(name string, fields ...string) {
	c.T.Helper()
	c.Do("Ruling")
	c.Do(name, fields...)
	c.Do("Close")
}

// OpenSheet opens the sheet of a member of the party, counting from 0.
func (c *Client) OpenSheet(member int) {
	c.T.Helper()
	c.Do("Ruling")
	of := c.Page.Find(".panel [name=menu][value=sheet] ~ [name=of]").Eq(member).AttrOr("value", "")
	c.Command("look", "menu", "sheet", "of", of)
}

// ImportFile previews a file for the game that is open, and confirms it.
func (c *Client) ImportFile(body string, fields ...string) {
	c.T.Helper()
	if r := c.Upload(c.Path+"/import", "file", body); r.Status != http.StatusOK {
		c.T.Fatalf("the preview answered %d: %s", r.Status, c.Notice())
	}
	c.Do("import", fields...)
}

// Download returns a file of the game that is open.
func (c *Client) Download(name string) string {
	c.T.Helper()
	r := c.Request(http.MethodGet, c.Path+"/"+name, "")
	if r.Status != http.StatusOK {
		c.T.Fatalf("GET %s answered %d", name, r.Status)
	}
	return r.Body
}
