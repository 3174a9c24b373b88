package show

import (
	"fmt"
	"strings"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/scene"
)

func card(c *creature.Creature, detail string) scene.Card {
	return scene.Card{
		Name: c.Name, Icon: c.Icon, HP: c.HP, MaxHP: c.MaxHP, Detail: detail,
		Conditions: conditions(c), Tap: sheetOf(c.Name, c),
	}
}

func sheetOf(label string, c *creature.Creature) scene.Action {
	return look(label, "menu", sheetMenu, "of", c.ID.String())
}

func conditions(c *creature.Creature) []string {
	var words []string
	switch {
	case c.HP == 0 && c.IsHero():
		words = append(words, "dead")
	case c.HP == 0:
		words = append(words, "knocked out")
	case c.IsHero() && c.Hero.Weapon.Tier == 0:
		words = append(words, "unarmed")
	}
	for _, condition := range c.Conditions.List() {
		words = append(words, string(condition))
	}
	if c.Stance.Ward > 0 {
		words = append(words, fmt.Sprint("ward +", c.Stance.Ward))
	}
	if c.Stance.Cowed {
		words = append(words, "cowed")
	}
	if c.Stance.Silenced > 0 {
		words = append(words, "silenced")
	}
	return words
}

// partyCards shows the heroes and the active captive. In a fight, a tap chooses who acts next,
// and a second tap opens the sheet.
func (v viewer) partyCards() []scene.Card {
	var cards []scene.Card
	for c := range v.Party.Members() {
		if c.IsHero() && v.Founding && v.InTown() || !c.IsHero() && c.ID != v.Party.Active {
			continue
		}
		detail := fmt.Sprintf("%s %d", c.Species, c.Level)
		if c.IsHero() {
			detail = fmt.Sprintf("%s %d · %s", v.Content.Classes.Get(c.Kind).Name, c.Level, c.Row)
		}
		if c.IsAlly() {
			detail = "Ally · " + string(c.Row)
		}
		shown := card(c, detail)
		shown.Player = v.seat.Players[c.ID]
		if v.Fight != nil {
			shown.Selected, shown.Spent = c == v.actor(), v.Battle().CanAct(c) != nil
			shown.Selected = shown.Selected && v.seat.Plays(c)
			if !shown.Selected && !shown.Spent && v.seat.Plays(c) {
				shown.Tap = look(c.Name, "actor", c.ID.String())
			}
		}
		cards = append(cards, shown)
	}
	return cards
}

// enemyCards shows those still fighting, front row first. A tap targets one, and a second opens its sheet.
func (v viewer) enemyCards() []scene.Card {
	var cards []scene.Card
	for _, rank := range []content.Rank{content.Front, content.Back} {
		for i := range v.Fight.Enemies {
			enemy := &v.Fight.Enemies[i]
			if !enemy.Standing() || enemy.Row != rank {
				continue
			}
			shown := card(enemy, enemyDetail(enemy))
			if v.seat.Vague {
				band := combat.QuarryOf(enemy).Band()
				shown.HP, shown.MaxHP, shown.Health = band+1, len(healthWords), healthWords[band]
			}
			shown.Spent = !v.Fight.InReach(enemy)
			if shown.Selected = enemy == v.target(); !shown.Selected {
				shown.Tap = look(enemy.Name, "target", enemy.ID.String())
			}
			cards = append(cards, shown)
		}
	}
	return cards
}

// healthWords name the bands of a capture's DC, so that its button tells a player nothing more.
var healthWords = [...]string{"near death", "badly hurt", "hurt", "scratched", "unhurt"}

func enemyDetail(c *creature.Creature) string {
	words := []string{fmt.Sprint("Level ", c.Level)}
	if c.Vessel.Monster() {
		words[0] += " " + c.Species
	}
	if c.Foe.Boss {
		words = append(words, "boss")
	}
	if c.Row == content.Back {
		words = append(words, "back row")
	}
	for _, trait := range c.Foe.Traits {
		words = append(words, string(trait))
	}
	return strings.Join(words, " · ")
}
