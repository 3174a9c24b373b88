package autoplay

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/scene"
)

// Offers returns every action of a scene, allowed or not.
func Offers(sc *scene.Scene) []scene.Action {
	lists := [][]scene.Action{sc.Stage.Pad, sc.Tools, sc.Extras}
	for _, box := range sc.Stage.Boxes {
		lists = append(lists, box.Actions)
	}
	for _, card := range slices.Concat(sc.Party, sc.Stage.Enemies) {
		lists = append(lists, []scene.Action{card.Tap})
	}
	if m := sc.Map; m != nil {
		if lists = append(lists, m.Tools); m.Tap != nil {
			lists = append(lists, []scene.Action{*m.Tap})
		}
	}
	if panel := sc.Panel; panel != nil {
		for _, section := range panel.Sections {
			lists = append(lists, section.Actions)
			for _, row := range section.Rows {
				lists = append(lists, row.Actions)
			}
		}
		if panel.Close != nil {
			lists = append(lists, []scene.Action{*panel.Close})
		}
	}
	return slices.Concat(lists...)
}

// A view is a scene, and the questions that the bot asks of it.
type view struct {
	*scene.Scene
	open []scene.Action // those that are allowed
}

func see(sc *scene.Scene) view {
	return view{sc, slices.DeleteFunc(Offers(sc), func(a scene.Action) bool { return !a.Allowed() })}
}

// all returns the allowed actions of a verb.
func (v view) all(verb command.Verb) []*scene.Action {
	var found []*scene.Action
	for i := range v.open {
		if v.open[i].Verb == verb {
			found = append(found, &v.open[i])
		}
	}
	return found
}

// offer returns the first allowed action of a verb, or nil.
func (v view) offer(verb command.Verb) *scene.Action {
	if found := v.all(verb); len(found) > 0 {
		return found[0]
	}
	return nil
}

// offerOf returns the first allowed action of a verb whose settled field has a value, or nil.
func (v view) offerOf(verb command.Verb, field, value string) *scene.Action {
	for _, a := range v.all(verb) {
		if got, settled := a.Args[field]; settled && got == value {
			return a
		}
	}
	return nil
}

func (v view) menu(name string) *scene.Action { return v.offerOf(command.Look, "menu", name) }

func (v view) spell(id string) *scene.Action { return v.offerOf(command.Cast, "spell", id) }

// filled returns a copy of an action with one field changed.
func filled(a *scene.Action, name, value string) *scene.Action {
	c := *a
	c.Fields = slices.Clone(a.Fields)
	for i := range c.Fields {
		if c.Fields[i].Name == name {
			c.Fields[i].Value = value
		}
	}
	return &c
}
