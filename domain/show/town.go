package show

import (
	"fmt"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/event"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/town"
)

func (v viewer) townStage() scene.Stage {
	story := "Werdna has carried the Amulet to the bottom of ten levels. The way down starts behind the market."
	if v.Won {
		story = "The Amulet is home, and nobody in town will let the party pay for a drink."
	}
	ways := append(v.downward(1),
		v.do("Enter the dungeon", command.EnterDungeon).Hinted("level 1").Keyed(" "),
		v.do("Take the road", command.TakeRoad).Hinted("wild vessels and duels").Keyed("r"))
	inn := v.do("Inn", command.Sleep).Hinted("a full rest: " + gold(town.BedPrice(&v.Party))).Pictured(scene.IconInn).Keyed("z")
	for c := range v.Party.Members() {
		inn.Primary = inn.Primary || c.HP < c.MaxHP && (c.HP > 0 || !c.IsHero())
	}
	temple := open("Temple", templeMenu).Hinted("cure and raise").Pictured(scene.IconTemple).Keyed("t")
	temple.Primary = len(allowed(v.prayers()...)) > 0
	stage := scene.Stage{Title: "Town", Icon: scene.IconTown, Story: []string{story}, Boxes: []scene.Box{
		{Actions: []scene.Action{
			open("Shop", game.ShopMenu).Hinted("buy and sell").Pictured(scene.IconShop).Keyed("b"), temple, inn,
			open("Stable", stableMenu).Hinted("captives").Pictured(scene.IconStable).Keyed("s"),
			open("Guild", guildMenu).Hinted("heroes").Pictured(scene.IconGuild).Keyed("g"),
		}},
		{Actions: leading(append(ways, v.starters()...))},
	}}
	return stage
}

// starters offers a new party the other starter vessels.
func (v viewer) starters() []scene.Action {
	var actions []scene.Action
	for _, kind := range v.Starters() {
		actions = append(actions, v.do(kind.Name, command.ChooseStarter, "vessel", kind.ID).Hinted("swap your vessel for it").Pictured(kind.Icon))
	}
	return allowed(actions...)
}

func (v viewer) roadStage() scene.Stage {
	leg := v.Place.Road
	box := scene.Box{Title: "The road is clear", Icon: scene.IconRoad}
	onward := v.do("Walk on", command.TakeRoad).Hinted("the next leg").Keyed(" ")
	switch {
	case leg.Sighting == town.Merchant:
		box = scene.Box{Title: "A merchant", Icon: scene.IconMerchant, Text: "The merchant buys at half price, and has one thing that town does not."}
	case leg.Sighting == town.Tavern:
		box = v.tavernBox(leg)
	case len(leg.Team) > 0:
		box = v.duelBox(leg)
		onward.Label = "Go around"
	}
	stage := scene.Stage{Title: "The road", Icon: box.Icon, Boxes: []scene.Box{box}}
	if v.Threatened() {
		stage.Badge = string(content.Hostile)
		if !v.seat.GM {
			return stage
		}
	}
	home := v.do("Back to town", command.LeaveRoad).Keyed("r")
	if v.Place.Depth > 0 {
		home.Label = "Back to the dungeon"
	}
	stage.Boxes = append(stage.Boxes, scene.Box{Actions: slices.Concat([]scene.Action{onward.Likeliest()}, v.tending(), []scene.Action{home})})
	return stage
}

func (v viewer) duelBox(leg *town.Leg) scene.Box {
	box := scene.Box{
		Title: "A wild vessel", Icon: leg.Team[0].Icon(v.Content), Text: "Ahead is " + leg.Team.Describe(v.Content) + ".",
		Actions: []scene.Action{v.do("Duel", command.StartFight).Hinted("one champion at a time").Keyed("f").Likeliest()},
	}
	switch leg.Sighting {
	case town.Monster:
		box.Title = "A Monster"
	case town.Summoner:
		box.Title, box.Icon = "A summoner", scene.IconSummoner
		box.Text = fmt.Sprintf("The summoner has %s, and pays %s if beaten.", event.Count(len(leg.Team), "vessel"), gold(leg.Purse))
	}
	return box
}

func (v viewer) tavernBox(leg *town.Leg) scene.Box {
	box := scene.Box{Title: "A tavern", Icon: scene.IconTavern, Actions: []scene.Action{
		v.do("Take beds", command.Sleep).Hinted("a full rest: " + gold(town.BedPrice(&v.Party))).Keyed("z"),
		v.do("Hear a rumour", command.HearRumour).Hinted("about the dungeon").Keyed("1"),
		v.offer("Play at dice", command.New(command.Gamble), scene.Number("stake", "Stake", min(10, max(v.Party.Gold, 1)), 1, game.MaxStake)).
			Hinted("2d6; the house takes ties"),
	}}
	if hero := leg.Recruit; hero != nil {
		box.Text = fmt.Sprintf("%s, %s of level %d (ST %d, DX %d, IQ %d, %d HP), is looking for work.",
			hero.Name, event.A(hero.Species), hero.Level, hero.Hero.ST, hero.Hero.DX, hero.Hero.IQ, hero.MaxHP)
		box.Actions = append(box.Actions, v.do("Recruit "+hero.Name, command.Recruit).Hinted(gold(town.RecruitPrice(hero))))
	}
	return box
}
