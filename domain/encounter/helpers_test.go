package encounter_test

import (
	"math"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
)

var pack = content.Builtin()

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// about checks that a count lies within four standard deviations of a percentage of the trials.
func about(t *testing.T, what string, count, trials, percent int) {
	t.Helper()
	p := float64(percent) / 100
	if math.Abs(float64(count)-p*float64(trials)) > 4*math.Sqrt(float64(trials)*p*(1-p)) {
		t.Errorf("%s: %d of %d, want about %d%%", what, count, trials, percent)
	}
}

// named finds a row by the name that the rules give it.
func named[T content.Row](t *testing.T, table content.Table[T], name string) *T {
	t.Helper()
	rows := table.Where(func(row *T) bool { return (*row).Head().Name == name })
	if len(rows) != 1 {
		t.Fatalf("%d rows are named %q, want one", len(rows), name)
	}
	return rows[0]
}

// Plans either side of 20 tiles.
var (
	small = encounter.Plan{Width: 19, Height: 1}
	large = encounter.Plan{Width: 5, Height: 4}
)

func bare(t *testing.T, typeName string, depth int, plan encounter.Plan) *encounter.Chamber {
	t.Helper()
	return &encounter.Chamber{Type: named(t, pack.Chambers, typeName).ID, Depth: depth, Plan: plan}
}
