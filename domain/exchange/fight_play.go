package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/refuse"
)

// Play plays the file's actions with its dice, and stops before experience is awarded. Each action
// is taken by the next hero who has yet to act, against the weakest foe within reach. A refused one
// is reported and play goes on; too few dice, or a face that its die lacks, is an error.
func (f *FightFile) Play(pack *content.Pack) (FightResult, error) {
	cup := &dice.Cup{Wants: func(dice.Purpose) bool { return true }}
	for _, face := range f.Dice {
		cup.Typed = append(cup.Typed, int(face))
	}
	filler, words := dice.NewStream(0, "filler"), dice.NewStream(0, "words")
	b := &combat.Battle{
		Fight: &combat.Fight{}, Party: f.party(), Content: pack,
		Dice: cup.From(&filler), Log: &event.Log{}, Words: &words,
	}
	if err := f.muster(b); err != nil {
		return FightResult{}, err
	}
	b.Begin(combat.Fair)
	var refused []Refused
	for i, action := range f.Actions {
		if cup.Err() != nil {
			break
		}
		if err := take(b, action); err != nil {
			refused = append(refused, Refused{Action: i + 1, Why: err.Error()})
			b.Log.Tellf(event.Plain, "Action %d, %q, is refused: %s", i+1, action, err)
		}
	}
	return f.result(b, len(cup.Rolled()), refused), cup.Err()
}

func (f *FightFile) muster(b *combat.Battle) error {
	for _, foe := range f.Foes {
		kind := b.Content.Foes.Get(cmp.Or(foe.Kind, content.PlainFoes[*foe.Level-1]))
		if err := enlist(b, creature.NewFoe(kind, int(*foe.Level), b.Dice)); err != nil {
			return err
		}
	}
	return nil
}

// enlist adds a foe to a group of its kind or, when four groups stand already, to any that has room.
func enlist(b *combat.Battle, foe creature.Creature) error {
	err := b.Reinforce([]creature.Creature{foe})
	for i := 0; err != nil && i < len(b.Enemies); i++ {
		foe.Kind = b.Enemies[i].Kind
		err = b.Reinforce([]creature.Creature{foe})
	}
	return err
}

func (f *FightFile) party() *creature.Party {
	party := &creature.Party{}
	for i, h := range f.Heroes {
		hero := creature.Creature{
			Nature: creature.HeroNature, Name: cmp.Or(h.Name, fmt.Sprint("Hero ", i+1)),
			Level: 1, HP: int(*h.HP), MaxHP: int(*h.HP), Row: content.Front,
			Hero: creature.Hero{
				ST: int(*h.ST), DX: int(*h.DX), IQ: int(*h.IQ),
				Weapon: creature.Gear{Tier: int(h.Weapon)}, Armour: creature.Gear{Tier: int(h.Armour)},
			},
		}
		for spell, charges := range h.Spells {
			hero.Hero.Charges.Add(spell, int(charges))
		}
		party.Enlist(hero)
	}
	return party
}

func take(b *combat.Battle, action string) error {
	if b.Outcome != "" {
		return refuse.Reason("The fight is over.")
	}
	hero, target := b.Next(), b.Weakest()
	switch words := strings.Fields(strings.ToLower(action)); {
	case slices.Equal(words, []string{"fight"}):
		return b.Attack(combat.Attack{By: hero, At: target})
	case slices.Equal(words, []string{"run"}):
		return b.Run(hero)
	case len(words) == 2 && words[0] == "cast":
		spell := content.Spell(words[1])
		if !spell.Known() {
			return refuse.Unknown("spell", words[1])
		}
		if combat.Helps(spell) {
			target = hero
		}
		return b.Cast(combat.Cast{By: hero, Spell: spell, At: target})
	}
	return refuse.Reason("An action is fight, run or cast SPELL.")
}
