package handlers

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"

	"github.com/labstack/echo/v4"

	"chamberlain/domain/table"
)

// A cookie is somebody's seat, so those that earlier releases wrote must still be read. These were
// written at the moment at which a synctest clock starts.
func TestACookieOfAnEarlierReleaseKeepsItsSeat(t *testing.T) {
	const (
		player = "chamberlain-2c70e1=OTQ2Njg0ODAwfFVFeEJXVVZTSUE9PXxxg1JNQU1LMKngRale2st" +
			"C-EJY0_v8TQPWzyofJTGf6w=="
		host = "chamberlain-2c70e1=OTQ2Njg0ODAwfFNFOVRWQ0F5WW1JNE1HUTFNemRpTVdSaE0yVXp" +
			"8HbmienekP0mp9qpTOCQ67DZFNoj_rQm-LTe89owBnGo="
		attributes = "; Path=/; Expires=Sun, 04 Feb 2001 00:00:00 GMT; Max-Age=34560000; HttpOnly; SameSite=Lax"
	)
	for _, c := range []struct {
		name, cookie, hostSecret string
		want                     table.Device
	}{
		{"a player", player, "secret", table.Device{ID: "PLAYER"}},
		{"the host", host, "secret", table.Device{ID: "HOST", Host: true}},
		{"the host of a link since renewed", host, "renewed", table.Device{ID: "HOST"}},
	} {
		synctest.Test(t, func(t *testing.T) {
			s := &server{jar: newJar(Config{CookieKey: "key", HostSecret: c.hostSecret})}
			r, w := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
			r.Header.Set("Cookie", c.cookie)
			if got, err := s.remember(echo.New().NewContext(r, w)); got != c.want || err != nil {
				t.Errorf("%s is read as %+v, %v; want %+v", c.name, got, err, c.want)
			}
			if got := w.Header().Get("Set-Cookie"); got != c.cookie+attributes {
				t.Errorf("%s is sent\n%s\nwant\n%s", c.name, got, c.cookie+attributes)
			}
		})
	}
}
