package table

import (
	"cmp"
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

// roll is the deed that rolls a formula with dice of its own, and speaks a line about it.
func (r request) roll(f *formula.Formula, c company, tell func(formula.Result) (text, dice string)) deed {
	return func() error {
		result, err := f.Roll(freshDice(), dice.Bookkeeping)
		if err != nil {
			return refuse.Typed(err)
		}
		text, shown := tell(result)
		line := event.Event{Text: text, Rolls: []event.Roll{{Dice: shown, Sum: f.Meaning() + " " + result.Working}}}
		return r.speak(aside{Event: line}, field.Secret.In(r.Args), c)()
	}
}

func (r request) rollDice() deed {
	f := r.formula(r.Get(field.Formula))
	if f == nil {
		return nil
	}
	r.sender.Recent = foremost(r.sender.Recent, f.String(), recentRolls)
	return r.roll(f, r.company.with(r.sender), func(result formula.Result) (string, string) {
		return fmt.Sprintf("%s comes to %d.", f, result.Total), refuse.Clip(result.Working)
	})
}

// rollTable rolls one of the GM's tables.
func (r request) rollTable() deed {
	table := r.position.state.Content.Tables.Get(r.Get(field.RollTable))
	if !r.Need(table != nil && r.isGM(r.sender), "%v", refuse.Unknown("table", r.Get(field.RollTable))) {
		return nil
	}
	f := r.formula(table.Formula)
	return r.roll(f, r.company, func(result formula.Result) (string, string) {
		results := cmp.Or(strings.Join(table.Results(result.Total), " Also: "), "no row has that number.")
		return table.Name + ": " + results, fmt.Sprint(f, " ", result.Total)
	})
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
