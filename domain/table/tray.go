package table

import (
	"fmt"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/dice"
	"chamberlain/domain/dice/formula"
	"chamberlain/domain/event"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
)

const (
	diceMenu     = "dice"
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
		Rolls: []event.Roll{{Dice: command.Clip(result.Working), Sum: f.Meaning() + " " + result.Working}},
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
		return command.Refuse("A seat saves %d formulas. Forget one first.", keptFormulas)
	} else {
		r.sender.Kept = foremost(r.sender.Kept, f.String(), keptFormulas)
	}
	return r.commitCompany(r.company.with(r.sender))
}

func (t *table) dicePanel(s seat) *scene.Panel {
	rolls := func(heading string, formulas []string) scene.Section {
		section := scene.Section{Heading: heading}
		for _, f := range formulas {
			section.Actions = append(section.Actions, t.offer(f, command.New(command.RollDice, "formula", f)))
		}
		return section
	}
	last := "2d6"
	if len(s.Recent) > 0 {
		last = s.Recent[0]
	}
	secret := scene.Select("secret", "Shown to", "", []scene.Option{{Value: "no", Label: "Everyone"}, {Value: "yes", Label: "In secret"}})
	sections := []scene.Section{{Actions: []scene.Action{t.offer("Roll", command.New(command.RollDice),
		scene.Field{Name: "formula", Label: "Dice, such as 4d6kh3 + 2", Value: last, Most: 200}, secret,
	).Likeliest()}}}
	if tables := t.position.state.Content.Tables; len(tables) > 0 && t.seesSecrets(s) {
		var options []scene.Option
		for _, table := range tables {
			options = append(options, scene.Option{Value: table.ID, Label: table.Name})
		}
		sections[0].Actions = append(sections[0].Actions,
			t.offer("Roll it", command.New(command.RollTable), scene.Select("table", "One of your tables", "", options), secret))
	}
	if f, err := formula.Parse(last); err == nil {
		about, keep := show.Formula(f), "Save "
		if slices.Contains(s.Kept, last) {
			keep = "Forget "
		}
		about.Actions = []scene.Action{t.offer(keep+last, command.New(command.KeepDice, "formula", last))}
		sections = append(sections, about)
	}
	if len(s.Kept) > 0 {
		sections = append(sections, rolls("Saved", s.Kept))
	}
	recent := slices.Clone(s.Recent)
	for _, common := range []string{"1d6", "1d20", "1d100"} {
		if !slices.Contains(recent, common) {
			recent = append(recent, common)
		}
	}
	return &scene.Panel{Title: "Dice", Icon: scene.IconReroll, Sections: append(sections, rolls("Recent and common", recent), t.realDiceSection(s))}
}
