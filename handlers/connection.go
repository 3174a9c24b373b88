package handlers

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"chamberlain/domain/refuse"
	"chamberlain/domain/table"
	"chamberlain/static"
	"chamberlain/views"
)

// The headers by which static/js/connection.js and the server understand each other.
const (
	versionHeader = "Chamberlain-Version" // on every answer, and so on none that a proxy has made up
	tabHeader     = "Chamberlain-Tab"     // the page that is asking, which needs no telling of its own actions
	digestHeader  = "Chamberlain-Digest"  // of the page that a glance has, and of the one that it is sent
	doneHeader    = "Chamberlain-Done"    // whether a form that is being withdrawn had been carried out
)

func signAnswers(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.Response().Header().Set(versionHeader, static.Version())
		return next(c)
	}
}

func tabOf(c echo.Context) string { return refuse.Clip(c.Request().Header.Get(tabHeader)) }

// glance answers a page that has no stream, and with nothing if it is up to date.
func (s *server) glance(c echo.Context, sitting table.Sitting) error {
	page, digest, err := sitting.Glance(c.Request().Context())
	if err != nil {
		return err
	}
	if digest == c.Request().Header.Get(digestHeader) {
		return c.NoContent(http.StatusNoContent)
	}
	c.Response().Header().Set(digestHeader, digest)
	return render(c, http.StatusOK, s.playView(c, page, ""))
}

// withdraw tells a page whether a form whose answer it lost was carried out, and sends it up to date.
func (s *server) withdraw(c echo.Context, sitting table.Sitting) error {
	form, err := readForm(c)
	if err != nil {
		return err
	}
	done, err := sitting.Withdraw(c.Request().Context(), refuse.Clip(form[views.FormField]))
	if err != nil {
		return err
	}
	c.Response().Header().Set(doneHeader, strconv.FormatBool(done))
	return s.showPage(c, sitting, http.StatusOK, "")
}
