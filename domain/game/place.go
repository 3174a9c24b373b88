package game

import (
	"cmp"

	"chamberlain/domain/chronicle"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/town"
)

// A Place is where the party is. The road and a lone chamber lie over the rest of it, and leaving
// them returns the party to where it was.
type Place struct {
	Depth  int            `json:"depth,omitempty"` // 0 is town
	At     dungeon.Point  `json:"at,omitzero"`
	Facing dungeon.Facing `json:"facing,omitempty"`
	Astray *Astray        `json:"astray,omitempty"`

	Lone string    `json:"lone,omitempty"`
	Road *town.Leg `json:"road,omitempty"`
}

// Astray is where a party lost its bearings. Its map records nothing until it takes them again.
type Astray struct {
	Depth int           `json:"depth"`
	At    dungeon.Point `json:"at"`
}

func (p Place) away() bool { return p.Lone != "" || p.Road != nil }

// InTown reports whether the party is in town.
func (s *State) InTown() bool { return s.Place.Depth == 0 && !s.Place.away() }

// InDungeon reports whether the party stands on a level.
func (s *State) InDungeon() bool { return s.Place.Depth > 0 && !s.Place.away() }

// Level returns the level that the party is on, or nil.
func (s *State) Level() *dungeon.Level {
	if !s.InDungeon() {
		return nil
	}
	return s.Levels[s.Place.Depth]
}

// Here returns the chamber that the party is in, or nil.
func (s *State) Here() *encounter.Chamber {
	if level := s.Level(); level != nil {
		if room := level.RoomAt(s.Place.At); room != nil {
			return s.Chambers[room.Chamber]
		}
	}
	return s.Chambers[s.Place.Lone]
}

// Depth is the depth of the party's surroundings or, above ground, the one that the GM last prepared for.
func (s *State) Depth() int {
	if here := s.Here(); here != nil {
		return here.Depth
	}
	if s.InDungeon() {
		return s.Place.Depth
	}
	return cmp.Or(s.Prep.Depth, s.Site().First)
}

// BelievedDepth is the level that the party thinks it is on.
func (s *State) BelievedDepth() int {
	if s.Place.Astray != nil {
		return s.Place.Astray.Depth
	}
	return s.Place.Depth
}

// Lit reports whether the party can see in darkness.
func (s *State) Lit() bool {
	for _, hero := range s.Party.Living() {
		if s.Party.Power(hero).Light {
			return true
		}
	}
	return s.Light > 0
}

// Blind reports whether the party stands in darkness with no light.
func (s *State) Blind() bool {
	return s.InDungeon() && s.Level().In(dungeon.Dark, s.Place.At) && !s.Lit()
}

// chart returns a level, which is generated the first time that it is needed. Those above it are made first, since
// each takes names and words that the next must not repeat, and a seed must give one dungeon whatever the party does.
func (p *play) chart(depth int) *dungeon.Level {
	for next := p.Site().First; p.Levels[depth] == nil; next++ {
		if p.Levels[next] == nil {
			p.generate(p.Seed, next)
		}
	}
	return p.Levels[depth]
}

// editLevel returns a level that this step's play may change.
func (p *play) editLevel(depth int) *dungeon.Level {
	p.chart(depth)
	return own(p.Levels, depth, (*dungeon.Level).Clone, p.before.Levels, p.Written.Levels)
}

// editKnown returns what the party knows of a level, for this step to change.
func (p *play) editKnown(depth int) *dungeon.Known {
	p.chart(depth)
	return own(p.Known, depth, (*dungeon.Known).Clone, p.before.Known)
}

// editSurroundings makes the party's chamber and level this step's own.
func (p *play) editSurroundings() {
	if here := p.Here(); here != nil {
		p.edit(here)
	}
	if p.InDungeon() {
		p.editLevel(p.Place.Depth)
	}
}

// spotsInReach returns what the party's tile and those beside it hold, the one ahead first.
func (s *State) spotsInReach() []dungeon.Spot {
	level := s.Level()
	if level == nil {
		return nil
	}
	var spots []dungeon.Spot
	for turn := range dungeon.Facings {
		spots = append(spots, level.Spot(s.Place.At.Step(s.Place.Facing.Turn(turn))))
	}
	return append(spots, level.Spot(s.Place.At))
}

func (s *State) trapsInReach() []*encounter.Trap {
	var traps []*encounter.Trap
	for _, spot := range s.spotsInReach() {
		if spot.Trap != nil && (spot.Door == nil || !spot.Door.Secret) {
			traps = append(traps, spot.Trap)
		}
	}
	if here := s.Here(); here != nil && here.Trap != nil {
		traps = append(traps, here.Trap)
	}
	return traps
}

// comeToTown brings the party home, where its followers pay and part.
func (p *play) comeToTown() {
	p.Place, p.Passers, p.Light = Place{}, nil, 0
	p.log.Tell(event.Heading, "Town")
	p.Party.RestThoseInTown(p.Content)
	for _, follower := range p.Followers {
		p.Party.Gold += follower.Reward
		p.log.Tellf(event.Good, "Safe at last, %s pays %d gold and says farewell.", follower.The(), follower.Reward)
		p.Progress.Rescued = noted(p.Progress.Rescued, follower.Person)
		p.record(chronicle.Fact{Kind: chronicle.Rescue, Name: follower.The()})
	}
	for c := range p.Party.Members() {
		if c.Standing() {
			p.Progress.Rescued = noted(p.Progress.Rescued, c.Person)
		}
	}
	p.Followers, p.Progress.Gossiped = nil, false
	p.collect()
	p.stirUp()
}

// comeBack returns the party to where it was before the road or a lone chamber.
func (p *play) comeBack() {
	if p.InTown() {
		p.comeToTown()
	}
}
