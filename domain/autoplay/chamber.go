package autoplay

import (
	"chamberlain/domain/command"
	"chamberlain/domain/scene"
)

// A deed is something that is worth trying only once in a chamber.
type deed struct {
	depth   int
	chamber string
	label   string
}

// once returns an action the first time that it is asked for in the party's chamber, and nil after.
func (d *delve) once(v view, a *scene.Action) *scene.Action {
	if a == nil {
		return nil
	}
	this := deed{v.depth(), v.Stage.Title, a.Label}
	if d.tried[this] {
		return nil
	}
	d.tried[this] = true
	return a
}

// meet tries each choice that is likely to work and easy to afford, and then fights or moves on.
func (d *delve) meet(v view) *scene.Action {
	for _, choice := range v.all(command.Choose) {
		if odds(choice) >= 60 && 4*price(choice) <= v.gold() && d.once(v, choice) != nil {
			return choice
		}
	}
	if leave := v.offer(command.LeaveBe); leave != nil {
		return leave
	}
	return v.offer(command.StartFight)
}

// rummage searches a chamber for traps, takes its treasure, and guesses at its puzzle if the answers
// are listed: the bot cannot read a riddle.
func (d *delve) rummage(v view) *scene.Action {
	if _, alive := v.hero(thief); alive && v.inChamber() {
		if search := d.once(v, v.offer(command.Search)); search != nil {
			return search
		}
	}
	if disarm := v.offer(command.Disarm); disarm != nil {
		return disarm
	}
	for _, guess := range v.all(command.Answer) {
		if len(guess.Fields) == 0 && d.once(v, guess) != nil {
			return guess
		}
	}
	return v.offer(command.TakeTreasure)
}

// inChamber reports whether the party is in a cleared chamber, as only there can it camp.
func (v view) inChamber() bool { return v.offer(command.Camp) != nil }
