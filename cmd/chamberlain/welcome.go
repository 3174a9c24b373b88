package main

import (
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"

	"github.com/libp2p/go-netroute"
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
	others     []string // addresses to try if the tablet cannot reach its link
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
	switch shared := shareURLs(addr); {
	case !lan:
	case config.PublicURL != nil || addr.IP.IsLoopback():
		w.TabletLink = w.HostLink
	case len(shared) > 0:
		w.TabletLink, w.others = shared[0]+link, shared[1:]
	}
	return w
}

func (w welcome) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "Chamberlain is at %s\n\n"+
		"The host link opens every game on any device, so keep it to yourself:\n  %s\n\n", w.URL, w.HostLink)
	if code, err := qrcode.New(w.TabletLink, qrcode.Low); w.TabletLink != "" && err == nil {
		fmt.Fprintf(&out, "Scan this to put a tablet in the GM's seat:\n  %s\n%s\n",
			w.TabletLink, code.ToSmallString(false))
		if len(w.others) > 0 {
			fmt.Fprintf(&out, "If that does not open, this machine is also at %s\n\n", strings.Join(w.others, " and "))
		}
	} else if w.lan {
		out.WriteString("This machine has no address on a local network, so there is no code for a tablet.\n\n")
	}
	fmt.Fprintf(&out, "Games are kept in %s. Press Ctrl-C to stop.", w.Data)
	return out.String()
}

func urlOf(ip net.IP, port int) string {
	return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(port))
}

// shareURLs returns where other devices can reach a listener now, the likeliest first.
func shareURLs(addr *net.TCPAddr) []string {
	ips := []net.IP{addr.IP}
	switch {
	case addr.IP.IsLoopback():
		return nil
	case addr.IP.IsUnspecified():
		ips = likeliestFirst(adapters(), routedAddress())
	}
	var urls []string
	for _, ip := range ips {
		urls = append(urls, urlOf(ip, addr.Port))
	}
	return urls
}

// An adapter is one of this machine's IPv4 addresses, and the state of its interface.
type adapter struct {
	ip    net.IP
	flags net.Flags
}

func adapters() []adapter {
	var all []adapter
	interfaces, _ := net.Interfaces() // with none, the welcome says so
	for _, i := range interfaces {
		addrs, _ := i.Addrs()
		for _, addr := range addrs {
			if network, ok := addr.(*net.IPNet); ok && network.IP.To4() != nil {
				all = append(all, adapter{network.IP.To4(), i.Flags})
			}
		}
	}
	return all
}

// routedAddress returns this machine's address on its default route, or nil. It only reads the
// routing table, for an address that is reserved for examples and so has no route of its own.
func routedAddress() net.IP {
	router, err := netroute.New()
	if err != nil {
		return nil
	}
	_, _, source, _ := router.Route(net.IPv4(203, 0, 113, 1)) // a table with no internet has no such route
	return source
}

// likeliestFirst orders the live addresses by how likely a phone in the same room is to reach them.
func likeliestFirst(all []adapter, routed net.IP) []net.IP {
	rank := func(a adapter) int {
		switch {
		case a.flags&net.FlagPointToPoint != 0: // a VPN, which may well have taken the default route
			return 0
		case a.ip.Equal(routed):
			return 4
		case !a.ip.IsPrivate():
			return 1
		case a.ip[0] == 172: // mostly containers' bridges
			return 2
		}
		return 3
	}
	var ips []net.IP
	for _, a := range slices.SortedStableFunc(slices.Values(all), func(a, b adapter) int { return rank(b) - rank(a) }) {
		if a.flags&net.FlagRunning != 0 && a.ip.IsGlobalUnicast() {
			ips = append(ips, a.ip)
		}
	}
	return ips
}
