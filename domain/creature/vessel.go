package creature

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// MaxVesselLevel is the highest level of a vessel.
const MaxVesselLevel = 50

// Vessel is what only a vessel has.
type Vessel struct {
	Rolled [len(content.Abilities)]int `json:"rolled"`           // before a Monster's multiplier
	Tenths int                         `json:"tenths,omitempty"` // a Monster's multiplier
	HitDie int                         `json:"hit_die"`
	Moves  []content.Move              `json:"moves"`
	PP     [len(content.MoveSlots)]int `json:"pp"`
}

// NewVessel rolls a vessel of a kind. A Monster is an ordinary vessel multiplied, with a name of its own.
func NewVessel(pack *content.Pack, kind *content.Vessel, level int, s *dice.Stream) Creature {
	c := Creature{
		Nature: VesselNature, Kind: kind.ID, Species: kind.Name, Name: kind.Name, Common: true,
		Icon: kind.Icon, Level: level, Row: content.Front,
		Vessel: Vessel{Rolled: rollAbilities(kind.Primary, s), Tenths: kind.Tenths, HitDie: kind.HitDie},
	}
	for _, move := range kind.Moves {
		c.Vessel.Moves = append(c.Vessel.Moves, move.Learnt())
	}
	if kind.Monster() {
		c.Name, c.Common = pack.Say(s, "name-start")+pack.Say(s, "name-end")+" "+pack.Say(s, "name-epithet"), false
	}
	c.MaxHP = c.Vessel.HPAt(level)
	c.HP = c.MaxHP
	c.Vessel.RestorePP()
	return c
}

// rollAbilities rolls 4d6 six times, dropping each lowest die, and gives the best to the primary.
func rollAbilities(primary content.Ability, s *dice.Stream) (scores [len(content.Abilities)]int) {
	for i := range scores {
		a, b, c, d := s.Die(6), s.Die(6), s.Die(6), s.Die(6)
		scores[i] = a + b + c + d - min(a, b, c, d)
	}
	best, at := slices.Index(scores[:], slices.Max(scores[:])), abilityIndex(primary)
	scores[best], scores[at] = scores[at], scores[best]
	return scores
}

func abilityIndex(ability content.Ability) int { return slices.Index(content.Abilities[:], ability) }

// Monster reports whether the vessel is a Monster.
func (v *Vessel) Monster() bool { return v.Tenths > 0 }

func (v *Vessel) multiplied(n int) int {
	if v.Monster() {
		return n * v.Tenths / 10
	}
	return n
}

// Score returns an ability, multiplied if the vessel is a Monster.
func (v *Vessel) Score(ability content.Ability) int {
	return v.multiplied(v.Rolled[abilityIndex(ability)])
}

// HPAt returns the vessel's max HP at a level.
func (v *Vessel) HPAt(level int) int {
	con := Modifier(v.Rolled[abilityIndex(content.CON)])
	return v.multiplied(max(1, 2*v.HitDie+con+(level-1)*v.HitDie/8))
}

// ACAt returns the vessel's AC at a level.
func (v *Vessel) ACAt(level int) int {
	return 10 + floorDiv(Modifier(v.Score(content.DEX))+Modifier(v.Score(content.CON)), 3) + level/25
}

// RestorePP refills every move.
func (v *Vessel) RestorePP() {
	for slot := range v.PP {
		v.PP[slot] = content.MoveSlots[slot].PP
	}
}

// Proficiency is what a vessel adds to its attack rolls.
func (c *Creature) Proficiency() int { return 2 + c.Level/15 }

// Moves returns the moves that a vessel has unlocked.
func (c *Creature) Moves() []content.Move {
	unlocked := 0
	for unlocked < len(c.Vessel.Moves) && content.MoveSlots[unlocked].Level <= c.Level {
		unlocked++
	}
	return c.Vessel.Moves[:unlocked]
}
