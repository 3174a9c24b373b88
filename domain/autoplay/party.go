package autoplay

import (
	"slices"

	"chamberlain/domain/scene"
)

// heroes returns the party's own, living or dead.
func (v view) heroes() []scene.Card {
	return slices.DeleteFunc(slices.Clone(v.Party), func(c scene.Card) bool { return isCaptive(c) || isAlly(c) })
}

func dead(c scene.Card) bool { return c.HP == 0 }

func (v view) living() []scene.Card { return slices.DeleteFunc(v.heroes(), dead) }

// hero returns the living hero of a class.
func (v view) hero(c class) (scene.Card, bool) { return first(v.living(), c.of) }

// level is that of the most seasoned hero.
func (v view) level() int {
	best := 0
	for _, hero := range v.heroes() {
		best = max(best, level(hero))
	}
	return best
}

// health is the percentage of HP left to the worst hurt of the living heroes.
func (v view) health() int {
	worst := 100
	for _, hero := range v.living() {
		worst = min(worst, 100*hero.HP/hero.MaxHP)
	}
	return worst
}

// troubles counts what only town can mend.
func (v view) troubles() int {
	n := 0
	for _, hero := range v.heroes() {
		if dead(hero) || unarmed(hero) {
			n++
		}
	}
	return n
}

func totalHP(cards []scene.Card) int {
	hp := 0
	for _, c := range cards {
		hp += c.HP
	}
	return hp
}

func first[T any](list []T, is func(T) bool) (found T, ok bool) {
	if i := slices.IndexFunc(list, is); i >= 0 {
		return list[i], true
	}
	return found, false
}
