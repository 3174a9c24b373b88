package handlers

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"
)

// cookieLife is the longest that browsers keep a cookie, in seconds. Opening the home page or a game renews it.
const cookieLife = 400 * 24 * 60 * 60

// The values of a session.
const (
	deviceValue = "device"
	hostValue   = "host"
)

// A jar signs and reads the cookie that names a device.
type jar struct {
	store *sessions.CookieStore
	// Cookies ignore ports, so each data folder names its own, and two servers do not overwrite one.
	name string
	// hostMark is what the host link leaves in a cookie. It is good only until the link is renewed.
	hostMark string
}

func newJar(config Config) jar {
	store := sessions.NewCookieStore([]byte(config.CookieKey))
	// The defaults, Secure and SameSite=None, are dropped by a tablet on plain http.
	store.Options = &sessions.Options{
		Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: config.PublicURL != nil && config.PublicURL.Scheme == "https",
	}
	store.MaxAge(cookieLife)
	store.Codecs[0].(*securecookie.SecureCookie).SetSerializer(twoWords{})
	return jar{
		store:    store,
		name:     fmt.Sprintf("chamberlain-%.3x", sha256.Sum256([]byte(config.CookieKey))),
		hostMark: fmt.Sprintf("%.8x", sha256.Sum256([]byte(config.HostSecret))),
	}
}

func (j jar) session(r *http.Request) *sessions.Session {
	session, _ := j.store.Get(r, j.name) // a forged cookie gives an empty session
	return session
}

// twoWords stores a session as its two values. The default, gob, took a twentieth of each request.
type twoWords struct{}

func (twoWords) Serialize(session any) ([]byte, error) {
	values := session.(map[any]any)
	device, _ := values[deviceValue].(string)
	host, _ := values[hostValue].(string)
	return []byte(device + " " + host), nil
}

func (twoWords) Deserialize(text []byte, session any) error {
	values := *session.(*map[any]any)
	values[deviceValue], values[hostValue], _ = strings.Cut(string(text), " ")
	return nil
}
