package views

import (
	"chamberlain/domain/adventure"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/event"
	"chamberlain/views/art"
)

// overview is what a GM reads of a level first: what it was, who holds it, what they want, and its secret.
func (l lore) overview(depth int) (rows []entry) {
	level := l.Written.Levels[depth]
	add := func(icon, title string, notes ...string) {
		if body := l.passages(notes...); body != nil {
			rows = append(rows, entry{Icon: icon, Title: title, Notes: body})
		}
	}
	if level.History != "" {
		rows = append(rows, entry{Icon: art.IconBook, Title: "What it was", Text: level.History})
	}
	add(art.IconPerson, "Who holds it", l.holder(depth))
	people := l.Written.PeopleOn(depth)
	for _, f := range l.Written.Factions.All() {
		var members []string
		for _, p := range people {
			if p.Faction == f.ID {
				members = append(members, l.placed(p))
			}
		}
		if len(members) > 0 {
			here := adventure.Notes(event.List(members) + ".")
			add(art.IconFaction, f.Name, spaced(led("They want", f.Wants), led("Here", here)))
		}
	}
	for _, s := range l.Written.SecretsOn(depth) {
		add(art.IconHide, "The secret: "+s.Name, spaced(string(s.Text), l.trail(s)))
	}
	add(art.IconPlan, dotted("The map", cycleNames[level.Layout]), level.Idea)
	var errands []string
	for _, giver := range l.Written.ErrandsOn(depth) {
		errands = append(errands, l.errand(giver))
	}
	add(art.IconTreasure, "Errands", spaced(errands...))
	return rows
}

var cycleNames = map[dungeon.Cycle]string{
	dungeon.LockFirst: "a lock before its key", dungeon.ShortAndLong: "a short way and a safe one",
	dungeon.FarSide: "a shortcut from the far side", dungeon.GuardedVault: "a guarded vault",
	dungeon.HiddenWay: "a hidden way", dungeon.DistantLever: "a distant lever", dungeon.Chain: "a chain of locks",
}

// holder tells of the master of a level's Boss Chamber, if that is anyone in the story.
func (l lore) holder(depth int) string {
	lair := l.Written.Lair(depth)
	if lair == nil || len(lair.Meetings) == 0 {
		return ""
	}
	m := &lair.Meetings[0]
	master := l.Written.People[m.Band.Person().ID]
	if master == nil {
		return ""
	}
	kind := m.Sort(l.Tables)
	return spaced(cite(adventure.PersonKind, master.ID)+when(kind != "", " ("+kind+")")+", in "+
		cite(adventure.ChamberKind, lair.ID)+".", string(master.Notes))
}

// trail says where a secret's clues are, and what comes of knowing it.
func (l lore) trail(s *adventure.Secret) string {
	var places []string
	for _, clue := range l.Written.CluesTo(s.ID) {
		places = append(places, when(clue.Hidden, "by a search in ")+cite(adventure.ChamberKind, clue.Chamber))
	}
	var outcome string
	for _, t := range l.awaiting(s) {
		outcome = spaced(outcome, when(l.payoff(t) != "", l.payoff(t)+"."))
	}
	if l.Written.Story.Goal.Of == s.ID {
		outcome = "the adventure won."
	}
	return spaced(led("Clues", adventure.Notes(event.List(places)+".")), led("Knowing it", adventure.Literal(outcome)))
}

// awaiting lists the triggers that knowing a secret sets off.
func (l lore) awaiting(s *adventure.Secret) []*adventure.Trigger {
	return l.Written.Triggers.Where(func(t *adventure.Trigger) bool { return t.Awaits(s.Mark) })
}

// afterword is what a GM who has only paper reads aloud away from the level's chambers.
func (l lore) afterword(depth int) shelf {
	s := shelf{Heading: "To read aloud"}
	for _, c := range l.Written.ChambersOn(depth) {
		if c.Rumour != "" {
			s.Rows = append(s.Rows, entry{Title: "A rumour in town", Notes: l.notes(adventure.Notes(c.Rumour))})
		}
	}
	for _, secret := range l.Written.SecretsOn(depth) {
		if secret.Told != "" {
			s.Rows = append(s.Rows, entry{Title: "With two clues to “" + secret.Name + "”",
				Notes: l.notes(secret.Told)})
		}
		for _, t := range l.awaiting(secret) {
			if t.On == adventure.Marking { // the others are in their chambers' keys
				s.Rows = append(s.Rows, entry{Title: "And then", Text: l.trigger(t).Text})
			}
		}
	}
	return s
}
