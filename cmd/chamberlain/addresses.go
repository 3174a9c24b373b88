package main

import (
	"net"
	"slices"
	"strconv"

	"github.com/libp2p/go-netroute"
)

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
