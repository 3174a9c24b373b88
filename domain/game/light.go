package game

import (
	"fmt"

	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

// Lights are what the party has to see by, in a game that counts them. None of them lights Core's darkness.
type Lights struct {
	Torches int  `json:"torches,omitempty"`
	Oil     int  `json:"oil,omitempty"`     // flasks, for the party's lantern
	Left    Time `json:"left,omitempty"`    // of the one that is lit
	Lantern bool `json:"lantern,omitempty"` // that one is no torch
}

// House rules for light.
const (
	torchPrice, oilPrice = 1, 4

	torchTime = 6 * Turn
	oilTime   = 24 * Turn
	lowLight  = 2 * Turn // is left when the party is warned
)

// usualLights are what a party starts with, and stocks up to.
var usualLights = Lights{Torches: 6, Oil: 4}

// Turns is how long the lit one will last.
func (l Lights) Turns() int { return l.Left.turns() }

func (l Lights) spare() Time { return Time(l.Torches)*torchTime + Time(l.Oil)*oilTime }

// Low reports whether less than half the usual stock is left.
func (l Lights) Low() bool { return 2*(l.Left+l.spare()) < usualLights.spare() }

// Price is what the torches and the oil cost.
func (l Lights) Price() int { return l.Torches*torchPrice + l.Oil*oilPrice }

// Wanting returns as much as some gold will buy of what would make up the usual stock.
func (l Lights) Wanting(gold int) Lights {
	oil := min(max(usualLights.Oil-l.Oil, 0), gold/oilPrice)
	return Lights{Oil: oil, Torches: min(max(usualLights.Torches-l.Torches, 0), (gold-oil*oilPrice)/torchPrice)}
}

func (l Lights) lit() string {
	if l.Lantern {
		return "lantern"
	}
	return "torch"
}

func (l Lights) stock() string {
	torches := "1 torch"
	if l.Torches != 1 {
		torches = fmt.Sprint(l.Torches, " torches")
	}
	return torches + " and " + event.Count(l.Oil, "flask") + " of oil"
}

// NeedsLight reports whether the party is underground in a game that counts its lights, with no magic to see by.
func (s *State) NeedsLight() bool {
	return s.Rules.Torches && !s.InTown() && s.Place.Road == nil && !s.Lit()
}

// InGloom reports whether the party needs a light and has none.
func (s *State) InGloom() bool { return s.NeedsLight() && s.Lights.Left+s.Lights.spare() == 0 }

// burn uses up light, and lights the next as each one fails. The warning of the last, and its end, stop a trip.
func (p *play) burn(t Time) {
	if !p.NeedsLight() || p.InGloom() {
		return
	}
	was, l := p.Lights, &p.Lights
	for l.Left -= t; l.Left <= 0 && l.spare() > 0; {
		if l.Lantern = l.Oil > 0; l.Lantern {
			l.Oil, l.Left = l.Oil-1, l.Left+oilTime
		} else {
			l.Torches, l.Left = l.Torches-1, l.Left+torchTime
		}
	}
	fresh := l.spare() < was.spare()
	switch {
	case fresh && l.Left > 0 && l.Lantern:
		p.log.Tellf(event.Plain, "The party fills its lantern, and has %s to spare.", l.stock())
	case fresh && l.Left > 0:
		p.log.Tellf(event.Plain, "The party lights a torch, and has %s to spare.", l.stock())
	}
	switch low := l.Left <= lowLight && (fresh || was.Left > lowLight); {
	case l.Left <= 0:
		l.Left = 0
		p.mishaps++
		p.log.Tellf(event.Bad, "The %s goes out, and it was the last light. The party gropes on in the gloom.", l.lit())
	case low && l.spare() == 0:
		p.mishaps++
		p.log.Tellf(event.Bad, "The %s is guttering, with %s left in it, and the party has no other light.",
			l.lit(), event.Count(l.Turns(), "turn"))
	case low:
		p.log.Tellf(event.Plain, "The %s is burning low.", l.lit())
	}
}

// byLight halves the chance of finding something in the gloom, and says so for the roll's sum.
func (s *State) byLight(chance int, sum string) (int, string) {
	if s.InGloom() {
		return chance / 2, sum + ", halved in the gloom"
	}
	return chance, sum
}

func setTorches(p *play, f *form) func() {
	counted := read(f, field.CountLight)
	return func() {
		p.countLights(counted)
		if counted {
			p.tellRuling(true, "Torches and lanterns burn down. The party has %s.", p.Lights.stock())
		} else {
			p.tellRuling(true, "Nobody counts torches or oil.")
		}
	}
}

// countLights changes the setting. A party that starts counting, and has nothing, is given the usual stock.
func (p *play) countLights(counted bool) {
	if counted && !p.Rules.Torches && p.Lights.Left+p.Lights.spare() == 0 {
		p.Lights = usualLights
	}
	p.Rules.Torches = counted
}

const errUncounted = "This game does not count torches."

func setLights(p *play, f *form) func() {
	torches, oil := read(f, field.Torches), read(f, field.Oil)
	f.Need(p.Rules.Torches, errUncounted)
	return func() {
		p.Lights.Torches, p.Lights.Oil = torches, oil
		p.tellRuling(true, "The party has %s.", p.Lights.stock())
	}
}

func buyLights(p *play, f *form) func() {
	bought := Lights{Torches: readOr(f, field.Torches, 0), Oil: readOr(f, field.Oil, 0)}
	f.Need(p.Rules.Torches, errUncounted)
	f.Need(len(p.Stalls()) > 0, "Nobody here sells that.")
	f.Need(bought.Price() > 0, "Say how many torches or flasks to buy.")
	f.Need(p.Lights.Torches+bought.Torches <= field.Torches.Most && p.Lights.Oil+bought.Oil <= field.Oil.Most,
		"The party can carry %d of each.", field.Torches.Most)
	f.afford(bought.Price())
	return func() {
		p.Party.Gold -= bought.Price()
		p.Lights.Torches, p.Lights.Oil = p.Lights.Torches+bought.Torches, p.Lights.Oil+bought.Oil
		p.log.Tellf(event.Plain, "For %d gold, the party now has %s.", bought.Price(), p.Lights.stock())
	}
}
