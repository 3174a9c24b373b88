package show

import (
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

func spellButton(s *game.State, seat Seat, spell content.Spell) scene.Action {
	buttons := viewer{s, seat}.fightSpells()
	return buttons[slices.IndexFunc(buttons, func(a scene.Action) bool { return a.Label == spell.Name() })]
}

func TestASpellThatCannotBeCastSaysWhatIsReallyInTheWay(t *testing.T) {
	for want, tc := range map[string]struct {
		spell   content.Spell
		arrange func(first, last *creature.Creature)
	}{
		"Nobody needs healing.": {content.Heal, func(_, _ *creature.Creature) {}},
		"Nobody needs a cure.":  {content.Cure, func(_, _ *creature.Creature) {}},
		"fails against a boss":  {content.Teleport, func(_, _ *creature.Creature) {}},
		"already acted": {content.Heal, func(first, last *creature.Creature) {
			first.HP, last.Stance.Acted = 1, true
		}},
		"no charge of Weaken": {content.Weaken, func(_, _ *creature.Creature) {}},
	} {
		s := after(t, command.New(command.AddEnemy, "kind", "iron-warden"))
		for _, hero := range s.Party.Living() {
			hero.Hero.IQ, hero.Hero.Charges = creature.CastingIQ, creature.Charges{}
		}
		first, last := &s.Party.Heroes[0], &s.Party.Heroes[3]
		for _, spell := range []content.Spell{content.Heal, content.Cure, content.Teleport} {
			last.Hero.Charges.Add(spell, 1)
		}
		tc.arrange(first, last)
		if why := spellButton(s, Seat{}, tc.spell).Why; !strings.Contains(why, want) {
			t.Errorf("%s says %q, want %q", tc.spell, why, want)
		}
	}
}

func TestWeakenShowsWhatItWouldTakeUnlessEnemiesHPIsHidden(t *testing.T) {
	s := after(t, command.New(command.AddEnemy, "kind", "troll"))
	s.Fight.Enemies[0].HP = 15
	for vague, want := range map[bool]bool{false: true, true: false} {
		hint := spellButton(s, Seat{Vague: vague}, content.Weaken).Hint
		if strings.Contains(hint, "takes 8 HP") != want {
			t.Errorf("with HP hidden %v, the hint is %q", vague, hint)
		}
	}
}
