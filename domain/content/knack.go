package content

import "slices"

// A Knack is what a captive is good for.
type Knack string

// The knacks.
const (
	Breaker Knack = "breaker"
	Scout   Knack = "scout"
	Bulwark Knack = "bulwark"
	Seer    Knack = "seer"
	Mender  Knack = "mender"
	Herald  Knack = "herald"
)

// KnackFacts say what a knack does for the active captive in a fight, and for any that the party has with it.
type KnackFacts struct {
	Knack         Knack
	Ability       Ability // of the first move of the vessels that have it
	Traits        []Trait // of the foes that have it
	Fights, Helps string
}

// Knacks lists the knacks. A foe has the first that any of its traits gives it.
var Knacks = [...]KnackFacts{
	{Breaker, STR, []Trait{Brutal, Crushing, Rust},
		"its hit spoils even a boss's wound-up blow", "a lock is 25% easier to pick"},
	{Bulwark, CON, []Trait{Stony, Slow}, "it can Guard", "a camp restores three quarters of what was lost"},
	{Seer, INT, []Trait{Sleep},
		"its hit spoils even a boss's spell or summons", "secrets are 20% easier to find"},
	{Mender, WIS, []Trait{Regeneration, Draining},
		"each round it gives the worst hurt hero as much HP as its threat", "poison ends as the party walks"},
	{Herald, CHA, []Trait{Poison}, "enemies' morale is 15% lower", "a check with an encounter is 10% easier"},
	{Scout, DEX, nil, "it reaches the back row", "a lurker is 20% easier to notice, and wanderers never lie in wait"},
}

// Facts returns those of a known knack.
func (k Knack) Facts() KnackFacts {
	return Knacks[slices.IndexFunc(Knacks[:], func(facts KnackFacts) bool { return facts.Knack == k })]
}

// KnackOf returns the knack of a vessel that has some moves, or else of a foe that has some traits.
func KnackOf(moves []Move, traits []Trait) Knack {
	for i := range Knacks {
		facts := &Knacks[i]
		if len(moves) > 0 && moves[0].Ability == facts.Ability ||
			slices.ContainsFunc(traits, func(t Trait) bool { return slices.Contains(facts.Traits, t) }) {
			return facts.Knack
		}
	}
	return Scout
}
