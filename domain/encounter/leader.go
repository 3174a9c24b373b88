package encounter

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

// A Person is one of an adventure's people, as a band knows them.
type Person struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

func (p Person) become(c *creature.Creature) {
	if p.ID != "" {
		c.Person = p.ID
		c.Call(p.Name)
	}
}

// Person returns the first of the story's people in the band, or the zero Person.
func (b Band) Person() Person {
	for _, t := range b {
		if t.Person.ID != "" {
			return t.Person
		}
	}
	return Person{}
}

// LedBy returns the band with its first member as a person, who stands apart if there is a group to spare.
// The zero Person leaves it nameless.
func (b Band) LedBy(person Person) Band {
	led := slices.Clone(b)
	at := slices.IndexFunc(b, func(t Troop) bool { return t.Person.ID != "" })
	if at < 0 {
		at = b.likeliestLeader()
	}
	if leader := b[at]; person.ID != "" && leader.Number > 1 && len(b) < content.MaxGroups {
		rest := leader
		rest.Person, rest.Reign, rest.Number, leader.Number = Person{}, nil, leader.Number-1, 1
		if len(leader.Veterans) > 0 {
			leader.Veterans, rest.Veterans = leader.Veterans[:1], leader.Veterans[1:]
		}
		led = slices.Concat(b[:at], Band{leader, rest}, b[at+1:])
	}
	if led[at].Person = person; len(led[at].Veterans) > 0 {
		led[at].Veterans = slices.Clone(led[at].Veterans)
		c := &led[at].Veterans[0]
		c.Person = ""
		c.CallBySpecies()
		person.become(c)
	}
	return led
}

// likeliestLeader returns the place of the strongest who comes alone, who is likely the master of any crowd.
func (b Band) likeliestLeader() (at int) {
	for i, t := range b {
		if t.Number == 1 && (b[at].Number > 1 || t.Level > b[at].Level) {
			at = i
		}
	}
	return at
}

// LedAs is [Band.LedBy] for a person who is of a kind, if the band has that kind and no person yet.
func (b Band) LedAs(kind string, person Person) Band {
	if at := slices.IndexFunc(b, func(t Troop) bool { return t.Kind == kind }); at >= 0 && b.Person().ID == "" {
		b = slices.Clone(b)
		b[at].Person = person
	}
	return b.LedBy(person)
}
