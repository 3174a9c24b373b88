package game

import (
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/chronicle"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/stir"
)

// An ErrandStage is how far the party has got with one.
type ErrandStage int

// The stages.
const (
	Unasked ErrandStage = iota
	Undertaken
	Done // and has yet to be paid for
	Paid
)

// errandID tells someone's errand from any that the author or the dice give them instead.
func errandID(giver *adventure.Person) string { return giver.ID + "/" + giver.Errand.Of }

// StageOf returns that of someone's errand.
func (s *State) StageOf(giver *adventure.Person) ErrandStage {
	switch errand := giver.Errand; {
	case slices.Contains(s.Progress.Paid, errandID(giver)):
		return Paid
	case !slices.Contains(s.Progress.Errands, errandID(giver)):
		return Unasked
	case s.hasCome(errand.On, errand.Of), errand.On == adventure.Falling && s.dealtWith(errand.Of):
		return Done
	}
	return Undertaken
}

// dealtWith reports whether someone's encounter is over, by whatever means.
func (s *State) dealtWith(person string) bool {
	c := s.Written.Whereabouts(person)
	return c != nil && !slices.ContainsFunc(s.Chambers[c.ID].Meetings, func(m encounter.Meeting) bool {
		return m.Present() && m.Band.Person().ID == person
	})
}

// acquaintance returns the choices that an occupant has for being someone in the story.
func (s *State) acquaintance(m *encounter.Meeting) []content.Choice {
	person := s.Written.People[m.Band.Person().ID]
	if person == nil || m.Hostile() {
		return nil
	}
	open := map[content.Deed]bool{
		content.Confide: person.Says != "" && !s.heardOf(person.ID),
		content.Entrust: person.Errand.Of != "" && s.StageOf(person) == Unasked,
		content.Reward:  s.StageOf(person) == Done,
	}
	return slices.DeleteFunc(slices.Clone(s.Content.Parleys.Get(content.Acquaintance).Choices),
		func(c content.Choice) bool { return !open[c.Then[0].Do] })
}

// converse plays one of the deeds of [State.acquaintance].
func (o outcome) converse(deed content.Deed) {
	person := o.Written.People[o.meeting.Band.Person().ID]
	switch {
	case person == nil:
	case deed == content.Confide:
		o.confide(person)
	case deed == content.Entrust && person.Errand.Of != "":
		o.Progress.Errands = noted(o.Progress.Errands, errandID(person))
		o.hear(person.Errand.Ask)
		o.recordErrand(person)
		o.log.Tellf(event.Good, "An errand for %s, who will pay %d gold here or in town.",
			person.Name, person.Errand.Reward)
	case deed == content.Reward && o.StageOf(person) == Done:
		o.reward(person)
	}
}

// confide has someone say what they know and, in a generated story, whose side they are on.
func (p *play) confide(person *adventure.Person) {
	p.Progress.Heard = noted(p.Progress.Heard, person.ID)
	p.hear(person.Says)
	// An author's own words on what a faction wants may be a secret, and so are the adversary's.
	if f := p.factionOf(person.ID); f != nil && f.Open() && !p.heardOf(f.ID) {
		p.Progress.Heard = noted(p.Progress.Heard, f.ID)
		p.recordFaction(f, p.Book().Aloud(f.Wants))
		p.log.Tellf(event.Plain, "%s speaks for %s. What they want: %s",
			person.Name, event.The(f.Name, true), p.Book().Aloud(f.Wants))
	}
}

func (p *play) reward(giver *adventure.Person) {
	errand := giver.Errand
	p.Progress.Paid = noted(p.Progress.Paid, errandID(giver))
	if errand.On == adventure.Taking && p.Party.Inventory[errand.Of] > 0 {
		p.Party.Stow(errand.Of, -1)
		p.log.Tellf(event.Plain, "The party hands over %s.", p.Content.Items.Get(errand.Of).The())
	}
	p.hear(errand.Thanks)
	p.Party.Gold += errand.Reward
	p.log.Tellf(event.Good, "The errand for %s is done, and the party gains %d gold.", giver.Name, errand.Reward)
	p.record(chronicle.Fact{
		Kind: chronicle.Kept, Of: errandID(giver), Name: event.The(giver.Name, true), Figure: errand.Reward,
		Task: taskOf(giver),
	})
	p.earn(creature.ForErrand.At(p.reach()))
	p.provoke(stir.Helped, giver.ID)
	if faction := p.factionOf(giver.ID); faction != nil {
		p.sway(faction, errandDone)
		p.sway(p.Written.Factions[faction.Rival], offenceGiven)
	}
}

// collect pays in town for the errands that are done, since those who gave them seldom wait where they were met.
func (p *play) collect() {
	for _, giver := range p.Written.People.All() {
		if p.StageOf(giver) == Done && !slices.Contains(p.Progress.Fallen, giver.ID) {
			p.log.Tellf(event.Plain, "%s has left a purse and a message at the inn.", giver.Name)
			p.reward(giver)
		}
	}
}

// StageSeen is the stage of an errand as the party's notebook has it, whatever has been written of it since.
func (s *State) StageSeen(errand chronicle.Fact) ErrandStage {
	on, object := errand.Task.On, errand.Task.Object
	_, met := s.Notebook.Find(chronicle.Met, object)
	switch {
	case slices.Contains(s.Progress.Paid, errand.Of):
		return Paid
	case s.hasCome(on, object), on == adventure.Falling && met && s.dealtWith(object):
		return Done
	}
	return Undertaken
}

// Lapsed reports whether whoever gave an errand in the party's notebook has fallen, and so will never pay.
func (s *State) Lapsed(errand chronicle.Fact) bool {
	return slices.Contains(s.Progress.Fallen, errand.Task.Giver) && !slices.Contains(s.Progress.Paid, errand.Of)
}
