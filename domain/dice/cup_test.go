package dice_test

import (
	"errors"
	"slices"
	"testing"

	"chamberlain/domain/dice"
)

var attack = dice.Purpose{Who: "Pell", What: "attacks", Hand: dice.Party}

func partyDice(why dice.Purpose) bool { return why.Hand == dice.Party }

func TestATypedFaceDoesNotShiftLaterRolls(t *testing.T) {
	s := dice.NewStream(1, "play")
	untouched := s
	cup := dice.Cup{Typed: []int{7}, Wants: partyDice}
	if got := cup.From(&s).Roll(100, attack); got != 7 {
		t.Errorf("rolled %d, want the typed 7", got)
	}
	if got, want := roll(&s, 5), roll(&untouched, 6)[1:]; !slices.Equal(got, want) {
		t.Errorf("later rolls are %v, want %v", got, want)
	}
}

func TestACupTypesOnlyTheDiceThatItWantsAndRecordsThemAll(t *testing.T) {
	s := dice.NewStream(1, "play")
	drawn := roll(new(s), 1)[0]
	cup := dice.Cup{Typed: []int{20}, Wants: partyDice}
	cup.From(&s).Roll(100, dice.Bookkeeping)
	cup.From(&s).Roll(20, attack)
	want := []dice.Rolled{{Sides: 100, Face: drawn}, {Sides: 20, Face: 20, Typed: true}}
	if !slices.Equal(cup.Rolled(), want) || cup.Err() != nil {
		t.Errorf("rolled %v with error %v, want %v", cup.Rolled(), cup.Err(), want)
	}
}

func TestACupAsksForTheFirstDieThatIsMissing(t *testing.T) {
	cup := dice.Cup{Typed: []int{31}, Wants: partyDice}
	r := cup.From(new(dice.NewStream(1, "play")))
	for _, sides := range []int{100, 5, 20} {
		if face := r.Roll(sides, attack); face < 1 || face > sides {
			t.Errorf("a d%d showed %d", sides, face)
		}
	}
	missing, ok := errors.AsType[*dice.MissingError](cup.Err())
	if !ok || missing.Error() != "too few dice: a d5 is needed next (Pell attacks)" {
		t.Errorf("error is %v, want a call for the d5", cup.Err())
	}
}

func TestAFaceThatTheDieLacksIsRefused(t *testing.T) {
	for face, refused := range map[int]bool{-1: true, 0: true, 1: false, 20: false, 21: true} {
		cup := dice.Cup{Typed: []int{face}, Wants: partyDice}
		cup.From(new(dice.NewStream(1, "play"))).Roll(20, attack)
		if (cup.Err() != nil) != refused {
			t.Errorf("%d on a d20: error is %v", face, cup.Err())
		}
	}
}

func TestAD1IsNeverRolled(t *testing.T) {
	s := dice.NewStream(1, "play")
	before := s
	cup := dice.Cup{Wants: partyDice}
	if s.Die(1) != 1 || cup.From(&s).Roll(1, attack) != 1 {
		t.Error("a d1 did not show 1")
	}
	if s != before || cup.Err() != nil || len(cup.Rolled()) > 0 {
		t.Error("a d1 was drawn or asked for")
	}
}
