package game

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/refuse"
)

// What players may send. A verb that is in none of these lists must be the GM's alone.
var (
	anyPlayersVerbs = []command.Verb{command.Buy, command.BuyLights, command.RollHero, command.SpendPoint,
		command.ChooseClass, command.FinishHero, command.HireHero}
	ownHeroVerbs = []command.Verb{
		command.Fight, command.Subdue, command.Run, command.Capture, command.Swap,
		command.Pass, command.Cast, command.Use, command.Guard, command.Perform, command.Parley,
		command.Rename, command.Equip, command.Unequip, command.ChangeRow, command.Favour, command.BuyCharge,
	}
	wholePartyVerbs = []command.Verb{command.EveryoneFights, command.FightItOut, command.EveryoneBraces}
	steeringVerbs   = []command.Verb{
		command.StartFight, command.LeaveChamber, command.Search, command.Disarm, command.TakeTreasure, command.Choose,
		command.PullLever, command.LeaveBe, command.Approach, command.Answer, command.Ponder, command.Recover,
		command.Field, command.Release, command.DriveOff, command.GiveChase,
		command.Bench, command.Recall, command.Sell, command.Sleep, command.Pray,
		command.ChooseStarter, command.TakeRoad,
		command.LeaveRoad, command.HearRumour, command.Gamble, command.Recruit, command.EnterDungeon, command.Forward,
		command.Back, command.StrafeLeft, command.StrafeRight, command.TurnLeft, command.TurnRight, command.Travel,
		command.Explore, command.Journey, command.OpenDoor, command.Unlock, command.PickLock, command.TakeStairs,
		command.Ride, command.TakeBearings, command.Camp, command.DismissHero,
	}
)

func guestPlaying(heroes ...creature.ID) Seat { return Seat{Guest: &Guest{ID: "ann", Heroes: heroes}} }

func TestEveryVerbThatIsNotMeantForPlayersIsRefusedToOneWhoSteers(t *testing.T) {
	g := start(t, 1)
	seat := guestPlaying(g.Party.Heroes[0].ID)
	seat.Guest.Steers = true
	players := slices.Concat(anyPlayersVerbs, ownHeroVerbs, wholePartyVerbs, steeringVerbs)
	for _, g.Rules.AutoGM = range []bool{false, true} {
		for verb := range rules {
			gms := errors.Is(Allows(g.State, seat, commandtest.New(verb)), refuse.Reason("Only the GM can do that."))
			if gms == slices.Contains(players, verb) {
				t.Errorf("%s is the GM's alone: %t (automatic GM: %t); see the lists at the top of this file",
					verb, gms, g.Rules.AutoGM)
			}
		}
	}
}

func TestOnlyAPlayerWhoSteersDecidesForTheParty(t *testing.T) {
	g := start(t, 1)
	seat := guestPlaying(g.Party.Heroes[0].ID)
	for _, verb := range steeringVerbs {
		g.expectRefusal(seat, "Someone else is steering", verb, nil)
	}
	seat.Guest.Steers = true
	g.send(seat, command.EnterDungeon, nil)
}

func TestAPlayerActsForNobodyElsesHero(t *testing.T) {
	g := start(t, 1)
	seat, own, other := guestPlaying(g.Party.Heroes[0].ID), g.Party.Heroes[0].ID.String(), g.Party.Heroes[1].ID.String()
	refuseAll := func() {
		for _, verb := range ownHeroVerbs {
			g.expectRefusal(seat, "not yours", verb, []string{"actor", other, "who", other})
			g.expectRefusal(seat, "not yours", verb, nil)
		}
	}
	refuseAll()
	g.expectRefusal(seat, "not yours", command.Use, []string{"actor", own, "who", other})
	g.expectRefusal(seat, "not yours", command.Cast, []string{"actor", other, "who", own})

	g.gm(command.AddEnemy, "kind", content.PlainFoes[0])
	refuseAll()
	g.expectRefusal(seat, "not yours", command.Rename, []string{"actor", own, "who", other, "name", "Mud"})
	g.expectRefusal(seat, "not yours", command.Fight, []string{"actor", other, "who", own})
	for _, verb := range wholePartyVerbs {
		g.expectRefusal(seat, "their own heroes", verb, nil)
	}
	g.send(seat, command.Pass, []string{"actor", own})
}

func TestCaptivesBelongToEveryPlayerWhoHasAHero(t *testing.T) {
	g := start(t, 1)
	rename := []string{"who", g.Party.Active.String(), "name", "Tusk"}
	g.expectRefusal(guestPlaying(), "not yours", command.Rename, rename)
	g.send(guestPlaying(g.Party.Heroes[3].ID), command.Rename, rename)
}

func TestAGuestWhoNamesNoTargetStrikesTheFirstEnemyAndNotTheWeakest(t *testing.T) {
	g := start(t, 1)
	g.gm(command.SetPartyLevel, "depth", "10").gm(command.AddEnemy, "kind", content.PlainFoes[0], "number", "2")
	for i, hp := range []int{900, 800} {
		g.Fight.Enemies[i].HP, g.Fight.Enemies[i].MaxHP = hp, 900
	}
	actor := g.Battle().Next().ID
	for struck, seat := range []Seat{guestPlaying(actor), {}} {
		after := g.fork().force("d100:1").send(seat, command.Fight, []string{"actor", actor.String()})
		for i, enemy := range after.Fight.Enemies {
			equal(t, fmt.Sprintf("seat %d hurt enemy %d", struck, i), enemy.HP < g.Fight.Enemies[i].HP, i == struck)
		}
	}
}
