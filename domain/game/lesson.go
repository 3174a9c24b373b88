package game

import (
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

// Lessons are the ideas that the automatic GM has taught.
type Lessons struct {
	Taught []content.Idea `json:"taught,omitempty"`
	Now    content.Idea   `json:"now,omitempty"` // the one of this moment, or this round
}

// syllabus says when each idea matters. Of two that come up at once, the more urgent is first.
var syllabus = []struct {
	idea    content.Idea
	matters func(*State) bool
}{
	{content.CrushIdea, intended(creature.Crush)},
	{content.SweepIdea, intended(creature.Sweep)},
	{content.RiposteIdea, intended(creature.Riposte)},
	{content.ReelIdea, intended(creature.Reel)},
	{content.RoundIdea, anyEnemy(func(*State, *creature.Creature) bool { return true })},
	{content.BossIdea, anyEnemy(func(_ *State, c *creature.Creature) bool { return c.Foe.Boss })},
	{content.SpellIdea, intended(creature.Cast)},
	{content.RowIdea, anyHero(func(b *combat.Battle, hero *creature.Creature) bool {
		return inDanger(hero) && hero.Row == content.Front && b.CanShift(hero) == nil
	})},
	{content.LeaderIdea, anyEnemy(func(_ *State, c *creature.Creature) bool { return c.Stance.Leader && !c.Foe.Boss })},
	{content.BindIdea, anyEnemy(func(_ *State, c *creature.Creature) bool { return combat.CanBind(c) == nil })},
	{content.FeatIdea, anyHero(func(_ *combat.Battle, hero *creature.Creature) bool { return len(hero.Feats()) > 0 })},
	{content.ParleyIdea, anyHero(func(b *combat.Battle, hero *creature.Creature) bool {
		return b.CanParley(hero) == nil && b.ParleyChance(hero) >= 50
	})},
	{content.KnackIdea, func(s *State) bool { return s.Fight == nil && len(s.Newcomers) > 0 }},
	{content.GearIdea, func(s *State) bool { return s.undisturbed() && s.carriesBetterArmour() }},
	{content.PotionIdea, func(s *State) bool { return s.undisturbed() && s.carriesLastingPotion() }},
	{content.ChaseIdea, func(s *State) bool { return len(s.Scattered) > 0 && s.Foremost() == nil }},
}

func (s *State) undisturbed() bool { return s.Fight == nil && s.Foremost() == nil }

// carriesBetterArmour leaves out weapons, of which a party sets out with spares.
func (s *State) carriesBetterArmour() bool {
	return slices.ContainsFunc(s.Party.Carried(s.Content), func(item *content.Item) bool {
		gains := func(hero *creature.Creature) bool { return hero.Gains(item) }
		return item.Kind == content.Armour && slices.ContainsFunc(s.Party.Living(), gains)
	})
}

func (s *State) carriesLastingPotion() bool {
	return slices.ContainsFunc(s.Party.Carried(s.Content), func(item *content.Item) bool { return item.Raises != "" })
}

func anyEnemy(such func(*State, *creature.Creature) bool) func(*State) bool {
	return func(s *State) bool {
		return s.Fight != nil &&
			slices.ContainsFunc(s.Battle().StandingEnemies(), func(c *creature.Creature) bool { return such(s, c) })
	}
}

func anyHero(such func(*combat.Battle, *creature.Creature) bool) func(*State) bool {
	return func(s *State) bool {
		return s.Fight != nil &&
			slices.ContainsFunc(s.Party.Living(), func(c *creature.Creature) bool { return such(s.Battle(), c) })
	}
}

func intended(tactic creature.Tactic) func(*State) bool {
	return anyEnemy(func(s *State, c *creature.Creature) bool {
		return c.Stance.Intent.Do == tactic && s.Fight.HasTurn(c)
	})
}

// teach takes up the next idea that matters, once the moment of the last has passed.
func (p *play) teach() {
	if !p.Rules.AutoGM || p.Beats == p.before.Beats && p.round() == p.before.round() {
		return
	}
	p.Lessons.Now = ""
	for _, lesson := range syllabus {
		if !slices.Contains(p.Lessons.Taught, lesson.idea) && lesson.matters(p.State) {
			p.Lessons = Lessons{Taught: with(p.Lessons.Taught, lesson.idea), Now: lesson.idea}
			return
		}
	}
}
