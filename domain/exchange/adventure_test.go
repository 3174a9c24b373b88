package exchange

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/tale"
)

func readAdventureText(text string) (Import, error) {
	return ReadAny("", strings.NewReader(text), content.Builtin())
}

func TestTheExampleIsWrittenAsItIsReadAndHasNoGaps(t *testing.T) {
	b, err := Example(content.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	if file, err := b.File(); err != nil || !bytes.Equal(file, example) {
		t.Errorf("it is written otherwise: %v", err)
	}
	book := adventure.Book{Adventure: b.Adventure, Tables: content.Builtin().Overlay(b.Homebrew)}
	if gaps := book.Gaps(); len(gaps) > 0 {
		t.Errorf("its gaps are %+v", gaps)
	}
}

func TestEveryGeneratedAdventureTravelsUnchanged(t *testing.T) {
	for seed := range 20 {
		site := dungeon.Site{First: 1 + seed%10, Last: min(content.MaxDepth, 1+seed%10+seed%4)}
		file, err := Bundle{Adventure: tale.Generate(content.Builtin(), uint64(seed), site)}.File()
		if err != nil {
			t.Fatal(err)
		}
		found, err := readAdventureText(string(file))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if again, _ := found.Bundle.File(); !bytes.Equal(again, file) {
			t.Errorf("seed %d is written otherwise once it has been read", seed)
		}
	}
}

func TestADamagedAdventureIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct{ old, next, cause string }{
		{`"format": 2`, `"format": 3`, "format 3"},
		{`"premise"`, `"premiss"`, `"premiss"`},
		{`"last": 3`, `"last": 4`, "no level at depth 4"},
		{`"of": "person-15"`, `"of": "person-9"`, `the goal refers to a person "person-9", and there is none`},
		{`"what": "handout-19"`, `"what": "handout-9"`, `a handout "handout-9"`},
		{`"secret": "secret-23"`, `"secret": "secret-9"`, `a secret "secret-9"`},
		{`[[#chamber-14]]`, `[[#chamber-99]]`, "there is none"},
		{`"key": "tarred-key"`, `"key": "brass-key"`, `an item "brass-key"`},
		{`"kind": "skeleton"`, `"kind": "skellington"`, `"skellington"`},
		{`"id": "person-16"`, `"id": "person-15"`, "used twice"},
		{`"standing": -2`, `"standing": -9`, "the standing is -9"},
		{`"people": [`, `"people": [null,`, "an item of the list is empty"},
		{`"people": [`, `"clocks": [{"id": "c", "name": "T", "steps": 4, "by": "days"}], "people": [`, "a step is 0"},
		{`  price: 400`, `  price: lots`, "the homebrew"},
		{`iVBORw0KGgoAAAAN`, `iVBORw0KGgoAAAAO`, `the picture of the handout "Nettle's chart" is missing or damaged`},
		{"\n}\n", "", "unexpected end"},
	} {
		_, err := readAdventureText(strings.Replace(string(example), c.old, c.next, 1))
		if err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("with %s for %s: got %v, want %q", c.next, c.old, err, c.cause)
		}
	}
}

func TestAClockTravelsWithItsAdventure(t *testing.T) {
	a := adventure.Blank(dungeon.Site{First: 1, Last: 1})
	a.Clocks["tide"] = &adventure.Clock{
		ID: "tide", Name: "The tide", Steps: 4, By: adventure.ByTurns, Every: 6, Open: true, If: "moon",
		Effects: []content.Effect{{Say: "It is in."}},
	}
	file, err := Bundle{Adventure: a}.File()
	if err != nil {
		t.Fatal(err)
	}
	if found, err := readAdventureText(string(file)); err != nil || !reflect.DeepEqual(found.Bundle.Clocks, a.Clocks) {
		t.Errorf("its clocks came back as %+v: %v", found.Bundle, err)
	}
}
