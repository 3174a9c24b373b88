package main

import (
	"cmp"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"

	"github.com/skip2/go-qrcode"

	"chamberlain/handlers"
)

// A welcome is what the server prints as it starts.
type welcome struct {
	URL        string `json:"url"`
	Local      string `json:"local_url"` // differs from URL behind a proxy
	HostLink   string `json:"host_link"`
	TabletLink string `json:"tablet_link,omitempty"`
	Data       string `json:"data"`
	lan        bool
}

func urlOf(ip net.IP, port int) string {
	return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(port))
}

// shareURL returns where other devices can reach the server, or nothing if they cannot.
func shareURL(addr *net.TCPAddr, public *url.URL) string {
	ip := addr.IP
	if ip.IsUnspecified() {
		ip = lanAddress()
	}
	switch {
	case public != nil:
		return public.String()
	case ip == nil || ip.IsLoopback():
		return ""
	}
	return urlOf(ip, addr.Port)
}

func welcomeTo(addr *net.TCPAddr, dir string, config handlers.Config, lan bool) welcome {
	local := urlOf(addr.IP, addr.Port)
	if addr.IP.IsUnspecified() {
		local = urlOf(net.IPv4(127, 0, 0, 1), addr.Port)
	}
	w := welcome{URL: local, Local: local, Data: dir, lan: lan}
	if config.PublicURL != nil {
		w.URL = config.PublicURL.String()
	}
	link := handlers.HostPath + config.HostSecret
	w.HostLink = w.URL + link
	if lan && (config.ShareURL != "" || addr.IP.IsLoopback()) {
		w.TabletLink = cmp.Or(config.ShareURL, w.URL) + link
	}
	return w
}

// lanAddress returns this machine's likeliest address on a home network, or nil.
func lanAddress() net.IP {
	addrs, _ := net.InterfaceAddrs() // with none, the welcome says so
	rank := func(ip net.IP) int {
		switch {
		case ip == nil || !ip.IsGlobalUnicast():
			return 0
		case !ip.IsPrivate():
			return 1
		case ip[0] == 172: // mostly containers' bridges
			return 2
		case ip[0] == 10: // often a VPN
			return 3
		}
		return 4
	}
	var best net.IP
	for _, addr := range addrs {
		if network, ok := addr.(*net.IPNet); ok && rank(network.IP.To4()) > rank(best) {
			best = network.IP.To4()
		}
	}
	return best
}

func (w welcome) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "Chamberlain is at %s\n\nThe host link opens every game on any device, so keep it to yourself:\n  %s\n\n", w.URL, w.HostLink)
	if code, err := qrcode.New(w.TabletLink, qrcode.Low); w.TabletLink != "" && err == nil {
		fmt.Fprintf(&out, "Scan this to put a tablet in the GM's seat:\n  %s\n%s\n", w.TabletLink, code.ToSmallString(false))
	} else if w.lan {
		out.WriteString("This machine has no address on a local network, so there is no code for a tablet.\n\n")
	}
	fmt.Fprintf(&out, "Games are kept in %s. Press Ctrl-C to stop.", w.Data)
	return out.String()
}
