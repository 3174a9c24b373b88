package game

import (
	"fmt"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

func TestTheFrontRowHoldsThree(t *testing.T) {
	g := hardy(t)
	g.refuses("holds three", command.ChangeRow, "who", g.id("mage"), "row", "front")
	g.player(command.ChangeRow, "who", g.id("thief"), "row", "back").player(command.ChangeRow,
		"who", g.id("mage"), "row", "front")
	equal(t, "rows", [2]content.Rank{g.hero("thief").Row, g.hero("mage").Row},
		[2]content.Rank{content.Back, content.Front})
}

func TestEquippingExchangesGearWithThePack(t *testing.T) {
	g := hardy(t)
	g.refuses("holds no Chain mail", command.Equip, "who", g.id("mage"), "item", "chain-mail")
	g.refuses("not something to wear", command.Equip, "who", g.id("mage"), "item", "command")
	g.supply("chain-mail", 1).player(command.Equip, "who", g.id("mage"), "item", "chain-mail")
	equal(t, "armour", g.Party.Armour(g.hero("mage")), 3)
	equal(t, "mail and leather in the pack", [2]int{g.Party.Inventory["chain-mail"], g.Party.Inventory["leather"]},
		[2]int{0, 1})

	g.player(command.Unequip, "who", g.id("mage"), "slot", "armour")
	equal(t, "mail in the pack", g.Party.Inventory["chain-mail"], 1)
	g.refuses("has no armour", command.Unequip, "who", g.id("mage"), "slot", "armour")
}

func TestEveryPotionWorks(t *testing.T) {
	type sheet struct {
		hp, maxHP, st, dx, iq int
		poisoned              bool
	}
	after := map[string]sheet{
		"healing-potion":   {11, 50, 9, 9, 9, true},
		"elixir":           {41, 50, 9, 9, 9, false},
		"antidote":         {1, 50, 9, 9, 9, false},
		"strength-potion":  {1, 50, 11, 9, 9, true},
		"dexterity-potion": {1, 50, 9, 11, 9, true},
		"intellect-potion": {1, 50, 9, 9, 11, true},
		"vigour-potion":    {3, 52, 9, 9, 9, true},
	}
	for _, potion := range content.Builtin().
		Items.Where(func(item *content.Item) bool { return item.Kind == content.Potion }) {
		g := hardy(t).supply(potion.ID, 1)
		c := g.hero("thief")
		c.HP, c.MaxHP, c.Hero.ST, c.Hero.DX, c.Hero.IQ, c.Conditions.Poisoned = 1, 50, 9, 9, 9, true
		if potion.Raises != "" {
			g.force("d3:2")
		}
		c = g.player(command.Use, "item", potion.ID, "who", g.id("thief")).hero("thief")
		equal(t, potion.ID, sheet{c.HP, c.MaxHP, c.Hero.ST, c.Hero.DX, c.Hero.IQ, c.Conditions.Poisoned},
			after[potion.ID])
		equal(t, potion.ID+" left", g.Party.Inventory[potion.ID], 0)
	}
}

// A boon is what a charm can be seen to do for its wearer in play.
type boon struct {
	damage, armour, regeneration int
	immune                       string
	light                        bool
}

// measureBoon has a lone fighter trade one blow with a Dragon, and returns the raw figures.
func measureBoon(t *testing.T, charm string) (b boon) {
	g := hardy(t)
	g.Party.Heroes, g.Party.Captives, g.Party.Active = g.Party.Heroes[:1], nil, 0
	if charm != "" {
		g.supply(charm, 1).player(command.Equip, "who", g.id("fighter"), "item", charm)
	}
	b.light = g.Lit()
	for _, condition := range content.Conditions {
		if !g.Party.Inflict(new(*g.hero("fighter")), condition) {
			b.immune += string(condition) + " "
		}
	}
	g.hero("fighter").HP = 100
	g.gm(command.AddEnemy, "kind", "dragon")
	g.force("d100:1 d5:3 d100:100 d100:1").player(command.Fight) // a hit, and a dodge
	b.damage, b.regeneration = g.Fight.Enemies[0].MaxHP-g.Fight.Enemies[0].HP, g.hero("fighter").HP-100
	before := g.hero("fighter").HP
	g.force("d100:100 d10:10").player(command.Pass)
	b.armour = g.hero("fighter").HP - before - b.regeneration
	return b
}

func TestEveryCharmWorks(t *testing.T) {
	boons := map[string]boon{
		"wolf-tooth":       {damage: 1},
		"warding-ring":     {armour: 1},
		"toadstone":        {immune: "poisoned "},
		"waking-bell":      {immune: "asleep paralysed "},
		"glow-stone":       {light: true},
		"troll-knuckle":    {regeneration: 1},
		"wardens-gauntlet": {damage: 2, armour: 1},
		"brood-pearl":      {regeneration: 2, immune: "poisoned "},
		"hollow-crown":     {armour: 2, immune: "paralysed dominated "},
	}
	bare := measureBoon(t, "")
	for _, charm := range content.Builtin().
		Items.Where(func(item *content.Item) bool { return item.Kind == content.Charm }) {
		got := measureBoon(t, charm.ID)
		got.damage, got.armour = got.damage-bare.damage, got.armour-bare.armour
		equal(t, charm.ID, got, boons[charm.ID])
	}
}

func TestAHeroGrowsInTheAttributeThatItFavours(t *testing.T) {
	g := meet(t, "lost-merchant")
	iq := g.hero("fighter").Hero.IQ
	g.hero("fighter").XP = g.hero("fighter").NextLevel() - 1
	g.player(command.Favour, "who", g.id("fighter"), "attribute", "iq").opt("directions")
	equal(t, "level and IQ", [2]int{g.hero("fighter").Level, g.hero("fighter").Hero.IQ}, [2]int{2, iq + 1})
}

func TestAVesselUnlocksAMoveAtEachTenthLevel(t *testing.T) {
	for slot := 1; slot <= 4; slot++ {
		g := hardy(t)
		vessel := g.Party.ActiveCaptive()
		vessel.Level = 10*slot - 1
		vessel.XP = vessel.NextLevel() - 1
		move := []string{"actor", vessel.ID.String(), "move", fmt.Sprint(slot)}

		g.gm(command.AddEnemy, "kind", "orc")
		equal(t, "refused a level early", Allows(g.State, Seat{}, commandtest.New(command.Fight, move...)) != nil, true)
		g.overrun().told("a new move, " + vessel.Vessel.Moves[slot].Name)
		g.gm(command.AddEnemy, "kind", "orc").player(command.Fight, move...)
		equal(t, "PP", g.Party.ActiveCaptive().Vessel.PP[slot], content.MoveSlots[slot].PP-1)
	}
}

func TestTheStableKeepsTheCaptivesThatThePartyCannotCarry(t *testing.T) {
	g := hardy(t)
	for range creature.MaxCaptives {
		g.gm(command.AddCaptive, "vessel", "moon-hare")
	}
	starter, stabled := g.Party.Active, g.Party.Stable[0].ID
	g.refuses("carries 6", command.Recall, "who", stabled.String())
	g.refuses("not with the party", command.Field, "who", stabled.String())

	g.player(command.Bench, "who", starter.String())
	equal(t, "active in its place", g.Party.ActiveCaptive().Kind, "moon-hare")
	g.player(command.Recall, "who", stabled.String()).player(command.Field, "who", stabled.String())
	equal(t, "active", g.Party.Active, stabled)
	equal(t, "in the stable", len(g.player(command.Release, "who", starter.String()).Party.Stable), 0)
}

func TestTheLastLivingHeroCannotBeLeftBehind(t *testing.T) {
	g := hardy(t)
	g.hero("thief").HP = 0
	g.player(command.Bench, "who", g.id("mage")).player(command.Bench, "who", g.id("priest"))
	g.refuses("one living hero", command.Bench, "who", g.id("fighter"))
}
