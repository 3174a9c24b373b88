package tale

import (
	"cmp"
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/lore"
	"chamberlain/domain/sift"
)

// An occupant is one of a chamber's encounters, and who it is.
type occupant struct {
	*encounter.Meeting
	chamber *encounter.Chamber
	place   int               // among the chamber's
	person  *adventure.Person // nil if it has no name
	folk    *lore.Folk        // never nil, but empty for what the lore does not know
}

func (o occupant) link() adventure.Notes { return link(adventure.PersonKind, o.Band.Person().ID) }

// reigns reports whether it holds a Boss Chamber.
func (o occupant) reigns() bool { return o.chamber.HeldBy(o.place) }

func (o occupant) rolled() bool { return o.person != nil && o.person.Rolled }

func (t *Teller) occupants(chambers ...*encounter.Chamber) (all []occupant) {
	for _, c := range chambers {
		for i := range c.Meetings {
			m := &c.Meetings[i]
			folk := cmp.Or(t.lore.FolkOf(m.Encounter), &lore.Folk{})
			all = append(all, occupant{m, c, i, t.People[m.Band.Person().ID], folk})
		}
	}
	return all
}

func (f floor) everyone() []occupant { return f.occupants(f.chambers()...) }

// master returns whoever holds the level's Boss Chamber, if they have a name.
func (f floor) master() (occupant, bool) {
	masters := sift.Where(f.everyone(), func(o occupant) bool { return o.reigns() && o.person != nil })
	if len(masters) == 0 {
		return occupant{}, false
	}
	return masters[0], true
}

// recast changes one of a chamber's encounters.
func (t *Teller) recast(o occupant, change func(*encounter.Meeting)) {
	t.pen.Revise(o.chamber.ID, func(c *encounter.Chamber) {
		if o.place < len(c.Meetings) {
			change(&c.Meetings[o.place])
		}
	})
}

func (t *Teller) embody(o occupant, p *adventure.Person) {
	known := encounter.Person{ID: p.ID, Name: p.Name}
	t.recast(o, func(m *encounter.Meeting) { m.Band = m.Band.LedAs(o.folk.Leader, known) })
}

// name makes people of a chamber's nameless occupants, and has the hostile ones leave a sign outside.
func (f floor) name(chamber string) {
	for _, o := range f.occupants(f.Chambers[chamber]) {
		if o.Hostile() && o.Sign == "" {
			sign := f.freshest(o.folk.Signs, nil)
			f.recast(o, func(m *encounter.Meeting) { m.Sign = sign })
		}
		if o.person == nil && o.folk.ID != "" && len(f.People) < adventure.MaxEntries {
			person := &adventure.Person{ID: f.NewID(adventure.PersonKind), Name: f.nameFor(o), Rolled: true}
			f.People[person.ID] = person
			f.embody(o, person)
		}
		// The dice have picked its first sight with no thought for the others of its kind.
		if sights := o.Kind(f.Tables).Sights; o.folk.ID != "" && (o.person == nil || o.reigns()) {
			sight := f.freshest(sights, nil) + f.greeting(o)
			f.recast(o, func(m *encounter.Meeting) { m.Sight = sight })
		}
	}
}

// greeting is what the adversary adds to the sight of them.
func (t *Teller) greeting(o occupant) string {
	plot := t.lore.Plot(t.Story.Plot)
	if plot == nil || o.person == nil || o.person.ID != cmp.Or(t.adversary(), &adventure.Person{}).ID {
		return ""
	}
	return " " + t.plain(plot.Greeting, t.plotBlanks())
}

// shutIn reports whether a key or a lever has sealed an occupant's chamber.
func (f floor) shutIn(o occupant) bool {
	return f.level().Sealed(f.level().Rooms[f.level().RoomOf(o.chamber.ID)])
}

func (f floor) nameFor(o occupant) string {
	name := string(f.unsaid(o.folk.Names, nil))
	if kind := o.Kind(f.Tables); kind.Named {
		name = event.Title(kind.The())
	}
	for name == "" || f.Called(name) != nil {
		name = f.Tables.Say(f.s, "name-start") + f.Tables.Say(f.s, "name-end")
	}
	return name
}

// gossip gives the level's people whatever they lack: a reason to be here, and something to say, sell or ask for.
func (f floor) gossip() {
	for _, o := range dice.Shuffled(f.s, sift.Where(f.everyone(), occupant.rolled)) {
		amend(f.People, o.person.ID, func(p *adventure.Person) {
			if p.Notes == "" {
				p.Notes = f.doing(o)
			}
			if o.Hostile() && !f.wavers(p) || !o.folk.Talks {
				return
			}
			if p.Says == "" && !f.shutIn(o) {
				p.Says = f.tell(o)
			}
			if o.folk.Sells && p.Sells == "" {
				p.Sells = f.ware()
			}
			if o.folk.Asks && p.Errand == (adventure.Errand{}) && len(f.ErrandsOn(f.depth)) < errandsALevel {
				p.Errand = f.errand(o)
			}
		})
	}
}

// doing says what an occupant is about, and how it comes to share its room with the one before it.
func (f floor) doing(o occupant) adventure.Notes {
	b, lines := f.blanks(), o.folk.Doings
	b["self"] = o.link()
	elsewhere := sift.Where(f.chambers(), func(c *encounter.Chamber) bool {
		return c.ID != o.chamber.ID && c.Type != content.BossChamber
	})
	if len(elsewhere) > 0 {
		b["there"] = chamberLink(dice.Pick(f.s, elsewhere))
	}
	if o.reigns() {
		if lines = o.folk.Reigns; o.folk.Side == lore.Masters {
			b["foe"] = f.foe()
		}
	} else if f.shutIn(o) {
		lines = f.lore.Ideas[lore.ShutIn]
	} else if master, held := f.master(); held && master.chamber.ID != o.chamber.ID {
		b["master"] = master.link()
	}
	doing := f.unsaid(lines, b)
	if o.place == 0 {
		return doing
	}
	// The lines are written for the gentler of the two.
	self, other := o, f.occupants(o.chamber)[o.place-1]
	if self.Hostile() && !other.Hostile() {
		self, other = other, self
	}
	if lines = self.folk.BesideCompany; other.Hostile() {
		lines = self.folk.BesidePeril
	}
	b = blanks{"self": self.link(), "other": other.link()}
	beside := f.freshest(sift.Where(lines, b.suit), b)
	return adventure.Notes(paragraphs(string(doing), beside))
}

// A fact is something true of a room, and the ways to say it.
type fact struct {
	chamber *encounter.Chamber
	lines   []string
	blanks  blanks
}

// tell has an occupant say something true of another room, of which nobody else speaks. Keys and levers come first.
func (f floor) tell(o occupant) adventure.Notes {
	var vital, useful []fact
	tells := f.lore.Tells
	for _, c := range f.chambers() {
		for _, item := range f.ThingsIn(c) {
			switch thing := (blanks{"thing": link(adventure.ItemKind, item.ID)}); {
			case item.Kind == content.Lever && item.ID != f.Story.Goal.Of:
				vital = append(vital, fact{c, tells.Lever, thing})
			case item.Kind == content.DoorKey:
				vital = append(vital, fact{c, tells.Key, thing})
			}
		}
		if c.Trap != nil {
			useful = append(useful, fact{c, tells.Trap, blanks{}})
		}
		if c.Treasure != nil && c.Treasure.Gold > 0 {
			useful = append(useful, fact{c, tells.Treasure, blanks{}})
		}
	}
	for _, other := range sift.Where(f.everyone(), func(other occupant) bool { return other.Hostile() }) {
		lines := tells.Lair
		if other.reigns() {
			lines = tells.Master
		}
		useful = append(useful, fact{other.chamber, lines, blanks{"who": other.link()}})
	}
	for _, known := range append(vital, dice.Shuffled(f.s, useful)...) {
		spokenOf := slices.ContainsFunc(f.everyone(), func(other occupant) bool {
			return other.person != nil && other.person.Says.LinksTo(known.chamber.ID)
		})
		if known.blanks["there"] = chamberLink(known.chamber); !spokenOf && known.chamber.ID != o.chamber.ID {
			if says := f.unsaid(known.lines, known.blanks); says != "" {
				return says
			}
		}
	}
	return ""
}
