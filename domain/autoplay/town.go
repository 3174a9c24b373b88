package autoplay

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/scene"
)

// An outing is one trip from town and back.
type outing struct {
	over     bool // the party is in town, and has planned its errands
	homeward bool

	gold, troubles int // as it set out
}

// comeHome plans a visit to town: the dead first, then the shop, then bed.
func (b *Bot) comeHome() {
	b.outing = outing{over: true}
	b.errands = []errand{pray, b.outfit(), b.shopping(), sleep}
}

func pray(v view) *scene.Action {
	if !slices.ContainsFunc(v.heroes(), func(c scene.Card) bool { return dead(c) || ailing(c) }) {
		return nil
	}
	return in(templeMenu, func(v view) *scene.Action { return v.offer(command.Pray) })(v)
}

func sleep(v view) *scene.Action {
	switch {
	case !slices.ContainsFunc(v.Party, func(c scene.Card) bool { return c.HP < c.MaxHP && (c.HP > 0 || isCaptive(c)) }):
		return nil
	case v.Panel != nil:
		return v.Panel.Close
	}
	return v.offer(command.Sleep)
}

func (b *Bot) setOut(v view) *scene.Action {
	b.outing = outing{gold: v.gold(), troubles: v.troubles()}
	if down := b.delve.journeyDown(v); down != nil {
		return down
	}
	return v.offer(command.EnterDungeon)
}

// wantsTown reports whether there is a new trouble, or the gold to do something about an old one.
func (o outing) wantsTown(v view) bool {
	earned := v.gold() - o.gold
	return v.troubles() > o.troubles || v.troubles() > 0 && earned > 100*v.level() || earned > 300+300*v.level()
}
