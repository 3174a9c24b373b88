package show_test

import (
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
)

func spellOffer(s *game.State, seat show.Seat, spell content.Spell) scene.Offer {
	seat.Focus.Menu = scene.SpellMenu
	return seat.Scene(s).Fight.Spells.Of(command.Cast, field.Spell.Is(spell))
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
		s := showtest.Start(t, 1, commandtest.New(command.AddEnemy, "kind", "iron-warden"))
		for _, hero := range s.Party.Living() {
			hero.Hero.IQ, hero.Hero.Charges = creature.CastingIQ, creature.Charges{}
		}
		first, last := &s.Party.Heroes[0], &s.Party.Heroes[3]
		for _, spell := range []content.Spell{content.Heal, content.Cure, content.Teleport} {
			last.Hero.Charges.Add(spell, 1)
		}
		tc.arrange(first, last)
		if why := spellOffer(s, show.Seat{}, tc.spell).Why; !strings.Contains(why, want) {
			t.Errorf("%s says %q, want %q", tc.spell, why, want)
		}
	}
}

func TestWeakenShowsWhatItWouldTakeUnlessEnemiesHPIsHidden(t *testing.T) {
	s := showtest.Start(t, 1, commandtest.New(command.AddEnemy, "kind", "troll"))
	s.Fight.Enemies[0].HP = 15
	for vague, want := range map[bool]int{false: 8, true: 0} {
		wantAlike(t, "the harm", want, spellOffer(s, show.Seat{Vague: vague}, content.Weaken).Harm.Most)
	}
}

func TestAStepClosesTheFightsMenusButNoOther(t *testing.T) {
	for menu, want := range map[scene.Menu]scene.Menu{scene.SpellMenu: "", scene.MoreMenu: "",
		scene.PartyMenu: scene.PartyMenu} {
		s := show.Sitting{State: showtest.Start(t, 1, command.AddEnemy.Of(field.Enemy.Is("troll")))}
		s.Seat.Focus = scene.Focus{Menu: menu, Actor: "2", Target: "6"}
		wantAlike(t, "the refusal", nil, s.Press(command.Pass.Of()))
		wantAlike(t, "the focus", scene.Focus{Menu: want, Target: "6"}, s.Seat.Focus)
	}
}
