package show

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

// addUnderground fills in the scene of a lone chamber or of a level.
func (v viewer) addUnderground(sc *scene.Scene) {
	icon := ""
	if sc.Meeting = v.meeting(); sc.Meeting != nil {
		icon = sc.Meeting.Icon
	} else if here := v.Here(); here != nil && here.Puzzle.Open() {
		sc.Puzzle = v.puzzle(here.Puzzle)
	}
	sc.Sight = v.sight(icon)
	switch {
	case v.Threatened():
	case v.InDungeon():
		sc.Steps, sc.Offers = v.steps(), v.delving()
	default:
		sc.Offers = slices.Concat(v.looting(), v.disarming(), v.searching(), v.tending())
		sc.Offers = append(sc.Offers, v.do(command.LeaveChamber))
	}
}

// seen is what can be seen of a chamber, with its occupants' disguises, its treasure and its past.
func seen(c *encounter.Chamber) *scene.Chamber {
	chamber := &scene.Chamber{Name: c.Name, Text: c.Text}
	for _, m := range c.Meetings {
		if m.Present() && m.Hidden && m.Disguise != "" {
			chamber.Disguises = append(chamber.Disguises, m.Disguise)
		}
	}
	if c.Treasure.Waiting() {
		chamber.Cache = c.Treasure.Cache
	}
	if len(c.Memory) > 0 {
		chamber.Memory = c.Memory[len(c.Memory)-1]
	}
	return chamber
}

func (v viewer) meeting() *scene.Meeting {
	if v.Prowlers != nil && v.InDungeon() {
		band := v.Prowlers.Band
		return &scene.Meeting{
			Prowlers: true, Disposition: content.Hostile, Icon: band[0].Icon(v.Content), Band: band.Describe(v.Content),
			Fight: v.do(command.StartFight),
		}
	}
	m := v.Foremost()
	if m == nil {
		return nil
	}
	meeting := &scene.Meeting{
		Name: v.Kind(m).Name, Icon: v.Kind(m).Icon, Sight: m.Sight, Disposition: m.Disposition, Pounces: m.Pounces,
		Fight: v.do(command.StartFight),
	}
	if m.Band.Strangers() {
		meeting.Icon, meeting.Band = m.Band[0].Icon(v.Content), m.Band.Describe(v.Content)
	}
	for _, choice := range v.Choices(m) {
		meeting.Choices = append(meeting.Choices, v.choice(choice, v.Here().Depth))
	}
	if !m.Hostile() {
		meeting.Leave = v.do(command.LeaveBe)
	}
	return meeting
}

func (v viewer) choice(c content.Choice, depth int) scene.Choice {
	choice := scene.Choice{Promise: c.Hint, Risky: c.Risky()}
	choice.Offer = v.do(command.Choose, field.Choice.Is(c.ID)).About(c.Label).Costing(c.Gold * depth)
	if hero := v.Spokesman(c); c.Check != "" && hero != nil {
		choice.Check, choice.By, choice.Chance = c.Check, hero.Name, game.CheckChance(c, hero, depth)
	}
	if c.Item != "" {
		choice.Uses = v.Content.Items.Get(c.Item).Name
	}
	return choice
}

func (v viewer) puzzle(p *encounter.Puzzle) *scene.Puzzle {
	puzzle := &scene.Puzzle{Kind: p.Kind, Prompt: p.Prompt, Tries: p.TriesLeft()}
	if p.Hinted {
		puzzle.Hint = p.Hint
	}
	for _, option := range p.Options {
		puzzle.Answers = append(puzzle.Answers, v.do(command.Answer, field.Answer.Is(option)).About(option))
	}
	if len(p.Options) == 0 {
		puzzle.Answers = scene.Offers{v.offer(command.Answer.Of(), scene.Text(field.Answer, ""))}
	}
	if puzzle.Ponder = v.do(command.Ponder).IfAllowed(); puzzle.Ponder.Made() {
		puzzle.Ponder.Chance = game.SearchChance(v.Party.BestAt(content.IQ))
	}
	return puzzle
}

func (v viewer) looting() scene.Offers {
	return allowed(v.do(command.TakeTreasure), v.do(command.Approach))
}

// byThief offers a verb in the hands of the party's thief, if it has one, who has some chance at it.
func (v viewer) byThief(verb command.Verb, chance func(thief *creature.Creature) int) scene.Offer {
	o := v.do(verb)
	if thief := v.Party.Thief(); thief != nil {
		o.By, o.Chance = thief.Name, chance(thief)
	}
	return o
}

// searching shows no chance, which would depend on what there is to find.
func (v viewer) searching() scene.Offers {
	return scene.Offers{v.byThief(command.Search, func(*creature.Creature) int { return 0 })}
}

func (v viewer) disarming() scene.Offers {
	trap := v.KnownTrap()
	if trap == nil {
		return nil
	}
	return scene.Offers{v.byThief(command.Disarm, trap.DisarmChance).About(trap.Name(v.Content))}
}

// whereWerdnaFell reports whether the party stands there, with nobody else to deal with.
func (v viewer) whereWerdnaFell() bool {
	here := v.Here()
	return here != nil && here.Foremost() == nil && slices.ContainsFunc(here.Meetings, func(m encounter.Meeting) bool {
		return m.Encounter == v.Content.ThemeAt(content.MaxDepth).Boss && m.Ending == encounter.Beaten
	})
}
