package main

import (
	"fmt"
	"net"
	"testing"
)

func TestTheLikeliestAddressIsLiveAndOnTheDefaultRoute(t *testing.T) {
	const live = net.FlagUp | net.FlagRunning
	machine := []adapter{
		{net.IP{127, 0, 0, 1}, live | net.FlagLoopback},
		{net.IP{192, 168, 122, 1}, net.FlagUp}, // a bridge with nothing on it
		{net.IP{172, 17, 0, 1}, live},
		{net.IP{10, 8, 0, 2}, live | net.FlagPointToPoint},
		{net.IP{192, 168, 56, 1}, live},
		{net.IP{10, 0, 0, 23}, live},
	}
	for routed, want := range map[string]string{
		"10.0.0.23": "[10.0.0.23 192.168.56.1 172.17.0.1 10.8.0.2]",
		"10.8.0.2":  "[192.168.56.1 10.0.0.23 172.17.0.1 10.8.0.2]",
		"":          "[192.168.56.1 10.0.0.23 172.17.0.1 10.8.0.2]",
	} {
		wantSame(t, "routed from "+routed, want, fmt.Sprint(likeliestFirst(machine, net.ParseIP(routed))))
	}
}
