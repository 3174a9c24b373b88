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

// battle escapes a losing fight, spends care and magic on a hard one, and fights out the rest.
func (b *Bot) battle(v view) *scene.Action {
	f := &b.fight
	f.boss = f.boss || slices.ContainsFunc(v.Stage.Enemies, isBoss)
	earnest := f.boss || v.peril() > hard
	for _, tactic := range []struct {
		when bool
		try  func(view) *scene.Action
	}{
		{v.losing() && !f.boss, f.escape},
		{v.health() <= dire && v.peril() > slight, f.rescue},
		{true, b.capture},
		{f.boss, f.weaken},
		{f.boss, thinRetinue},
		{earnest, f.blast},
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
	if _, alive := v.hero(mage); earnest && alive && !f.lacks(bolts) {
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
