package autoplay

import (
	"cmp"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/scene"
)

// outfit is the errand of putting all that the party carries to use.
func (b *Bot) outfit() errand {
	return in(partyMenu, func(v view) *scene.Action { return cmp.Or(equip(v), train(v), b.fieldChampion(v)) })
}

// equip hands out gear, which is offered only to those who would gain by it. The best is listed last.
func equip(v view) *scene.Action {
	if gear := v.all(command.Equip); len(gear) > 0 {
		return gear[len(gear)-1]
	}
	return nil
}

// train gives each potion that raises something to the hero who has most use for it.
func train(v view) *scene.Action {
	heroes := v.living()
	// The front row takes the blows, and the frailest of it falls first.
	slices.SortStableFunc(heroes, func(a, b scene.Card) int { return cmp.Compare(exposure(b), exposure(a)) })
	for _, potion := range []string{"dexterity-potion", "strength-potion", "intellect-potion", "vigour-potion"} {
		drink := v.offerOf(command.Use, "item", potion)
		if drink == nil {
			continue
		}
		for _, hero := range heroes {
			if id, _, can := optionFor(drink, hero); can && (potion != "intellect-potion" || mage.of(hero)) {
				return filled(drink, "who", id)
			}
		}
	}
	return nil
}

// exposure ranks a hero by how soon it would fall.
func exposure(hero scene.Card) int {
	if inFront(hero) {
		return -hero.MaxHP
	}
	return -hero.MaxHP * 3 / 2
}

// rows returns every row of the open panel.
func (v view) rows() []scene.Row {
	var rows []scene.Row
	for _, section := range v.Panel.Sections {
		rows = append(rows, section.Rows...)
	}
	return rows
}

// actionOf returns a row's allowed action of a verb, or nil.
func actionOf(row scene.Row, verb command.Verb) *scene.Action {
	if a, found := first(row.Actions, func(a scene.Action) bool { return a.Verb == verb && a.Allowed() }); found {
		return &a
	}
	return nil
}
