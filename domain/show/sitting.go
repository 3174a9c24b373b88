package show

import (
	"fmt"

	"chamberlain/domain/command"
	"chamberlain/domain/dice"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

// A Sitting is a game and one seat at it, with no table around them: nothing is saved, and the app rolls every die.
type Sitting struct {
	*game.State
	Seat Seat
}

// Scene returns what the seat is shown now.
func (s *Sitting) Scene() *scene.Scene { return new(s.Seat.Scene(s.State)) }

// Press carries out a look or a step.
func (s *Sitting) Press(c command.Command) error {
	if c.Verb == command.Look {
		s.Seat.Focus = s.Seat.Focus.After(c)
		return nil
	}
	result, err := game.Step(s.State, s.Seat.Seat, c, &dice.Cup{})
	if err != nil {
		return fmt.Errorf("%s %v was refused: %w", c.Verb, c.Args, err)
	}
	s.State, s.Seat.Focus = result.State, Follow(s.Seat.Focus, result.Cues)
	return nil
}
