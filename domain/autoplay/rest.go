package autoplay

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/scene"
)

// Percentages of the party's health below which it rests.
const (
	tired = 70
	wary  = 85 // where any door may hide a boss
)

// tend cures and heals the party, by spell if it can and else in the nearest camp.
func (b *Bot) tend(v view) *scene.Action {
	if cure := v.spell("cure"); cure != nil {
		return cure
	}
	enough := tired
	if b.delve.bossAhead(v) {
		enough = wary
	}
	captive, _ := first(v.Party, isCaptive)
	_, curable := v.hero(priest)
	spent := b.understudied(v) || 2*captive.HP < captive.MaxHP || curable && slices.ContainsFunc(v.living(), ailing)
	if camp := v.offer(command.Camp); camp != nil && v.hasMagic() && spent || camp != nil && v.health() < enough {
		if b.understudied(v) {
			b.errands = append(b.errands, b.outfit())
		}
		return camp
	}
	if v.health() >= enough {
		return nil
	}
	if heal := v.spell("heal"); heal != nil {
		return heal
	}
	if v.health() < enough-15 {
		return v.walkToNearest(b.delve.camps[v.depth()])
	}
	return nil
}

// hasMagic reports whether spells work where the party stands.
func (v view) hasMagic() bool { return !v.Map.At(v.Map.Party.X, v.Map.Party.Y).AntiMagic }
