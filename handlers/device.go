package handlers

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"net/http"
	"slices"

	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"chamberlain/domain/table"
)

// HostPath starts the path of the host link.
const HostPath = "/host/"

// cookieLife is the longest that browsers keep a cookie, in seconds. Each visit to the home page renews it.
const cookieLife = 400 * 24 * 60 * 60

func newCookieStore(config Config) *sessions.CookieStore {
	store := sessions.NewCookieStore([]byte(config.CookieKey))
	// The defaults, Secure and SameSite=None, are dropped by a tablet on plain http.
	store.Options = &sessions.Options{
		Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: config.PublicURL != nil && config.PublicURL.Scheme == "https",
	}
	store.MaxAge(cookieLife)
	return store
}

func (s *server) session(c echo.Context) *sessions.Session {
	// Cookies ignore ports, so each data folder names its own, and two servers do not overwrite one.
	name := fmt.Sprintf("chamberlain-%.3x", sha256.Sum256([]byte(s.CookieKey)))
	session, _ := s.cookies.Get(c.Request(), name) // a forged cookie gives an empty session
	return session
}

// device returns the device that a request's cookie names. Its ID is empty if there is none.
func (s *server) device(c echo.Context) table.Device {
	values := s.session(c).Values
	id, _ := values["device"].(string)
	return table.Device{ID: id, Host: values["host"] == s.hostMark()}
}

// hostMark is what the host link leaves in a cookie. It is good only until the link is renewed.
func (s *server) hostMark() string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(s.HostSecret))) }

// remember gives a device a name if it has none, and sends it its cookie.
func (s *server) remember(c echo.Context) (table.Device, error) {
	session := s.session(c)
	if s.device(c).ID == "" {
		session.Values["device"] = rand.Text()
	}
	return s.device(c), session.Save(c.Request(), c.Response())
}

// grantHost exchanges the host link for a cookie, and seats the device at the game last played.
func (s *server) grantHost(c echo.Context) error {
	if subtle.ConstantTimeCompare([]byte(c.Param("secret")), []byte(s.HostSecret)) != 1 {
		return echo.NewHTTPError(http.StatusNotFound, "That is not this server's host link. It prints the right one as it starts.")
	}
	s.session(c).Values["host"] = s.hostMark()
	device, err := s.remember(c)
	if err != nil {
		return err
	}
	games, err := s.hall.Games(c.Request().Context(), device)
	if err != nil {
		return err
	}
	if last := slices.IndexFunc(games, func(g table.Listing) bool { return !g.Deleted && g.Role == table.Owner }); last >= 0 {
		return c.Redirect(http.StatusSeeOther, playPath(games[last].Seat))
	}
	return c.Redirect(http.StatusSeeOther, "/")
}

// seated lets a request through only if its device holds the seat that its URL names.
func (s *server) seated(next func(echo.Context, table.Sitting) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		sitting, err := s.hall.Sit(c.Request().Context(), s.device(c), c.Param("seat"))
		if err != nil {
			return err
		}
		sitting.Metered = s.Open && !s.device(c).Host
		return next(c, sitting)
	}
}
