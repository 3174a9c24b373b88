package game

import (
	"fmt"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

func (f *form) puzzleRoom() *encounter.Chamber {
	here := f.here()
	f.Need(here.Puzzle.Open(), "There is no puzzle to solve here.")
	return here
}

func answer(p *play, f *form) func() {
	here, guess := f.puzzleRoom(), readOr(f, field.Answer, "")
	return func() {
		if guess == "" {
			p.log.Tell(event.Plain, "The party stares at the puzzle, and says nothing.")
			return
		}
		here = p.edit(here)
		puzzle, solver := here.Puzzle, p.Party.BestAt(content.IQ)
		if puzzle.SolvedBy(guess) {
			p.solve(here, "“"+guess+".”")
			return
		}
		puzzle.Failures++
		p.log.Tellf(event.Bad, "“%s.” Wrong: a spark leaps from the stone.", guess)
		p.graze(solver, dice.Pool{Count: 1, Sides: 6}, here.Depth)
		if !puzzle.Open() {
			p.log.Tell(event.Bad, "The mechanism grinds shut for good.")
			here.Remember("The puzzle here beat the party.")
		}
	}
}

// solvePuzzle is the GM's word that an answer is good enough.
func solvePuzzle(p *play, f *form) func() {
	here := f.puzzleRoom()
	return func() {
		p.solve(p.edit(here), "That will do.")
	}
}

func (p *play) solve(c *encounter.Chamber, said string) {
	c.Puzzle.Solved = true
	p.log.Tell(event.Good, said+" Something heavy turns in the wall, and a niche slides open.")
	c.Puzzle.Reward.Award(&p.Party, p.Content, &p.log)
	c.Remember("The party solved the puzzle here.")
	p.earn(creature.ForPuzzle.At(p.seemingDepth(c)))
}

// ponder is the party's one try for a hint.
func ponder(p *play, f *form) func() {
	here := f.puzzleRoom()
	f.Need(here.Puzzle == nil || !here.Puzzle.Pondered, "The party has thought as hard as it can.")
	return func() {
		puzzle, thinker := p.edit(here).Puzzle, p.Party.BestAt(content.IQ)
		chance := SearchChance(thinker)
		face := p.rollFor(thinker, "ponders the puzzle", chance)
		roll := event.Under(face, chance, fmt.Sprintf("For a hint: 30 + 2 × IQ %d", thinker.Hero.IQ))
		puzzle.Pondered, puzzle.Hinted = true, face <= chance
		if puzzle.Hinted {
			p.log.Tell(event.Good, thinker.Name+" has an idea. "+puzzle.Hint, roll)
		} else {
			p.log.Tell(event.Plain, thinker.Name+" can make nothing of it.", roll)
		}
	}
}
