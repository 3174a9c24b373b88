package combat_test

import (
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

// skilled begins a fight with a hero of level 9 who has a feat, another hero, and one group of four crushers, the
// first of which is winding up at the other hero.
func skilled(t *testing.T, feat content.Feat) table {
	t.Helper()
	veteran := hero()
	veteran.Kind, veteran.Level = feat.Facts().Class, 9
	b := muster(t, side{veteran, withHP(20, hero())})
	b.must(b.Muster(side{crusher(), crusher(), crusher(), crusher()}))
	b.Morale.Steadfast = false
	b.Begin(combat.Fair)
	b.enemy(0).Stance.Intent = creature.Intent{Do: creature.Crush, At: b.hero(1).ID}
	return b
}

func (b table) exploit(feat content.Feat) combat.Exploit {
	if feat == content.Sanctuary {
		return combat.Exploit{By: b.hero(0), Feat: feat, At: b.hero(1)}
	}
	return combat.Exploit{By: b.hero(0), Feat: feat, At: b.enemy(0)}
}

func (b table) enemyHP() [4]int {
	return [4]int{b.enemy(0).HP, b.enemy(1).HP, b.enemy(2).HP, b.enemy(3).HP}
}

func TestEachFeatDoesWhatItsTextSays(t *testing.T) {
	const hit = " d100:1 d5:2 "
	cases := map[content.Feat]struct {
		dice  string
		holds func(table) bool
	}{
		content.Bash:      {"d100:100", func(b table) bool { return b.enemy(0).Stance.Round.Spoiled }},
		content.Cleave:    {hit + hit + hit, func(b table) bool { return b.enemyHP() == [4]int{18, 18, 18, 20} }},
		content.Challenge: {"", func(b table) bool { return b.Shield(b.hero(1)) == b.hero(0) && len(b.Swept()) == 1 }},
		content.Backstab:  {hit, func(b table) bool { return b.enemyHP() == [4]int{16, 20, 20, 20} }},
		content.Feint: {"", func(b table) bool {
			return b.enemy(0).Conditions.Dominated && !b.Readying(b.enemy(0))
		}},
		content.Smoke: {"", func(b table) bool { return creature.Sway(b.enemy(3), b.hero(0)) == -25 }},
		content.Counterspell: {"", func(b table) bool {
			return b.enemy(1).Stance.Round.Spoiled && b.Readying(b.enemy(0))
		}},
		content.Slumber: {"", func(b table) bool { return b.enemy(2).Conditions.Asleep && b.enemy(3).Able() }},
		content.Firestorm: {"d5:1 d5:1 d5:2", func(b table) bool {
			return b.enemyHP() == [4]int{15, 15, 14, 20} && b.hero(0).ChargesOf(content.Fireball) == 1
		}},
		content.Sanctuary: {"", func(b table) bool {
			b.Send(b.enemy(0))
			return b.hero(1).HP == 20
		}},
		content.Rebuke: {"d100:46", func(b table) bool { return b.enemy(3).Stance.Intent.Do == creature.Flee }},
		content.Litany: {"d8:1", func(b table) bool {
			return b.hero(1).HP == 30 && b.hero(0).ChargesOf(content.Heal) == 1
		}},
	}
	for _, facts := range content.Feats {
		t.Run(facts.Name, func(t *testing.T) {
			b, c := skilled(t, facts.Feat), cases[facts.Feat]
			b.enemy(1).Stance.Intent.Do = creature.Summon
			b.must(b.rolling(c.dice).Perform(b.exploit(facts.Feat)))
			equal(t, "its effect", c.holds(b), true)
		})
	}
}

func TestAFeatNeedsItsClassItsLevelAndARest(t *testing.T) {
	b := skilled(t, content.Smoke)
	try := func(feat content.Feat) func() error { return func() error { return b.Perform(b.exploit(feat)) } }
	b.refuses("is for a Fighter", try(content.Bash))
	b.hero(0).Level = 8
	b.refuses("comes at level 9", try(content.Smoke))
	b.must(try(content.Feint)())
	b.hero(0).Stance.Acted = false
	b.refuses("needs a rest", try(content.Backstab))
	b.Party.Rest(pack, 50)
	b.must(b.CanPerform(b.exploit(content.Backstab)))
}

func TestAntiMagicStopsOnlyMagicalFeats(t *testing.T) {
	for feat, works := range map[content.Feat]bool{content.Bash: true, content.Slumber: false} {
		b := skilled(t, feat)
		b.Party.AntiMagic = true
		equal(t, string(feat), b.CanPerform(b.exploit(feat)) == nil, works)
	}
}

func TestASanctuaryStopsADyingBlow(t *testing.T) {
	b := skilled(t, content.Sanctuary)
	b.enemy(1).HP = 1
	b.must(b.Perform(b.exploit(content.Sanctuary)))
	b.EnemiesWait = true
	b.rolling("d100:1 d5:1 d100:71").attack(b.hero(1), b.enemy(1))
	equal(t, "the foe's fate", b.enemy(1).Stance.Fate, creature.Slain)
	equal(t, "its killer's HP", b.hero(1).HP, 20)
}

func TestARebukeIsRefusedWhereMoraleIsIgnored(t *testing.T) {
	b := skilled(t, content.Rebuke)
	b.Morale.Steadfast = true
	b.refuses("will not be driven off", func() error { return b.Perform(b.exploit(content.Rebuke)) })
}
