package adventure

import (
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/rolltable"
)

// Wanderers are who wander on a level. One field is set at most, and with neither they are those of its depth.
type Wanderers struct {
	Table *content.RollTable
	List  []string // of foes, by ID
}

// WanderersOn returns a level's own table, or else its own list.
func (b Book) WanderersOn(level *dungeon.Level) Wanderers {
	if table := b.Tables.Tables.Get(level.WanderTable); table != nil {
		return Wanderers{Table: table}
	}
	return Wanderers{List: level.Wanderers}
}

// Usual reports whether the author has left them to the depth's pool.
func (w Wanderers) Usual() bool { return w.Table == nil && len(w.List) == 0 }

// Chosen returns the IDs of the foes that the author has named, in the table or in the list.
func (w Wanderers) Chosen(pack *content.Pack) []string {
	if w.Table != nil {
		return rolltable.Foes(pack, w.Table)
	}
	return w.List
}
