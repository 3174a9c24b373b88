package handlers

import (
	"net/http"
	"path"
	"strings"
	"testing"

	"chamberlain/handlers/webtest"
	"chamberlain/static"
)

// An audience is whom a route serves.
type audience int

const (
	anybody      audience = iota
	linkHolders           // whoever has the secret in its path, which no visitor in this test does
	theHost               // the host's own machine, or a device that has opened the host link
	itsOwnSeat            // the device that holds the seat in its path
	itsOwnPerson          // the same, unless the seat is a screen
	itsOwnGM              // the same, if the seat is the GM's
	itsOwnHost            // the same again, if it is also the host's device
)

// audiences has a line for every route, and another for each query that changes whom it serves.
var audiences = map[string]audience{
	"GET /healthz":              anybody,
	"GET /static/*":             anybody,
	"GET /":                     anybody,
	"GET /reference":            anybody,
	"POST /theme":               anybody,
	"GET /host/:secret":         linkHolders,
	"GET /join/:secret":         linkHolders,
	"POST /join/:secret":        linkHolders,
	"POST /join/:secret/again":  linkHolders,
	"POST /play/:seat/withdraw": itsOwnPerson,
	"POST /games":               theHost,
	"POST /games/:seat/rename":  itsOwnGM,
	"POST /games/:seat/delete":  itsOwnGM,
	"POST /games/:seat/restore": itsOwnGM,
	"GET /play/:seat":           itsOwnSeat,
	"GET /play/:seat/journal":   itsOwnSeat,
	"GET /play/:seat/stream":    itsOwnSeat,
	"GET /play/:seat/forecast":  itsOwnGM,
	"GET /play/:seat/reference": itsOwnGM,
	"POST /play/:seat/do/:verb": itsOwnPerson,

	"GET /foes.csv":                          anybody,
	"POST /games/import":                     theHost,
	"GET /play/:seat/files":                  itsOwnSeat,
	"GET /play/:seat/journal.md":             itsOwnSeat,
	"GET /play/:seat/recap.md":               itsOwnSeat,
	"GET /play/:seat/print?depth=1":          itsOwnSeat,
	"GET /play/:seat/print?depth=1&for=gm":   itsOwnGM,
	"GET /play/:seat/map.svg?depth=1":        itsOwnSeat,
	"GET /play/:seat/map.svg?depth=1&for=gm": itsOwnGM,
	"GET /play/:seat/homebrew.yaml":          itsOwnGM,
	"POST /play/:seat/import":                itsOwnGM,
	"POST /play/:seat/export":                itsOwnGM,
	"GET /play/:seat/export":                 itsOwnGM,

	"GET /play/:seat/map.png?depth=1":              itsOwnSeat,
	"GET /play/:seat/map.png?depth=1&for=gm":       itsOwnGM,
	"GET /play/:seat/map.png?depth=1&for=tabletop": itsOwnGM,
	"GET /play/:seat/map.dd2vtt?depth=1":           itsOwnGM,
	"GET /workshop/:seat/vault.zip":                itsOwnGM,

	"GET /play/:seat/picture/:hash":      itsOwnSeat, // of a handout that everyone has
	"POST /adventures":                   theHost,
	"POST /adventures/example":           theHost,
	"POST /adventures/import":            theHost,
	"GET /workshop/:seat":                itsOwnGM,
	"GET /workshop/:seat/stream":         itsOwnGM,
	"GET /workshop/:seat/forecast":       itsOwnGM,
	"GET /workshop/:seat/booklet":        itsOwnGM,
	"GET /workshop/:seat/adventure.json": itsOwnGM,
	"POST /workshop/:seat/withdraw":      itsOwnGM,
	"POST /workshop/:seat/do/:verb":      itsOwnGM,
	"POST /workshop/:seat/picture":       itsOwnGM,
	"POST /workshop/:seat/copy":          itsOwnHost,
	"POST /workshop/:seat/start":         itsOwnHost,
}

// refusal is the status that a visitor is turned away with at a seat, or 0 if the visitor is served.
func (a audience) refusal(visitor, seat string) int {
	switch {
	case a == anybody:
		return 0
	case a == theHost:
		return http.StatusForbidden
	case a == linkHolders || visitor != seat:
		return http.StatusNotFound
	case a == itsOwnHost, a == itsOwnGM && seat != "the GM", a == itsOwnPerson && seat == "a screen":
		return http.StatusForbidden
	}
	return 0
}

func TestEveryRouteHasAnAudience(t *testing.T) {
	listed := map[string]bool{}
	for line := range audiences {
		route, _, _ := strings.Cut(line, "?")
		listed[route] = true
	}
	for _, route := range newRouter(nil, Config{}).Routes() {
		if !listed[route.Method+" "+route.Path] {
			t.Errorf("%s %s has no line in audiences", route.Method, route.Path)
		}
	}
}

func TestEveryRouteServesItsAudienceAndNobodyElse(t *testing.T) {
	const title = "CANARY"
	s := newSite(t, Config{})
	gm := s.guestGM()
	post(gm, "/games/"+path.Base(gm.Path)+"/rename", "title", title)
	gm.Command("chart-level", "depth", "1")
	gm.Command("reveal-area", "depth", "1", "x", "10", "y", "10", "reach", "5")
	picture := illustrate(gm, "A map")
	gm.Command("give-handout", "entry", picture.handout)
	visitors := map[string]*webtest.Client{
		"the GM": gm, "a screen": s.Follower(gm.Link("screen")), "a player": gm.Join("Ann"),
		"another player": gm.Join("Bob"), "a stranger": s.NewClient(), "another game's GM": s.guestGM(),
	}

	for name, meant := range audiences {
		method, route, _ := strings.Cut(name, " ")
		route = strings.NewReplacer(":verb", "say", ":hash", picture.hash,
			static.Prefix+"*", static.URL("app.css")).Replace(route)
		for _, whose := range []string{"the GM", "a screen", "a player"} {
			seat := path.Base(visitors[whose].Path) // which is also the best guess that anyone has at a secret
			target := strings.NewReplacer(":seat", seat, ":secret", seat).Replace(route)
			for who, v := range visitors {
				form := webtest.FormTo(target, "title", title, "name", "Eve", "text", "Hello.")
				r := v.Request(method, target, form.Values.Encode())
				got, want := r.Status, meant.refusal(who, whose)
				// A form may be wrong for its route.
				if got < http.StatusBadRequest || got == http.StatusUnprocessableEntity {
					got = 0
				}
				if got != want || want != 0 && strings.Contains(r.Body, title) {
					t.Errorf("%s, tried by %s at the seat of %s, answers %d; want refusal %d, and no trace of the game",
						name, who, whose, r.Status, want)
				}
				if strings.HasSuffix(target, "/delete") {
					post(gm, "/games/"+path.Base(gm.Path)+"/restore")
				}
			}
		}
	}
}
