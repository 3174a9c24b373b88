package table

import (
	"cmp"

	"chamberlain/domain/command"
	"chamberlain/domain/field"
	"chamberlain/domain/page"
)

func (r request) setScreen() deed {
	c := r.company
	c.Showing = command.Read(r.Reader, field.OnScreen)
	return r.keep(c)
}

// screenChoices are what the owner can put on the shared screen.
func (o onlooker) screenChoices() (choices []page.ScreenChoice) {
	for _, showing := range field.OnScreen.Words {
		choices = append(choices, page.ScreenChoice{
			Offer:   o.offer(command.SetScreen.Of(field.OnScreen.Is(showing))),
			Showing: showing, Chosen: showing == cmp.Or(o.company.Showing, field.ShowUsual),
		})
	}
	return choices
}

// showing is the owner's choice for as long as the screen's page has such a thing.
func (c company) showing(play *page.Play) field.Showing {
	switch sc := &play.Scene; {
	case play.Screened != nil,
		c.Showing == field.ShowMap && sc.Map != nil,
		c.Showing == field.ShowView && sc.Sight != nil,
		c.Showing == field.ShowFight && sc.Fight != nil:
		return c.Showing
	case sc.LastTime != nil && play.Keypad == nil:
		return field.ShowRecap
	}
	return field.ShowUsual
}
