package game

import (
	"slices"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

// addOccupant puts an encounter in a chamber, or a plain band, which parleys as wanderers do.
func addOccupant(p *play, f *form) func() {
	c, name := f.chamber(), read(f, field.Called)
	f.notInFight(c)
	f.Need(len(c.Meetings) < adventure.MaxMeetings, "A chamber holds %d encounters at most.", adventure.MaxMeetings)
	if foe := p.Content.Foes.Get(f.Get(field.Enemy)); name == "" && foe != nil && foe.Proper {
		name = foe.Name // or no goal or trigger could be of them
	}
	f.unplaced(name, MeetingID{})
	var troop encounter.Troop
	id, scripted := strings.CutPrefix(f.Get(field.Enemy), field.EncounterPrefix)
	kind, mood := p.Content.Encounters.Get(id), content.Hostile
	if !scripted {
		troop = f.troop(c.Depth)
	} else if f.Need(kind != nil, "%v", refuse.Unknown("encounter", id)) {
		mood = kind.Disposition
	}
	mood = readOr(f, field.Disposition, mood)
	return p.closing(func() {
		m := encounter.Meeting{Band: encounter.Band{p.seeded(troop)}}
		if scripted {
			m = encounter.NewMeeting(p.Content, kind, c.Depth, false, &p.Streams.Prep)
		}
		m.Disposition, m.Band = mood, m.Band.LedBy(p.personCalled(name))
		p.keyed(c, encounter.OccupantsRow, func(c *encounter.Chamber) {
			c.Checked, c.Checks, c.Meetings = true, nil, append(c.Meetings, m)
		})()
		p.restaged(c)
	})
}

// unplaced refuses to name an occupant after someone who is somewhere else.
func (f *form) unplaced(name string, occupant MeetingID) {
	written, person := f.state.Written, f.state.Written.Called(name)
	if person == nil {
		f.Need(name == "" || len(written.People) < adventure.MaxEntries, errTooMany, adventure.MaxEntries)
		return
	}
	c := written.Whereabouts(person.ID)
	if c != nil && (c.ID != occupant.Chamber || c.Meetings[occupant.Meeting].Band.Person().ID != person.ID) {
		f.Need(false, "%s is in %s already.", person.Name,
			f.state.Book().Name(adventure.Thing{Kind: adventure.ChamberKind, ID: c.ID}))
	}
}

// personCalled returns the one who has a name, who is new if nobody had. With no name it is nobody.
func (p *play) personCalled(name string) encounter.Person {
	if name == "" {
		return encounter.Person{}
	}
	person := p.Written.Called(name)
	if person == nil {
		person = &adventure.Person{ID: p.write().NewID(adventure.PersonKind), Name: name}
		p.Written.People[person.ID] = person
	}
	return encounter.Person{ID: person.ID, Name: person.Name}
}

// occupant reads one of a chamber's as it was written, whatever has become of it since.
func (f *form) occupant(c *encounter.Chamber, at int) (MeetingID, encounter.Meeting) {
	f.notInFight(c)
	if !f.Need(at < len(c.Meetings), "That encounter is no longer there.") {
		return MeetingID{}, encounter.Meeting{}
	}
	return MeetingID{c.ID, at}, f.state.Written.Chambers[c.ID].Meetings[at]
}

// recasting is [play.keyed] for one occupant.
func (p *play) recasting(id MeetingID, change func(*encounter.Meeting)) func() {
	return func() {
		p.keyed(p.Chambers[id.Chamber], encounter.OccupantsRow, func(c *encounter.Chamber) {
			if m := &c.Meetings[id.Meeting]; !m.Newcomer {
				change(m)
			}
		})()
	}
}

// writeOccupant names one. Another name for someone who has one is that person's new name, unless it is somebody
// else's.
func writeOccupant(p *play, f *form) func() {
	id, was := f.occupant(f.chamber(), read(f, field.Meeting))
	name, mood, sight := read(f, field.Called), read(f, field.Disposition), read(f, field.Sight)
	sign := read(f, field.Sign)
	if f.Err == nil {
		f.unplaced(name, id)
	}
	return func() {
		old, namesake := p.Written.People[was.Band.Person().ID], p.Written.Called(name)
		if old != nil && name != "" && (namesake == nil || namesake == old) {
			renamed := *old
			renamed.Name, renamed.Rolled = name, false
			p.writePerson(&renamed)
		}
		person := p.personCalled(name)
		p.recasting(id, func(m *encounter.Meeting) {
			if m.Sight, m.Sign = sight, sign; mood != was.Disposition {
				m.Disposition = mood
			}
			if person.ID != was.Band.Person().ID {
				m.Band = m.Band.LedBy(person)
			}
		})()
	}
}

// writeTroop changes one group of an occupant's band, or adds one. The band starts afresh.
func writeTroop(p *play, f *form) func() {
	c := f.chamber()
	id, was := f.occupant(c, read(f, field.Meeting))
	at, troop := f.placeOrEnd(len(was.Band), "groups"), f.troop(c.Depth)
	f.Need(at < content.MaxGroups, "A band has %d groups at most.", content.MaxGroups)
	asked := f.Sent(field.BossHP)
	hp := readOr(f, field.BossHP, 0)
	return func() {
		if troop = p.seeded(troop); at < len(was.Band) {
			troop.Person, troop.Reign = was.Band[at].Person, was.Band[at].Reign
		}
		if asked {
			troop.Reign = troop.Reign.With(hp, c.Depth, &p.Streams.Prep)
		}
		p.recasting(id, func(m *encounter.Meeting) { m.Band = put(was.Band, at, troop) })()
	}
}

func removeTroop(p *play, f *form) func() {
	id, was := f.occupant(f.chamber(), read(f, field.Meeting))
	at := f.place(len(was.Band))
	f.Need(len(was.Band) > 1, "A band needs one group.")
	return p.recasting(id, func(m *encounter.Meeting) { m.Band = slices.Delete(slices.Clone(was.Band), at, at+1) })
}
