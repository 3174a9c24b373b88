package table_test

import (
	"fmt"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/table"
)

func (p *person) knock(player string) error {
	return p.hall.Knock(p.t.Context(), p.device, p.link("join"), player)
}

func (p *person) invitation() table.Invitation {
	p.t.Helper()
	invitation, err := p.hall.Follow(p.t.Context(), p.device, p.link("join"))
	check(p.t, err)
	return invitation
}

func TestAPlayerOnANewDeviceGetsTheirOldSeatOnlyWhenTheGMAllowsItEvenAtAFullTable(t *testing.T) {
	gm, ann, bob := threesome(t)
	for n := range table.MaxPlayers - 2 {
		gm.join(fmt.Sprint("Guest ", n))
	}
	phone := gm.newcomer()
	wantRefusal(t, phone.knock("Nobody"), "no player")
	check(t, phone.knock("Bob"))
	wantSame(t, "the seat while waiting", "", phone.invitation().Seat)
	wantSame(t, "what a player is asked", nil, ann.page().Host)
	wantSame(t, "the device is named on the GM's page", false,
		strings.Contains(fmt.Sprint(gm.page().Host.Knock), phone.device.ID))
	ann.isRefused(gm.form(command.AllowSeat), "Only the GM")

	late := gm.form(command.AllowSeat)
	gm.do(command.RefuseSeat)
	gm.isRefused(late, "Nobody is waiting")
	wantSame(t, "refused", true, phone.invitation().Refused)

	check(t, phone.knock("Bob"))
	gm.restart()
	gm.do(command.AllowSeat)
	wantSame(t, "the seat", bob.seat, phone.invitation().Seat)
	wantSame(t, "what the GM is asked", nil, gm.page().Host.Knock)
}

func TestAPlayerWhoSatDownBesideTheirOldSeatIsToldSoAndCanExchangeIt(t *testing.T) {
	gm, ann, bob := threesome(t)
	ann.isRefused(blank(command.AskSeat), "No other seat")
	twin := gm.join("bob")
	wantWords(t, twin.reads(".panel section"), "Bob has a seat already")
	twin.do(command.AskSeat)
	gm.do(command.AllowSeat)

	seat, err := twin.sitting().Successor(t.Context())
	check(t, err)
	wantSame(t, "the seat", bob.seat, seat)
	wantSame(t, "the players", []string{"Ann", "Bob"}, twin.invitation().Players)
}

func TestAKnockGoesWithTheLinkThatItCameByOrTheSeatThatItAskedFor(t *testing.T) {
	gm, _, _ := threesome(t)
	for _, renewal := range []table.Submission{blank(command.RenewLink, "role", "player"),
		blank(command.RemovePlayer, "player", "Ann")} {
		check(t, gm.newcomer().knock("Bob"))
		late := gm.form(command.AllowSeat)
		check(t, gm.send(renewal))
		gm.isRefused(late, "Nobody is waiting")
	}
	gm.join("Bob").do(command.AskSeat)
	gm.order(command.RemovePlayer, "player", "Bob")
	wantSame(t, "what the GM is asked", nil, gm.page().Host.Knock)
}
