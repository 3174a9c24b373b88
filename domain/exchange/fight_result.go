package exchange

import (
	"cmp"
	"fmt"
	"strings"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/event"
)

// A FightResult is how a fight file's fight stands after its actions.
type FightResult struct {
	Outcome  string       `json:"outcome"`
	Heroes   []HeroResult `json:"heroes"`
	Foes     []FoeResult  `json:"foes"`
	Fatigued bool         `json:"fatigued"`
	Gold     int          `json:"gold"`
	DiceUsed int          `json:"dice_used"`
	Refused  []Refused    `json:"refused,omitempty"`

	journal []event.Event
}

// A HeroResult is a hero after a fight file's actions, with the spells that the file named.
type HeroResult struct {
	HP     int                   `json:"hp"`
	Weapon int                   `json:"weapon"`
	Ward   int                   `json:"ward"`
	Spells map[content.Spell]int `json:"spells"`
}

// A FoeResult is a foe after a fight file's actions.
type FoeResult struct {
	HP int `json:"hp"`
}

// Refused is an action that cost nothing, by its place in the file from 1.
type Refused struct {
	Action int    `json:"action"`
	Why    string `json:"why"`
}

func (f *FightFile) result(b *combat.Battle, diceUsed int, refused []Refused) FightResult {
	r := FightResult{
		Outcome: cmp.Or(string(b.Outcome), "ongoing"), Fatigued: b.Fatigued, Gold: b.Gold,
		DiceUsed: diceUsed, Refused: refused, journal: b.Log.Events,
	}
	for i, hero := range b.Party.Heroes {
		spells := map[content.Spell]int{}
		for spell := range f.Heroes[i].Spells {
			spells[spell] = hero.Hero.Charges.Of(spell)
		}
		r.Heroes = append(r.Heroes,
			HeroResult{HP: hero.HP, Weapon: hero.Hero.Weapon.Tier, Ward: hero.Stance.Ward, Spells: spells})
	}
	for _, foe := range b.Enemies {
		r.Foes = append(r.Foes, FoeResult{HP: foe.HP})
	}
	return r
}

// String tells the fight line by line, then how it stands.
func (r FightResult) String() string {
	var out strings.Builder
	for _, e := range r.journal {
		out.WriteString(e.Text)
		for _, roll := range e.Rolls {
			fmt.Fprintf(&out, " [%s]", roll.Dice)
		}
		out.WriteString("\n")
	}
	fmt.Fprintf(&out, "\nOutcome: %s, with %d gold and %d dice used.", r.Outcome, r.Gold, r.DiceUsed)
	for i, hero := range r.Heroes {
		fmt.Fprintf(&out, "\nHero %d: %d HP, weapon tier %d, ward %d.", i+1, hero.HP, hero.Weapon, hero.Ward)
	}
	for i, foe := range r.Foes {
		fmt.Fprintf(&out, "\nFoe %d: %d HP.", i+1, foe.HP)
	}
	return out.String()
}
