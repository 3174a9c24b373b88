package handlers

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/securecookie"
	"github.com/labstack/echo/v4"
)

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
