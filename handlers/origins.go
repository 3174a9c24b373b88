package handlers

import (
	"net"
	"net/http"
	"net/url"
	"slices"
)

// origins lists what a link for another device can start with, the likeliest first. The address that
// the owner's own request came by is known to work, unless it is one that means "this machine".
func (s *server) origins(r *http.Request) []string {
	if s.PublicURL != nil {
		return []string{s.PublicURL.String()}
	}
	own := url.URL{Scheme: "http", Host: r.Host}
	var others []string
	if s.Addresses != nil {
		others = s.Addresses()
	}
	if isLoopback(own.Hostname()) && len(others) > 0 {
		return others
	}
	others = slices.DeleteFunc(others, func(other string) bool { return other == own.String() })
	return append([]string{own.String()}, others...)
}

func isLoopback(host string) bool {
	ip := net.ParseIP(host)
	return host == "localhost" || ip.IsLoopback() || ip.IsUnspecified()
}

// otherLoopback returns the home page under this machine's other usual name, to which a browser
// shows other cookies. It is empty if the request came by neither.
func otherLoopback(r *http.Request) string {
	host, port, _ := net.SplitHostPort(r.Host) // with no port, it is neither
	other := map[string]string{"localhost": "127.0.0.1", "127.0.0.1": "localhost"}[host]
	if other == "" {
		return ""
	}
	return "http://" + net.JoinHostPort(other, port)
}
