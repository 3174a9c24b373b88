package handlers

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"chamberlain/views"
)

const themeCookie = "chamberlain-theme"

// frame returns what every page needs to know of its reader.
func frame(c echo.Context) views.Frame {
	cookie, err := c.Cookie(themeCookie)
	return views.Frame{Light: err == nil && cookie.Value == "light"}
}

func (s *server) setTheme(c echo.Context) error {
	theme := "dark"
	if c.FormValue("theme") == "light" {
		theme = "light"
	}
	c.SetCookie(&http.Cookie{Name: themeCookie, Value: theme, Path: "/", MaxAge: cookieLife, HttpOnly: true, SameSite: http.SameSiteLaxMode})
	// Only a seat's own page is returned to, so that the redirect cannot be aimed elsewhere.
	back := "/"
	if from, err := url.Parse(c.Request().Referer()); err == nil && strings.HasPrefix(from.Path, playPath("")) {
		seat, _, _ := strings.Cut(strings.TrimPrefix(from.Path, playPath("")), "/")
		back = playPath(url.PathEscape(seat))
	}
	return c.Redirect(http.StatusSeeOther, back)
}
