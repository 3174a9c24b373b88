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

// detour is how much further its health must fall before the party walks back to a camp.
const detour = 15

// tend cures and heals the party, by spell if it can and else in the nearest camp.
func (b *Bot) tend(v view) *scene.Action {
	if cure := v.spell("cure"); cure != nil {
		return cure
	}
	enough := tired
	if b.delve.bossAhead(v) {
		enough = wary
	}
	if camp := v.offer(command.Camp); camp != nil && (v.health() < enough || b.jaded(v)) {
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
	if v.health() < enough-detour {
		return v.walkToNearest(b.delve.camps[v.depth()])
	}
	return nil
}

// jaded reports whether a camp would bring back the best captive, or give the priest a Cure to cast.
func (b *Bot) jaded(v view) bool {
	captive, _ := first(v.Party, isCaptive)
	healer, alive := v.hero(priest)
	curable := alive && !paralysed(healer) && v.hasMagic() && slices.ContainsFunc(v.living(), ailing)
	return b.understudied(v) || 2*captive.HP < captive.MaxHP || curable
}

// hasMagic reports whether spells work where the party stands.
func (v view) hasMagic() bool { return !v.Map.At(v.Map.Party.X, v.Map.Party.Y).AntiMagic }
