package content

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/dice/dicetest"
)

func TestVarySettlesChoicesAndLeavesBlanks(t *testing.T) {
	s, seen := dicetest.Stream(1), map[string]bool{}
	for range 50 {
		seen[Vary(s, "{who} {hops|skips}{| away}.")] = true
	}
	want := []string{"{who} hops away.", "{who} hops.", "{who} skips away.", "{who} skips."}
	if got := slices.Sorted(maps.Keys(seen)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestANameThatLooksLikeABlankStaysAsTyped(t *testing.T) {
	pack := Pack{Phrases: Table[Phrase]{{Entry: Entry{ID: "hits"}, Lines: []string{"{who} hits {whom}."}}}}
	got := pack.Say(dicetest.Stream(1), "hits", "{who}", "{whom}", "{whom}", "{a|b}")
	if want := "{whom} hits {a|b}."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// eachString visits every string that can be reached from v.
func eachString(v reflect.Value, visit func(string)) {
	switch v.Kind() {
	case reflect.String:
		visit(v.String())
	case reflect.Pointer:
		eachString(v.Elem(), visit)
	case reflect.Slice:
		for i := range v.Len() {
			eachString(v.Index(i), visit)
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			eachString(field, visit)
		}
	default:
	}
}

func TestNoLineOfTheTablesKeepsABrace(t *testing.T) {
	s := dicetest.Stream(1)
	settled := func(blanks ...string) func(string) {
		return func(line string) {
			if got := Fill(Vary(s, line), blanks...); strings.ContainsAny(got, "{|}") {
				t.Errorf("%q comes out as %q", line, got)
			}
		}
	}
	rest := *Builtin()
	eachString(reflect.ValueOf(rest.Phrases),
		settled("{who}", "", "{whom}", "", "{what}", "", "{n}", "", "{there}", ""))
	eachString(reflect.ValueOf(rest.Encounters), settled("{hero}", ""))
	eachString(reflect.ValueOf(rest.Parleys), settled("{hero}", ""))
	rest.Phrases, rest.Encounters, rest.Parleys = nil, nil, nil
	eachString(reflect.ValueOf(rest), settled())
}
