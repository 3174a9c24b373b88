package game

import (
	"fmt"
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/chronicle"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/stir"
)

// Unrest is what the party has done since it was last in town, and what the dungeon is doing about it.
type Unrest struct {
	Deeds []stir.Deed `json:"deeds,omitempty"`
	// Stirs wait for the GM or, once made, for the party to find their traces.
	Stirs []stir.Stir `json:"stirs,omitempty"`
	Count int         `json:"count,omitempty"` // of all that there have been
}

const (
	mostDeeds  = 40 // the latest are answered
	mostTraces = 15 // older ones fade, though what they were traces of stays
	mostNews   = 2  // at one visit to town
)

func (p *play) editUnrest() *Unrest {
	if p.Unrest == p.before.Unrest {
		p.Unrest = new(*p.Unrest)
		p.Unrest.Deeds, p.Unrest.Stirs = slices.Clone(p.Unrest.Deeds), slices.Clone(p.Unrest.Stirs)
	}
	return p.Unrest
}

// provoke notes a deed of the party's, done where it stands. Nothing answers what is done in a lone chamber.
func (p *play) provoke(did stir.Act, person string) {
	deed := stir.Deed{Did: did, Person: person}
	if here := p.Here(); here != nil {
		deed.Chamber = here.ID
	}
	if p.Place.Lone == "" && (person != "" || did == stir.Emptied) {
		u := p.editUnrest()
		u.Deeds = append(u.Deeds[max(0, len(u.Deeds)+1-mostDeeds):], deed)
	}
}

func (s *State) world() stir.World {
	return stir.World{
		Book: s.Book(), Played: s.Chambers, Walked: s.Levels, Known: s.Known, Fallen: s.Progress.Fallen,
		Standing: s.Standing, Named: s.mayName,
	}
}

// mayName reports whether a faction's name is no secret. An author's own may be one.
func (s *State) mayName(f *adventure.Faction) bool { return f.Side != "" || s.knowsOf(f) }

// Stirring lists the changes that wait for the GM's word, and could still happen.
func (s *State) Stirring() []stir.Stir {
	return slices.DeleteFunc(slices.Clone(s.Unrest.Stirs), func(st stir.Stir) bool {
		return st.Made || !s.world().Allows(st)
	})
}

// stirUp has the dungeon answer a party that has come back to town. Its dice are its own.
func (p *play) stirUp() {
	if len(p.Unrest.Deeds) == 0 || p.Won {
		return
	}
	u, waiting := p.editUnrest(), p.Stirring()
	own := dice.NewStream(p.Seed, fmt.Sprint("unrest ", p.Time))
	planned := p.world().Plan(waiting, u.Deeds, &own)
	made := slices.DeleteFunc(u.Stirs, func(st stir.Stir) bool { return !st.Made })
	for i := len(waiting); i < len(planned); i++ {
		u.Count++
		planned[i].Number = u.Count
	}
	u.Deeds, u.Stirs = nil, slices.Concat(made[max(0, len(made)-mostTraces):], planned)
	if len(planned) == 0 {
		p.log.Note("The dungeon has no answer to what the party did.")
		return
	}
	if !p.Rules.AutoGM {
		p.log.Notef("The dungeon answers, with %s for you to accept or refuse.", event.Count(len(planned), "change"))
		return
	}
	for _, st := range planned {
		if p.world().Allows(st) { // another may have overtaken it
			p.enact(st)
		}
	}
}

// stir reads one that is waiting.
func (f *form) stir() stir.Stir {
	number, waiting := read(f, field.Stir), f.state.Unrest.Stirs
	at := slices.IndexFunc(waiting, func(st stir.Stir) bool { return st.Number == number && !st.Made })
	if !f.Need(at >= 0, "That change is no longer waiting.") {
		return stir.Stir{}
	}
	return waiting[at]
}

// acceptStir makes a change, with any words and figures that the GM has put in the place of its own.
func acceptStir(p *play, f *form) func() {
	st := f.stir()
	if !f.Need(f.Err == nil && p.world().Allows(st), "The dungeon has changed, and that can no longer happen.") {
		return nil
	}
	f.Need(p.Here() == nil || p.Here().ID != st.Chamber, "The party is there.")
	f.Need(st.Kind != stir.Bargain || p.InTown(), "It waits for the party to be in town.")
	trace, talk := f.sent(field.Trace, st.Trace), f.sent(field.Talk, st.Talk)
	if trace != st.Trace || talk != st.Talk {
		st.Trace, st.Talk, st.Reworded = trace, talk, true
	}
	f.Need(st.Trace != "", "A change needs a trace for the party to find.")
	st.Gold, st.Lock = readOr(f, field.Worth, st.Gold), readOr(f, field.Lock, st.Lock)
	if st.Band = slices.Clone(st.Band); len(st.Band) > 0 {
		st.Band[0].Number, st.Mood = readOr(f, field.HowMany, st.Band[0].Number), readOr(f, field.Disposition, st.Mood)
	}
	return func() {
		p.enact(st)
		p.cue(RulingMade)
	}
}

func refuseStir(p *play, f *form) func() {
	st := f.stir()
	return func() { p.forget(st) }
}

func (p *play) forget(gone stir.Stir) {
	u := p.editUnrest()
	u.Stirs = slices.DeleteFunc(u.Stirs, func(st stir.Stir) bool { return st.Number == gone.Number })
}

// enact carries a stir out. It is play and no preparation, so newcomers take the place of an occupant that has gone.
func (p *play) enact(st stir.Stir) {
	p.forget(st)
	if st.Kind == stir.Bargain {
		p.strikeBargain(st)
		return
	}
	c := p.edit(p.Chambers[st.Chamber])
	switch st.Kind {
	case stir.Bar:
		p.editLevel(c.Depth).Spot(st.Door).Door.Lock = st.Lock
	case stir.Clash:
		id, _ := occupant(c, func(_ MeetingID, m *encounter.Meeting) bool { return m.Band.Person().ID == st.Victim })
		c.Meetings[id.Meeting].Ending = encounter.Gone
		c.Remember(st.Trace)
	default:
		c.Meetings[0] = encounter.Meeting{Disposition: st.Mood, Band: st.Band, Sight: st.Trace, Newcomer: true}
		c.Memory = nil
	}
	p.log.Notef("A change waits to be found at %s: %s", p.Book().Cited(adventure.Thing{
		Kind: adventure.ChamberKind, ID: c.ID,
	}, "at"), st.Trace)
	st.Made = true
	p.Unrest.Stirs = append(p.Unrest.Stirs, st)
}

// strikeBargain brings a faction's purse to the party, wherever it is, and calms the faction.
func (p *play) strikeBargain(st stir.Stir) {
	f := p.Written.Factions[st.Faction]
	p.log.Tell(event.Story, st.Trace)
	p.recordTrace(st)
	p.Party.Gold += st.Gold
	if st.Gold > 0 {
		p.log.Tellf(event.Good, "The party gains %d gold.", st.Gold)
	}
	p.sway(f, max(0, -p.Standing(f)))
	for _, m := range p.world().Swayable(f.ID) {
		p.edit(m.Chamber).Meetings[m.Place].Disposition = content.Neutral
		p.log.Notef("%s will keep the truce.", m.Name)
	}
}

func (p *play) recordTrace(st stir.Stir) {
	fact := chronicle.Fact{Kind: chronicle.Trace, Of: fmt.Sprint("stir ", st.Number), Text: st.Trace}
	if !st.Reworded {
		fact.Stir, fact.Name, fact.Figure = st.Kind, st.Called, st.Gold
	}
	p.record(fact)
	p.learnOf(st)
}

// learnOf notes the faction behind a stir whose words have named it.
func (p *play) learnOf(st stir.Stir) {
	if f := p.Written.Factions[st.Faction]; f != nil && f.Name == st.Called && !st.Reworded {
		p.recordFaction(f, "")
	}
}

// come has the party come upon the traces that are such, which stops a trip.
func (p *play) come(upon func(stir.Stir) bool) {
	for _, st := range slices.Clone(p.Unrest.Stirs) {
		if !st.Made || !upon(st) {
			continue
		}
		p.mishaps++
		if len(st.Band) == 0 { // a band's trace is its first sight
			p.log.Tell(event.Story, st.Trace)
		}
		if st.Kind == stir.Bar {
			p.Signs = with(p.Signs, st.Trace)
		}
		p.recordTrace(st)
		p.forget(st)
	}
}

// findTraces tells of what has happened in a chamber, unless the GM has since written that over.
func (p *play) findTraces(c *encounter.Chamber) {
	p.come(func(st stir.Stir) bool {
		seen := func(m encounter.Meeting) bool { return m.Present() && m.Sight == st.Trace }
		return st.Chamber == c.ID && (slices.ContainsFunc(c.Meetings, seen) || slices.Contains(c.Memory, st.Trace))
	})
}

// findBarring tells of a door beside the party that has been locked against it.
func (p *play) findBarring() {
	p.come(func(st stir.Stir) bool {
		c, door := p.Chambers[st.Chamber], p.Level().Spot(st.Door).Door
		beside := func(f dungeon.Facing) bool { return p.Place.At.Step(f) == st.Door }
		return st.Kind == stir.Bar && c != nil && c.Depth == p.Place.Depth && door != nil && door.Lock > 0 &&
			slices.ContainsFunc(dungeon.Facings[:], beside)
	})
}

// hearNews tells what town says of the latest changes, and reports whether it says anything.
func (p *play) hearNews() bool {
	told := 0
	for i, st := range slices.Backward(p.Unrest.Stirs) {
		if st.Made && st.Talk != "" && told < mostNews {
			p.log.Tell(event.Story, st.Talk)
			// Gossip is for the notebook alone. The recap has it when the party finds it to be true.
			p.Notebook = p.Notebook.With(chronicle.Fact{
				Kind: chronicle.Trace, Of: fmt.Sprint("talk ", st.Number), Text: st.Talk,
			})
			p.learnOf(st)
			p.editUnrest().Stirs[i].Talk = ""
			told++
		}
	}
	return told > 0
}
