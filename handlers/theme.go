package handlers

import (
	"cmp"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/labstack/echo/v4"

	"chamberlain/views"
)

const themeCookie = "chamberlain-theme"

// frame returns what every page needs to know of its reader.
func frame(c echo.Context) views.Frame {
	cookie, err := c.Cookie(themeCookie)
	return views.Frame{Light: err == nil && cookie.Value == "light", Self: pageOf(c)}
}

// pageOf returns where the page that answers a request can be had again, or nothing if it cannot.
func pageOf(c echo.Context) string {
	switch {
	case c.Param("verb") != "", strings.HasSuffix(c.Path(), "/withdraw"):
		return seatPath(c)
	case c.Request().Method == http.MethodGet:
		return c.Request().URL.RequestURI()
	case strings.HasPrefix(c.Path(), views.LinkPath):
		return views.LinkPath + c.Param("secret")
	case inWorkshop(c):
		return seatPath(c)
	case strings.HasPrefix(c.Path(), "/games"), strings.HasPrefix(c.Path(), "/adventures"):
		return "/"
	}
	return ""
}

func (s *server) setTheme(c echo.Context) error {
	theme := "dark"
	if c.FormValue("theme") == "light" {
		theme = "light"
	}
	c.SetCookie(&http.Cookie{
		Name: themeCookie, Value: theme, Path: "/", MaxAge: cookieLife, HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
	return c.Redirect(http.StatusSeeOther, ownPage(cmp.Or(c.FormValue("back"), c.Request().Referer())))
}

// ownPage keeps only the path and query of an address, so that a redirect cannot be aimed at another site.
func ownPage(address string) string {
	from, err := url.Parse(address)
	if err != nil {
		return "/"
	}
	return (&url.URL{Path: path.Join("/", from.Path), RawQuery: from.RawQuery}).String()
}
