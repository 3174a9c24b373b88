package table

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/dice"
	"chamberlain/domain/dice/formula"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

const (
	recentRolls  = 6
	keptFormulas = 12
)

// formula reads one, which is nil after a refusal.
func (r request) formula(text string) *formula.Formula {
	f, err := formula.Parse(text)
	if !r.Check(refuse.Typed(err)) {
		return nil
	}
	return f
}

// foremost returns a list with one item at its front, and no more than most in all.
func foremost(list []string, item string, most int) []string {
	list = append([]string{item}, except(list, func(old string) bool { return old == item })...)
	return list[:min(len(list), most)]
}

func (r request) rollDice() deed {
	f := r.formula(r.Get(field.Formula))
	if f == nil {
		return nil
	}
	r.sender.Recent = foremost(r.sender.Recent, f.String(), recentRolls)
	return func() error {
		result, err := f.Roll(freshDice(), dice.Bookkeeping)
		if err != nil {
			return refuse.Typed(err)
		}
		line := event.Event{
			Text:  strings.TrimSpace(fmt.Sprintf("%s comes to %d. %s", f, result.Total, f.Doubt())),
			Rolls: []event.Roll{{Dice: refuse.Clip(result.Working), Sum: f.Meaning() + " " + result.Working}},
		}
		return r.speak(aside{Event: line}, field.Secret.In(r.Args), r.company.with(r.sender))()
	}
}

// keepFormula saves a formula for the seat, or forgets one that is saved.
func (r request) keepFormula() deed {
	f := r.formula(r.Get(field.Formula))
	if f == nil {
		return nil
	}
	if kept := r.sender.Kept; slices.Contains(kept, f.String()) {
		r.sender.Kept = except(kept, func(old string) bool { return old == f.String() })
	} else {
		r.Need(len(kept) < keptFormulas, "A seat saves %d formulas. Forget one first.", keptFormulas)
		r.sender.Kept = foremost(kept, f.String(), keptFormulas)
	}
	return r.keep(r.company.with(r.sender))
}
