package handlers

import (
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"chamberlain/domain/table"
)

// HostPath starts the path of the host link.
const HostPath = "/host/"

// device returns the device that a request's cookie names. Its ID is empty if there is none.
func (s *server) device(c echo.Context) table.Device {
	b := s.jar.badge(c)
	return table.Device{ID: b.id, Host: b.hostMark == s.jar.hostMark}
}

// remember gives a device a name if it has none, and sends it its cookie.
func (s *server) remember(c echo.Context) (table.Device, error) {
	b := s.jar.badge(c)
	if b.id == "" {
		b.id = rand.Text()
	}
	return s.device(c), s.jar.send(c, b)
}

// grantHost exchanges the host link for a cookie, and seats the device at the game last played.
func (s *server) grantHost(c echo.Context) error {
	if subtle.ConstantTimeCompare([]byte(c.Param("secret")), []byte(s.HostSecret)) != 1 {
		return echo.NewHTTPError(http.StatusNotFound,
			"That is not this server's host link. It prints the right one as it starts.")
	}
	s.jar.badge(c).hostMark = s.jar.hostMark
	device, err := s.remember(c)
	if err != nil {
		return err
	}
	games, err := s.hall.Games(c.Request().Context(), device)
	if err != nil {
		return err
	}
	owned := func(g table.Listing) bool { return !g.Deleted && g.Role == table.Owner }
	if last := slices.IndexFunc(games, owned); last >= 0 {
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
