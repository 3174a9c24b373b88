package content

import "slices"

// A Spell is the ID of a spell.
type Spell string

// The spells. The first five are Core.
const (
	Protection Spell = "protection"
	Fireball   Spell = "fireball"
	Lightning  Spell = "lightning"
	Weaken     Spell = "weaken"
	Teleport   Spell = "teleport"
	Heal       Spell = "heal"
	Cure       Spell = "cure"
	Milwa      Spell = "milwa"
)

// SpellFacts is what the menu and the shop say of a spell.
type SpellFacts struct {
	Spell Spell
	Name  string
	Price int // of one charge
	Text  string
}

// Spells lists every spell in menu order. They are code, not a table, because each has its own rule.
var Spells = [...]SpellFacts{
	{Protection, "Protection", 50, "The caster's ward rises by 3 for this fight."},
	{Fireball, "Fireball", 30, "1..5 + IQ / 3 damage to one enemy."},
	{Lightning, "Lightning", 50, "1..10 + IQ / 2 damage to one enemy."},
	{Weaken, "Weaken", 75, "Halves one enemy's vitality. Works once on a boss."},
	{Teleport, "Teleport", 80, "The party escapes the fight. Fails against a boss."},
	{Heal, "Heal", 30, "Restores d8 + the caster's level."},
	{Cure, "Cure", 30, "Ends poison and paralysis."},
	{Milwa, "MILWA", 20, "Gives light for 15..29 steps."},
}

// Index returns the spell's place in [Spells], or -1 if there is no such spell.
func (s Spell) Index() int {
	return slices.IndexFunc(Spells[:], func(facts SpellFacts) bool { return facts.Spell == s })
}

// Known reports whether there is such a spell.
func (s Spell) Known() bool { return s.Index() >= 0 }

// Name returns the name of a known spell.
func (s Spell) Name() string { return Spells[s.Index()].Name }
