package handlers

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/securecookie"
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
	owned := func(g table.Listing) bool { return !g.Deleted && !g.Shelved() && g.Role == table.Owner }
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
		sitting.Metered, sitting.Workshop = s.Open && !s.device(c).Host, inWorkshop(c)
		return next(c, sitting)
	}
}

// cookieLife is the longest that browsers keep a cookie, in seconds. Opening the home page or a game renews it.
const cookieLife = 400 * 24 * 60 * 60

// A jar signs and reads the cookie that names a device.
type jar struct {
	codec *securecookie.SecureCookie
	// Cookies ignore ports, so each data folder names its own, and two servers do not overwrite one.
	name string
	// hostMark is what the host link leaves in a cookie. It is good only until the link is renewed.
	hostMark string
	secure   bool
}

func newJar(config Config) jar {
	key := []byte(config.CookieKey)
	return jar{
		codec:    securecookie.New(key, nil).MaxAge(cookieLife).SetSerializer(securecookie.NopEncoder{}),
		name:     fmt.Sprintf("chamberlain-%.3x", sha256.Sum256(key)),
		hostMark: fmt.Sprintf("%.8x", sha256.Sum256([]byte(config.HostSecret))),
		// A tablet on plain http would drop a secure cookie.
		secure: config.PublicURL != nil && config.PublicURL.Scheme == "https",
	}
}

// A badge is what the cookie holds: a device's ID, and any mark that a host link has left.
type badge struct{ id, hostMark string }

// badge reads a request's cookie, once. One that is missing or forged is blank.
func (j jar) badge(c echo.Context) *badge {
	b, read := c.Get(j.name).(*badge)
	if !read {
		b = &badge{}
		var text []byte
		if cookie, err := c.Cookie(j.name); err == nil && j.codec.Decode(j.name, cookie.Value, &text) == nil {
			b.id, b.hostMark, _ = strings.Cut(string(text), " ")
		}
		c.Set(j.name, b)
	}
	return b
}

func (j jar) send(c echo.Context, b *badge) error {
	value, err := j.codec.Encode(j.name, []byte(b.id+" "+b.hostMark))
	if err == nil {
		c.SetCookie(&http.Cookie{
			Name: j.name, Value: value, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: j.secure,
			MaxAge: cookieLife, Expires: time.Now().Add(cookieLife * time.Second),
		})
	}
	return err
}
