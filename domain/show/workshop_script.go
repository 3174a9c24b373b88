package show

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

// addScript offers the forms of the choice that is open among some, if there are such.
func (a author) addScript(script game.Script) {
	choices, found := a.ChoicesOf(script)
	if !found {
		return
	}
	s, of := &secret.Script{Choices: choices}, field.Script.Is(script.String())
	a.Script = s
	at := slices.IndexFunc(choices, func(c content.Choice) bool { return c.ID == a.bench.Choice })
	if at < 0 {
		if a.bench.Choice == secret.New {
			fresh := content.Choice{}
			if script.Of.Kind == adventure.ChamberKind { // or else it might never be offered
				fresh.When = []content.Disposition{a.Chamber.Meetings[script.Meeting].Disposition}
			}
			s.Open, s.Save = secret.New, a.choiceForm(command.WriteChoice.Of(of), fresh)
		}
		return
	}
	c, which := choices[at], field.Choice.Is(choices[at].ID)
	if s.Open = c.ID; script.Of.Kind != adventure.TriggerKind && script.Of.Kind != adventure.ClockKind {
		s.Save, s.Remove = a.choiceForm(command.WriteChoice.Of(of, which), c), a.do(command.RemoveChoice, of, which)
	}
	s.Branches = []secret.Branch{a.branch(script, c.Then, false, of, which)}
	if c.Check != "" {
		s.Branches = append(s.Branches, a.branch(script, c.Else, true, of, which))
	}
}

func (a author) choiceForm(write command.Command, c content.Choice) scene.Offer {
	moods := slices.DeleteFunc(slices.Clone(content.Dispositions), func(d content.Disposition) bool {
		return !c.OpenTo(d)
	})
	return a.form(write, scene.Text(field.Label, c.Label), scene.Text(field.Hint, c.Hint),
		scene.Words(field.Tested, c.Check), inSteps(field.Ease, c.Ease), scene.Number(field.Fee, c.Gold),
		scene.Select(field.Item.Is(c.Item), a.items(scene.Option{})), a.markInput(field.If, c.If),
		a.markInput(field.Unless, c.Unless), scene.Flag(field.Again, c.Again),
		scene.Several(field.Moods, moods, scene.Plain(content.Dispositions...)))
}

// branch lists some effects. The bench names one by its branch and its place, or a new one by its branch and its deed.
func (a author) branch(script game.Script, effects []content.Effect, failure bool,
	choice ...field.Value) secret.Branch {
	b, side := secret.Branch{Failure: failure}, field.OnFailure.Is(failure)
	write, remove := command.WriteEffect.Of(choice...).And(side), command.RemoveEffect.Of(choice...).And(side)
	for i, e := range effects {
		effect, name := secret.Effect{Effect: e}, fmt.Sprint(side.Text, "/", i)
		if a.bench.Effect == name {
			effect.Save = a.effectForm(write.And(field.Place.Is(i)), e, false)
			effect.Remove = a.offer(remove.And(field.Place.Is(i)))
		} else {
			effect.Open = scene.Look(field.BenchEffect.Is(name))
		}
		b.Effects = append(b.Effects, effect)
	}
	var deeds []scene.Option
	for _, deed := range field.Scripted.Words {
		if name := side.Text + "/+" + string(deed); a.scriptable(script, deed) {
			deeds = append(deeds, scene.Option{Value: name, Name: string(deed)})
			if fresh := (content.Effect{Do: deed}); a.bench.Effect == name {
				b.Effects = append(b.Effects, secret.Effect{Effect: fresh, Save: a.effectForm(write, fresh, true)})
				return b
			}
		}
	}
	b.Add = scene.Look()
	b.Add.Inputs = []scene.Input{scene.Select(field.BenchEffect.Is(""), deeds)}
	return b
}

// scriptable reports whether a deed is worth offering. The game's own marks do all that an encounter's can.
func (a author) scriptable(script game.Script, deed content.Deed) bool {
	switch written := a.State.Written; {
	case deed == content.Mark, deed.OfStory() && script.Of.Kind == adventure.EncounterKind:
		return false
	case deed == content.ShowHandout:
		return len(written.Handouts) > 0
	case deed == content.Sway:
		return len(written.Factions) > 0
	}
	return true
}

func (a author) effectForm(write command.Command, e content.Effect, fresh bool) scene.Offer {
	inputs := a.effectInputs(e.Do)
	was := map[*field.Key]string{
		field.What: e.What, field.Sum.Key: strconv.Itoa(e.Amount), field.Pool.Key: e.Dice.String(),
		field.Item.Key: cmp.Or(e.Items...),
	}
	for i := 0; i < len(inputs) && !fresh; i++ {
		inputs[i].Text = was[inputs[i].Key]
	}
	return a.form(write.And(field.Scripted.Is(e.Do)), append(inputs, scene.Text(field.Narration, e.Say))...)
}
