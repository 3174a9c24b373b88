package table

import (
	"chamberlain/domain/command"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/refuse"
	"chamberlain/domain/rolltable"
	"chamberlain/domain/secret"
	"chamberlain/domain/show"
)

// A rolled is what the GM's tables last gave, kept in sight until the party moves on.
type rolled struct {
	Line  event.Event      `json:"line"`
	Finds []rolltable.Find `json:"finds,omitempty"` // that are not yet in play
	Where game.Whereabouts `json:"where,omitzero"`
}

// rollTable rolls one of the GM's tables.
func (r request) rollTable() deed {
	state := r.position.state
	table := state.Content.Tables.Get(r.Get(field.RollTable))
	if !r.Need(table != nil && r.isGM(r.sender), "%v", refuse.Unknown("table", r.Get(field.RollTable))) {
		return nil
	}
	return func() error {
		stream, hidden := freshDice(), field.Secret.In(r.Args)
		outcome := rolltable.Roll(state.Content.Tables, table, stream)
		line := event.Event{Text: table.Name + ": " + outcome.Told(), Rolls: outcome.Rolls, Public: !hidden}
		r.sender.Rolled = &rolled{line, rolltable.Finds(state.Content, outcome.Text, stream), state.Whereabouts()}
		return r.speak(aside{Event: line}, hidden, r.company.with(r.sender))()
	}
}

// after returns what is left to put into play once a step has been taken from a state.
func (r *rolled) after(c command.Command, before, now *game.State) *rolled {
	if r == nil || r.Where != now.Whereabouts() {
		return nil
	}
	left := *r
	left.Finds = except(r.Finds, func(find rolltable.Find) bool { return show.Bringing(before, find).Is(c) })
	return &left
}

// lastRolled is the result for the GM's card, if the party is still where it was rolled.
func (o onlooker) lastRolled(v show.Seat) *secret.Rolled {
	state := o.position.state
	if o.Rolled == nil || o.Rolled.Where != state.Whereabouts() {
		return nil
	}
	return &secret.Rolled{Line: o.Rolled.Line, Finds: v.Finds(state, o.Rolled.Finds)}
}
