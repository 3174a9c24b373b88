package main

import (
	"net/http"
	"testing"
)

func TestRenewingTheHostLinkShutsOutThoseWhoOpenedTheOldOne(t *testing.T) {
	s := startServer(t)
	gm, tablet, old := s.newGame("new-table"), s.newClient(), s.HostLink
	tablet.open(old)
	tablet.wantStep(0)

	s.flags = []string{"--renew-host-link"}
	s.restart()
	for _, path := range []string{gm.path, old} {
		if r := tablet.get(path); r.status != http.StatusNotFound {
			t.Errorf("GET %s answered %d on the tablet, want 404", path, r.status)
		}
	}
	gm.reload()
	tablet.open(s.HostLink)
	tablet.wantStep(0)
}
