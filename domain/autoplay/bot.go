// Package autoplay is a careful player. It knows only what its scenes have shown it, and presses only
// what they offer, so a game that it wins is one that a person can win.
package autoplay

import "chamberlain/domain/scene"

// A Bot plays one game.
type Bot struct {
	errands []errand // to run before anything else but a fight
	fight   fight
	delve   delve
	outing  outing

	captives int // bound so far
	champion int // the max HP of the best of them
}

// New returns a bot for a new game.
func New() *Bot {
	return &Bot{delve: delve{camps: map[int][]tile{}, tried: map[deed]bool{}, risked: map[hazard]int{}}}
}

// Next returns what to press, with its fields filled in. It reports false if the bot sees no way on.
func (b *Bot) Next(sc scene.Scene) (scene.Action, bool) {
	if a := b.choose(see(&sc)); a != nil {
		return *a, true
	}
	return scene.Action{}, false
}

func (b *Bot) choose(v view) *scene.Action {
	if len(v.Stage.Enemies) > 0 {
		return b.battle(v)
	}
	b.afterFight()
	if v.depth() == 0 && !b.outing.over {
		b.comeHome()
	}
	for ; len(b.errands) > 0; b.errands = b.errands[1:] {
		if a := b.errands[0](v); a != nil {
			return a
		}
	}
	switch {
	case v.Panel != nil:
		return v.Panel.Close
	case v.depth() == 0:
		return b.setOut(v)
	}
	return b.roam(v)
}

// An errand is work that may take several presses. It returns nil once it is done.
type errand func(view) *scene.Action

// The menus that the bot opens.
const (
	partyMenu  = "party"
	shopMenu   = "shop"
	templeMenu = "temple"
	spellMenu  = "spells"
	moreMenu   = "more"
)

// in returns an errand that is run with a menu open.
func in(menu string, work errand) errand {
	return func(v view) *scene.Action {
		switch {
		case v.Panel != nil && v.Panel.Key == menu:
			return work(v)
		case v.Panel == nil || menu == partyMenu: // which is a tool, and so never covered by a panel
			return v.menu(menu)
		}
		return v.Panel.Close
	}
}
