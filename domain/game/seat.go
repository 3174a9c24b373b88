package game

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

// A Seat is who sends a command. One that is neither the GM nor a guest plays the whole party.
type Seat struct {
	GM    bool
	Guest *Guest
	// Held is why the seat can take no step at all just now, if there is a reason.
	Held string
}

// A Guest is a player who has joined someone else's game.
type Guest struct {
	ID     string
	Heroes []creature.ID
	Steers bool // decides where the party goes and what it does together
}

// Plays reports whether the seat may act for a creature. Captives belong to everyone who has a hero.
func (s Seat) Plays(c *creature.Creature) bool {
	return s.Guest == nil || slices.Contains(s.Guest.Heroes, c.ID) || !c.IsHero() && len(s.Guest.Heroes) > 0
}

// Steers reports whether the seat may decide for the party.
func (s Seat) Steers() bool { return s.Guest == nil || s.Guest.Steers }

// key tells the seat's own things from other seats'.
func (s Seat) key() string {
	if s.Guest == nil {
		return "owner"
	}
	return s.Guest.ID
}

// A sender says why a seat may not send a command, if it may not.
type sender func(*State, Seat, command.Command) error

func anyone(*State, Seat, command.Command) error { return nil }

func gmOnly(_ *State, seat Seat, _ command.Command) error {
	if !seat.GM {
		return refuse.Reason("Only the GM can do that.")
	}
	return nil
}

// owner is the GM or, under the automatic GM, whoever started the game.
func owner(s *State, seat Seat, c command.Command) error {
	if s.Rules.AutoGM && seat.Guest == nil {
		return nil
	}
	return gmOnly(s, seat, c)
}

// wholeParty is for commands that spend every hero's action.
func wholeParty(_ *State, seat Seat, _ command.Command) error {
	if seat.Guest != nil {
		return refuse.Reason("Each player acts for their own heroes.")
	}
	return nil
}

func steerer(_ *State, seat Seat, _ command.Command) error {
	if !seat.Steers() {
		return refuse.Reason("Someone else is steering the party.")
	}
	return nil
}

// player is whoever plays the creature that acts.
func player(s *State, seat Seat, c command.Command) error {
	if seat.Guest == nil {
		return nil
	}
	if who := s.Creature(c.Verb.Actor(s.Fight != nil).In(c.Args)); who == nil || !seat.Plays(who) {
		return refuse.Reason("That hero is not yours.")
	}
	return nil
}

// setMode hands the game to the automatic GM, or takes it back.
func setMode(p *play, f *form) func() {
	solo := read(f, field.Solo)
	f.Need(solo != p.Rules.AutoGM, "The game is played that way already.")
	return func() {
		line := "The game is opened as a table game, with its secrets shown."
		if solo {
			line = "The automatic GM takes over."
		}
		p.Rules.AutoGM, p.Rules.HiddenIntents = solo, false
		p.cue(Interrupted)
		p.unseal(line)
	}
}

// unseal notes that secrets have changed hands. They cannot be unseen, so ironman ends and undo stops here.
func (p *play) unseal(line string) {
	if p.Rules.Ironman {
		line += " It is no longer ironman."
	}
	p.Rules.Ironman, p.final = false, true
	p.log.Tell(event.Ruling, line)
}

// noteExport records that a solo game's secrets have left in a file.
func noteExport(p *play, _ *form) func() {
	return func() { p.unseal("The whole game is exported, secrets and all.") }
}
