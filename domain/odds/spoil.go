package odds

import (
	"chamberlain/domain/combat"
	"chamberlain/domain/creature"
)

// Spoil is the chance, from 0 to 1, that some attacks on one enemy deal it the damage that is needed, or spoil what
// it is readying by a captive's hit. It leaves out a swift attacker's second swing.
func Spoil(b *combat.Battle, needed int, attacks ...combat.Attack) float64 {
	short := spread{1} // by the damage dealt so far, the chance that it has been too little
	for _, a := range attacks {
		var next spread
		for dealt, p := range short {
			for damage, q := range blow(b, a) {
				if dealt+damage < needed && (damage == 0 || !combat.Unsettles(a.By, a.At)) {
					next.add(dealt+damage, p*q)
				}
			}
		}
		short = next
	}
	return max(1-short.atLeast(0), 0)
}

// SpellSpoil is the same for one Fireball or Lightning.
func SpellSpoil(c combat.Cast, needed int) float64 {
	c.At = &creature.Creature{HP: needed}
	return SpellKill(c)
}
