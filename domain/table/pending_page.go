package table

import (
	"fmt"

	"chamberlain/domain/command"
	"chamberlain/domain/dice"
	"chamberlain/domain/scene"
)

// question is a die as it is asked for: "Pell attacks: d100, needs 76 or less".
func (a asked) question() string {
	text := fmt.Sprintf("%s: d%d", a.What, a.Sides)
	switch {
	case a.Needs == 0:
		return text
	case a.Over && a.Needs >= a.Sides:
		return text + ", and cannot hit"
	case a.Over:
		return fmt.Sprintf("%s, needs %d or more", text, a.Needs+1)
	case a.Sides == 20:
		return fmt.Sprintf("%s, needs %d or more", text, a.Needs)
	}
	return fmt.Sprintf("%s, needs %d or less", text, a.Needs)
}

// keypad is what a seat is shown of the pending command, in place of its stage's actions. Only the
// one who is to roll learns what for; a GM's roll could name a secret.
func (t *table) keypad(s seat) *scene.Keypad {
	p := t.company.Pending
	pad := &scene.Keypad{Question: t.waitingFor(p), Told: p.Told, Own: s.ID == p.Asking.Seat}
	if p.mayRoll(s) {
		enter := t.offer("Enter", command.New(command.EnterDie), scene.Field{Name: "face", Label: "Or type it", Most: 8, Needed: true})
		pad.Question, pad.Advice, pad.Sides, pad.Enter = p.Asking.question(), dice.HowToRoll(p.Asking.Sides), p.Asking.Sides, &enter
		if !pad.Own {
			pad.Advice = t.waitingFor(p) + " You can finish it for them."
		}
		pad.Actions = []scene.Action{
			t.offer("Roll it for me", command.New(command.EnterDie)).Keyed(" "),
			t.offer("Roll the rest for me", command.New(command.RollTheRest)),
		}
		for _, a := range p.SoFar {
			if a.Seat == s.ID || s.Role == Owner {
				pad.SoFar = append(pad.SoFar, fmt.Sprintf("%s: %d", a.What, a.Face))
			}
		}
	}
	if p.mayRetract(s) {
		if len(p.Faces) > 0 {
			correct := t.offer("Correct", command.New(command.CorrectDie)).Hinted("the last die")
			correct.Why = t.cannotTakeBack(1)
			pad.Actions = append(pad.Actions, correct)
		}
		cancel := t.offer("Cancel", command.New(command.CancelRoll)).Hinted("the action").Keyed("Escape")
		cancel.Why = t.cannotTakeBack(len(p.Faces))
		pad.Actions = append(pad.Actions, cancel)
	}
	return pad
}

func (t *table) realDiceSection(s seat) scene.Section {
	choice := func(name, label string, byHand bool) scene.Field {
		options := []scene.Option{{Value: "app", Label: "App dice"}, {Value: "real", Label: "Real dice"}}
		if byHand {
			return scene.Select(name, label, "real", options)
		}
		return scene.Select(name, label, "app", options)
	}
	fields := []scene.Field{choice("own", "Your heroes roll", s.OwnDice)}
	if s.Role == Owner {
		fields = append(fields, choice("enemy", "Enemies roll", t.company.EnemyDice))
	}
	if t.isGM(s) {
		fields = append(fields, choice("table", "Table rolls use", t.company.TableDice))
	}
	set := t.offer("Set", command.New(command.SetDice), fields...)
	return scene.Section{
		Heading: "Real dice", Actions: []scene.Action{set},
		Text: "With real dice, the game asks for each roll by name and does the sums. Secret rolls stay with the app.",
	}
}
