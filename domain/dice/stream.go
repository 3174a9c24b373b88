// Package dice is the source of all chance: seeded streams, and real dice typed in at the table.
package dice

import (
	"encoding/base64"
	"fmt"
	"hash/fnv"
	"math/bits"
	"math/rand/v2"
)

// A Stream is a seeded sequence of rolls. It is a value: a copy repeats the same rolls.
type Stream struct {
	pcg rand.PCG
}

// NewStream returns the stream that a seed gives for one named use, such as "play" or "level 3".
func NewStream(seed uint64, use string) Stream {
	name := fnv.New64a()
	_, _ = name.Write([]byte(use)) // a hash never fails to write
	// PCG streams from neighbouring seeds start alike, so the seed is scrambled first.
	scramble := rand.NewPCG(seed, name.Sum64())
	return Stream{pcg: *rand.NewPCG(scramble.Uint64(), scramble.Uint64())}
}

// Die returns a face from 1 to sides. A one-sided die is not rolled.
//
// The bounding is ours rather than the standard library's, so that a saved game rolls the same
// under every Go release. Its bias is below sides/2⁶⁴.
func (s *Stream) Die(sides int) int {
	if sides <= 1 {
		return 1
	}
	face, _ := bits.Mul64(s.pcg.Uint64(), uint64(sides))
	return int(face) + 1
}

// Roll implements [Roller]. A stream rolls the same whatever the purpose.
func (s *Stream) Roll(sides int, _ Purpose) int { return s.Die(sides) }

// Between returns a whole number from least to most.
func (s *Stream) Between(least, most int) int { return least + s.Die(most-least+1) - 1 }

// Chance reports whether a d100 came up at or under percent.
func (s *Stream) Chance(percent int) bool { return s.Die(100) <= percent }

// Pick returns one of items, which must not be empty.
func Pick[S ~[]T, T any](s *Stream, items S) T { return items[s.Die(len(items))-1] }

// PickWeighted returns one of items, each as likely as its weight. Some weight must be positive.
func PickWeighted[S ~[]T, T any](s *Stream, items S, weight func(T) int) T {
	total := 0
	for _, item := range items {
		total += weight(item)
	}
	face := s.Die(total)
	for _, item := range items {
		if face -= weight(item); face <= 0 {
			return item
		}
	}
	panic("dice: nothing to pick from")
}

// Shuffled returns a copy of items in random order.
func Shuffled[S ~[]T, T any](s *Stream, items S) S {
	out := append(S(nil), items...)
	for i := len(out) - 1; i > 0; i-- {
		j := s.Die(i+1) - 1
		out[i], out[j] = out[j], out[i]
	}
	return out
}

// MarshalText saves the stream's position.
func (s Stream) MarshalText() ([]byte, error) {
	raw, err := s.pcg.MarshalBinary()
	return base64.RawURLEncoding.AppendEncode(nil, raw), err
}

// UnmarshalText restores the stream's position.
func (s *Stream) UnmarshalText(text []byte) error {
	raw, err := base64.RawURLEncoding.AppendDecode(nil, text)
	if err != nil {
		return fmt.Errorf("dice stream: %w", err)
	}
	return s.pcg.UnmarshalBinary(raw)
}

// A Roller gives the face of a die that a rule asks for.
type Roller interface {
	Roll(sides int, why Purpose) int
}

// A Purpose says what a die is for, so that a person can be asked to roll it.
type Purpose struct {
	Who   string // "Pell"
	What  string // "attacks"
	Needs int16  // the face to roll at or under (d100) or to reach (d20); 0 if there is none
	Over  bool   // the d100 must instead come up over Needs
	Hand  Hand
	By    int32 // the creature that rolls, if one does
}

// A Hand is whose die it is.
type Hand uint8

// The hands. The zero Hand is the app's, so a bare Purpose{} is bookkeeping.
const (
	App   Hand = iota // secret rolls and bookkeeping
	Party             // a hero or a captive
	Enemy
	Table // the GM's open rolls: encounters, traps, the road
)

// Bookkeeping is the purpose of a roll that nobody is asked to make.
var Bookkeeping = Purpose{}

// Between asks r for a whole number from least to most, as one die.
func Between(r Roller, least, most int, why Purpose) int {
	return least + r.Roll(most-least+1, why) - 1
}
