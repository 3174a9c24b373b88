package main

import (
	"fmt"
	"net"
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
