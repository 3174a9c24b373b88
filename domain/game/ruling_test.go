package game

import (
	"fmt"
	"slices"
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
)

func (g *sitting) rule(effect content.Deed, fields ...string) *sitting {
	g.t.Helper()
	return g.gm(command.ApplyEffect, append(fields, "effect", string(effect))...)
}

func TestDamageAndHealingAreRolledOnceForAllAndComeWithTheGMsSentence(t *testing.T) {
	g := brawl(t)
	both := g.enemyID(0) + "," + g.enemyID(2) + "," + g.enemyID(0)
	g.force("d6:3 d6:4").gm(command.DealDamage, "who", both, "formula", "2d6 + 1", "say", "The {roof|floor} falls.")
	equal(t, "the first line", g.public()[0].Text, "The {roof|floor} falls.")
	hp := func() [3]int { return [3]int{g.Fight.Enemies[0].HP, g.Fight.Enemies[1].HP, g.Fight.Enemies[2].HP} }
	equal(t, "HP", hp(), [3]int{92, 100, 92})
	g.gm(command.GiveHealing, "who", g.enemyID(0), "formula", "50").told("up to 50")
	g.force("d20:1").gm(command.DealDamage, "who", g.enemyID(2), "formula", "1d20 - 9")
	equal(t, "HP after healing, and damage below 0", hp(), [3]int{100, 100, 92})
	g.gm(command.DealDamage, "who", listed(g.Fight.Enemies), "formula", "100").told("The fight is won")
}

func TestARulingCanKillBetweenFightsAndRaiseAgain(t *testing.T) {
	g := start(t, 1)
	g.gm(command.DealDamage, "who", g.everyone(), "formula", "999")
	equal(t, "lost", g.Party.Lost(), true)
	equal(t, "HP", g.gm(command.GiveHealing, "who", g.id("mage"), "formula", "3").hero("mage").HP, 3)
}

func TestABadRulingGetsItsReason(t *testing.T) {
	g := brawl(t)
	for formula, reason := range map[string]string{
		"2d": "sides", "": "formula", "6 / (1d2 - 1)": "zero", "1d6 x 5": "*", "-5": "never comes to more than 0",
	} {
		g.refuses(reason, command.DealDamage, "who", g.enemyID(0), "formula", formula)
	}
	g.refuses("Choose whom", command.GiveHealing, "formula", "1")
	g.refuses("no creature", command.DealDamage, "who", g.enemyID(0)+",99", "formula", "1")
	g.refuses("number of rounds", command.SetStatus, "who", g.enemyID(0), "name", "bound", "loses-turn", "yes")
	g.refuses("Only an enemy", command.Rout, "who", g.id("mage"), "order", "yield")
	g.refuses("needs an amount", command.ApplyEffect, "effect", "gold")
	g.refuses("not dice", command.ApplyEffect, "effect", "mend", "dice", "lots")
	g.refuses("Not during a fight", command.ApplyEffect, "effect", "fight")
	start(t, 1).refuses("faces nobody", command.ApplyEffect, "effect", "settle")
}

func TestAConditionOfTheGMsOwnRunsOutByRoundsOrByMoves(t *testing.T) {
	g := brawl(t)
	g.gm(command.SetStatus, "who", g.enemyID(0), "name", "prone", "rounds", "2").told("is prone, for 2 rounds")
	g.player(command.EveryoneFights).player(command.EveryoneFights).told("Skeleton A1 is no longer prone")

	g = start(t, 1).stand(1, hall...)
	g.gm(command.SetStatus, "who", g.id("mage"), "name", "dazzled", "rounds", "1")
	g.gm(command.SetStatus, "who", g.id("mage"), "name", "cursed").forward(1).told("no longer dazzled")
	g.gm(command.LiftStatus, "who", g.id("mage"), "name", "cursed")
	g.refuses("is not cursed", command.LiftStatus, "who", g.id("mage"), "name", "cursed")
	for n := range 4 {
		g.gm(command.SetStatus, "who", g.id("mage"), "name", fmt.Sprint("hex ", n))
	}
	g.refuses("Lift one first", command.SetStatus, "who", g.id("mage"), "name", "fifth")
}

func TestTheGMCanApplyEveryEffectThatAnEncounterCan(t *testing.T) {
	base := meet(t, "scavenger-goblins").supply("key", 1)
	base.Here().RollTreasure(base.Content, &base.Streams.Prep)
	base.gm(command.WriteFaction, "name", "Rooks", "standing", "0").gm(command.WriteHandout, "name", "A note")
	mage := base.id("mage")
	type ruling struct {
		fields []string
		done   func(*sitting) bool
	}
	ending := func(want encounter.Ending) func(*sitting) bool {
		return func(g *sitting) bool { return g.occupant().Ending == want }
	}
	rulings := map[content.Deed]ruling{
		content.GiveGold: {[]string{"amount", "-7"}, func(g *sitting) bool { return g.Party.Gold == stageGold-7 }},
		content.GiveItem: {[]string{"item", "key"}, func(g *sitting) bool { return g.Party.Inventory["key"] == 2 }},
		content.TakeItem: {[]string{"item", "key"}, func(g *sitting) bool { return g.Party.Inventory["key"] == 0 }},
		content.Mend:     {[]string{"dice", "1d2"}, func(g *sitting) bool { return g.mentions("is cured") }},
		content.Harm: {[]string{"dice", "1d2", "who", mage}, func(g *sitting) bool {
			return g.hero("mage").HP == stageHP-g.rolled[0].Face
		}},
		content.Inflict: {[]string{"what", "asleep", "who", mage}, func(g *sitting) bool {
			return g.hero("mage").Conditions.Asleep
		}},
		content.Teach: {[]string{"what", "weaken", "amount", "2", "who", base.id("thief")}, func(g *sitting) bool {
			return g.hero("thief").Hero.Charges.Of(content.Weaken) == 2
		}},
		content.Enchant: {[]string{"what", "weapon", "who", mage}, func(g *sitting) bool {
			return g.hero("mage").Hero.Weapon.Enchantment == 1
		}},
		content.Reveal: {[]string{"what", "secret-doors"}, (*sitting).secretDoorShown},
		content.Trade: {[]string{"amount", "200"}, func(g *sitting) bool {
			return g.PriceOf(g.Content.Items.Get("key")) == 60
		}},
		content.Join: {[]string{"what", "follower", "amount", "9", "name", "Snag"}, func(g *sitting) bool {
			return g.Followers[0].The() == "Snag" && g.Followers[0].Reward == 9
		}},
		content.Enlist: {nil, func(g *sitting) bool { return len(g.Party.Allies) == base.occupant().Band.Size() }},
		content.Yield:  {nil, func(g *sitting) bool { return g.Here().Treasure.Taken }},
		content.Turn:   {[]string{"what", "hostile"}, (*sitting).Threatened},
		content.Attack: {[]string{"what", "surprise"}, func(g *sitting) bool { return g.Fight.Surprise }},
		content.Mark: {[]string{"what", "fed"}, func(g *sitting) bool {
			return slices.Contains(g.occupant().Marks, "fed")
		}},
		content.Remember:    {[]string{"what", "bell rung"}, func(g *sitting) bool { return g.Marked("bell rung") }},
		content.ShowHandout: {[]string{"what", "handout-2"}, func(g *sitting) bool { return g.Holds("", "handout-2") }},
		content.Sway: {[]string{"what", "faction-1", "amount", "-2"}, func(g *sitting) bool {
			return g.Standing(g.Written.Factions["faction-1"]) == -2
		}},
		content.Win:    {nil, func(g *sitting) bool { return g.Won }},
		content.Expose: {nil, func(g *sitting) bool { return g.player(command.StartFight).Fight.Surprise }},
		content.Settle: {nil, ending(encounter.Settled)},
		content.Depart: {nil, ending(encounter.Gone)},
	}
	for _, deed := range field.Deed.Words {
		g := base.fork().rule(deed, append(rulings[deed].fields, "say", "So be it.")...)
		if g.told("So be it."); !rulings[deed].done(g) {
			t.Errorf("%s did not do its work: %+v", deed, g.last.Events)
		}
	}
}

func TestSettlingOrCalmingEnemiesBreaksTheirFightOff(t *testing.T) {
	g := assail(t, "orc-war-band")
	g.fork().rule(content.Settle).expectEnding(encounter.Settled)
	g.gm(command.Wound, "who", g.enemyID(0), "amount", "1").rule(content.Turn, "what", "neutral")
	g.expectMood(content.Neutral)
	g.player(command.StartFight)
	equal(t, "the wound that stays", g.Fight.Enemies[0].MaxHP-g.Fight.Enemies[0].HP, 1)

	g = start(t, 1).gm(command.AddEnemy, "kind", "orc", "number", "2").rule(content.Turn, "what", "friendly")
	equal(t, "who the party faces in town", g.Kind(g.Foremost()).Name, "Orcs")
	g.opt("trade")
}

func TestExperienceAndSpeech(t *testing.T) {
	g := start(t, 1).gm(command.GiveExperience, "experience", "25")
	equal(t, "experience", g.hero("mage").XP, 25)
	g.gm(command.Speak, "speaker", "Orc A1", "say", "Back off.")
	equal(t, "the line", [2]string{g.public()[0].Speaker, g.public()[0].Text}, [2]string{"Orc A1", "Back off."})
	g.gm(command.Speak, "speaker", "Orc", "name", "Snag", "say", "Hi")
	equal(t, "a typed name", g.public()[0].Speaker, "Snag")
}

func TestABossWhoYieldsGivesUpItsDropsOnceAndIsMetAgainWithItsWounds(t *testing.T) {
	g := assail(t, "iron-warden")
	g.gm(command.Wound, "who", g.enemyID(0), "amount", "180")
	g.gm(command.Rout, "who", listed(g.Fight.Enemies[:1]), "order", "yield")
	g.gm(command.Rout, "who", listed(g.Fight.Enemies[1:]), "order", "flee")
	g.told("At the party's mercy: the Iron Warden")
	var labels []string
	for _, choice := range g.Choices(g.Foremost()) {
		labels = append(labels, choice.ID)
	}
	equal(t, "the choices", fmt.Sprint(labels), "[question ransom release recruit]")
	g.refuses("beaten already", command.TuneFight, "difficulty", "fair")
	equal(t, "the pass", g.Party.Inventory[content.ElevatorPass], 1)

	g.player(command.StartFight)
	equal(t, "its HP", g.Fight.Enemies[0].HP, 60)
	g.gm(command.EndFight, "outcome", string(combat.Won))
	equal(t, "passes", g.Party.Inventory[content.ElevatorPass], 1)
	equal(t, "experience a second time", g.mentions("experience"), false)
}

func TestThoseWhoYieldInACorridorAreThereUntilThePartyMovesOn(t *testing.T) {
	g := prowled(t, hall...).player(command.StartFight)
	g.Rules.Pace = encounter.NoPace
	g.gm(command.Rout, "who", listed(g.Fight.Enemies), "order", "yield")
	gold := g.Party.Gold
	equal(t, "the ransom", g.fork().opt("ransom").Party.Gold, gold+25)
	equal(t, "recruits", len(g.fork().manage("recruit").Party.Allies), g.Foremost().Band.Size())
	equal(t, "after turning", g.player(command.TurnLeft).player(command.TurnRight).Foremost() != nil, true)
	equal(t, "after a step", g.player(command.Back).Passers == nil, true)
}

func TestABossGivesUpItsDropsWhenItComesToTermsAndTheGMIsToldIfItLeavesWithThem(t *testing.T) {
	g := meet(t, "iron-warden")
	for _, deed := range []content.Deed{content.Settle, content.Enlist} {
		equal(t, string(deed), g.fork().rule(deed).Party.Inventory[content.ElevatorPass], 1)
	}
	g.rule(content.Depart).noted("Gone with them")
	g.told("sees the last of")
}

func TestAFightThatIsBrokenOffKeepsThoseWhoYieldedAndPaysForThemOnce(t *testing.T) {
	g := start(t, 1)
	for _, kind := range []string{"orc", "skeleton", "kobold", "goblin"} {
		g.gm(command.AddEnemy, "kind", kind)
	}
	g.gm(command.Rout, "who", g.enemyID(0), "order", "yield").gm(command.AddEnemy, "kind", "troll")
	g.rule(content.Turn, "what", "neutral").player(command.StartFight)
	equal(t, "five kinds, mustered again", len(g.Fight.Enemies), 5)
	g.gm(command.Rout, "who", listed(g.Fight.Enemies), "order", "yield").player(command.StartFight)
	equal(t, "experience for settling with the beaten", g.rule(content.Settle).mentions("experience"), false)
}
