package table

import (
	"fmt"
	"maps"
	"testing"

	"chamberlain/domain/dice/dicetest"
)

func TestEveryStepsIndexIsReadBackFromItsListingWhichStaysSmall(t *testing.T) {
	r, parts := dicetest.Stream(1), index{}
	for n := range 400 {
		parts[fmt.Sprint("part/", n)] = 0
	}
	var writer, reader base
	listed := 0
	for step := range 300 {
		parts = maps.Clone(parts)
		parts[fmt.Sprint("part/", r.Die(450))] = step
		delete(parts, fmt.Sprint("part/", r.Die(900)))

		l := writer.list(parts)
		if !reader.serves(l) {
			t.Fatalf("step %d names a base that is not the last", step)
		}
		var read index
		if reader, read = reader.read(step, l); !maps.Equal(read, parts) {
			t.Fatalf("step %d is read back otherwise", step)
		}
		writer, listed = reader, listed+len(l.Parts)+len(l.Gone)
	}
	if each := listed / 300; each > 50 {
		t.Errorf("a step lists %d of about 400 names", each)
	}
}
