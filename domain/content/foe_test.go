package content

import (
	"regexp"
	"strings"
	"testing"
)

func TestAtMostAThirdOfEachDepthsWanderersCanOnlyBeHostile(t *testing.T) {
	for depth := 1; depth <= MaxDepth; depth++ {
		pool := Builtin().Pool(depth)
		if hostile := pool.Where((*Foe).OnlyHostile); 3*len(hostile) > len(pool) {
			t.Errorf("depth %d: %d of %d are only hostile", depth, len(hostile), len(pool))
		}
	}
}

func TestOnlyAWandererWithAMindIsImplacable(t *testing.T) {
	for _, foe := range Builtin().Foes {
		if foe.Implacable && (foe.Mind == Mindless || foe.Depths.Most == 0) {
			t.Errorf("the %s is implacable to no purpose", foe.Name)
		}
	}
}

func TestEveryWandererHasDoingsThatSuitOneOrSeveral(t *testing.T) {
	participle := regexp.MustCompile(`^[a-z]+ing\b[^.!?{|}]*[a-zA-Z]$`)
	numbered := regexp.MustCompile(`\b(its|itself|their|they|them|themselves|his|her|each other|one another)\b`)
	seen := map[string]bool{}
	for _, foe := range Builtin().Foes {
		if n := len(foe.Doings); foe.Depths.Most > 0 && (n < 3 || n > 4) {
			t.Errorf("the %s has %d doings", foe.Name, n)
		}
		for _, doing := range foe.Doings {
			plain := Plainly(doing)
			if !participle.MatchString(plain) || numbered.MatchString(doing) || len(strings.Fields(plain)) > 12 {
				t.Errorf("the party comes upon 3 %s, %s.", foe.Many(), doing)
			}
			if seen[doing] {
				t.Errorf("%q is used twice", doing)
			}
			seen[doing] = true
		}
	}
}
