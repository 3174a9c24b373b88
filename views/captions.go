package views

import (
	"cmp"
	"fmt"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
)

// A caption is the usual wording of a verb.
type caption struct{ label, hint, key string }

// captions word the offers that come in lists. A template labels for itself an offer that it places by name.
var captions = map[command.Verb]caption{
	command.TurnLeft:    {"Turn left", "", "q"},
	command.Forward:     {"Forward", "", "w"},
	command.TurnRight:   {"Turn right", "", "e"},
	command.StrafeLeft:  {"Step left", "", "a"},
	command.Back:        {"Back", "", "s"},
	command.StrafeRight: {"Step right", "", "d"},

	command.TakeBearings: {"Take bearings", "the map is adrift", "n"},
	command.TakeTreasure: {"Take the treasure", "", "t"},
	command.PullLever:    {"Work", "", "u"},
	command.Approach:     {"Approach", "those left be", ""},
	command.Search:       {"Search", "for secrets", "x"},
	command.Disarm:       {"Disarm the", "", "v"},
	command.PickLock:     {"Pick the lock", "", "p"},
	command.Unlock:       {"Use a key", "", "k"},
	command.OpenDoor:     {"Open the door", "and stay here", "p"},
	command.Explore:      {"Explore", "until something happens", " "},
	command.Travel:       {"To the stairs down", "by a known route", "."},
	command.Journey:      {"Return to town", "by a known route", ""},
	command.TakeStairs:   {"Go down the stairs", "", "."},
	command.Ride:         {"Ride the elevator", "", ""},
	command.Camp:         {"Camp", "", "z"},
	command.GiveChase:    {"Give chase", "", "g"},
	command.LeaveChamber: {"Leave", "the chamber", ""},

	command.EnterDungeon:  {"Enter the dungeon", "", " "},
	command.TakeRoad:      {"Take the road", "wild creatures and duels", "r"},
	command.BuyLights:     {"Stock up on light", "", ""},
	command.ChooseStarter: {"", "swap your companion for it", ""},
	command.LeaveRoad:     {"Back to town", "", "r"},
	command.StartFight:    {"Duel", "one champion at a time", "f"},
	command.Sleep:         {"Take beds", "", "z"},
	command.HearRumour:    {"Hear a rumour", "about the dungeon", "1"},
	command.Gamble:        {"Play at dice", "2d6; the house takes ties", ""},
	command.Recruit:       {"Recruit", "", ""},

	command.EveryoneFights: {"Everyone fights", "one round", "a"},
	command.FightItOut:     {"Fight it out", "stops at a threat", "g"},

	command.Rename:      {"Rename", "", ""},
	command.Favour:      {"Train", "", ""},
	command.Field:       {"Field", "make it active", ""},
	command.Bench:       {"Leave in town", "", ""},
	command.Recall:      {"Bring along", "", ""},
	command.Release:     {"Set free", "", ""},
	command.Claim:       {"Claim", "", ""},
	command.GiveBack:    {"Give back", "", ""},
	command.AllowSeat:   {"Allow", "", ""},
	command.RefuseSeat:  {"Refuse", "", ""},
	command.EnterDie:    {"Roll it for me", "", " "},
	command.RollTheRest: {"Roll the rest for me", "", ""},
	command.CorrectDie:  {"Correct", "the last die", ""},
	command.CancelRoll:  {"Cancel", "the action", "Escape"},

	command.PassTime:    {"A turn passes", "", ";"},
	command.WaveAway:    {"Wave it away", "no fight", ""},
	command.RollTrap:    {"Roll trap", "of any kind", ""},
	command.SolvePuzzle: {"Accept their answer", "solves the puzzle", ""},
	command.SpringTrap:  {"Spring the trap", "on the party", ""},
}

// glyphs are the arrows of the actions that are drawn as one.
var glyphs = map[command.Verb]string{
	command.TurnLeft: "↰", command.Forward: "↑", command.TurnRight: "↱",
	command.StrafeLeft: "←", command.Back: "↓", command.StrafeRight: "→",
	command.Undo: "↶", command.Redo: "↷",
}

// captioned words an offer by its verb's caption, and by those of its facts that the caption needs.
func captioned(o scene.Offer) button {
	c := captions[o.Verb]
	b := as(o, c.label).hinted(c.hint).keyed(c.key)
	switch o.Verb {
	case command.TurnLeft, command.TurnRight, command.Forward, command.Back, command.StrafeLeft, command.StrafeRight:
		b = b.repeating()
	case command.Search:
		b.Hint = either(o.By != "", "for traps and secrets", b.Hint)
	case command.Disarm, command.PickLock:
		b.Label, b.Hint = spaced(b.Label, o.Subject), when(o.By != "", dotted(o.By, percent(o.Chance)))
	case command.PullLever:
		b.Label = spaced(b.Label, o.Subject)
	case command.Unlock:
		b.Hint = cmp.Or(o.Subject, fmt.Sprint(o.Left, " left"))
	case command.Travel:
		if o.Subject != "" {
			b.Label, b.Hint = "Go back", "to "+o.Subject
		}
	case command.GiveChase:
		b.Hint = o.Subject
	case command.Camp:
		b.Hint = percent(o.Chance) + " ambush"
	case command.Ride:
		b = b.asking(field.Depth, "To").listing(field.Depth, func(stop scene.Option) string {
			return "Level " + stop.Value
		})
	case command.ChooseStarter:
		b.Label, b.Picture = o.Subject, o.Icon
	case command.PassTime:
		b = b.repeating()
	case command.BuyLights:
		b.Hint = gold(o.Price)
	case command.Sleep:
		b.Hint = "a full rest: " + gold(o.Price)
	case command.Recruit:
		b.Label, b.Hint = spaced(b.Label, o.Subject), gold(o.Price)
	case command.ChangeRow:
		b.Label = fmt.Sprint("To the ", field.Rank.In(o.Args), " row")
	case command.Cast:
		b = casting(o)
	}
	return b
}

var spellKeys = map[content.Spell]string{
	content.Protection: "p", content.Fireball: "f", content.Lightning: "l", content.Weaken: "w", content.Teleport: "t",
	content.Heal: "h", content.Cure: "c", content.Milwa: "m",
}

func casting(o scene.Offer) button {
	spell, harm := field.Spell.In(o.Args), ""
	if o.Harm.Least > 0 {
		harm = fmt.Sprint(o.Harm.Least, "–", o.Harm.Most)
	} else if o.Harm.Most > 0 {
		harm = fmt.Sprint("takes ", o.Harm.Most, " HP")
	}
	return as(o, spaced(spell.Name(), o.Subject)).keyed(spellKeys[spell]).
		hinted(dotted(harm, o.By, fmt.Sprint(o.Left, " left"), when(o.Kill > 0, "kill "+share(o.Kill))))
}

// here words an offer whose meaning depends on where the party is.
func (p *Play) here(o scene.Offer) button {
	b, sc := captioned(o), &p.Scene
	switch depth := field.Floor.In(o.Args); {
	case o.Verb == command.Look:
		return as(o, "Trade").hinted("buy and sell").keyed("b")
	case o.Verb == command.EnterDungeon:
		b.Hint = fmt.Sprint("level ", sc.Story.Top)
	case o.Verb == command.Journey && depth > sc.Place.Depth:
		b.Label, b.Key = fmt.Sprint("Down to level ", depth), "."
	case o.Verb == command.Journey:
		b.Label = either(depth > 0, fmt.Sprint("Up to level ", depth), b.Label)
		b.Key = when(o.Is(sc.Homeward().Command), "r")
	case o.Verb == command.TakeStairs && sc.Place.Underfoot == scene.StairsUp:
		b.Label, b.Key = "Go up the stairs", ","
		if sc.Place.Depth == sc.Story.Top && sc.Homeward().Allowed() {
			b = b.behind(command.Journey)
		}
	case o.Verb == command.TakeRoad && sc.Road != nil:
		b.Label = either(sc.Road.Sighting >= scene.WildVessel, "Go around", "Walk on")
		b.Hint, b.Key = "the next leg", " "
	case o.Verb == command.LeaveRoad && sc.Place.Depth > 0:
		b.Label = "Back to the dungeon"
	}
	return b
}

// asGM words one of the GM's own moves.
func (p *Play) asGM(o scene.Offer) button {
	switch o.Verb {
	case command.Look:
		if o.Is(scene.RulingMenu.Open().Command) {
			return as(o, "Ruling").hinted("heal a hero to play on")
		} else if scene.Menu(field.Menu.In(o.Args)) == scene.LeadMenu {
			return leadOpener(o)
		}
		return as(o, "Pick by hand").hinted("encounter or trap")
	case command.SendEnemy:
		return sending(o)
	case command.EnterChamber:
		return as(o, "Enter").keyed(" ").gold().
			hinted(either(p.Desk.Chamber.Checked, "the party goes in", "and roll its encounter"))
	case command.RollEncounter:
		if o.Left > 0 {
			return as(o, "Reroll encounter").hinted("replaces who is here")
		}
		return as(o, "Roll encounter").hinted(percent(o.Chance) + " here")
	case command.StartFight:
		return as(o, "Ambush").hinted(o.Subject)
	case command.LeaveChamber:
		return as(o, "Leave").hinted("with no fight")
	}
	return captioned(o)
}
