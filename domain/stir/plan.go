package stir

import (
	"cmp"
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/sift"
)

// House numbers.
const (
	mostMovingIn = 2  // chambers, at one return
	mostInBand   = 4  // who move in, or lie in wait
	peaceOffered = 20 // gold, for each level of depth
	cowedAt      = 2  // members lost, at which a faction would rather talk
)

type planner struct {
	World
	s     *dice.Stream
	deeds []Deed // the latest first
	stirs []Stir
}

// Plan returns some stirs that are waiting, and new ones that answer the party's deeds, up to [Most] in all.
func (w World) Plan(waiting []Stir, deeds []Deed, s *dice.Stream) []Stir {
	p := &planner{World: w, s: s, deeds: slices.Clone(deeds), stirs: slices.Clone(waiting)}
	slices.Reverse(p.deeds)
	for _, answer := range []func(Deed) (Stir, bool){p.bargain, p.avenge, p.clash, p.bar} {
		p.answer(answer)
	}
	for range mostMovingIn {
		p.answer(p.moveIn)
	}
	return p.stirs
}

// answer adds a stir for the latest deed that calls for it. No chamber has two.
func (p *planner) answer(to func(Deed) (Stir, bool)) {
	for _, deed := range p.deeds {
		if len(p.stirs) >= Most {
			return
		}
		if stir, called := to(deed); called && p.free(stir.Chamber) && p.Allows(stir) {
			stir.Cause = deed
			p.stirs = append(p.stirs, p.worded(stir))
			return
		}
	}
}

func (p *planner) free(chamber string) bool {
	return chamber == "" || !slices.ContainsFunc(p.stirs, func(s Stir) bool { return s.Chamber == chamber })
}

// unclaimed reports whether a band could be put in a chamber.
func (p *planner) unclaimed(chamber string) bool { return p.vacant(chamber) && p.free(chamber) }

// bargaining reports whether a faction has sent terms, and so holds its hand.
func (p *planner) bargaining(f *adventure.Faction) bool {
	return slices.ContainsFunc(p.stirs, func(s Stir) bool { return s.Kind == Bargain && s.Faction == f.ID })
}

// sideOf returns the faction of whomever a deed was done to, or nil.
func (p *planner) sideOf(d Deed) *adventure.Faction {
	if person := p.People[d.Person]; person != nil {
		return p.Factions[person.Faction]
	}
	return nil
}

// alive returns a faction if anybody is left to act for it, and otherwise nil. One who has come to terms still can.
func (p *planner) alive(f *adventure.Faction) *adventure.Faction {
	acts := func(m *adventure.Person) bool { return m.Faction == f.ID && !slices.Contains(p.Fallen, m.ID) }
	if f == nil || len(p.People.Where(acts)) == 0 {
		return nil
	}
	return f
}

// wronged returns the faction that has lost someone by a deed and means to answer that, or nil.
func (p *planner) wronged(d Deed) *adventure.Faction {
	if f := p.alive(p.sideOf(d)); d.Did == Felled && f != nil && !p.bargaining(f) {
		return f
	}
	return nil
}

// rivalOf returns a living faction that is at odds with one, or nil.
func (p *planner) rivalOf(f *adventure.Faction) *adventure.Faction {
	if f == nil {
		return nil
	}
	return cmp.Or(p.Factions.Where(func(other *adventure.Faction) bool {
		return (other.ID == f.Rival || other.Rival == f.ID) && p.alive(other) != nil
	})...)
}

func (p *planner) depthOf(d Deed) int {
	if c := p.Played[d.Chamber]; c != nil {
		return c.Depth
	}
	return p.Story.Site.First
}

// bargain has a faction pay for the party's friendship: one that it has helped, or one that it has cowed. The
// adversary's own never do.
func (p *planner) bargain(d Deed) (Stir, bool) {
	f := p.alive(p.sideOf(d))
	if f == nil || f.Side == adventure.MastersSide || p.bargaining(f) {
		return Stir{}, false
	}
	losses := sift.Where(p.deeds, func(other Deed) bool { return other.Did == Felled && p.sideOf(other) == f })
	cowed := d.Did == Felled && (len(losses) >= cowedAt || d.Person == f.Leader)
	grateful := d.Did == Helped && len(losses) == 0 && p.Standing(f) >= 2
	return Stir{Kind: Bargain, Faction: f.ID, Gold: peaceOffered * p.depthOf(d)}, cowed || grateful
}

// avenge has a faction lie in wait where one of its own fell or, if that cannot be taken, elsewhere on the level.
func (p *planner) avenge(d Deed) (Stir, bool) {
	f := p.wronged(d)
	if f == nil {
		return Stir{}, false
	}
	places := []string{d.Chamber}
	for _, c := range p.Housed {
		if c.Depth == p.depthOf(d) {
			places = append(places, c.ID)
		}
	}
	at := slices.IndexFunc(places, p.unclaimed)
	if at < 0 {
		return Stir{}, false
	}
	band := p.retinue(f, p.depthOf(d))
	return Stir{Kind: Avenge, Faction: f.ID, Chamber: places[at], Band: band, Mood: content.Hostile}, len(band) > 0
}

// clash has a faction fall on its rival, once the party has weakened the one or heartened the other.
func (p *planner) clash(d Deed) (Stir, bool) {
	weak := p.sideOf(d)
	strong := p.rivalOf(weak)
	if d.Did == Helped {
		weak, strong = strong, p.alive(weak)
	}
	if d.Did == Emptied || weak == nil || strong == nil {
		return Stir{}, false
	}
	for _, m := range p.Members(weak.ID) {
		if near := m.Chamber.Depth - p.depthOf(d); near >= 0 && near <= 1 && p.expendable(m) && p.free(m.Chamber.ID) {
			return Stir{Kind: Clash, Faction: strong.ID, Chamber: m.Chamber.ID, Victim: m.ID}, true
		}
	}
	return Stir{}, false
}

// bar has a faction that has been hurt lock a door of one of its chambers.
func (p *planner) bar(d Deed) (Stir, bool) {
	f := p.wronged(d)
	if f == nil {
		return Stir{}, false
	}
	for _, m := range p.Members(f.ID) {
		level, room, _ := p.roomOf(m.Chamber.ID)
		if near := level.Depth - p.depthOf(d); near < 0 || near > 1 || !p.free(m.Chamber.ID) {
			continue
		}
		if doors := level.Barrable(p.Known[level.Depth], room); len(doors) > 0 {
			return Stir{Kind: Bar, Faction: f.ID, Chamber: m.Chamber.ID, Door: doors[0], Lock: level.Depth}, true
		}
	}
	return Stir{}, false
}

// moveIn fills an emptied chamber: with the rivals of those who held it, or else with whatever wanders there.
func (p *planner) moveIn(d Deed) (Stir, bool) {
	if d.Did != Emptied || !p.unclaimed(d.Chamber) {
		return Stir{}, false
	}
	stir, depth := Stir{Kind: MoveIn, Chamber: d.Chamber, Mood: content.Hostile}, p.depthOf(d)
	f := p.rivalOf(p.sideOf(d))
	if f == nil {
		moved := func(s Stir) bool { return s.Kind == MoveIn && s.Faction == "" }
		if stir.Band = p.strays(depth, nil); slices.ContainsFunc(p.stirs, moved) || p.Walked[depth].Quiet {
			return Stir{}, false
		}
		return stir, len(stir.Band) > 0
	}
	stir.Faction, stir.Band = f.ID, p.retinue(f, depth)
	peaceable := slices.ContainsFunc(p.Members(f.ID), func(m Member) bool { return !m.meeting().Hostile() })
	switch standing := p.Standing(f); {
	case standing < 0 || f.Side == adventure.MastersSide || stir.Band.OnlyHostile(p.Tables):
	case standing > 0 && peaceable:
		stir.Mood = content.Friendly
	case standing > 0 || peaceable:
		stir.Mood = content.Neutral
	}
	return stir, len(stir.Band) > 0
}

// retinue is a few of the commonest kind that a faction has near a depth, or else of hirelings.
func (p *planner) retinue(f *adventure.Faction, depth int) encounter.Band {
	var commonest encounter.Troop
	for _, c := range p.Housed {
		for _, m := range c.Meetings {
			if person := p.People[m.Band.Person().ID]; person == nil || person.Faction != f.ID {
				continue
			}
			for _, t := range m.Band {
				foe := p.Tables.Foes.Get(t.Kind)
				if !t.Vessel && t.Person.ID == "" && foe.Boss == nil && !foe.Proper && foe.LevelAt(depth) <= depth+1 &&
					t.Number > commonest.Number {
					commonest = encounter.Troop{Kind: t.Kind, Number: t.Number, Level: foe.LevelAt(depth)}
				}
			}
		}
	}
	if commonest.Number == 0 {
		hireable := func(foe *content.Foe) bool { return foe.Mind == content.Speaking && !foe.OnlyHostile() }
		return p.strays(depth, hireable)
	}
	commonest.Number = min(commonest.Number, mostInBand)
	return encounter.Band{commonest}
}

// strays is one group of what wanders at a depth and is no stronger than it, of a preferred sort if there is any.
func (p *planner) strays(depth int, preferred func(*content.Foe) bool) encounter.Band {
	foes := p.Tables.Pool(depth).Where(func(foe *content.Foe) bool { return foe.LevelAt(depth) <= depth })
	if own := p.WanderersOn(p.Walked[depth]).Chosen(p.Tables); len(own) > 0 {
		foes = p.Tables.Foes.Where(func(foe *content.Foe) bool { return slices.Contains(own, foe.ID) })
	}
	if preferred != nil && len(foes.Where(preferred)) > 0 {
		foes = foes.Where(preferred)
	}
	if len(foes) == 0 {
		return nil
	}
	band := encounter.RollFrom(foes, depth, 1, p.s)
	band[0].Number = min(band[0].Number, mostInBand)
	return band
}

// worded gives a stir its trace and its talk. They name only the chambers, the dead and the factions that the party may
// know of, and never a band, which the GM may yet change.
func (p *planner) worded(s Stir) Stir {
	phrase, who, dead, there := string(s.Kind), "strangers", "its dead", "a room further in"
	switch f := p.Factions[s.Faction]; {
	case f == nil:
		phrase = "scavenge"
	case p.Named(f):
		who, s.Called = event.The(f.Name, true), f.Name
	}
	if s.Kind == Bargain && s.Cause.Did == Helped {
		phrase = "thank"
	}
	if person := p.People[s.Cause.Person]; person != nil {
		dead = event.The(person.Name, true)
	}
	if c := p.Played[s.Chamber]; c != nil && c.Entered {
		there = event.The(c.Name, true)
	}
	say := func(what string) string {
		return event.Title(p.Tables.Say(p.s, what+"-"+phrase, "{who}", who, "{whom}", dead, "{there}", there))
	}
	if s.Trace = say("trace"); s.Kind != Bargain {
		s.Talk = say("talk")
	}
	return s
}
