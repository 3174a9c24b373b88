package game

import (
	"fmt"
	"hash/fnv"
	"strconv"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
	"chamberlain/domain/town"
)

// A moment says why this is not the time for a kind of action, if it is not.
type moment func(*State) error

func always(*State) error { return nil }

func inPlay(s *State) error {
	if s.Party.Lost() {
		return refuse.Reason("Every hero is dead.")
	}
	return nil
}

func inFight(s *State) error {
	if s.Fight == nil {
		return refuse.Reason("There is no fight.")
	}
	return nil
}

func atPeace(s *State) error {
	if s.Fight != nil {
		return refuse.Reason("Not during a fight.")
	}
	return inPlay(s)
}

// atLiberty is peace with nobody barring the way, and somebody awake.
func atLiberty(s *State) error {
	switch err := atPeace(s); {
	case err != nil:
		return err
	case s.Threatened():
		return refuse.Reason("Not with an enemy in the way.")
	case s.Party.Helpless():
		return refuse.Reason("Nobody in the party can move.")
	}
	return nil
}

func exploring(s *State) error {
	if !s.InDungeon() {
		return refuse.Reason("The party is not in the dungeon.")
	}
	return atLiberty(s)
}

func inTown(s *State) error {
	if !s.InTown() {
		return refuse.Reason("That is done in town.")
	}
	return atPeace(s)
}

// Threatened reports whether something confronts the party that it cannot just walk away from.
func (s *State) Threatened() bool {
	if road := s.Place.Road; road != nil && road.Sighting == town.Summoner && len(road.Team) > 0 {
		return true
	}
	m := s.Foremost()
	return m != nil && m.Hostile()
}

// A situation is what the party's next choice is about, outside a fight.
type situation struct {
	depth   int
	at      dungeon.Point
	facing  dungeon.Facing
	astray  bool
	onRoad  bool
	passers bool
	chamber string
	met     string // the sight of the occupant that it must deal with
	mood    content.Disposition
	tries   int // left at a puzzle
}

func (s *State) situation() situation {
	now := situation{
		depth: s.Place.Depth, at: s.Place.At, facing: s.Place.Facing, astray: s.Place.Astray != nil,
		onRoad: s.Place.Road != nil, passers: s.Passers != nil,
	}
	if m := s.Foremost(); m != nil {
		now.met, now.mood = m.Sight, m.Disposition
	}
	here := s.Here()
	if here == nil {
		return now
	}
	now.chamber = here.ID
	if here.Puzzle.Open() {
		now.tries = here.Puzzle.TriesLeft()
	}
	return now
}

// movesOn reports whether a step has overtaken the forms that were offered before it. While a fight
// goes on, its rounds and turns tell that instead.
func (p *play) movesOn(r rule) bool {
	if p.before.Fight != nil {
		return p.Fight == nil || p.Fights != p.before.Fights || p.mishaps > 0
	}
	return r.length == takesTime || p.mishaps > 0 || p.situation() != p.before.situation()
}

// Token names the moment that a command belongs to, so that a form from a page that has fallen
// behind does nothing. In a fight that is the round and the actor's turn, so two players acting at
// once for different heroes both succeed. It is made of nothing secret.
func Token(s *State, c command.Command) string {
	// The GM's preparations and corrections hold whatever the party has done since.
	if r, isStep := rules[c.Verb]; !isStep || r.who(s, Seat{}, c) != nil && c.Verb != command.EndFight {
		return ""
	}
	token := fnv.New32a()
	fmt.Fprint(token, s.Beats, s.Fights)
	if s.Fight != nil {
		actor := s.Creature(field.Actor.In(c.Args))
		fmt.Fprint(token, " ", s.Fight.Round, actor != nil && actor.Stance.Acted,
			c.Verb == command.Run && s.Fight.Fatigued)
	}
	return strconv.FormatUint(uint64(token.Sum32()), 36)
}
