package handlers

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
)

func setHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		h := c.Response().Header()
		h.Set("Content-Security-Policy",
			"default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors 'none'")
		h.Set("X-Content-Type-Options", "nosniff")
		// With no-referrer, a browser on plain http sends Origin: null, and our own forms look foreign.
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		return next(c)
	}
}

// checkHost defeats DNS rebinding, in which another site's name is pointed at this server.
// An address cannot be rebound, so only names need to be known.
func (s *server) checkHost(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		name := c.Request().Host
		if host, _, err := net.SplitHostPort(name); err == nil {
			name = host
		}
		name = strings.TrimSuffix(strings.Trim(name, "[]"), ".")
		same := func(known string) bool { return strings.EqualFold(known, name) }
		_, notAddress := netip.ParseAddr(name)
		if notAddress == nil || same("localhost") || slices.ContainsFunc(s.Hosts, same) ||
			s.PublicURL != nil && same(s.PublicURL.Hostname()) {
			return next(c)
		}
		return c.String(http.StatusForbidden, fmt.Sprintf(
			"This server does not answer to the name %q. If the name is yours, start it with --allow-host.\n", name))
	}
}

func (s *server) checkOrigin() echo.MiddlewareFunc {
	protection := http.NewCrossOriginProtection()
	if s.PublicURL != nil {
		// A proxy may rewrite Host. The origin is well formed, having come from a parsed URL.
		_ = protection.AddTrustedOrigin(s.PublicURL.Scheme + "://" + s.PublicURL.Host)
	}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if protection.Check(c.Request()) != nil {
				return echo.NewHTTPError(http.StatusForbidden, "That form came from another site, so nothing was done.")
			}
			return next(c)
		}
	}
}

// recoverPanics turns a panic into an error. A step works on a copy, so its game is unharmed.
var recoverPanics = middleware.RecoverWithConfig(middleware.RecoverConfig{
	StackSize: 64 << 10, DisableStackAll: true,
	LogErrorFunc: func(_ echo.Context, cause error, stack []byte) error {
		return fmt.Errorf("panic: %s\n%s", cause.Error(), stack) // not wrapped, or it might pass for a refusal
	},
})

// fromOwnMachine reports whether a request came straight from the machine that the server runs on.
// A proxy makes everyone look local, so any sign of one rules it out.
func (s *server) fromOwnMachine(r *http.Request) bool {
	peer, err := netip.ParseAddrPort(r.RemoteAddr)
	proxied := s.PublicURL != nil || r.Header.Get("X-Forwarded-For") != "" || r.Header.Get("Forwarded") != ""
	return err == nil && peer.Addr().IsLoopback() && !proxied
}
