package encounter

import (
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/puzzle"
)

// A Puzzle is a Puzzle Room's puzzle, and how the party has fared with it.
type Puzzle struct {
	puzzle.Puzzle
	Reward   Treasure `json:"reward"`
	Failures int      `json:"failures,omitempty"`
	Pondered bool     `json:"pondered,omitempty"` // the party has had its try for a hint
	Hinted   bool     `json:"hinted,omitempty"`
	Solved   bool     `json:"solved,omitempty"`
}

// RollPuzzle gives the chamber a new puzzle.
func (c *Chamber) RollPuzzle(pack *content.Pack, s *dice.Stream) {
	c.Puzzle = &Puzzle{Puzzle: puzzle.Generate(pack.Riddles, c.Depth, s), Reward: *NewTreasure(pack, 2, c.Depth, s)}
}

// TriesLeft is how many more answers the puzzle will hear. One with options hears too few to try them all.
func (p *Puzzle) TriesLeft() int {
	if len(p.Options) > 0 {
		return min(2, len(p.Options)-2) - p.Failures
	}
	return 3 - p.Failures
}

// Open reports whether there is a puzzle, and it can still be solved.
func (p *Puzzle) Open() bool { return p != nil && !p.Solved && p.TriesLeft() > 0 }
