package game

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/refuse"
)

func TestAnActionOutOfItsTimeIsRefusedWithTheCause(t *testing.T) {
	g := start(t, 1)
	g.refuses("There is no fight", command.Fight)
	g.refuses("nothing to search", command.Search)
	g.refuses(`no action "dance"`, "dance")
	g = warren(t, 1)
	g.refuses("Not during a fight", command.Forward)
	g.refuses("done in town", command.Pray)
}

func TestAFormSentTwiceIsStaleTheSecondTime(t *testing.T) {
	const fighter, priest = "1", "3"
	hurt := func(g *sitting) *sitting { return g.gm(command.Wound, "who", fighter, "amount", "20") }
	for _, c := range []struct {
		g *sitting
		command.Command
	}{
		{brawl(t), commandtest.New(command.Fight, "actor", fighter)},
		{brawl(t), commandtest.New(command.EveryoneFights)},
		{brawl(t).force("d100:99"), commandtest.New(command.Run, "actor", fighter)},
		{start(t, 1).gm(command.AddEnemy, "kind", "vessel:mossback").force("d20:1"),
			commandtest.New(command.Capture, "actor", fighter, "scroll", "command")},
		{start(t, 1).stand(1, hall...), commandtest.New(command.Forward)},
		{start(t, 1).stand(1, hall...), commandtest.New(command.TurnLeft)},
		{start(t, 1).stand(1, hall...), commandtest.New(command.Search)},
		{hurt(start(t, 1)), commandtest.New(command.Use, "item", "healing-potion", "who", fighter)},
		{hurt(start(t, 1)), commandtest.New(command.Cast, "spell", "heal", "actor", priest, "who", fighter)},
	} {
		token := Token(c.g.State, c.Command)
		equal(t, "refusal", c.g.try(Seat{}, c.Command), nil)
		equal(t, string(c.Verb)+" is stale", Token(c.g.State, c.Command) != token, true)
	}
}

func TestAFormOutlivesAnotherHerosActionAndTheGMsPreparation(t *testing.T) {
	g := brawl(t)
	c := commandtest.New(command.Fight, "actor", g.id("mage"))
	token := Token(g.State, c)
	g.player(command.Fight, "actor", g.id("thief")).gm(command.GenerateChamber)
	equal(t, "token", Token(g.State, c), token)
}

func TestABadFieldIsRefusedByName(t *testing.T) {
	g := brawl(t)
	g.draw(1, hall...)
	g.refuses(`no creature "99"`, command.Fight, "target", "99")
	g.refuses(`no spell "wish"`, command.Cast, "spell", "wish")
	g.refuses(`no scroll "toast"`, command.Capture, "scroll", "toast")
	g.refuses(`no chamber "attic"`, command.RollTrap, "chamber", "attic")
	g.refuses(`no type "attic"`, command.GenerateChamber, "type", "attic")
	g.refuses(`no kind "gazebo"`, command.AddEnemy, "kind", "gazebo")
	g.refuses(`no vessel "gazebo"`, command.AddEnemy, "kind", "vessel:gazebo")
	g.refuses(`Level must be a whole number from 1 to 10, not "lots"`, command.AddEnemy, "kind", "orc", "level", "lots")
	g.refuses("Zone must be", command.SetZone, onTile(1, 1, 1, "zone", "4")...)
	g.refuses("Gold must be", command.SetGold, "gold", "99999999999999999999")
}

func TestJunkInAnyFieldOfAnyActionIsRefusedOrIgnored(t *testing.T) {
	fallen := start(t, 1).stand(1, parlour...)
	for _, hero := range fallen.Party.Living() {
		hero.HP = 0
	}
	waylaid := prowled(t, parlour...)
	waylaid.Content = content.Builtin() // with wanderers at every depth, as any pack must have
	verbs, r := slices.Sorted(maps.Keys(rules)), dicetest.Stream(1)
	junk := []string{"", "-1", "0", "99999999999999999999", "lots", "\x00\xff", "vessel:", strings.Repeat("🐉", 50)}
	for name, g := range map[string]*sitting{
		"town": start(t, 1), "the road": start(t, 1).player(command.TakeRoad),
		"a lone chamber": inLone(t), "a door": atDoor(t, "L"),
		"an elevator": inCage(t, 1, 2), "wanderers": waylaid, "a fight": warren(t, 1), "defeat": fallen,
	} {
		for _, verb := range verbs {
			likely := anyCommand(g.State, []command.Verb{verb}, r)
			allJunk, commands := commandtest.With(likely), []command.Command{commandtest.New(verb), likely}
			for _, field := range slices.Sorted(maps.Keys(likely.Args)) {
				allJunk.Args[field] = dice.Pick(r, junk)
				if r.Chance(25) {
					commands = append(commands, commandtest.With(likely, field, allJunk.Args[field]))
				}
			}
			for _, c := range append(commands, allJunk) {
				_, err := Step(g.State, Seat{GM: true}, c, &dice.Cup{})
				if _, refused := errors.AsType[refuse.Reason](err); err != nil && !refused {
					t.Errorf("in %s, %v: %v is not a refusal", name, c, err)
				}
			}
		}
	}
}
