package table

import (
	"fmt"
	"slices"

	"chamberlain/domain/dice"
	"chamberlain/domain/dice/formula"
	"chamberlain/domain/event"
	"chamberlain/domain/refuse"
)

const (
	recentRolls  = 6
	keptFormulas = 12
)

func (r request) formula() (*formula.Formula, error) {
	f, err := formula.Parse(r.Get("formula"))
	if err != nil {
		return nil, refusal(err)
	}
	return f, nil
}

// foremost returns a list with one item at its front, and no more than most in all.
func foremost(list []string, item string, most int) []string {
	list = append([]string{item}, slices.DeleteFunc(slices.Clone(list), func(old string) bool { return old == item })...)
	return list[:min(len(list), most)]
}

func (r request) rollDice() error {
	f, err := r.formula()
	if err != nil {
		return err
	}
	result, err := f.Roll(freshDice(), dice.Bookkeeping)
	if err != nil {
		return refusal(err)
	}
	r.sender.Recent = foremost(r.sender.Recent, f.String(), recentRolls)
	line := event.Event{
		Text:  fmt.Sprintf("%s comes to %d.", f, result.Total),
		Rolls: []event.Roll{{Dice: refuse.Clip(result.Working), Sum: f.Meaning() + " " + result.Working}},
	}
	return r.speak(line, r.Get("secret") == "yes", r.company.with(r.sender))
}

// keepFormula saves a formula for the seat, or forgets one that is saved.
func (r request) keepFormula() error {
	f, err := r.formula()
	if err != nil {
		return err
	}
	if at := slices.Index(r.sender.Kept, f.String()); at >= 0 {
		r.sender.Kept = slices.Delete(slices.Clone(r.sender.Kept), at, at+1)
	} else if len(r.sender.Kept) == keptFormulas {
		return refuse.Because("A seat saves %d formulas. Forget one first.", keptFormulas)
	} else {
		r.sender.Kept = foremost(r.sender.Kept, f.String(), keptFormulas)
	}
	return r.commitCompany(r.company.with(r.sender))
}
