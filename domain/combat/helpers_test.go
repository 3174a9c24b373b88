package combat_test

import (
	"encoding/json"
	"strings"
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/event"
)

var pack = content.Builtin()

// A foe's d100 is the target's dodge, so a low face misses and a high one hits.
const (
	dodged = " d100:1 "
	landed = " d100:100 "
)

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// hero has 30 HP, ST 9, DX 10, IQ 12, no gear, and two charges of each spell. A d5 deals its own face.
func hero() creature.Creature {
	return creature.Creature{
		Nature: creature.HeroNature, Kind: "fighter", Name: "Pell", Level: 1, HP: 30, MaxHP: 30, Row: content.Front,
		Hero: creature.Hero{ST: 9, DX: 10, IQ: 12, Charges: creature.Charges{2, 2, 2, 2, 2, 2, 2, 2}},
	}
}

// bystander is a hero in the back row. Until the bystander acts, the enemy's turn does not come.
func bystander() creature.Creature { return behind(hero()) }

func behind(c creature.Creature) creature.Creature {
	c.Row = content.Back
	return c
}

// foe has 20 HP. At level 1 it rolls no damage die and deals 2.
func foe(level int, traits ...content.Trait) creature.Creature {
	return creature.Creature{
		Nature: creature.FoeNature, Kind: "orc", Species: "Orc", Name: "Orc", Common: true,
		Level: level, HP: 20, MaxHP: 20, Row: content.Front, Foe: creature.Foe{Traits: traits},
	}
}

func boss() creature.Creature {
	c := foe(1)
	c.Foe.Boss = true
	return c
}

// vessel has 20 HP, AC 10 and STR 14, and at level 1 the one move Nip, 1d6 STR.
func vessel(level int) creature.Creature {
	c := creature.Creature{
		Nature: creature.VesselNature, Kind: "newt", Species: "Newt", Name: "Newt", Common: true,
		Level: level, HP: 20, MaxHP: 20, Row: content.Front,
		Vessel: creature.Vessel{Rolled: [6]int{14, 10, 10, 3, 10, 10}, HitDie: 8, Moves: []content.Move{
			{Name: "Nip", Dice: dice.Pool{Count: 1, Sides: 6}, Ability: content.STR},
			{Name: "Muse", Dice: dice.Pool{Count: 2, Sides: 4}, Ability: content.INT},
			{Name: "Maul", Dice: dice.Pool{Count: 3, Sides: 8}, Ability: content.STR},
		}},
	}
	c.Vessel.RestorePP()
	return c
}

func withHP(hp int, c creature.Creature) creature.Creature {
	c.HP = hp
	return c
}

type side = []creature.Creature

// A table is a battle under test. Any die that was not scripted fails the test.
type table struct {
	*combat.Battle
	t *testing.T
}

// muster sets a fight up, with each enemy in a group of its own and five of each scroll, but does not begin it.
// Its enemies choose as they act and check no morale, so that a script holds the dice of one turn together.
func muster(t *testing.T, members side, enemies ...creature.Creature) table {
	t.Helper()
	party := &creature.Party{Inventory: creature.Inventory{"command": 5, "sealing": 5, "subjugation": 5, "eternity": 5}}
	for _, c := range members {
		if c.IsHero() {
			party.Enlist(c)
		} else {
			party.Keep(c)
		}
	}
	party.FieldSomeone()
	b := table{&combat.Battle{
		Fight: &combat.Fight{Morale: combat.Morale{Steadfast: true}}, Party: party, Content: pack,
		Dice: dicetest.Script(t, ""), Log: &event.Log{}, Words: dicetest.Stream(1),
	}, t}
	for _, enemy := range enemies {
		b.must(b.Muster(side{enemy}))
	}
	return b
}

// fight begins a fair fight. A treasure is at stake, so winning rolls no gold.
func fight(t *testing.T, members side, enemies ...creature.Creature) table {
	t.Helper()
	b := muster(t, members, enemies...)
	b.Treasure = true
	b.Begin(combat.Fair)
	return b
}

func (b table) hero(i int) *creature.Creature    { return &b.Party.Heroes[i] }
func (b table) captive(i int) *creature.Creature { return &b.Party.Captives[i] }
func (b table) enemy(i int) *creature.Creature   { return &b.Enemies[i] }

// rolling scripts the dice of what comes next.
func (b table) rolling(script string) table {
	b.t.Helper()
	b.Dice = dicetest.Script(b.t, script)
	return b
}

func (b table) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatalf("refused: %v", err)
	}
}

func (b table) attack(by, at *creature.Creature) {
	b.t.Helper()
	b.must(b.Attack(combat.Attack{By: by, At: at}))
}

// cast has the first hero cast a spell.
func (b table) cast(spell content.Spell, at *creature.Creature) {
	b.t.Helper()
	b.must(b.Cast(combat.Cast{By: b.hero(0), Spell: spell, At: at}))
}

func (b table) throw(scroll string, by, at *creature.Creature) {
	b.t.Helper()
	b.must(b.Capture(combat.Throw{By: by, At: at, Scroll: pack.Items.Get(scroll)}))
}

// passRound has everyone who has yet to act pass.
func (b table) passRound() {
	b.t.Helper()
	for round := b.Round; b.Round == round && b.Outcome == ""; {
		b.must(b.Pass(b.Next()))
	}
}

// saved is all that is kept of a battle.
func saved(t *testing.T, b *combat.Battle) string {
	t.Helper()
	text, err := json.Marshal([]any{b.Fight, b.Party})
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// refuses checks that an action is refused for a reason, and that it costs and rolls nothing.
func (b table) refuses(reason string, action func() error) {
	b.t.Helper()
	before := saved(b.t, b.rolling("").Battle)
	if err := action(); err == nil || !strings.Contains(err.Error(), reason) {
		b.t.Errorf("the refusal is %v, want one that says %q", err, reason)
	}
	if saved(b.t, b.Battle) != before {
		b.t.Errorf("the refusal %q changed the fight", reason)
	}
}

func (b table) refusesAttack(reason string, a combat.Attack) {
	b.t.Helper()
	b.refuses(reason, func() error { return b.Attack(a) })
}

func (b table) refusesCast(reason string, spell content.Spell, at *creature.Creature) {
	b.t.Helper()
	b.refuses(reason, func() error { return b.Cast(combat.Cast{By: b.hero(0), Spell: spell, At: at}) })
}
