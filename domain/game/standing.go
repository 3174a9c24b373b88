package game

import (
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/chronicle"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

// House rules for how the party's deeds move its standing.
const (
	favourDone   = 1  // coming to terms with a member who meant no harm, or felling a rival's leader or boss
	errandDone   = 2  // which the faction's rival holds against the party, by one
	offenceGiven = -1 // provoking a member, or felling one; felling the leader counts twice
	// reputed is the standing, good or bad, from which members meet the party a mood warmer or colder.
	reputed = 2
)

// Standing is how a faction regards the party now.
func (s *State) Standing(f *adventure.Faction) int {
	return min(max(f.Standing+s.Progress.Standings[f.ID], -adventure.MaxStanding), adventure.MaxStanding)
}

// sway moves a standing. The party hears of it only if it has heard of the faction, which may be nil.
func (p *play) sway(f *adventure.Faction, by int) {
	if f == nil {
		return
	}
	was, name := p.Standing(f), event.The(f.Name, true)
	to := min(max(was+by, -adventure.MaxStanding), adventure.MaxStanding)
	if to == was {
		return
	}
	p.Progress.Standings = withEntry(p.Progress.Standings, f.ID, to-f.Standing, true)
	p.log.Notef("The party's standing with %s: %+d → %+d.", name, was, to)
	if !p.knowsOf(f) {
		return
	}
	if to/reputed != was/reputed {
		p.record(chronicle.Fact{Kind: chronicle.Repute, Of: f.ID, Name: name, Figure: to / reputed})
	}
	if p.recordFaction(f, ""); to > was {
		p.log.Tellf(event.Good, "The party stands higher with %s.", name)
	} else {
		p.log.Tellf(event.Plain, "The party stands lower with %s.", name)
	}
}

// knowsOf reports whether the party has heard of a faction, from its members or from what it has done.
func (s *State) knowsOf(f *adventure.Faction) bool {
	_, noted := s.Notebook.Find(chronicle.Faction, f.ID)
	return noted || s.heardOf(f.ID)
}

func setStanding(p *play, f *form) func() {
	faction, to := entry(f, p.Written.Factions, field.Entry), read(f, field.Standing)
	return func() { p.sway(faction, to-p.Standing(faction)) }
}

// factionOf returns that of a person, or nil.
func (s *State) factionOf(person string) *adventure.Faction {
	if p := s.Written.People[person]; p != nil {
		return s.Written.Factions[p.Faction]
	}
	return nil
}

// mourn is what the factions make of someone's fall.
func (p *play) mourn(person string, boss bool) {
	faction := p.factionOf(person)
	if faction == nil {
		return
	}
	leader, offence := faction.Leader == person, offenceGiven
	if leader {
		offence *= 2
	}
	p.sway(faction, offence)
	for _, other := range p.Written.Factions.All() {
		if (leader || boss) && (other.Rival == faction.ID || faction.Rival == other.ID) {
			p.sway(other, favourDone)
		}
	}
}

// precede lets the party's standing warm or cool the occupants of a chamber that it enters for the first time. Neither
// a level's boss nor the one whom the goal is of goes by hearsay.
func (p *play) precede(c *encounter.Chamber) {
	for i := range c.Meetings {
		m := &c.Meetings[i]
		person := m.Band.Person().ID
		faction := p.factionOf(person)
		if faction == nil || person == p.Written.Story.Goal.Of || c.HeldBy(i) {
			continue
		}
		warmth := p.Standing(faction) / reputed
		if at := slices.Index(content.Dispositions, m.Disposition) - warmth; at >= 0 && at < len(content.Dispositions) {
			m.Disposition, m.Repute = content.Dispositions[at], warmth
		}
	}
}

func (p *play) tellRepute(m *encounter.Meeting) {
	switch who := p.Kind(m).The(); {
	case m.Repute > 0:
		p.log.Tellf(event.Good, "Good word of the party has reached %s, whose mood is %s.", who, m.Disposition)
	case m.Repute < 0:
		p.log.Tellf(event.Bad, "Ill word of the party has reached %s, whose mood is %s.", who, m.Disposition)
	}
}
