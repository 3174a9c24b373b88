package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

// A Script names whose choices are being written: an occupant's, an encounter's of the tables, or a trigger's or a
// clock's, whose effects are one choice that nobody makes.
type Script struct {
	Of      adventure.Thing
	Meeting int // among a chamber's
}

func (s Script) String() string { return fmt.Sprint(s.Of.Kind, "/", s.Of.ID, "/", s.Meeting) }

// scriptFrom reads what [Script.String] writes.
func scriptFrom(text string) (s Script, ok bool) {
	parts := strings.Split(text, "/")
	if len(parts) != 3 {
		return s, false
	}
	meeting, err := strconv.ParseUint(parts[2], 10, 8)
	return Script{adventure.Thing{Kind: adventure.Kind(parts[0]), ID: parts[1]}, int(meeting)}, err == nil
}

// ChoicesOf returns those of a script, if there is one. An occupant that has none of its own has its encounter's.
func (s *State) ChoicesOf(script Script) (choices []content.Choice, found bool) {
	if !s.Book().Has(script.Of) {
		return nil, false
	}
	switch id := script.Of.ID; script.Of.Kind {
	case adventure.TriggerKind:
		return []content.Choice{{ID: TriggerChoice, Label: "It fires", Then: s.Written.Triggers[id].Effects}}, true
	case adventure.ClockKind:
		return []content.Choice{{ID: TriggerChoice, Label: "It fills", Then: s.Written.Clocks[id].Effects}}, true
	case adventure.EncounterKind:
		return s.Content.Encounters.Get(id).Choices, true
	case adventure.ChamberKind:
		if meetings := s.Written.Chambers[id].Meetings; script.Meeting < len(meetings) {
			return s.Kind(&meetings[script.Meeting]).Choices, true
		}
	}
	return nil, false
}

// TriggerChoice is the ID of the one choice of a trigger's script, or a clock's.
const TriggerChoice = "fire"

// script reads one, and a copy of its choices.
func (f *form) script() (Script, []content.Choice) {
	script, ok := scriptFrom(f.Get(field.Script))
	choices, found := f.state.ChoicesOf(script)
	f.Need(ok && found, "That is no longer in the adventure.")
	return script, append([]content.Choice{}, choices...)
}

// choice reads the place of one among some.
func (f *form) choice(among []content.Choice) int {
	at := slices.IndexFunc(among, func(c content.Choice) bool { return c.ID == f.Get(field.Choice) })
	f.Need(at >= 0, "That choice is no longer there.")
	return at
}

// rescript checks a script's new choices, and returns the deed that writes them and gives a cue.
func (p *play) rescript(f *form, script Script, choices []content.Choice, cue Cue) func() {
	if !f.Check(refuse.Typed(p.Content.CheckChoices(choices))) {
		return nil
	}
	var deed func()
	switch id := script.Of.ID; script.Of.Kind {
	case adventure.TriggerKind, adventure.ClockKind:
		f.Need(len(choices) == 1 && choices[0].Check == "" && choices[0].ID == TriggerChoice,
			"A %s has only effects.", script.Of.Kind)
		deed = func() {
			if t := encounter.Copy(p.Written.Triggers[id]); t != nil {
				t.Effects, p.write().Triggers[id] = choices[0].Then, t
			} else {
				c := new(*p.Written.Clocks[id])
				c.Effects, p.write().Clocks[id] = choices[0].Then, c
			}
		}
	case adventure.EncounterKind:
		e := new(*p.Content.Encounters.Get(id))
		e.Choices = choices
		deed = p.rebrew(f, p.Written.Homebrew.Overlay(&content.Pack{Encounters: content.Table[content.Encounter]{e}}))
	default:
		occupant, _ := f.occupant(p.Chambers[id], script.Meeting)
		deed = p.recasting(occupant, func(m *encounter.Meeting) { m.Script = choices })
	}
	return func() {
		deed()
		p.cues = append(p.cues, cue)
	}
}

func writeChoice(p *play, f *form) func() {
	script, choices := f.script()
	at, c := len(choices), content.Choice{}
	if !f.Has(field.Choice) {
		f.roomIn(len(choices), "choices")
	} else if at = f.choice(choices); f.Err == nil {
		c = choices[at]
	}
	c.Label, c.Hint, c.Again = read(f, field.Label), read(f, field.Hint), readOr(f, field.Again, false)
	c.If, c.Unless, c.When = read(f, field.If), read(f, field.Unless), nil
	c.Gold, c.Item, c.Check, c.Ease = readOr(f, field.Fee, 0), "", read(f, field.Tested), readOr(f, field.Ease, 0)
	for word := range strings.FieldsSeq(strings.ReplaceAll(strings.ToLower(read(f, field.Moods)), ",", " ")) {
		mood, err := field.Disposition.Read(word)
		f.Check(err)
		c.When = append(c.When, mood)
	}
	if item := optionalRow(f, field.Item); item != nil {
		c.Item = item.ID
	}
	if c.Then, c.Else = adventure.OrNothing(c.Then), adventure.OrNothing(c.Else); c.Check == "" {
		c.Else = nil
	}
	for n := len(choices) + 1; c.ID == ""; n++ {
		id := fmt.Sprint("choice-", n)
		if !slices.ContainsFunc(choices, func(c content.Choice) bool { return c.ID == id }) {
			c.ID = id
		}
	}
	if f.Err != nil {
		return nil
	}
	return p.rescript(f, script, put(choices, at, c), Cue{Kind: ChoiceWritten, Entry: c.ID})
}

func removeChoice(p *play, f *form) func() {
	script, choices := f.script()
	at := f.choice(choices)
	if f.Err != nil {
		return nil
	}
	return p.rescript(f, script, slices.Delete(choices, at, at+1), Cue{Kind: ChoiceWritten})
}

// branch reads a script, and the list of effects in it that a form changes.
func (f *form) branch() (Script, []content.Choice, *[]content.Effect) {
	script, choices := f.script()
	at, failure := f.choice(choices), readOr(f, field.OnFailure, false)
	switch {
	case f.Err != nil:
		return script, nil, &[]content.Effect{}
	case failure:
		f.Need(choices[at].Check != "", "Only a choice with a check can fail.")
		return script, choices, &choices[at].Else
	}
	return script, choices, &choices[at].Then
}

// writeEffect changes one, or adds one. Whatever ends the encounter stays last.
func writeEffect(p *play, f *form) func() {
	script, choices, effects := f.branch()
	at, e := f.placeOrEnd(len(*effects), "effects"), f.effect(read(f, field.Scripted), read(f, field.Narration))
	if f.Err != nil {
		return nil
	}
	if at < len(*effects) {
		if old := (*effects)[at]; old.Do == e.Do && len(old.Items) > 1 && f.Get(field.Item) == old.Items[0] {
			e.Items = old.Items // of which the form shows only the first
		}
	}
	var goOn, end []content.Effect
	for _, other := range put(*effects, at, e) {
		switch {
		case other.Do.Ends():
			end = append(end, other)
		case !adventure.Idle(other):
			goOn = append(goOn, other)
		}
	}
	f.Need(len(end) <= 1, "It ends the encounter in another way already. Remove that first.")
	*effects = adventure.OrNothing(append(goOn, end...))
	return p.rescript(f, script, choices, Cue{Kind: EffectWritten})
}

func removeEffect(p *play, f *form) func() {
	script, choices, effects := f.branch()
	at := f.place(len(*effects))
	if f.Err != nil {
		return nil
	}
	*effects = adventure.OrNothing(slices.Delete(slices.Clone(*effects), at, at+1))
	return p.rescript(f, script, choices, Cue{Kind: EffectWritten})
}
