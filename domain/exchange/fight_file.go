package exchange

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

// A FightFile is a fight to play with given dice.
type FightFile struct {
	Heroes  []FightHero `yaml:"heroes"`
	Foes    []FightFoe  `yaml:"foes"`
	Actions []string    `yaml:"actions"`
	Dice    []Whole     `yaml:"dice"`
}

// A FightHero is a hero in a fight file. The pointers tell a missing number from a 0; [ReadFight] leaves none nil.
type FightHero struct {
	Name   string                  `yaml:"name"`
	ST     *Whole                  `yaml:"st"`
	DX     *Whole                  `yaml:"dx"`
	IQ     *Whole                  `yaml:"iq"`
	HP     *Whole                  `yaml:"hp"`
	Weapon Whole                   `yaml:"weapon"`
	Armour Whole                   `yaml:"armour"`
	Spells map[content.Spell]Whole `yaml:"spells"`
}

// A FightFoe is a foe in a fight file. With no kind it has no traits.
type FightFoe struct {
	Kind  string `yaml:"kind"`
	Level *Whole `yaml:"level"`
}

// A Whole is a whole number. YAML would otherwise round a fraction down without a word.
type Whole int

// UnmarshalYAML reads a whole number, which may be written 12, "12" or 12.0.
func (w *Whole) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.ScalarNode {
		return errors.New("a whole number is needed here")
	}
	n, err := strconv.ParseFloat(strings.TrimSpace(node.Value), 64)
	if err != nil || n != math.Trunc(n) || math.Abs(n) > 1e9 {
		return fmt.Errorf("%q is not a whole number", node.Value)
	}
	*w = Whole(n)
	return nil
}

// ReadFight reads a fight file in JSON or YAML, and checks it.
func ReadFight(r io.Reader, pack *content.Pack) (*FightFile, error) {
	text, err := readText(r, MaxFile)
	if err != nil {
		return nil, err
	}
	file := &FightFile{}
	if err := readDocument(text, file); err != nil {
		return nil, err
	}
	return file, file.check(pack)
}

func (f *FightFile) check(pack *content.Pack) error {
	var faults []error
	within := func(what string, n Whole, least, most int) {
		if int(n) < least || int(n) > most {
			faults = append(faults, fmt.Errorf("%s must be from %d to %d, not %d", what, least, most, n))
		}
	}
	needed := func(what string, n *Whole, most int) {
		if n == nil {
			faults = append(faults, fmt.Errorf("%s is missing; give a number from 1 to %d", what, most))
			return
		}
		within(what, *n, 1, most)
	}
	listed := func(what string, count, most int) {
		if count == 0 {
			faults = append(faults, fmt.Errorf("the %s are missing; list from 1 to %d", what, most))
			return
		}
		within("the number of "+what, Whole(count), 1, most)
	}
	listed("heroes", len(f.Heroes), creature.MaxHeroes)
	listed("foes", len(f.Foes), content.MaxGroups*combat.MaxGroupSize)
	for i, h := range f.Heroes {
		of := fmt.Sprintf("hero %d: ", i+1)
		needed(of+"st", h.ST, creature.MaxAttribute)
		needed(of+"dx", h.DX, creature.MaxAttribute)
		needed(of+"iq", h.IQ, creature.MaxAttribute)
		needed(of+"hp", h.HP, 1e9)
		within(of+"weapon", h.Weapon, 0, content.MaxTier)
		within(of+"armour", h.Armour, 0, content.MaxTier)
		for _, spell := range slices.Sorted(maps.Keys(h.Spells)) {
			if !spell.Known() {
				faults = append(faults, fmt.Errorf("%sthere is no spell %q", of, spell))
			}
			within(of+string(spell), h.Spells[spell], 0, 1e9)
		}
	}
	for i, foe := range f.Foes {
		needed(fmt.Sprintf("foe %d: level", i+1), foe.Level, content.MaxDepth)
		if foe.Kind != "" && pack.Foes.Get(foe.Kind) == nil {
			faults = append(faults, fmt.Errorf("foe %d: there is no kind %q", i+1, foe.Kind))
		}
	}
	return errors.Join(faults...)
}
