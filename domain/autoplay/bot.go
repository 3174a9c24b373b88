// Package autoplay is a careful player. It knows only what its scenes have shown it, and presses only
// what they offer, so a game that it wins is one that a person can win. It opens menus as a person must.
package autoplay

import (
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
)

// A Bot plays one game.
type Bot struct {
	wit     Wit
	errands []errand // to run before anything else but a fight
	fight   fight
	delve   delve
	outing  outing

	captives int // bound so far
	champion int // the max HP of the best of them
}

// A Wit is how much thought a bot gives to a fight. All of them explore and shop alike.
type Wit string

// The wits.
const (
	Sharp Wit = "sharp" // answers what the enemy intends
	Blind Wit = "blind" // fights as a sharp one does, but never looks at an intent
	Brute Wit = "brute" // only fights it out
)

// Wits lists the wits, the keenest first.
var Wits = []Wit{Sharp, Blind, Brute}

// New returns a bot for a new game.
func New(wit Wit) *Bot {
	return &Bot{wit: wit, delve: delve{
		camps: map[int][]tile{}, tried: map[deed]bool{}, risked: map[hazard]int{}, shirked: map[string]tile{},
		been: map[string]tile{}, behind: map[string]tile{},
	}}
}

// none is no offer at all.
var none scene.Offer

// Next returns the offer to take, with its inputs filled in. It is not made if the bot sees no way on.
func (b *Bot) Next(sc *scene.Scene) scene.Offer {
	v := view{sc}
	if v.Fight != nil {
		return b.battle(v)
	}
	if b.fight.boss { // look in the pack for what it dropped
		b.errands = append(b.errands, b.outfit())
	}
	if b.fight = (fight{}); v.Place.Kind == scene.InTown && !b.outing.over {
		b.comeHome()
	}
	for ; len(b.errands) > 0; b.errands = b.errands[1:] {
		if o := b.errands[0](v); o.Made() {
			return o
		}
	}
	switch {
	case v.Menu != scene.NoMenu:
		return scene.NoMenu.Open()
	case v.Place.Kind == scene.InTown:
		return b.setOut(v)
	}
	return b.roam(v)
}

// An errand is work that may take several presses. It returns none once it is done.
type errand func(view) scene.Offer

// inTurn returns the next press of the first of some errands that has one.
func inTurn(v view, errands ...errand) scene.Offer {
	for _, e := range errands {
		if o := e(v); o.Made() {
			return o
		}
	}
	return none
}

// in returns an errand that is run with a menu open.
func in(menu scene.Menu, work errand) errand {
	return func(v view) scene.Offer {
		switch {
		case v.Menu == menu:
			return work(v)
		case v.Menu == scene.NoMenu || menu == scene.PartyMenu: // whose button no other menu covers
			return menu.Open()
		}
		return scene.NoMenu.Open()
	}
}

// A view is a scene, and the questions that the bot asks of it.
type view struct{ *scene.Scene }

// offer returns what the party can do where it stands, by a verb with some values.
func (v view) offer(verb command.Verb, values ...field.Value) scene.Offer {
	return v.Offers.Of(verb, values...).IfAllowed()
}

// The classes that the bot has plans for.
const thief, mage, priest = "thief", "mage", "priest"

func own(m scene.Member) bool { return m.IsHero() && !m.IsAlly() }

func (v view) living() []scene.Member {
	return v.Party.Where(func(m scene.Member) bool { return own(m) && m.Alive() })
}

// hero returns the living hero of a class, or the zero Member.
func (v view) hero(class string) scene.Member {
	return v.Party.Find(func(m scene.Member) bool { return own(m) && m.Alive() && m.Class.ID == class })
}

// level is that of the most seasoned hero.
func (v view) level() (best int) {
	for _, hero := range v.Party.Where(own) {
		best = max(best, hero.Level)
	}
	return best
}

// health is the percentage of HP left to the worst hurt of the living heroes.
func (v view) health() int {
	worst := 100
	for _, hero := range v.living() {
		worst = min(worst, 100*hero.HP/hero.MaxHP)
	}
	return worst
}

// troubles counts what only town can mend.
func (v view) troubles() int {
	return len(v.Party.Where(func(m scene.Member) bool { return own(m) && (m.Dead() || m.Hero.Weapon.Tier == 0) }))
}

func ailing(m scene.Member) bool {
	return own(m) && (m.Has(content.Paralysed) || m.Has(content.Poisoned))
}

// forHero fills an offer in for a hero, if it can be for that one.
func forHero(o scene.Offer, hero scene.Member) scene.Offer {
	who := field.Who.Is(hero.ID)
	if !o.Allowed() || !o.Inputs[0].Lists(who) {
		return none
	}
	return o.Filled(who)
}
