package show

import (
	"cmp"
	"fmt"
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
	if sc.Meeting != nil {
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
		chamber.Cache = c.Treasure.Place()
	}
	if len(c.Memory) > 0 {
		chamber.Memory = c.Memory[len(c.Memory)-1]
	}
	return chamber
}

func (v viewer) meeting() *scene.Meeting {
	m := v.Foremost()
	if m == nil {
		return nil
	}
	kind := v.Kind(m)
	meeting := &scene.Meeting{
		Name: kind.Name, Icon: kind.Icon, Sight: m.Sight, Disposition: m.Disposition, Pounces: m.Pounces,
		Sort: m.Sort(v.Content), Passers: m.Encounter == "", Fight: v.do(command.StartFight),
	}
	if m.Band.Strangers() || m.Sight == "" {
		meeting.Icon, meeting.Band = m.Band[0].Icon(v.Content), m.Describe(v.Content)
	}
	speaker := first(v.Party.Living(), v.speaks)
	for _, choice := range v.Choices(m) {
		meeting.Choices = append(meeting.Choices, v.choice(choice, speaker))
	}
	meeting.Open = speaker == nil && v.hasChecks()
	if !m.Hostile() {
		meeting.Leave = v.do(command.LeaveBe)
	} else if v.Daunted(m) {
		meeting.DriveOff = v.do(command.DriveOff)
	}
	return meeting
}

// hasChecks reports whether the seat faces a choice that calls for one.
func (v viewer) hasChecks() bool {
	m := v.Foremost()
	return m != nil && v.Fight == nil && v.seat.Steers() &&
		slices.ContainsFunc(v.Choices(m), func(c content.Choice) bool { return c.Check != "" })
}

func (v viewer) spokesman(hero *creature.Creature) field.Value {
	return field.Spokesman.Is(fmt.Sprint(hero.ID, " ", v.Beats))
}

// speaks reports whether the seat has picked a hero as the one who spoke, since the game last moved on.
func (v viewer) speaks(hero *creature.Creature) bool {
	return v.seat.Focus.Speaker != "" && hero.Able() && v.spokesman(hero).Text == v.seat.Focus.Speaker
}

// choice falls to the hero who spoke or, if that is nil, to the party's best.
func (v viewer) choice(c content.Choice, speaker *creature.Creature) scene.Choice {
	choice, choose := scene.Choice{Promise: c.Hint, Risky: c.Risky()}, command.Choose.Of(field.Choice.Is(c.ID))
	if speaker != nil {
		choose = choose.And(field.Who.Is(speaker.ID))
	}
	choice.Offer = v.offer(choose).About(c.Label).Costing(c.Gold * v.Depth())
	if hero := cmp.Or(speaker, v.Spokesman(c)); c.Check != "" && hero != nil {
		choice.Check, choice.By, choice.Chance = c.Check, hero.Name, v.CheckOf(c, hero).Chance()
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
	offers := allowed(v.do(command.TakeTreasure), v.do(command.Approach))
	if lever := v.Lever(); lever != nil {
		offers = append(offers, v.do(command.PullLever).About(lever.The()))
	}
	return offers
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
