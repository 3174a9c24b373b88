package game

import (
	"fmt"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

// The level that encounters are staged on. It is level 2, so that a price shows its multiplying by depth.
const (
	stageDepth = 2
	stageRoom  = "2-1"
	roomAhead  = "2-2"
	stageGold  = 1000
	stageHP    = 900
)

var (
	stageRows = []string{
		"############",
		"#.11+22+..>#",
		"#########S##",
	}
	stageSecret = dungeon.Point{X: 9, Y: 2}
	stageStairs = dungeon.Point{X: 10, Y: 1}
	tileAhead   = dungeon.Point{X: 5, Y: 1}
)

// hardy starts a game whose party is rich, and will outlast any fight.
func hardy(t *testing.T) *sitting {
	g := start(t, 1)
	g.Party.Gold = stageGold
	for c := range g.Party.Members() {
		c.HP, c.MaxHP = stageHP, stageHP
	}
	return g
}

// stage stands a hardy party one step short of a chamber that holds the encounters.
func stage(t *testing.T, encounters ...string) *sitting {
	t.Helper()
	g := hardy(t).stand(stageDepth, stageRows...)
	for _, id := range encounters {
		g.stock(stageRoom, id)
	}
	return g
}

// meet walks a hardy party into a chamber that holds the encounters.
func meet(t *testing.T, encounters ...string) *sitting {
	t.Helper()
	return stage(t, encounters...).player(command.Forward)
}

func (g *sitting) stock(chamber, id string) *sitting {
	g.t.Helper()
	return g.gm(command.PickEncounter, "chamber", chamber, "encounter", id, "mode", "add")
}

// opt takes a choice that has no check.
func (g *sitting) opt(choice string) *sitting {
	g.t.Helper()
	return g.player(command.Choose, "choice", choice)
}

// manage takes a choice and passes its check.
func (g *sitting) manage(choice string) *sitting {
	g.t.Helper()
	return g.force("d100:1").opt(choice)
}

// botch takes a choice and fails its check.
func (g *sitting) botch(choice string) *sitting {
	g.t.Helper()
	return g.force("d100:100").opt(choice)
}

// occupant is the first encounter of the staged chamber.
func (g *sitting) occupant() *encounter.Meeting { return &g.Chambers[stageRoom].Meetings[0] }

func (g *sitting) expectMood(want content.Disposition) {
	g.t.Helper()
	equal(g.t, "disposition", g.occupant().Disposition, want)
}

func (g *sitting) expectEnding(want encounter.Ending) {
	g.t.Helper()
	equal(g.t, "ending", g.occupant().Ending, want)
}

// expectFoe returns the first enemy of a kind in the fight.
func (g *sitting) expectFoe(kind string) *creature.Creature {
	g.t.Helper()
	if g.Fight == nil {
		g.t.Fatalf("there is no fight with the %s", kind)
	}
	for i := range g.Fight.Enemies {
		if g.Fight.Enemies[i].Kind == kind {
			return &g.Fight.Enemies[i]
		}
	}
	g.t.Fatalf("the fight has no %s", kind)
	return nil
}

func (g *sitting) secretDoorShown() bool {
	return !g.Levels[stageDepth].Spot(stageSecret).Door.Secret && g.Known[stageDepth].Seen(stageSecret)
}

func (g *sitting) overrun() *sitting {
	g.t.Helper()
	return g.gm(command.EndFight, "outcome", "won")
}

// clumsy leaves the party easy to hit.
func (g *sitting) clumsy() *sitting {
	for i := range g.Party.Heroes {
		g.Party.Heroes[i].Hero.DX = 1
	}
	g.Party.ActiveCaptive().Vessel.Rolled = [...]int{3, 3, 3, 3, 3, 3}
	return g
}

// idleRound has the party pass until the enemy has had its turn.
func (g *sitting) idleRound() *sitting {
	g.t.Helper()
	for round := g.Fight.Round; g.Fight != nil && g.Fight.Round == round; {
		g.player(command.Pass)
	}
	return g
}

// idleUntil has the party pass until something happens, which it must.
func (g *sitting) idleUntil(what string, happened func() bool) {
	g.t.Helper()
	for !happened() {
		if g.Fight == nil || g.Fight.Round > 60 {
			g.t.Fatalf("waited in vain until %s", what)
		}
		g.player(command.Pass)
	}
}

// wounded lists who in a hardy party has lost HP.
func (g *sitting) wounded() (hurt []*creature.Creature) {
	for c := range g.Party.Members() {
		if c.HP < c.MaxHP {
			hurt = append(hurt, c)
		}
	}
	return hurt
}

func (g *sitting) anyMember(test func(*creature.Creature) bool) bool {
	for c := range g.Party.Members() {
		if test(c) {
			return true
		}
	}
	return false
}

func (g *sitting) supply(item string, count int) *sitting {
	g.t.Helper()
	return g.gm(command.SetItem, "item", item, "count", fmt.Sprint(count))
}

func TestEveryFriendlyOrNeutralEncounterHasAWantAndThreeChoices(t *testing.T) {
	calm := content.Builtin().Encounters.Where(func(e *content.Encounter) bool {
		return e.Disposition != content.Hostile
	})
	equal(t, "friendly and neutral encounters", len(calm), 17)
	for _, kind := range calm {
		g := meet(t, kind.ID)
		if open := len(g.Choices(g.Foremost())); kind.Want == "" || open < 3 {
			t.Errorf("%s wants %q, and opens with %d choices", kind.ID, kind.Want, open)
		}
	}
}
