package encounter

import (
	"cmp"
	"fmt"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
)

// A Treasure is awarded once.
type Treasure struct {
	Grade string   `json:"grade"`
	Cache string   `json:"cache,omitempty"` // where it lies
	Curio string   `json:"curio"`           // what its gold looks like
	Gold  int      `json:"gold"`
	Items []string `json:"items,omitempty"`
	Taken bool     `json:"taken,omitempty"`
}

// NewTreasure rolls a treasure whose grade rises with richness (0..3) and depth.
func NewTreasure(pack *content.Pack, richness, depth int, s *dice.Stream) *Treasure {
	score := s.Die(10) + 3*richness + depth/2 // 1..24, five to a grade
	grade := pack.Grades[min(max(score-1, 0)/5, len(pack.Grades)-1)]
	t := &Treasure{Grade: grade.ID, Curio: content.OneOf(s, grade.Curios), Gold: grade.Gold.Roll(s) * depth}
	for range grade.Finds.Roll(s) {
		t.Items = append(t.Items, dice.Pick(s, grade.Items))
	}
	return t
}

// Waiting reports whether there is a treasure, and it is still to be had.
func (t *Treasure) Waiting() bool { return t != nil && !t.Taken }

// Place says where the treasure lies.
func (t *Treasure) Place() string { return cmp.Or(t.Cache, "a small hoard") }

// Contents lists what the treasure holds.
func (t *Treasure) Contents(pack *content.Pack) string {
	var parts []string
	switch {
	case t.Curio != "":
		parts = append(parts, fmt.Sprintf("%s, worth %d gold", t.Curio, t.Gold))
	case t.Gold > 0 || len(t.Items) == 0:
		parts = append(parts, fmt.Sprint(t.Gold, " gold"))
	}
	if len(t.Items) > 0 {
		parts = append(parts, ItemList(pack, t.Items))
	}
	return strings.Join(parts, "; ")
}

// ItemList names items, counting repeats: "Dagger × 2 and a Key".
func ItemList(pack *content.Pack, ids []string) string {
	counts := map[string]int{}
	for _, id := range ids {
		counts[id]++
	}
	var names []string
	for _, item := range pack.Items {
		if n := counts[item.ID]; n > 0 {
			names = append(names, Some(item, n))
		}
	}
	return event.List(names)
}

// Some names a number of an item as a sentence would.
func Some(item *content.Item, n int) string {
	if n > 1 {
		return fmt.Sprintf("%s × %d", item.Name, n)
	}
	return item.One()
}

// Award hands the treasure to the party.
func (t *Treasure) Award(party *creature.Party, pack *content.Pack, log *event.Log) {
	t.Taken = true
	party.Gold += t.Gold
	log.Tellf(event.Good, "Treasure: %s.", t.Contents(pack))
	party.Receive(pack, log, t.Items...)
}
