package adventure

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// A Ref is one part of an adventure speaking of another.
type Ref struct {
	To    Thing
	From  Thing // has no kind if it is the goal or a level
	Depth int   // of the level, if it is from one
	// Needed says that what refers cannot do without it, and so keeps it whatever a sieve is told.
	Needed bool
}

// A Sieve goes through every reference. It is the one place that knows where they all are, so it serves to find them,
// to check them and to mend them.
type Sieve struct {
	// Book is where links are looked up, and has the names that those which are dropped leave behind.
	Book
	Keep func(Ref) bool

	ref     Ref
	dropped bool
}

func (s *Sieve) start(from Thing, depth int) { s.ref, s.dropped = Ref{From: from, Depth: depth}, false }

// keeps asks about a reference. An empty one is none.
func (s *Sieve) keeps(kind Kind, id string) bool {
	s.ref.To = Thing{kind, id}
	kept := id == "" || s.Keep(s.ref)
	s.dropped = s.dropped || !kept
	return kept
}

func (s *Sieve) needs(kind Kind, id string) {
	if id != "" {
		s.Keep(Ref{To: Thing{kind, id}, From: s.ref.From, Depth: s.ref.Depth, Needed: true})
	}
}

func (s *Sieve) sift(kind Kind, id *string) {
	if !s.keeps(kind, *id) {
		*id = ""
	}
}

func (s *Sieve) list(kind Kind, ids []string) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !s.keeps(kind, id) })
}

func (s *Sieve) notes(n Notes) Notes {
	return n.reworded(func(link, after string) string {
		if to := s.Linked(link); !s.keeps(to.Kind, to.ID) {
			return s.Spoken(to, after)
		}
		return stored(link)
	})
}

// effects drops those that are left with nothing to act on, but for their words.
func (s *Sieve) effects(effects []content.Effect) (kept []content.Effect) {
	for _, e := range effects {
		items := s.list(ItemKind, e.Items)
		void := len(e.Items) > 0 && len(items) == 0 ||
			e.Do == content.ShowHandout && !s.keeps(HandoutKind, e.What) ||
			e.Do == content.Sway && !s.keeps(FactionKind, e.What)
		if e.Items = items; !void {
			kept = append(kept, e)
		} else if e.Say != "" {
			kept = append(kept, content.Effect{Say: e.Say})
		}
	}
	return kept
}

// Nothing is the effect of a choice or a trigger that has no other.
var Nothing = content.Effect{Say: "Nothing comes of it."}

// Idle reports whether an effect is only [Nothing].
func Idle(e content.Effect) bool { return e.Do == "" && e.Say == Nothing.Say }

// OrNothing returns a list of effects that is not empty.
func OrNothing(effects []content.Effect) []content.Effect {
	if len(effects) == 0 {
		return []content.Effect{Nothing}
	}
	return effects
}

func (s *Sieve) choices(choices []content.Choice) []content.Choice {
	choices = slices.Clone(choices)
	for i := range choices {
		c := &choices[i]
		s.sift(ItemKind, &c.Item)
		if c.Then = OrNothing(s.effects(c.Then)); c.Check != "" {
			c.Else = OrNothing(s.effects(c.Else))
		}
	}
	return choices
}

// KindOfTroop returns the row of the tables that a troop is of.
func KindOfTroop(t encounter.Troop) Thing {
	return Thing{either(t.Vessel, VesselKind, FoeKind), t.Kind}
}

func (s *Sieve) band(band encounter.Band) encounter.Band {
	for _, t := range band {
		s.needs(KindOfTroop(t).Kind, t.Kind)
		if !s.keeps(PersonKind, t.Person.ID) {
			band = band.LedBy(encounter.Person{})
		}
	}
	return band
}

// Chamber returns a chamber without the references that are not kept: the same one, if they all are.
func (s *Sieve) Chamber(c *encounter.Chamber) *encounter.Chamber {
	s.start(Thing{ChamberKind, c.ID}, 0)
	next := c.Clone()
	s.needs(TypeKind, c.Type)
	next.Notes, next.Rumour = string(s.notes(Notes(c.Notes))), string(s.notes(Notes(c.Rumour)))
	next.Features = slices.Clone(c.Features)
	for i := range next.Features {
		s.sift(ItemKind, &next.Features[i].Works)
	}
	s.fittings(next.Trap, next.Treasure)
	if next.Puzzle != nil {
		s.fittings(nil, &next.Puzzle.Reward)
	}
	for i := range next.Meetings {
		m := &next.Meetings[i]
		s.needs(EncounterKind, m.Encounter)
		if m.Band, m.Script = s.band(m.Band), s.choices(m.Script); m.Stall != nil {
			m.Stall = &encounter.Stall{Items: s.list(ItemKind, m.Stall.Items), Percent: m.Stall.Percent}
		}
	}
	return either(s.dropped, next, c)
}

func (s *Sieve) fittings(trap *encounter.Trap, treasure *encounter.Treasure) {
	if trap != nil {
		s.needs(TrapKind, trap.Kind)
	}
	if treasure != nil {
		treasure.Items = s.list(ItemKind, treasure.Items)
	}
}

// Level is [Sieve.Chamber] for a level. A door that loses its key has an ordinary lock.
func (s *Sieve) Level(l *dungeon.Level) *dungeon.Level {
	s.start(Thing{}, l.Depth)
	next := l.Clone()
	next.Wanderers, next.Idea = s.list(FoeKind, l.Wanderers), string(s.notes(Notes(l.Idea)))
	s.sift(TableKind, &next.WanderTable)
	s.sift(TableKind, &next.RumourTable)
	for _, spot := range next.Spots {
		if s.fittings(spot.Trap, spot.Cache); spot.Door != nil {
			s.sift(ItemKind, &spot.Door.Key)
		}
		if spot.Guard != nil {
			spot.Guard.Band, spot.Guard.Left = s.band(spot.Guard.Band), s.band(spot.Guard.Left)
		}
	}
	return either(s.dropped, next, l)
}

// Whole sifts all of an adventure. A clue or a trigger goes with what it is about.
func (s *Sieve) Whole(a *Adventure) *Adventure {
	a = a.Clone()
	if s.start(Thing{}, 0); !s.keeps(a.Story.Goal.Aim.Kind(), a.Story.Goal.Of) {
		a.Story.Goal, a.Story.Plot = Goal{}, ""
	}
	for _, depth := range slices.Sorted(maps.Keys(a.Levels)) {
		a.Levels[depth] = s.Level(a.Levels[depth])
	}
	for _, id := range Shelf[encounter.Chamber](a.Chambers).IDs() {
		a.Chambers[id] = s.Chamber(a.Chambers[id])
	}
	siftShelf(s, PersonKind, a.People, func(p *Person) bool {
		s.sift(FactionKind, &p.Faction)
		s.sift(ItemKind, &p.Sells)
		if !s.keeps(p.Errand.On.Kind(), p.Errand.Of) {
			p.Errand = Errand{}
		}
		for _, notes := range []*Notes{&p.Notes, &p.Says, &p.Errand.Ask, &p.Errand.Thanks} {
			*notes = s.notes(*notes)
		}
		return true
	})
	siftShelf(s, FactionKind, a.Factions, func(f *Faction) bool {
		s.sift(PersonKind, &f.Leader)
		s.sift(FactionKind, &f.Rival)
		f.Wants = s.notes(f.Wants)
		return true
	})
	siftShelf(s, SecretKind, a.Secrets, func(secret *Secret) bool {
		secret.Text, secret.Told = s.notes(secret.Text), s.notes(secret.Told)
		return true
	})
	siftShelf(s, HandoutKind, a.Handouts, func(h *Handout) bool {
		s.sift(ChamberKind, &h.Chamber)
		return true
	})
	siftShelf(s, ClueKind, a.Clues, func(c *Clue) bool {
		c.Text = s.notes(c.Text)
		return s.keeps(SecretKind, c.Secret) && s.keeps(ChamberKind, c.Chamber)
	})
	siftShelf(s, ClockKind, a.Clocks, func(c *Clock) bool {
		s.sift(ChamberKind, &c.Chamber)
		c.Effects = OrNothing(s.effects(c.Effects))
		return true
	})
	siftShelf(s, TriggerKind, a.Triggers, func(t *Trigger) bool {
		t.Effects = OrNothing(s.effects(t.Effects))
		return t.On == Marking || s.keeps(t.On.Kind(), t.Of)
	})
	return a
}

func siftShelf[T any](s *Sieve, kind Kind, shelf Shelf[T], stays func(*T) bool) {
	for _, id := range shelf.IDs() {
		s.start(Thing{kind, id}, 0)
		if next := new(*shelf[id]); !stays(next) {
			delete(shelf, id)
		} else if s.dropped {
			shelf[id] = next
		}
	}
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// Refs lists the references that such accepts.
func (b Book) Refs(such func(Ref) bool) (refs []Ref) {
	sieve := Sieve{Book: b, Keep: func(ref Ref) bool {
		if such(ref) {
			refs = append(refs, ref)
		}
		return true
	}}
	sieve.Whole(b.Adventure)
	return refs
}

// Mentions lists, by chamber, the IDs of the other chambers, people, factions, secrets and keys that it speaks of.
func (b Book) Mentions() map[string][]string {
	mentions := map[string][]string{}
	mention := func(chamber, id string) {
		if id != chamber && !slices.Contains(mentions[chamber], id) {
			mentions[chamber] = append(mentions[chamber], id)
		}
	}
	// What is written of a chamber's people and clues is in its key too.
	keyedIn := map[string]string{}
	for id, c := range b.Chambers {
		keyedIn[id] = id
		for _, m := range c.Meetings {
			keyedIn[m.Band.Person().ID] = id
		}
	}
	for id, clue := range b.Clues {
		keyedIn[id] = clue.Chamber
	}
	for _, ref := range b.Refs(func(ref Ref) bool { return ref.From.ID != "" && keyedIn[ref.From.ID] != "" }) {
		key := ref.To.Kind == ItemKind && b.Tables.Items.Get(ref.To.ID).Opens()
		if key || slices.Contains([]Kind{ChamberKind, PersonKind, FactionKind, SecretKind}, ref.To.Kind) {
			mention(keyedIn[ref.From.ID], ref.To.ID)
		}
	}
	return mentions
}

// Where says where a reference stands, as a sentence would.
func (b Book) Where(ref Ref) string {
	switch from := ref.From; {
	case from.Kind == ChamberKind && b.Story.Site.First < b.Story.Site.Last && b.Has(from):
		return fmt.Sprintf("%s (level %d)", b.Name(from), b.Chambers[from.ID].Depth)
	case from.Kind == ClueKind:
		return "a clue to " + cmp.Or(b.Name(Thing{SecretKind, b.Clues[from.ID].Secret}), "a secret")
	case from.Kind == TriggerKind:
		return "a trigger"
	case from.Kind != "":
		return b.Name(from)
	case ref.Depth > 0:
		return fmt.Sprint("level ", ref.Depth)
	}
	return "the goal"
}

// Places says where some references stand, each place once.
func (b Book) Places(refs []Ref) string {
	const most = 6
	var places []string
	for _, ref := range refs {
		if place := b.Where(ref); !slices.Contains(places, place) {
			places = append(places, place)
		}
	}
	if len(places) > most {
		places = append(places[:most-1], event.Count(len(places)-most+1, "other place"))
	}
	return event.List(places)
}
