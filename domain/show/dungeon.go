package show

import (
	"fmt"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

func (v viewer) dungeonStage() scene.Stage {
	theme := v.Content.ThemeAt(v.BelievedDepth())
	stage := scene.Stage{Title: v.Levels[v.BelievedDepth()].Name, Story: []string{v.hall(theme)}}
	if here := v.Here(); here != nil {
		stage = v.chamberStage(here)
	}
	if v.Prowlers != nil {
		lead := v.Prowlers.Band[0]
		stage.Badge, stage.Icon = string(content.Hostile), lead.Icon(v.Content)
		stage.Boxes = []scene.Box{{
			Title: "Something comes", Icon: stage.Icon, Text: "The party faces " + v.Prowlers.Band.Describe(v.Content) + ".",
			Actions: []scene.Action{v.do("Start the fight", command.StartFight).Keyed("f").Likeliest()},
		}}
	}
	stage.Sight, stage.Story = v.sight(stage.Icon), append(stage.Story, v.omen()...)
	if v.Threatened() {
		return stage
	}
	step := func(label string, verb command.Verb, key string) scene.Action {
		return v.do(label, verb).Keyed(key).Repeating()
	}
	stage.Pad = []scene.Action{
		step("Turn left", command.TurnLeft, "q"), step("Forward", command.Forward, "w"), step("Turn right", command.TurnRight, "e"),
		step("Step left", command.StrafeLeft, "a"), step("Back", command.Back, "s"), step("Step right", command.StrafeRight, "d"),
	}
	homeward := v.homeward()
	actions := advised(append(v.delving(), homeward...), v.dungeonRemedies(homeward[0].Get("depth"))...)
	stage.Boxes = append(stage.Boxes, scene.Box{Actions: actions})
	return stage
}

// hall describes a corridor. The line changes as the party walks, and owes nothing to where it really is.
func (v viewer) hall(theme *content.Theme) string {
	if v.Blind() {
		return "It is utterly dark. The party can only feel its way."
	}
	words := dice.NewStream(uint64(v.Tally.Steps/6), theme.ID)
	return content.OneOf(&words, theme.Halls)
}

// delving offers what the party can do where it stands, the most pressing first.
func (v viewer) delving() []scene.Action {
	onward := v.exploring()
	searching := v.searching()
	actions := slices.Concat(
		allowed(v.do("Take bearings", command.TakeBearings).Hinted("the map is adrift").Keyed("n").Likeliest()),
		searching[:len(searching)-1], v.chamberActions(), v.locks(), onward, v.climbing(len(onward) == 0), searching[len(searching)-1:],
		allowed(v.do("Open the door", command.OpenDoor).Hinted("and stay here").Keyed("p")),
		v.tending(),
	)
	if !v.Lit() && v.darknessNear() {
		actions = append(actions, v.peaceSpell(content.Milwa)...)
	}
	ambush := percent(game.WanderChance(v.BelievedDepth(), v.Rules.Pace))
	return append(actions, allowed(v.do("Camp", command.Camp).Hinted(ambush+" ambush").Keyed("z"))...)
}

func (v viewer) journey(label string, depth int) scene.Action {
	return v.do(label, command.Journey, "depth", itoa(depth)).Hinted("by a known route")
}

// homeward offers the way to town. If the party knows none, the highest level that it can reach comes first.
func (v viewer) homeward() []scene.Action {
	home := v.journey("Return to town", 0)
	for depth := 1; depth < v.BelievedDepth() && !home.Allowed(); depth++ {
		if up := v.journey(fmt.Sprint("Up to level ", depth), depth); up.Allowed() {
			return []scene.Action{up.Keyed("r"), home}
		}
	}
	return []scene.Action{home.Keyed("r")}
}

// downward offers the deepest level below a depth that the party knows a way back to, if there is one.
func (v viewer) downward(below int) []scene.Action {
	for depth := v.Tally.Deepest; depth > below; depth-- {
		if down := v.journey(fmt.Sprint("Down to level ", depth), depth); down.Allowed() {
			return []scene.Action{down.Keyed(".")}
		}
	}
	return nil
}

func (v viewer) darknessNear() bool {
	return v.Blind() || slices.ContainsFunc(dungeon.Facings[:], func(f dungeon.Facing) bool {
		return !v.Level().Walled(v.Place.At)[f] && v.Level().In(dungeon.Dark, v.Place.At.Step(f))
	})
}

// locks offers the ways through a locked door, as gold if the party faces it.
func (v viewer) locks() []scene.Action {
	spot := v.DoorInReach(true)
	if spot.Door == nil {
		return nil
	}
	pick := v.do("Pick the lock", command.PickLock).Keyed("p")
	if thief := v.Party.Thief(); thief != nil {
		pick.Hint = thief.Name + " · " + percent(game.PickChance(thief, spot.Door.Lock))
	}
	key := v.do("Use a key", command.Unlock).Hinted(fmt.Sprint(v.Party.Inventory[content.Key], " left")).Keyed("k")
	pick.Primary = spot.At == v.Place.At.Step(v.Place.Facing)
	key.Primary = pick.Primary
	return []scene.Action{pick, key}
}

// exploring offers the walk to the nearest ground that the party has yet to see.
func (v viewer) exploring() []scene.Action {
	return allowed(v.do("Explore", command.Explore).Hinted("until something happens").Keyed(" ").Likeliest())
}

func travelTo(to dungeon.Point) command.Command {
	return command.New(command.Travel, "x", itoa(to.X), "y", itoa(to.Y))
}

// climbing offers the stairs or the elevator under the party, or else the walk to known stairs down.
func (v viewer) climbing(explored bool) []scene.Action {
	level := v.Level()
	switch level.Tile(v.Place.At) {
	case dungeon.StairsDown:
		return []scene.Action{v.do("Go down the stairs", command.TakeStairs).Keyed(".").Likeliest()}
	case dungeon.StairsUp:
		return append(v.toStairsDown(explored), v.do("Go up the stairs", command.TakeStairs).Keyed(","))
	case dungeon.Elevator:
		shaft := level.Spot(v.Place.At).Shaft
		stops := slices.DeleteFunc(numberOptions("Level %d", shaft.Top, shaft.Bottom), func(o scene.Option) bool { return o.Value == itoa(level.Depth) })
		return append(v.toStairsDown(explored), v.offer("Ride the elevator", command.New(command.Ride), scene.Select("depth", "To", "", stops)))
	}
	return v.toStairsDown(explored)
}

func (v viewer) toStairsDown(explored bool) []scene.Action {
	ways := v.downward(v.BelievedDepth())
	if len(ways) == 0 {
		if stairs, found := v.NearestStairsDown(); found {
			ways = allowed(v.offer("To the stairs down", travelTo(stairs)).Hinted("by a known route").Keyed("."))
		}
	}
	for i := range ways {
		ways[i].Primary = explored
	}
	return ways
}
