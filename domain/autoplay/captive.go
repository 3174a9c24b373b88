package autoplay

import (
	"cmp"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/scene"
)

// capture throws the best scroll at any Monster that it has a fair chance to bind, and at lesser
// creatures until the starter has an understudy.
func (b *Bot) capture(v view) *scene.Action {
	throws := v.all(command.Capture)
	target, _ := first(v.Stage.Enemies, selected)
	if len(throws) == 0 {
		return nil
	}
	if isMonster(target) {
		if best := slices.MaxFunc(throws, func(a, b *scene.Action) int { return cmp.Compare(odds(a), odds(b)) }); odds(best) >= 25 {
			return best
		}
	} else if cheapest := throws[0]; b.captives == 0 && odds(cheapest) >= 60 && odds(cheapest) < 100 {
		return cheapest
	}
	return nil
}

// welcome lets a new captive keep its name, and then weighs it against the others.
func (b *Bot) welcome(v view) *scene.Action {
	name := v.offer(command.Rename)
	if name != nil {
		b.captives++
		b.errands = append(b.errands, b.outfit())
	}
	return name
}

// fieldChampion makes the sturdiest captive the active one. The party menu must be open.
func (b *Bot) fieldChampion(v view) *scene.Action {
	var field *scene.Action
	active, _ := first(v.Party, isCaptive)
	b.champion = active.MaxHP
	for _, row := range v.rows() {
		if a := actionOf(row, command.Field); a != nil && maxHP(row) > b.champion {
			field, b.champion = a, maxHP(row)
		}
	}
	return field
}

// understudied reports whether the best captive has fallen, and another has taken its place.
func (b *Bot) understudied(v view) bool {
	active, _ := first(v.Party, isCaptive)
	return active.MaxHP < b.champion
}
