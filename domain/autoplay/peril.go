package autoplay

import "chamberlain/domain/scene"

// Percentages of the party's HP that a fight may cost.
const (
	slight   = 10
	hard     = 30 // worth the mage's spells
	grave    = 40
	hopeless = 80
)

// dire is the percentage of a hero's HP at which Fight it out stops.
const dire = 33

// peril guesses the percentage of the party's HP that fighting on will cost, with the enemies
// falling one at a time and each striking until it does.
func (v view) peril() int {
	heroes := v.living()
	blows := float64(len(heroes)+1) * 4.5 // the damage of a round, with the captive's
	rounds, harm := 0.0, 0.0
	for _, enemy := range v.Stage.Enemies {
		rounds += float64(enemy.HP) / blows
		harm += rounds * menace(enemy)
	}
	return int(100 * harm / float64(totalHP(heroes)))
}

// menace is roughly the damage that an enemy does in a round.
func menace(enemy scene.Card) float64 {
	l := float64(level(enemy))
	if isMonster(enemy) {
		return 4 + l/2
	}
	damage := 0.03 * l * l // it both hits more often and hits harder
	if has(enemy, "brutal") {
		damage *= 1.4
	}
	for _, trait := range []string{"swift", "paralysis"} {
		if has(enemy, trait) {
			damage *= 2
		}
	}
	if has(enemy, "spellcasting") {
		damage += 3
	}
	return damage
}

func (v view) losing() bool { return v.peril() > hopeless || v.peril() > grave && v.health() <= dire }
