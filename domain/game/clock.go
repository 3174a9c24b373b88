package game

import (
	"cmp"
	"fmt"
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

// Running reports whether a clock has started.
func (s *State) Running(c *adventure.Clock) bool {
	return c.If == "" || s.Marked(c.If) || s.Progress.Clocks[c.ID] > 0
}

// Filled is how many of a clock's steps have gone by.
func (s *State) Filled(c *adventure.Clock) int { return min(s.Progress.Clocks[c.ID]/c.Every, c.Steps) }

// ToGo is how many turns, days or steps by hand a clock has left.
func (s *State) ToGo(c *adventure.Clock) int { return max(c.Steps*c.Every-s.Progress.Clocks[c.ID], 0) }

// tick moves the running clocks of a pace on by some turns or days.
func (p *play) tick(by adventure.Pace, n int) {
	for _, c := range p.Written.Clocks.All() {
		if c.By == by && p.Running(c) && p.ToGo(c) > 0 {
			p.wind(c, p.Progress.Clocks[c.ID]+min(n, p.ToGo(c)))
		}
	}
}

// wind sets how far a clock has run. One that is open stops a trip as it fills; a secret one must not.
func (p *play) wind(c *adventure.Clock, to int) {
	was := p.Filled(c)
	if p.ToGo(c) > 0 { // it may have struck before, and been turned back or made longer
		p.Progress.Fired = without(p.Progress.Fired, c.ID)
	}
	p.Progress.Clocks = withEntry(p.Progress.Clocks, c.ID, to, to > 0)
	if p.Filled(c) == was {
		return
	}
	line := event.Event{Text: fmt.Sprintf("%s: %d of %d.", c.Name, p.Filled(c), c.Steps), Public: c.Open}
	if c.Open && p.ToGo(c) == 0 {
		line.Tone = event.Bad
		p.mishaps++
	}
	p.log.Add(line)
}

// strike runs the effects of one clock that has filled, even in a fight, and reports whether there was one.
func (p *play) strike() bool {
	if len(p.Progress.Clocks) == 0 || p.Party.Lost() {
		return false
	}
	full := cmp.Or(p.Written.Clocks.Where(func(c *adventure.Clock) bool {
		return p.ToGo(c) == 0 && !slices.Contains(p.Progress.Fired, c.ID)
	})...)
	if full != nil {
		p.recordOmen(full, p.fire(full.ID, slices.DeleteFunc(slices.Clone(full.Effects), adventure.Idle)))
	}
	return full != nil
}

// tickClock moves one a step by hand, either way. One that is turned back will strike again.
func tickClock(p *play, f *form) func() {
	c, back := entry(f, p.Written.Clocks, field.Entry), readOr(f, field.Backwards, false)
	if f.Err != nil {
		return nil
	}
	filled := p.Filled(c) + 1
	if back {
		filled = p.Filled(c) - 1
	}
	f.Need(filled >= 0, "That clock is at its start.")
	f.Need(filled <= c.Steps, "That clock is full.")
	return func() { p.wind(c, filled*c.Every) }
}

// writeClock changes one, or makes one that may have words to read aloud when it fills.
func writeClock(p *play, f *form) func() {
	c := draftOf(f, p.Written.Clocks)
	c.Name, c.Steps, c.By = read(f, field.ClockName), read(f, field.ClockSteps), read(f, field.ClockPace)
	c.Every, c.Open, c.If = readOr(f, field.ClockEvery, 1), readOr(f, field.ClockOpen, false), read(f, field.If)
	c.Chamber = mention(f, p.Written.Chambers, field.Chamber)
	if c.By == adventure.ByHand {
		c.Every = 1
	}
	if say := read(f, field.ClockSay); say != "" {
		c.Effects = append([]content.Effect{{Say: say}}, slices.DeleteFunc(slices.Clone(c.Effects), adventure.Idle)...)
		f.roomIn(len(c.Effects)-1, "effects")
	}
	c.Effects = adventure.OrNothing(c.Effects)
	return p.filing(adventure.ClockKind, &c.ID, func(a *adventure.Adventure) { a.Clocks[c.ID] = c })
}
