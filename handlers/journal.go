package handlers

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"chamberlain/domain/exchange"
	"chamberlain/domain/table"
	"chamberlain/views"
)

func showJournal(c echo.Context, sitting table.Sitting) error {
	page, _ := strconv.ParseInt(c.QueryParam("page"), 10, 16)       // anything else is the first
	evening, _ := strconv.ParseInt(c.QueryParam("evening"), 10, 16) // anything else is all
	journal, err := sitting.Journal(c.Request().Context(), table.Reading{
		Query: c.QueryParam("q"), Evening: max(int(evening), 0), Page: max(int(page), 1),
	})
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.JournalPage(frame(c), plainPlay(c), journal))
}

// plainPlay is for a page whose forms lead back to the game.
func plainPlay(c echo.Context) *views.Play {
	play := newPlay(c)
	play.Plain = true
	return play
}

func downloadJournal(c echo.Context, sitting table.Sitting) error {
	journal, err := sitting.Journal(c.Request().Context(), table.Reading{})
	if err != nil {
		return err
	}
	return sendMarkdown(c, journal.Title, "journal.md", exchange.Markdown(journal))
}

func downloadRecaps(c echo.Context, sitting table.Sitting) error {
	recaps, err := sitting.Recaps(c.Request().Context())
	if err != nil {
		return err
	}
	return sendMarkdown(c, recaps.Title, "recap.md", exchange.Recaps(recaps))
}

func sendMarkdown(c echo.Context, title, name string, text []byte) error {
	attach(c, title, name)
	return c.Blob(http.StatusOK, "text/markdown; charset=utf-8", text)
}
