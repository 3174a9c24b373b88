package creature

import (
	"fmt"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
)

// benchShare is the percentage of experience that captives get when they are not active.
const benchShare = 30

// Worth is the experience for beating an enemy of a threat.
func Worth(threat int) int { return 10 * threat }

// A Merit is what a deed is worth beside others at the same depth.
type Merit int

// The merits.
const (
	ForPassers   Merit = 1 // coming to terms with wanderers
	ForFinding   Merit = 1 // a secret door, a cache or a clue
	ForChamber   Merit = 2 // entering one of a level's for the first time
	ForEncounter Merit = 2 // settling or beating one in a chamber
	ForPuzzle    Merit = 3
	ForErrand    Merit = 6
	ForSecret    Merit = 6
)

// At is the experience for a deed at a depth. It grows as a square, as the cost of a level does.
func (m Merit) At(depth int) int { return int(m) * 5 * (depth + 1) * (depth + 1) }

// NextLevel is the experience that the creature needs to gain a level, or 0 if it can gain none.
func (c *Creature) NextLevel() int {
	switch {
	case c.IsHero() && c.Level < MaxHeroLevel:
		return 30 * (c.Level + 3) * (c.Level + 3)
	case c.IsVessel() && c.Level < MaxVesselLevel:
		return 20 + 50*c.Level
	}
	return 0
}

// Earn gives experience to each standing hero and captive, and raises those who have enough.
func (p *Party) Earn(xp int, pack *content.Pack, r dice.Roller, log *event.Log) {
	for c := range p.Members() {
		if c.HP == 0 || c.NextLevel() == 0 {
			continue
		}
		if !c.IsCaptive() || c.ID == p.Active {
			c.XP += xp
		} else {
			c.XP += xp * benchShare / 100
		}
		for c.NextLevel() > 0 && c.XP >= c.NextLevel() {
			c.XP -= c.NextLevel()
			gains := c.levelUp(pack, r)
			log.Tellf(event.Good, "%s reaches level %d: %s.", c.The(), c.Level, event.List(gains))
		}
	}
}

// levelUp adds one level, and says what came with it.
func (c *Creature) levelUp(pack *content.Pack, r dice.Roller) []string {
	known := len(c.Moves())
	c.Level++
	var hp int
	if c.IsHero() {
		hp = r.Roll(pack.Classes.Get(c.Kind).HitDie, dice.Bookkeeping)
	} else {
		hp = c.Vessel.HPAt(c.Level) - c.Vessel.HPAt(c.Level-1)
	}
	c.MaxHP += hp
	if c.HP > 0 {
		c.HP += hp
	}
	gains := []string{fmt.Sprintf("+%d max HP", hp)}
	if c.IsHero() && c.Level%2 == 0 {
		if which, grew := c.Hero.grow(); grew {
			gains = append(gains, "+1 "+which.Name())
		}
	}
	for _, feat := range content.FeatsOf(c.Kind) {
		if c.IsHero() && feat.Level == c.Level {
			gains = append(gains, "a new feat, "+feat.Name)
		}
	}
	for _, move := range c.Moves()[known:] {
		gains = append(gains, "a new move, "+move.Name)
	}
	return gains
}

// SetLevel takes a hero or a vessel to a level. Going up rolls each level as play would;
// going down takes back an average one.
func (c *Creature) SetLevel(level int, pack *content.Pack, r dice.Roller) {
	for c.Level < level {
		c.levelUp(pack, r)
	}
	for ; c.Level > level; c.Level-- {
		if c.IsVessel() {
			c.SetMaxHP(c.MaxHP - c.Vessel.HPAt(c.Level) + c.Vessel.HPAt(c.Level-1))
			continue
		}
		average := (pack.Classes.Get(c.Kind).HitDie + 1 + c.Level%2) / 2
		c.SetMaxHP(max(c.MaxHP-average, min(c.MaxHP, pack.Races.Get(c.Hero.Race).HP)))
		if c.Level%2 == 0 {
			c.Hero.Raise(c.Hero.Favours, -1)
		}
	}
	c.XP = 0
}
