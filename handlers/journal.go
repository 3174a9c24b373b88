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
	page, _ := strconv.ParseInt(c.QueryParam("page"), 10, 16) // anything else is the first
	journal, err := sitting.Journal(c.Request().Context(), table.Reading{
		Query: c.QueryParam("q"), Page: max(int(page), 1),
	})
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.JournalPage(frame(c), playPath(c.Param("seat")), journal))
}

func downloadJournal(recap bool, name string) func(echo.Context, table.Sitting) error {
	return func(c echo.Context, sitting table.Sitting) error {
		journal, err := sitting.Journal(c.Request().Context(), table.Reading{Recap: recap})
		if err != nil {
			return err
		}
		attach(c, journal.Title, name)
		return c.Blob(http.StatusOK, "text/markdown; charset=utf-8", exchange.Markdown(journal, recap))
	}
}
