package game

import (
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

// InDanger reports whether a living hero is down to a third of its HP.
func InDanger(c *creature.Creature) bool { return c.IsHero() && c.HP > 0 && 3*c.HP <= c.MaxHP }

// maxRoundsAtOnce ends one press of a fight that neither side can finish.
const maxRoundsAtOnce = 50

// fightItOut has everyone fight, round after round, until the fight ends or there is a real choice
// to make: a hero in danger or newly dead, or an enemy newly ripe for a scroll.
func fightItOut(p *play, f *form) func() {
	target := p.target(f).ID
	return p.act(func(b *combat.Battle) error {
		living, ripe := len(p.Party.Living()), p.ripe()
		for end := b.Round + maxRoundsAtOnce; b.Outcome == "" && b.Round < end; {
			round := b.Round
			b.FightNext(b.Next(), target)
			alarmed := len(p.Party.Living()) < living || slices.ContainsFunc(b.Fighters(), InDanger)
			if b.Round != round && alarmed || p.ripe() > ripe {
				break
			}
			ripe = p.ripe()
		}
		return nil
	})
}

// fairChance is the percent chance of a capture that is worth stopping for.
const fairChance = 35

// Ripe reports whether an enemy is low enough for a scroll in the pack to have a fair chance, and worth
// one: a vessel that the party has room for, a Monster, or anything while it has few captives.
func (s *State) Ripe(enemy *creature.Creature) bool {
	quarry := combat.QuarryOf(enemy)
	wanted := enemy.IsVessel() && len(s.Party.Captives) < creature.MaxCaptives || quarry.Monster || len(s.Party.Captives) < 2
	return enemy.Standing() && quarry.Low() && wanted && !s.Party.AntiMagic && combat.CanBind(enemy) == nil &&
		slices.ContainsFunc(s.Party.Carried(s.Content), func(item *content.Item) bool {
			return item.Kind == content.Scroll && combat.CaptureChance(quarry.DC(item)) >= fairChance
		})
}

// ripe counts the enemies that are [State.Ripe].
func (s *State) ripe() int {
	n := 0
	for i := range s.Fight.Enemies {
		if s.Ripe(&s.Fight.Enemies[i]) {
			n++
		}
	}
	return n
}
