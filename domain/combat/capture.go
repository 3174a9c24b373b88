package combat

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/refuse"
)

// A Quarry is what the difficulty of a capture depends on.
type Quarry struct {
	Level, HP, MaxHP int
	Monster          bool
}

// QuarryOf describes a creature for [Quarry.DC].
func QuarryOf(c *creature.Creature) Quarry {
	return Quarry{Level: c.Level, HP: c.HP, MaxHP: c.MaxHP, Monster: c.Vessel.Monster()}
}

// Low reports whether the quarry has 25% of its HP or less.
func (q Quarry) Low() bool { return 4*q.HP <= q.MaxHP }

func (q Quarry) base() int { return 12 + (q.Level-1)/10 }

// Band grades the quarry's HP from 0 to 4: a quarter or less, half or less, three quarters or less,
// more than that, and full.
func (q Quarry) Band() int {
	if q.HP == q.MaxHP {
		return 4
	}
	return (4*q.HP - 1) / q.MaxHP
}

func (q Quarry) wounds() int { return [...]int{-5, -3, 0, 1, 2}[q.Band()] }

func (q Quarry) penalty() int {
	switch {
	case !q.Monster:
		return 0
	case q.Low():
		return 5
	}
	return 10
}

// DC is what a d20 must reach: base + wounds + scroll + Monster penalty. A sure scroll's is 0.
func (q Quarry) DC(scroll *content.Item) int {
	if scroll.Sure {
		return 0
	}
	return q.base() + q.wounds() + scroll.DC + q.penalty()
}

// CaptureChance is the percent chance that a d20 reaches a DC. There is no natural 1 or 20.
func CaptureChance(dc int) int { return 5 * min(max(21-dc, 0), 20) }

// CanBind says why no scroll can bind an enemy, if none can.
func CanBind(enemy *creature.Creature) error {
	switch {
	case enemy.Foe.Boss:
		return refuse.Reason("No scroll binds a boss.")
	case enemy.Stance.Owned:
		return refuse.Reason("It is bound to its summoner.")
	case !enemy.IsVessel() && !enemy.Has(content.Capturable):
		return refuseFor(enemy, "cannot be bound")
	}
	return canTarget(enemy)
}

// A Throw is a scroll thrown at an enemy.
type Throw struct {
	By, At *creature.Creature
	Scroll *content.Item
}

// CanCapture says why a scroll cannot be thrown, if it cannot.
func (b *Battle) CanCapture(t Throw) error {
	if err := b.canHandle(t.By); err != nil {
		return err
	}
	if err := CanBind(t.At); err != nil {
		return err
	}
	switch dc := QuarryOf(t.At).DC(t.Scroll); {
	case t.Scroll.Kind != content.Scroll:
		return refuse.Because("%s is not a scroll.", t.Scroll.Name)
	case b.Party.Inventory[t.Scroll.ID] == 0:
		return refuse.Because("The pack holds no %s.", t.Scroll.Name)
	case b.Party.AntiMagic:
		return refuse.Reason("Scrolls do not work here.")
	case CaptureChance(dc) == 0:
		return refuse.Because("DC %d is impossible. Wound it first.", dc)
	}
	return nil
}

// Capture spends an action and a scroll on an enemy. A captive leaves the fight at once, with its wounds.
func (b *Battle) Capture(t Throw) error {
	if err := b.CanCapture(t); err != nil {
		return err
	}
	b.Party.Stow(t.Scroll.ID, -1)
	t.By.Stance.Acted = true
	dc, face := QuarryOf(t.At).DC(t.Scroll), 0
	if !t.Scroll.Sure {
		face = b.roll(t.By, 20, "throws a scroll", dc)
	}
	b.tellThrow(t, face)
	if face >= dc {
		b.bind(t.At)
	}
	b.Advance()
	return nil
}

func (b *Battle) bind(enemy *creature.Creature) {
	captive := *enemy
	captive.Stance = creature.Stance{Acted: true}
	captive.Relieve()
	captive.Caster, captive.Foe.Calls, captive.Foe.Summons = creature.Caster{}, nil, 0
	captive.Foe.Traits = slices.DeleteFunc(slices.Clone(captive.Foe.Traits), func(t content.Trait) bool {
		return t == content.Spellcasting || t == content.Summoning
	})
	if !captive.Vessel.Monster() {
		captive.CallBySpecies()
	}
	captive.ID = b.Party.NewID()
	enemy.Stance.Fate = creature.Bound
	if stabled := b.Party.Keep(captive); stabled {
		b.say(against(enemy), "stabled", &captive, nil)
	}
}
