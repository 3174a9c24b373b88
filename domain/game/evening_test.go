package game

import (
	"fmt"
	"strings"
	"testing"

	"chamberlain/domain/command"
)

func (g *sitting) recapHas(text string, lines ...string) {
	g.t.Helper()
	for _, line := range lines {
		if !strings.Contains(text, line) {
			g.t.Errorf("%q is not in:\n%s", line, text)
		}
	}
}

func TestARecapTellsOfWhatMatteredAndNotOfEachBlow(t *testing.T) {
	g, room := den(t)
	fighter, mage := g.hero("fighter").Name, g.hero("mage").Name
	g.gm(command.WriteTreasure, "chamber", room, "gold", "50").gm(command.StartFight).
		gm(command.Wound, "who", g.id("fighter"), "amount", "999").
		gm(command.Wound, "who", g.id("mage"), "amount", "999").
		gm(command.EndFight, "outcome", "won").gm(command.SetItem, "item", "amulet", "count", "1").
		gm(command.AddEnemy, "kind", "goblin").gm(command.EndFight, "outcome", "won").gm(command.EndEvening)
	g.told("Evening 1 ends.")
	g.recapHas(g.Recaps[1].Text, "and found Room "+room+".", "beat Grik", "came away with Werdna's Amulet.",
		fighter+" and "+mage+" died in Room "+room+", fighting Grik", "Still dead: "+fighter+" and "+mage+".")
	equal(t, "fights told of", strings.Count(g.Recaps[1].Text, "beat"), 1)

	g.refuses("Nothing has happened", command.EndEvening)
	g.gm(command.PutParty, "depth", "0").gm(command.SetGold, "gold", fmt.Sprint(g.Party.Gold+5)).gm(command.EndEvening)
	g.recapHas(g.Recaps[2].Text, "On day 1 the party is in town", "(5 more than before)")
	equal(t, "lines of the second", strings.Count(g.Recaps[2].Text, "\n"), 0)
}

func TestTheGMsCopyAddsWhatWasMissedAndWhatIsComing(t *testing.T) {
	g := start(t, 1).stand(1, parlour...)
	room := g.Level().Rooms[0].Chamber
	g.gm(command.WriteSecret, "name", "The well")
	g.gm(command.WriteClue, "secret", g.last.Cues[0].Entry, "chamber", room, "text", "Damp.", "hidden", "yes").
		gm(command.WriteTreasure, "chamber", room, "gold", "50").clock("pace", "days")
	g.forward(2).gm(command.EndEvening)
	g.recapHas(g.Recaps[1].Secret, "Missed: a clue to “The well” in Room "+room, "Missed: the treasure",
		"Coming: “The water rises”, in 2 days.")
	for _, secret := range []string{"well", "water", "treasure"} {
		equal(t, "the players' copy has "+secret, strings.Contains(g.Recaps[1].Text, secret), false)
	}
}

func TestAFactKeepsTheNameThatThePartyHad(t *testing.T) {
	g, room := den(t)
	g.gm(command.PutParty, "depth", "0").gm(command.RewriteChamber, "chamber", room, "name", "CANARY", "text", "x").
		gm(command.WriteOccupant, "chamber", room, "meeting", "0", "name", "CANARY", "disposition", "hostile")
	g.recapHas(g.RecapSoFar(), "They met Grik in Room "+room+".")
}
