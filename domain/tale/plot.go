package tale

import (
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/lore"
	"chamberlain/domain/sift"
)

// hatch picks a plot, and makes its adversary, their faction, and whatever its goal is of.
func (t *Teller) hatch() *lore.Plot {
	plot := dice.Pick(t.s, t.lore.Plots)
	masters := t.found(lore.Faction{Side: lore.Masters, Name: plot.Faction.Name})
	foe := t.newPerson(plot.Foes)
	masters.Leader, foe.Faction = foe.ID, masters.ID

	goal := adventure.Goal{Aim: adventure.Aim(plot.Aim)}
	switch goal.Aim {
	case adventure.Take, adventure.Lay:
		goal.Of = t.make(plot.ID, plot.Thing, content.Valuable)
	case adventure.Work:
		goal.Of = t.make(plot.ID, plot.Thing, content.Lever)
	case adventure.BringOut:
		goal.Of = t.newPerson(plot.Captive.Names).ID
	case adventure.Learn:
		goal.Of = t.writeSecret(plot.Secret, blanks{"foe": t.foe()}).ID
	default:
		goal.Of = foe.ID
	}
	t.Story.Plot, t.Story.Goal = plot.ID, goal
	return plot
}

func (t *Teller) newPerson(names []string) *adventure.Person {
	p := &adventure.Person{ID: t.NewID(adventure.PersonKind), Name: t.freshest(names, nil)}
	t.People[p.ID] = p
	return p
}

func (t *Teller) plotBlanks() blanks {
	goal := t.Story.Goal
	b := blanks{"foe": t.foe(), "it": link(goal.Aim.Kind(), goal.Of)}
	if top := t.Levels[t.Story.Site.First]; top != nil {
		b["top"] = adventure.Notes(event.The(top.Name, true))
	}
	return b
}

// announce writes the words of a plot, once there is a first level for them to name.
func (t *Teller) announce(plot *lore.Plot) {
	b, story := t.plotBlanks(), t.Story
	say := func(lines ...string) string { return t.plain(dice.Pick(t.s, lines), b) }
	fitting := sift.Where(plot.Titles, func(title string) bool { return len(t.plain(title, b)) <= adventure.MaxName })
	story.Title, story.Premise, story.Goal.Text = say(fitting...), say(plot.Premises...), say(plot.Goal)
	story.Triumph, story.Ending, story.Aftermath = say(plot.Triumph), say(plot.Ending), say(plot.Aftermath)
	amend(t.People, t.adversary().ID, func(p *adventure.Person) {
		p.Want, p.Notes = say(plot.Want), t.fill(plot.Plan, b)
	})
	if story.Goal.Aim == adventure.BringOut {
		amend(t.People, story.Goal.Of, func(p *adventure.Person) {
			p.Want, p.Notes = say(plot.Captive.Want), t.fill(plot.Captive.Notes, b)
		})
	}
}

// plant puts on the last level whatever of the plot is nowhere, unless an author has locked its row.
func (t *Teller) plant() {
	plot, goal, last := t.lore.Plot(t.Story.Plot), t.Story.Goal, t.Story.Site.Last
	lair := t.Lair(last)
	if plot == nil || lair == nil {
		return
	}
	if foe := t.adversary(); foe != nil && t.Whereabouts(foe.ID) == nil && !lair.Keeps(encounter.OccupantsRow) {
		t.enthrone(foe, lair)
	}
	switch goal.Aim {
	case adventure.Take:
		if t.Holder(goal.Of) == nil && !lair.Keeps(encounter.TreasureRow) {
			t.leave(goal.Of, lair.ID)
		}
	case adventure.Lay:
		if t.Holder(goal.Of) == nil {
			t.leave(goal.Of, t.bestFor(last, func(c *encounter.Chamber) bool { return c.Treasure == nil })[0].ID)
		}
	case adventure.Work:
		if t.Holder(goal.Of) == nil {
			t.mount(goal.Of, lair.ID)
		}
	case adventure.BringOut:
		if t.Whereabouts(goal.Of) == nil && !lair.Keeps(encounter.OccupantsRow) {
			t.imprison(t.People[goal.Of], plot.Captive, lair)
		}
	case adventure.Learn:
		t.scatter(goal.Of, plot.Secret, lair)
	}
}

// enthrone makes the adversary of whoever holds a lair, in plain sight.
func (t *Teller) enthrone(foe *adventure.Person, lair *encounter.Chamber) {
	holders := t.occupants(lair)
	if len(holders) == 0 || holders[0].person != nil && !holders[0].rolled() {
		return
	}
	if usurped := holders[0].person; usurped != nil {
		delete(t.People, usurped.ID)
	}
	t.embody(holders[0], foe)
	hunted := t.Story.Goal.Aim == adventure.Defeat
	reign := encounter.NewReign(lair.Depth, new(dice.NewStream(t.Story.Seed, "reign")))
	t.recast(holders[0], func(m *encounter.Meeting) {
		m.Band = m.Band.Under(reign)
		if m.Hidden = false; hunted { // there is nothing to bargain for
			m.Script = []content.Choice{}
		}
	})
}

// imprison puts a captive in a lair, which somebody holds whatever the dice say, so no more chambers are occupied.
func (t *Teller) imprison(who *adventure.Person, captive lore.Captive, lair *encounter.Chamber) {
	band := encounter.NewMeeting(t.Tables, t.Tables.Encounters.Get(content.Prisoner), 1, false, t.s).Band[:1]
	m := encounter.Meeting{
		Disposition: content.Friendly, Sight: t.plain(captive.Sight, t.plotBlanks()), Script: []content.Choice{},
		Band: band.LedBy(encounter.Person{ID: who.ID, Name: who.Name}),
	}
	t.pen.Revise(lair.ID, func(c *encounter.Chamber) {
		if len(c.Meetings) < adventure.MaxMeetings {
			c.Meetings = append(c.Meetings, m)
		}
	})
}

// scatter lays the clues of the secret that a plot is about. One of the two in plain view is in the lair, so a party
// must either face the adversary or search well.
func (t *Teller) scatter(secret string, kind lore.Secret, lair *encounter.Chamber) {
	others := sift.Where(t.bestFor(lair.Depth, func(*encounter.Chamber) bool { return false }),
		func(c *encounter.Chamber) bool { return c.ID != lair.ID })
	if len(t.CluesTo(secret)) == 0 && len(others) >= cluesToASecret-1 {
		t.layClues(secret, kind, t.plotBlanks(), slices.Insert(others, 1, t.Chambers[lair.ID]))
	}
}
