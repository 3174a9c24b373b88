package exchange

import (
	"bytes"
	"cmp"
	"context"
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
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/odds"
	"chamberlain/domain/refuse"
)

// A FightFile is a fight to play with given dice.
type FightFile struct {
	Heroes  []FightHero `yaml:"heroes"`
	Foes    []FightFoe  `yaml:"foes"`
	Actions []string    `yaml:"actions"`
	Dice    []Whole     `yaml:"dice"`
	Morale  bool        `yaml:"morale"` // off unless it is asked for, since its checks take dice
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
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, errEmpty
	}
	file := &FightFile{}
	if err := readDocument(text, file, findGap); err != nil {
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
		Fight: f.fight(), Party: f.party(), Content: pack,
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

func (f *FightFile) fight() *combat.Fight {
	return &combat.Fight{Morale: combat.Morale{Steadfast: !f.Morale}}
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

// A FightForecast is how a fight file's fight is likely to go. Its fields are those of [odds.Forecast].
type FightForecast struct {
	Win        float64 `json:"win"`
	Rounds     float64 `json:"rounds"`
	HPLost     float64 `json:"hp_lost"`
	Exact      bool    `json:"exact"`
	Death      float64 `json:"death"`
	Margin     float64 `json:"margin"`
	Trials     int     `json:"trials"`
	Difficulty string  `json:"difficulty"`
	Tactics    string  `json:"tactics"`
}

// Forecast foresees the file's fight from a fair start, and ignores its actions and dice.
// trials is as for [odds.Foresee].
func (f *FightFile) Forecast(ctx context.Context, pack *content.Pack, trials int) (FightForecast, error) {
	// The forecast rolls vitality afresh, so any dice will do.
	b := &combat.Battle{Fight: f.fight(), Party: f.party(), Content: pack, Dice: &dice.Stream{}}
	if err := f.muster(b); err != nil {
		return FightForecast{}, err
	}
	seen, err := odds.Foresee(ctx, odds.Question{Content: pack, Party: b.Party, Fight: b.Fight, Fresh: true}, trials)
	if err != nil {
		return FightForecast{}, err
	}
	return FightForecast{
		Win: seen.Win, Rounds: seen.Rounds, HPLost: seen.HPLost, Exact: seen.Exact, Death: seen.Death,
		Margin: seen.Margin, Trials: seen.Trials, Difficulty: string(seen.Difficulty()), Tactics: Tactics(seen),
	}, nil
}

// String gives the figures a line each, then what they assume.
func (f FightForecast) String() string {
	basis := "exact"
	if !f.Exact {
		basis = fmt.Sprintf("± %.2f at 95%% confidence; trials: %d", 100*f.Margin, f.Trials)
	}
	return fmt.Sprintf(`Difficulty: %s
Win:        %.2f%% (%s)
A death:    %.2f%%
Rounds:     %.2f on average
HP lost:    %.2f on average

%s`, f.Difficulty, 100*f.Win, basis, 100*f.Death, f.Rounds, f.HPLost, f.Tactics)
}
