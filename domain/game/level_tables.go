package game

import (
	"strings"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/rolltable"
)

// tableOr reads which of the GM's tables a field names, if it was sent at all.
func (f *form) tableOr(from field.Row[content.RollTable], otherwise string) string {
	if !f.Sent(from) {
		return otherwise
	}
	if table := optionalRow(f, from); table != nil {
		return table.ID
	}
	return ""
}

// wanderOn rolls a level's own table of wanderers, and returns the foes that its result names. A result that names
// none is told, and stops a trip as they would.
func (p *play) wanderOn(table *content.RollTable, check event.Roll) (band encounter.Band) {
	rolled := rolltable.Roll(p.Content.Tables, table, &p.Streams.Play)
	for _, find := range rolltable.Finds(p.Content, rolled.Text, &p.Streams.Play) {
		if foe := p.Content.Foes.Get(find.ID); find.Sort == rolltable.Foe {
			kind := encounter.Troop{Kind: foe.ID, Level: foe.LevelAt(p.Place.Depth)}
			band = append(band, inGroups(kind, find.Number)...)
		}
	}
	p.log.Note(table.Name+": "+rolled.Told(), append([]event.Roll{check}, rolled.Rolls...)...)
	if len(band) == 0 {
		if p.mishaps++; p.Rules.AutoGM {
			p.log.Tell(event.Story, event.Sentence(rolled.Text))
		}
	}
	return band[:min(len(band), p.mostGroups(content.MaxGroups))]
}

// inGroups parts a number of one kind into even groups, as far as a fight has room for them.
func inGroups(kind encounter.Troop, number int) (band encounter.Band) {
	number = min(number, field.Horde.Most)
	for groups := (number + combat.MaxGroupSize - 1) / combat.MaxGroupSize; groups > 0; groups-- {
		kind.Number = (number + groups - 1) / groups
		band, number = append(band, kind), number-kind.Number
	}
	return band
}

// hearTalk tells a rumour from the table of the level that the party has reached, or else of the next, and reports
// whether either has one.
func (p *play) hearTalk() bool {
	for _, depth := range []int{p.Tally.Deepest, p.Tally.Deepest + 1} {
		if level := p.Levels[p.Site().Nearest(depth)]; level != nil && level.RumourTable != "" {
			table := p.Content.Tables.Get(level.RumourTable)
			rolled := rolltable.Roll(p.Content.Tables, table, &p.Streams.Play)
			// The dice would tell players how many rumours there are, and which they have missed.
			told := append([]string{"A rumour from " + table.Name + "."}, rolled.Trouble...)
			p.log.Note(strings.Join(told, " "), rolled.Rolls...)
			p.log.Tell(event.Story, event.Sentence(rolled.Text))
			return true
		}
	}
	return false
}
