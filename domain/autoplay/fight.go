package autoplay

import (
	"cmp"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/scene"
)

// A fight is what the bot has learnt since one began.
type fight struct {
	boss    bool
	lacking []string // spells and potions that it has looked for in vain
}

// dire is the percentage of health at which Fight it out stops.
const dire = 33

// battle escapes a losing fight, spends care and magic on a hard one, and fights out the rest.
func (b *Bot) battle(v view) *scene.Action {
	f := &b.fight
	f.boss = f.boss || slices.ContainsFunc(v.Stage.Enemies, isBoss)
	hard := f.boss || v.peril() > 30
	for _, tactic := range []struct {
		when bool
		try  func(view) *scene.Action
	}{
		{v.losing() && !f.boss, f.escape},
		{v.health() <= dire && v.peril() > 10, f.rescue},
		{true, b.capture},
		{f.boss, f.weaken},
		{f.boss, thinRetinue},
		{hard, f.blast},
	} {
		if !tactic.when {
			continue
		}
		if a := tactic.try(v); a != nil {
			return a
		}
	}
	if back := v.menu(""); back != nil {
		return back
	}
	if _, alive := v.hero(mage); hard && alive && !f.lacks(bolts) {
		return v.offer(command.EveryoneFights) // one round, so that the mage can cast in the next
	}
	return v.offer(command.FightItOut)
}

// afterFight looks in the pack for what a boss has dropped.
func (b *Bot) afterFight() {
	if b.fight.boss {
		b.errands = append(b.errands, b.outfit())
	}
	b.fight = fight{}
}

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
	if has(enemy, "swift") {
		damage *= 2
	}
	if has(enemy, "spellcasting") {
		damage += 3
	}
	return damage
}

func (v view) losing() bool { return v.peril() > 80 || v.peril() > 40 && v.health() <= dire }

// escape runs, which costs nothing to try, and teleports once the party is too tired to.
func (f *fight) escape(v view) *scene.Action {
	return cmp.Or(v.offer(command.Run), f.cast(v, mage, "teleport"))
}

// rescue heals the hero who is worst hurt, whom every remedy offers first.
func (f *fight) rescue(v view) *scene.Action {
	if heal := f.cast(v, priest, "heal"); heal != nil {
		return heal
	}
	return f.fetch(v, moreMenu, []string{"elixir", "healing-potion"}, func(potion string) *scene.Action {
		return v.offerOf(command.Use, "item", potion)
	})
}

var (
	bolts    = []string{"lightning", "fireball"}
	weakness = []string{"weaken"}
)

// weaken halves a boss while it has most to lose.
func (f *fight) weaken(v view) *scene.Action {
	boss, standing := first(v.Stage.Enemies, isBoss)
	if !standing || 2*boss.HP <= boss.MaxHP || f.lacks(weakness) || !v.canAct(mage) {
		return nil
	}
	if !boss.Selected {
		return &boss.Tap
	}
	return f.cast(v, mage, weakness...)
}

// thinRetinue turns from a boss to its servants, who fall far sooner and hit nearly as hard.
func thinRetinue(v view) *scene.Action {
	servants := slices.DeleteFunc(slices.Clone(v.Stage.Enemies), isBoss)
	if len(servants) == 0 || slices.ContainsFunc(servants, selected) {
		return nil
	}
	return new(slices.MinFunc(servants, func(a, b scene.Card) int { return cmp.Compare(a.HP, b.HP) }).Tap)
}

func selected(c scene.Card) bool { return c.Selected }

func (f *fight) blast(v view) *scene.Action { return f.cast(v, mage, bolts...) }
