package autoplay

import (
	"slices"

	"chamberlain/domain/advice"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
)

// A fight is what the bot has learnt since one began.
type fight struct {
	boss    bool
	lacking []field.Value // spells and potions that it has looked for in vain
}

// armed reports whether the hero of a class has a spell left that does harm.
func (v view) armed(class string) bool {
	caster := v.hero(class)
	return caster.Alive() && !v.Party.AntiMagic &&
		caster.Hero.Charges.Of(content.Lightning)+caster.Hero.Charges.Of(content.Fireball) > 0
}

// battle escapes a losing fight, spends care and magic on a hard one, and fights out the rest.
func (b *Bot) battle(v view) scene.Offer {
	f := &b.fight
	f.boss = f.boss || slices.ContainsFunc(v.Fight.Enemies, isBoss) || b.delve.cornered
	if b.wit == Brute {
		return scene.First(v.Fight.Rounds.Of(command.FightItOut), scene.NoMenu.Open())
	}
	if v.losing() && v.Place.Depth == v.Story.Bottom && v.Place.Chamber != nil {
		b.delve.shirked[v.Place.Chamber.Name] = v.here()
	}
	earnest := f.boss || v.peril() > hard
	for _, tactic := range []struct {
		when bool
		try  errand
	}{
		{v.losing() && !f.boss, f.escape},
		{b.wit == Sharp, func(v view) scene.Offer { return advice.Answer(v.Fight) }},
		{v.health() <= dire && v.peril() > slight, f.rescue},
		{true, b.capture},
		{f.boss, f.weaken},
		{f.boss, thinRetinue},
		{earnest, perform},
		{earnest, func(v view) scene.Offer { return v.Fight.Bolt }},
	} {
		if !tactic.when {
			continue
		}
		if o := tactic.try(v); o.Made() {
			return o
		}
	}
	switch {
	case v.Menu != scene.NoMenu:
		return scene.NoMenu.Open()
	case earnest && v.armed(mage):
		return v.Fight.Rounds.Of(command.EveryoneFights) // one round, so that the mage can cast in the next
	}
	return v.Fight.Rounds.Of(command.FightItOut)
}

func isBoss(e scene.Enemy) bool { return e.Boss }

func aimAt(e scene.Enemy) scene.Offer { return scene.Look(field.Target.Is(e.ID)) }

// escape runs, which costs nothing to try, and teleports once the party is too tired to.
func (f *fight) escape(v view) scene.Offer {
	return scene.First(v.Fight.Run, f.cast(v, mage, content.Teleport))
}

// rescue heals the hero who is worst hurt, whom every remedy offers first.
func (f *fight) rescue(v view) scene.Offer {
	if heal := f.cast(v, priest, content.Heal); heal.Made() {
		return heal
	}
	return f.fetch(v, scene.MoreMenu, command.Use, field.Item.Is("elixir"), field.Item.Is(content.HealingPotion))
}

// weaken halves a boss while it has most to lose.
func (f *fight) weaken(v view) scene.Offer {
	at := slices.IndexFunc(v.Fight.Enemies, isBoss)
	if at < 0 || f.lacks(field.Spell.Is(content.Weaken)) || !v.hero(mage).Ready ||
		v.hero(mage).Hero.Charges.Of(content.Weaken) == 0 {
		return none
	}
	switch boss := v.Fight.Enemies[at]; {
	case 2*boss.HP <= boss.MaxHP:
		return none
	case boss.ID != v.Fight.Target.ID:
		return aimAt(boss)
	}
	return f.cast(v, mage, content.Weaken)
}

// thinRetinue turns from a boss to its servants, who fall far sooner and hit nearly as hard.
func thinRetinue(v view) scene.Offer {
	servants := slices.DeleteFunc(slices.Clone(v.Fight.Enemies), isBoss)
	if len(servants) == 0 || !v.Fight.Target.Boss {
		return none
	}
	return aimAt(slices.MinFunc(servants, func(a, b scene.Enemy) int { return a.HP - b.HP }))
}

// perform does a feat that is worth its action whatever the enemy intends.
func perform(v view) scene.Offer {
	f, kin := v.Fight, 0
	for _, enemy := range f.Enemies {
		if enemy.Species == f.Target.Species {
			kin++
		}
	}
	hurt := len(v.Party.Where(func(m scene.Member) bool { return m.Alive() && 3*m.HP <= 2*m.MaxHP }))
	for _, feat := range f.Ready {
		worthwhile := map[content.Feat]bool{
			content.Cleave: kin > 2, content.Firestorm: kin > 2, content.Slumber: kin > 2, content.Rebuke: kin > 2,
			content.Smoke: len(f.Enemies) > 3, content.Litany: hurt > 2,
		}[feat]
		switch {
		case !worthwhile:
		case v.Menu == scene.FeatMenu:
			return f.Feats.Where(scene.Offer.Allowed).Of(command.Perform, field.Feat.Is(feat))
		default:
			return scene.FeatMenu.Open()
		}
	}
	return none
}

// capture throws the best scroll at any Monster that it has a fair chance to bind, and at lesser
// creatures until the starter has an understudy.
func (b *Bot) capture(v view) scene.Offer {
	throws := slices.DeleteFunc(slices.Clone(v.Fight.Throws), func(t scene.Throw) bool { return !t.Allowed() })
	if len(throws) == 0 {
		return none
	}
	cheapest, best := throws[0], slices.MaxFunc(throws, func(a, b scene.Throw) int { return a.Chance - b.Chance })
	switch monster := v.Fight.Target.Monster; {
	case monster && best.Chance >= 25:
		return best.Offer
	case !monster && b.captives == 0 && cheapest.Chance >= 60 && cheapest.Chance < 100:
		return cheapest.Offer
	}
	return none
}

// cast has a hero who has yet to act cast a spell.
func (f *fight) cast(v view, class string, spell content.Spell) scene.Offer {
	if caster := v.hero(class); !caster.Ready || caster.Hero.Charges.Of(spell) == 0 {
		return none
	}
	return f.fetch(v, scene.SpellMenu, command.Cast, field.Spell.Is(spell))
}

// fetch takes the next step toward the first of some things that a fight's menu may hold. If it
// holds none of them, the bot does not look again in this fight.
func (f *fight) fetch(v view, menu scene.Menu, verb command.Verb, things ...field.Value) scene.Offer {
	switch {
	case f.lacks(things[0]):
		return none
	case v.Menu == menu || v.Party.AntiMagic:
		for _, thing := range things {
			if o := slices.Concat(v.Fight.Spells, v.Fight.Potions).Of(verb, thing); o.Allowed() {
				return o
			}
		}
		f.lacking = append(f.lacking, things...)
		return none
	case v.Menu == scene.NoMenu:
		return menu.Open()
	}
	return scene.NoMenu.Open()
}

func (f *fight) lacks(thing field.Value) bool { return slices.Contains(f.lacking, thing) }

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
	heroes, hp := v.living(), 0
	for _, hero := range heroes {
		hp += hero.HP
	}
	blows := float64(len(heroes)+1) * 4.5 // the damage of a round, with the captive's
	rounds, harm := 0.0, 0.0
	for _, enemy := range v.Fight.Enemies {
		rounds += float64(enemy.HP) / blows
		harm += rounds * menace(enemy)
	}
	return int(100 * harm / float64(hp))
}

// menace is roughly the damage that an enemy does in a round.
func menace(enemy scene.Enemy) float64 {
	l := float64(enemy.Level)
	if enemy.Monster {
		return 4 + l/2
	}
	damage := 0.03 * l * l // it both hits more often and hits harder
	if slices.Contains(enemy.Traits, content.Brutal) {
		damage *= 1.4
	}
	for _, trait := range []content.Trait{content.Swift, content.Paralysis} {
		if slices.Contains(enemy.Traits, trait) {
			damage *= 2
		}
	}
	if slices.Contains(enemy.Traits, content.Crushing) {
		damage += l / 2
	}
	if slices.Contains(enemy.Traits, content.Spellcasting) {
		damage += 3
	}
	return damage
}

func (v view) losing() bool { return v.peril() > hopeless || v.peril() > grave && v.health() <= dire }
