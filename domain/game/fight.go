package game

import (
	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
)

// actor reads who acts; by default, the next who has yet to.
func (f *form) actor() *creature.Creature {
	if !f.Has("actor") {
		return f.state.Battle().Next()
	}
	return f.member("actor")
}

// target reads which enemy is acted on; by default, the weakest within reach. A guest may be shown
// HP only as words, and so gets the first.
func (p *play) target(f *form) *creature.Creature {
	switch {
	case f.Has("target"):
		return f.creature("target")
	case p.seat.Guest != nil:
		return p.Fight.FirstInReach()
	}
	return p.Fight.Weakest()
}

// FirstInReach returns the first standing enemy within reach, or nil. Unlike the weakest, it tells nothing of HP.
func (f *Fight) FirstInReach() *creature.Creature {
	for i := range f.Enemies {
		if enemy := &f.Enemies[i]; enemy.Standing() && f.InReach(enemy) {
			return enemy
		}
	}
	return nil
}

// act does a fighter's deed, and lets the seat's page move on to the next fighter.
func (p *play) act(deed func(*combat.Battle) error) func() {
	return func() {
		must(deed(p.battle()))
		p.seat.Focus.Actor = ""
		p.closeFightMenu()
	}
}

func (p *play) closeFightMenu() {
	if p.seat.Focus.Menu == SpellMenu || p.seat.Focus.Menu == MoreMenu {
		p.seat.Focus.Menu = ""
	}
}

// The menus of a fight, which close once one of their actions is taken.
const (
	SpellMenu = "spells"
	MoreMenu  = "more"
)

func attack(p *play, f *form) func() {
	a := combat.Attack{By: f.actor(), At: p.target(f), Subdue: f.Verb == command.Subdue}
	a.Move = f.numberOr("move", combat.BestMove(a.By, a.At), combat.Struggle, len(content.MoveSlots)-1)
	f.check(p.Battle().CanAttack(a))
	return p.act(func(b *combat.Battle) error {
		p.label = a.By.Name + " " + string(f.Verb) + "s"
		return b.Attack(a)
	})
}

func everyoneFights(p *play, f *form) func() {
	target := p.target(f).ID
	return p.act(func(b *combat.Battle) error {
		b.EveryoneFights(target)
		return nil
	})
}

func run(p *play, f *form) func() {
	runner := f.actor()
	f.check(p.Battle().CanRun(runner))
	return func() { must(p.battle().Run(runner)) }
}

func capture(p *play, f *form) func() {
	t := combat.Throw{By: f.actor(), At: p.target(f), Scroll: row(f, "scroll", p.Content.Items)}
	f.check(p.Battle().CanCapture(t))
	return p.act(func(b *combat.Battle) error {
		captive := p.Party.LastID + 1
		err := b.Capture(t)
		if c := p.Creature(captive.String()); c != nil && !c.IsEnemy() {
			p.Newcomers = with(p.Newcomers, captive)
		}
		return err
	})
}

func swap(p *play, f *form) func() {
	actor, incoming := f.actor(), f.member("who")
	f.check(p.Battle().CanSwap(actor, incoming))
	return p.act(func(b *combat.Battle) error { return b.Swap(actor, incoming) })
}

func pass(p *play, f *form) func() {
	actor := f.actor()
	f.check(p.Battle().CanAct(actor))
	return p.act(func(b *combat.Battle) error { return b.Pass(actor) })
}

func use(p *play, f *form) func() {
	potion, drinker := row(f, "item", p.Content.Items), f.member("who")
	f.magicFor(potion)
	if p.Fight == nil {
		count := f.numberOr("count", 1, 1, creature.MaxCount)
		f.need(!p.Party.Helpless(), "Nobody in the party can move.")
		f.check(p.Party.CanDrink(drinker, potion))
		return func() {
			p.Beats++
			for ; count > 0 && p.Party.CanDrink(drinker, potion) == nil; count-- {
				p.Party.Drink(drinker, potion, p.roller(), &p.log)
			}
		}
	}
	actor := f.actor()
	f.check(p.Battle().CanUse(actor, potion, drinker))
	return p.act(func(b *combat.Battle) error { return b.Use(actor, potion, drinker) })
}

// magicFor refuses to spend a potion or a scroll where it would do nothing.
func (f *form) magicFor(item *content.Item) {
	magical := item.Kind == content.Potion || item.Kind == content.Scroll
	f.need(!magical || !f.state.Party.AntiMagic, "%ss do not work here.", event.Title(item.Kind))
}
