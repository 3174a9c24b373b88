package exchange

import (
	"fmt"

	"chamberlain/domain/content"
)

// Label returns what a field of a table's form is called, on the page and in a refusal alike.
func Label(table, field string) string { return labels[table][field] }

// MoveField is the name of the field for a vessel's move, and starts the names of its other fields.
func MoveField(slot int) string { return fmt.Sprint("move-", slot+1) }

var labels = map[string]map[string]string{
	content.FoeTable: {
		"name": "Name", "text": "Description", "levels": "Level", "number": "Number in a group",
		"depths": "Wanders at depths", "row": "Row", "traits": "Traits", "spells": "Spells", "summons": "Summons",
		"verbs": "How it hits", "proper": "The name is of",
	},
	content.VesselTable: vesselLabels(),
	content.TrapTable: {
		"name": "Name", "text": "Description", "strikes": "Strikes", "damage": "Damage", "inflicts": "Leaves them",
		"mischief": "And it", "triggers": "What sets it off", "springs": "Read aloud when it springs",
	},
	content.EncounterTable: {
		"name": "Name", "text": "How it behaves", "disposition": "Disposition", "where": "Types of chamber",
		"want": "It wants", "foe": "In a fight it is", "number": "How many", "above": "Levels above depth",
		"sights": "Read aloud on meeting", "choices": "Choices", "proper": "The name is of",
	},
	content.RollTables: {"name": "Name", "text": "Description", "rows": "Rows"},
}

func vesselLabels() map[string]string {
	labels := map[string]string{
		"name": "Name", "text": "Description", "primary": "Primary", "hit-die": "Hit die", "tenths": "× in tenths",
	}
	for slot, move := range content.MoveSlots {
		labels[MoveField(slot)] = fmt.Sprint("Move of level ", move.Level)
		for _, part := range []string{"dice", "ability", "rider"} {
			labels[MoveField(slot)+"-"+part] = fmt.Sprint("Level ", move.Level, " ", part)
		}
	}
	return labels
}
