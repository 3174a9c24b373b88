package game

import (
	"testing"

	"chamberlain/domain/content"
)

func TestGearIsTaughtOnceAHeroWouldGainByIt(t *testing.T) {
	g := alone(t, "goblin").force("d100:99").forward(1)
	equal(t, "with nothing to put on", g.Lessons.Now, "")
	g.Party.Stow("chain-mail", 1)
	equal(t, "with chain mail", g.force("d100:99").forward(1).Lessons.Now, content.GearIdea)
}

func TestAPotionThatLastsIsPointedOutAndOneThatHealsIsNot(t *testing.T) {
	g := alone(t, "goblin")
	g.Party.Stow(content.HealingPotion, 1)
	equal(t, "with a healing potion", g.force("d100:99").forward(1).Lessons.Now, "")
	g.Party.Stow("vigour-potion", 1)
	equal(t, "with one of vigour", g.force("d100:99").forward(1).Lessons.Now, content.PotionIdea)
}
