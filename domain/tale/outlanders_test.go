package tale

import (
	"fmt"
	"strings"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

func TestEachMonsterOfAnotherGameTakesAFifthOfADungeon(t *testing.T) {
	for kinds, share := range map[int]dice.Span{0: {}, 2: {Least: 30, Most: 50}, 5: {Least: 100, Most: 100}} {
		own := &content.Pack{}
		for i := range kinds {
			foe := *content.Builtin().Foes.Get("goblin")
			foe.ID, foe.Name, foe.Stats = fmt.Sprint("outlander-", i), fmt.Sprint("Outlander ", i), "HD 1 · AC 12"
			foe.Depths = dice.Span{Least: 1, Most: 2}
			own.Foes = append(own.Foes, &foe)
		}
		pack, met, theirs := content.Builtin().Overlay(own), 0, 0
		for seed := range uint64(20) {
			b := adventure.Book{Adventure: Generate(pack, seed, dungeon.Site{First: 1, Last: 2})}
			if b.Tables = pack.Overlay(b.Homebrew); b.Check() != nil || len(b.Gaps()) > 0 {
				t.Fatalf("with %d kinds, adventure %d: %v, %+v", kinds, seed, b.Check(), b.Gaps())
			}
			for _, c := range b.Chambers {
				for _, m := range c.Meetings {
					if m.Disposition != content.Friendly && c.Type != content.BossChamber {
						met++
						theirs += outlandish(m.Band)
					}
				}
			}
		}
		if !share.Holds(100 * theirs / met) {
			t.Errorf("%d kinds hold %d of %d chambers, and not %s%%", kinds, theirs, met, share)
		}
	}
}

func outlandish(band encounter.Band) int {
	if strings.HasPrefix(band[0].Kind, "outlander") {
		return 1
	}
	return 0
}
