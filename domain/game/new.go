package game

import (
	"maps"

	"chamberlain/domain/adventure"
	"chamberlain/domain/chronicle"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/tale"
)

// A Setup is what is chosen before a game starts.
type Setup struct {
	Seed     uint64 // of the dungeon and the party
	PlaySeed uint64 // of the dice
	Rules    Rules
	OwnParty bool // the player makes the heroes
	Delve    *Delve
	// Adventure is the one to play, of which the game takes a copy; nil for the built-in one.
	Adventure *adventure.Adventure
}

// New starts a game with a ready party of four and a starter vessel. For an adventure that is given, they are
// seasoned to suit its first level.
func New(pack *content.Pack, setup Setup) Result {
	s := blank(pack)
	s.Core = Core{
		Format: Format, Seed: setup.Seed, Rules: setup.Rules, Founding: setup.OwnParty, Delve: setup.Delve,
		Streams: Streams{
			Play:  dice.NewStream(setup.PlaySeed, "play"),
			Prep:  dice.NewStream(setup.PlaySeed, "prep"),
			Words: dice.NewStream(setup.PlaySeed, "words"),
			Whims: dice.NewStream(setup.PlaySeed, "whims"),
		},
	}
	muster := dice.NewStream(setup.Seed, "party")
	s.Party = creature.ReadyParty(pack, &muster)
	starter := s.starter(dice.Pick(&muster, s.Starters()))
	s.Party.Keep(starter)
	s.Party.FieldSomeone()

	p := &play{State: s, before: s, label: pack.Say(&muster, "game-title")}
	if setup.Adventure != nil {
		s.season(setup.Adventure.Story.Site.First)
		s.open(setup.Adventure)
		p.label = s.Written.Story.Title
	}
	if s.Rules.Torches {
		s.Lights = usualLights
	}
	if s.Founding {
		p.log.Tellf(event.Story,
			"The guild opens its book for a new party. It will have %s and five Scrolls of Command.",
			event.A(starter.Name))
		return p.result()
	}
	s.Evening = &chronicle.Evening{Began: s.reckoning()}
	var names []string
	for _, hero := range s.Party.Heroes {
		names = append(names, hero.Name)
	}
	p.log.Tellf(event.Story, "%s gather in town, with %s at their heels. It is a vessel: a creature that a scroll "+
		"has bound to fight for them. Five Scrolls of Command are in the pack.",
		event.List(names), event.A(starter.Name))
	return p.result()
}

// Shelve starts no game, but an adventure's own history in the library.
func Shelve(pack *content.Pack, a *adventure.Adventure, seed uint64) Result {
	first := New(pack, Setup{Seed: seed, PlaySeed: seed, Adventure: a})
	first.State.Library, first.Events = true, nil
	return first
}

// open gives a new game its adventure.
func (s *State) open(a *adventure.Adventure) {
	s.Written, s.Chambers, s.Levels = a.Clone(), maps.Clone(a.Chambers), maps.Clone(a.Levels)
	s.adopt(s.Written, a.Homebrew)
	for depth, level := range s.Levels {
		s.Known[depth] = dungeon.NewKnown(level)
	}
	s.Prep.Chambers = a.Lone()
}

// Unplayed returns the game's adventure with nothing of its play, and with the levels that it has yet to open.
func (s *State) Unplayed() *adventure.Adventure {
	return tale.Charted(s.Book(), s.Seed, s.Site().Depths()...).Adventure
}

func blank(pack *content.Pack) *State {
	return &State{
		Written:  adventure.Builtin(),
		Chambers: map[string]*encounter.Chamber{},
		Levels:   map[int]*dungeon.Level{},
		Known:    map[int]*dungeon.Known{},
		Evening:  &chronicle.Evening{},
		Recaps:   map[int]*chronicle.Recap{},
		Notebook: chronicle.Notebook{},
		Unrest:   &Unrest{},
		Bestiary: &Bestiary{},
		Content:  pack,
		builtin:  pack,
	}
}

// Seasoned returns the ready party of a seed, with the levels and the outfit that suit a depth.
func Seasoned(pack *content.Pack, seed uint64, depth int) *creature.Party {
	s := New(pack, Setup{Seed: seed, PlaySeed: seed}).State
	s.season(depth)
	return &s.Party
}

func (s *State) season(depth int) {
	s.suitLevels(depth)
	s.Party.Outfit(s.Content, depth)
}

// suitLevels takes the party to the levels that are suggested for a depth.
func (s *State) suitLevels(depth int) {
	for c := range s.Party.Members() {
		switch {
		case c.IsHero():
			c.SetLevel(2*depth, s.Content, &s.Streams.Prep)
			c.Refill(s.Content.Classes.Get(c.Kind))
		case c.IsVessel():
			c.SetLevel(3*depth, s.Content, &s.Streams.Prep)
		}
	}
}

// chooseStarter exchanges a new party's starter vessel for one of another kind.
func chooseStarter(p *play, f *form) func() {
	if !f.Need(len(p.Starters()) > 0, "This game's homebrew has no starter vessel.") {
		return nil
	}
	kind := rowAmong(f, field.Vessel, p.Starters())
	fresh := p.Fights == 0 && len(p.Party.Captives) == 1 && len(p.Party.Stable) == 0
	if !f.Need(fresh, "The party has made its choice.") {
		return nil
	}
	starter := &p.Party.Captives[0]
	f.Need(starter.Kind != kind.ID, "It is with the party.")
	return func() {
		id := starter.ID
		*starter = p.starter(kind)
		starter.ID = id
		p.log.Tellf(event.Plain, "The party takes %s as its starter instead.", event.A(kind.Name))
	}
}

// starterLevel is the level of the vessel that a new party is given.
const starterLevel = 3

// starter rolls a starter vessel, which is the same one however often it is exchanged.
func (s *State) starter(kind *content.Vessel) creature.Creature {
	own := dice.NewStream(s.Seed, "starter "+kind.ID)
	return creature.NewVessel(s.Content, kind, starterLevel, &own)
}

// Starters returns the kinds of vessel that a new party may have.
func (s *State) Starters() content.Table[content.Vessel] {
	return s.Content.Vessels.Where(func(v *content.Vessel) bool { return v.Starter })
}
