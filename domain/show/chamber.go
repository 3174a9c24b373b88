package show

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

func (v viewer) loneStage() scene.Stage {
	stage := v.chamberStage(v.Here())
	leave := v.do("Leave", command.LeaveChamber).Hinted("the chamber")
	if !v.Threatened() {
		stage.Boxes = append(stage.Boxes, scene.Box{Actions: slices.Concat(v.chamberActions(), v.searching(), v.tending(), []scene.Action{leave})})
	}
	return stage
}

// chamberStage is the party's chamber: its words, whoever is in it, and its puzzle.
func (v viewer) chamberStage(c *encounter.Chamber) scene.Stage {
	stage := scene.Stage{Title: c.Name, Story: []string{readAloud(c)}}
	if m := c.Foremost(); m != nil {
		stage.Badge, stage.Icon = string(m.Disposition), v.Kind(m).Icon
		stage.Boxes = append(stage.Boxes, v.meetingBox(c, m))
	} else if c.Puzzle.Open() {
		stage.Boxes = append(stage.Boxes, v.puzzleBox(c.Puzzle))
	}
	return stage
}

// readAloud is a chamber's words, with what can be seen of its occupants' disguises, its treasure and its past.
func readAloud(c *encounter.Chamber) string {
	sentences := []string{c.Text}
	for _, m := range c.Meetings {
		if m.Present() && m.Hidden && m.Disguise != "" {
			sentences = append(sentences, m.Disguise)
		}
	}
	if c.Treasure.Waiting() {
		sentences = append(sentences, "You notice "+c.Treasure.Cache+".")
	}
	if len(c.Memory) > 0 {
		sentences = append(sentences, c.Memory[len(c.Memory)-1])
	}
	return strings.Join(sentences, " ")
}

func (v viewer) meetingBox(c *encounter.Chamber, m *encounter.Meeting) scene.Box {
	kind := v.Kind(m)
	box := scene.Box{Title: kind.Name, Icon: kind.Icon, Text: m.Sight}
	if m.Band.Strangers() {
		box.Title, box.Icon = "Left from the last fight", m.Band[0].Icon(v.Content)
		box.Text = "The party faces " + m.Band.Describe(v.Content) + "."
	}
	if m.Hostile() {
		hint := "they are hostile"
		if m.Pounces {
			hint = "they strike first"
		}
		box.Actions = append(box.Actions, v.do("Start the fight", command.StartFight).Hinted(hint).Keyed("f").Likeliest())
	}
	for i, choice := range v.Choices(m) {
		a := v.do(choice.Label, command.Choose, "choice", choice.ID).Hinted(v.choiceHint(choice, c.Depth))
		a.Primary = !choice.Risky()
		if i < 9 {
			a.Key = itoa(i + 1)
		}
		box.Actions = append(box.Actions, a)
	}
	if !m.Hostile() {
		box.Actions = append(box.Actions,
			v.do("Attack", command.StartFight).Hinted("provokes a fight"),
			v.do("Leave them be", command.LeaveBe).Keyed("l").Likeliest())
	}
	return box
}

func (v viewer) choiceHint(choice content.Choice, depth int) string {
	var parts []string
	if hero := v.Spokesman(choice); choice.Check != "" && hero != nil {
		parts = append(parts, fmt.Sprintf("%s's %s: %s", hero.Name, choice.Check.Name(), percent(game.CheckChance(choice, hero, depth))))
	}
	if choice.Gold > 0 {
		parts = append(parts, gold(choice.Gold*depth))
	}
	if choice.Item != "" {
		parts = append(parts, "uses "+event.A(v.Content.Items.Get(choice.Item).Name))
	}
	if choice.Hint != "" {
		parts = append(parts, choice.Hint)
	}
	return strings.Join(parts, " · ")
}

func (v viewer) puzzleBox(puzzle *encounter.Puzzle) scene.Box {
	tries := "one try left"
	if puzzle.TriesLeft() > 1 {
		tries = fmt.Sprint(puzzle.TriesLeft(), " tries left")
	}
	box := scene.Box{Title: puzzle.Kind + " · " + tries, Icon: scene.IconPuzzle, Text: puzzle.Prompt}
	if puzzle.Hinted {
		box.Text += " Hint: " + puzzle.Hint
	}
	for i, option := range puzzle.Options {
		box.Actions = append(box.Actions, v.do(option, command.Answer, "answer", option).Keyed(itoa(i+1)))
	}
	if len(puzzle.Options) == 0 {
		box.Actions = append(box.Actions, v.offer("Answer", command.New(command.Answer), scene.Name("answer", "The party's answer", "")))
	}
	if thinker := v.Party.BestAt(content.IQ); thinker != nil {
		box.Actions = append(box.Actions, allowed(v.do("Ponder", command.Ponder).Hinted("a hint: "+percent(game.SearchChance(thinker))))...)
	}
	return box
}

// chamberActions offers what can be done in the party's chamber once nobody bars the way.
func (v viewer) chamberActions() []scene.Action {
	take := v.do("Take the treasure", command.TakeTreasure).Keyed("t")
	if v.Foremost() == nil && v.KnownTrap() == nil {
		take = take.Likeliest()
	}
	return allowed(take, v.do("Approach", command.Approach).Hinted("those left be"))
}

// searching offers a search and, for a trap that has been found, disarming.
func (v viewer) searching() []scene.Action {
	search := v.do("Search", command.Search).Hinted("for secrets").Keyed("x")
	thief := v.Party.Thief()
	if thief != nil {
		search.Hint = "for traps and secrets"
	}
	trap := v.KnownTrap()
	if trap == nil {
		return []scene.Action{search}
	}
	disarm := v.do("Disarm the "+trap.Name(v.Content), command.Disarm).Keyed("v").Likeliest()
	if thief != nil {
		disarm.Hint = thief.Name + " · " + percent(trap.DisarmChance(thief))
	}
	return []scene.Action{disarm, search}
}

// tending offers what the party can do for itself between fights.
func (v viewer) tending() []scene.Action {
	actions := slices.Concat(v.peaceSpell(content.Cure), v.peaceSpell(content.Heal))
	for i, a := range actions {
		// One press tends the worst hurt; the party menu lets the player choose.
		actions[i].Command, actions[i].Fields = a.Default(), nil
		actions[i].Label += " " + v.Creature(actions[i].Get("who")).Name
	}
	if len(v.Stalls()) > 0 && !v.InTown() {
		actions = append(actions, open("Trade", game.ShopMenu).Hinted("buy and sell").Keyed("b"))
	}
	return actions
}
