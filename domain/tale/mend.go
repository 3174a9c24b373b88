package tale

import (
	"maps"
	"slices"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/lore"
	"chamberlain/domain/sift"
)

// Reroll tells the story of some rows of a chamber that the dice have been at, and mends whatever pointed at it as it
// was. It does nothing on a level that was not generated from lore.
func (t *Teller) Reroll(was *encounter.Chamber, rows ...encounter.Row) {
	f, told := t.floorAt(was.Depth)
	if !told || f.level().RoomOf(was.ID) < 0 {
		return
	}
	id := was.ID
	t.written += proseOf(was) // so that a reroll shows
	has := func(row encounter.Row) bool { return slices.Contains(rows, row) }
	if words := sift.Where(wording(true), has); len(words) > 0 {
		// Its rumour may be of what the old words showed.
		if has(encounter.TextRow) && !has(encounter.RumourRow) && slices.Contains(was.Unkept(), encounter.RumourRow) {
			words = append(words, encounter.RumourRow)
		}
		f.refit(was, has(encounter.TextRow))
		f.dress(id, words...)
	}
	if f.restore(was); has(encounter.TreasureRow) {
		f.stow(id)
	}
	if has(encounter.TrapRow) {
		f.signTrap(id)
	}
	if has(encounter.OccupantsRow) {
		t.dismiss(was)
		t.plant()
		f.name(id)
	}
	if was.Variety != t.Chambers[id].Variety {
		f.untie(was)
	}
	changed := ""
	if has(encounter.TreasureRow) || has(encounter.TrapRow) || has(encounter.OccupantsRow) {
		changed = id
	}
	f.mend(changed)
}

// refit makes a chamber one of the place's rooms, if it is not, and drains the floor of one that it no longer is.
func (f floor) refit(was *encounter.Chamber, retold bool) {
	c := f.Chambers[was.ID]
	if room := f.place.Room(c.Variety); room == nil || room.Type != c.Type {
		if room = f.pickRoom(c.Type, f.chambers()); room != nil {
			f.pen.Revise(c.ID, func(c *encounter.Chamber) { c.Variety = room.ID })
		}
	}
	if retold && f.place.Room(was.Variety) != nil && was.Variety != f.Chambers[c.ID].Variety {
		block := f.level().Rooms[f.level().RoomOf(c.ID)]
		f.pen.Redraw(f.depth, func(l *dungeon.Level) { l.Undress(block) })
	}
}

// restore puts back the things of the story that a chamber's treasure had, and the prize of a cycle.
func (f floor) restore(was *encounter.Chamber) {
	level, draft := f.level(), f.Chambers[was.ID].Clone()
	prize := level.Layout.Hoards() && adventure.Notes(level.Idea).LinksTo(was.ID)
	if prize && was.Treasure != nil && draft.Treasure == nil {
		draft.Treasure = dungeon.Prize(f.Tables, f.depth, f.s)
		f.pen.Revise(was.ID, func(c *encounter.Chamber) { c.Take(encounter.TreasureRow, draft) })
	}
	for _, item := range f.ThingsIn(was) {
		if !slices.Contains(f.ThingsIn(f.Chambers[was.ID]), item) {
			f.leave(item.ID, was.ID)
		}
	}
}

// dismiss unmakes the people that the dice had made for a chamber, and that are no longer in any.
func (t *Teller) dismiss(was *encounter.Chamber) {
	for _, o := range sift.Where(t.occupants(was), occupant.rolled) {
		if t.Whereabouts(o.person.ID) == nil {
			t.unmake(o.person)
		}
	}
}

func (t *Teller) unmake(p *adventure.Person) {
	if t.Story.Goal.Of == p.ID {
		return
	}
	delete(t.People, p.ID)
	t.withdraw(p.Errand)
}

// withdraw takes the thing that an errand was for out of the treasure that it lay in.
func (t *Teller) withdraw(errand adventure.Errand) {
	if errand.On != adventure.Taking {
		return
	}
	if holder := t.Holder(errand.Of); holder != nil && holder.Treasure != nil && !holder.Keeps(encounter.TreasureRow) {
		t.pen.Revise(holder.ID, func(c *encounter.Chamber) {
			if c.Treasure == nil {
				return
			}
			c.Treasure.Items = sift.Where(c.Treasure.Items, func(item string) bool { return item != errand.Of })
			if c.Treasure.Gold == 0 && len(c.Treasure.Items) == 0 {
				c.Treasure = nil
			}
		})
	}
}

// untie takes out of the other chambers' notes what they had to do with a room that is gone, and ties them afresh.
func (f floor) untie(was *encounter.Chamber) {
	for _, c := range f.chambers() {
		room := f.place.Room(c.Variety)
		if room == nil || c.Keeps(encounter.NotesRow) {
			continue
		}
		all := strings.Split(c.Notes, adventure.ParagraphBreak)
		left := sift.Where(all, func(text string) bool {
			return !slices.ContainsFunc(room.Ties, func(tie lore.Tie) bool {
				return tie.To == was.Variety && strings.Contains(text, gist(tie.Text))
			})
		})
		if len(left) < len(all) {
			notes := paragraphs(append(left, f.tie(room))...)
			f.pen.Revise(c.ID, func(c *encounter.Chamber) { c.Notes = notes })
		}
	}
}

// mend tells afresh whatever the dice had told of things that are gone, or of what a chamber held that has changed.
func (f floor) mend(changed string) {
	for _, secret := range f.SecretsOn(f.depth) {
		if secret.Rolled && f.dangles(secret.Text+secret.Told+f.cluesText(secret)) {
			f.forget(secret)
			f.hideSecret()
		}
	}
	f.hush(f.everyone(), f.dangles, changed)
	f.gossip()
	f.enrol()
}

func (t *Teller) cluesText(secret *adventure.Secret) (text adventure.Notes) {
	for _, clue := range t.CluesTo(secret.ID) {
		text += clue.Text
	}
	return text
}

func (t *Teller) dangles(n adventure.Notes) bool {
	return slices.ContainsFunc(n.Links(), func(link string) bool { return !t.Has(t.Linked(link)) })
}

// hush empties what the dice had some people do, say or ask that is stale, for [floor.gossip] to fill again.
func (t *Teller) hush(people []occupant, stale func(adventure.Notes) bool, changed string) {
	for _, o := range sift.Where(people, occupant.rolled) {
		p := *o.person
		if stale(p.Notes) {
			p.Notes = ""
		}
		if stale(p.Says) || p.Says.LinksTo(changed) {
			p.Says = ""
		}
		if stale(p.Errand.Ask) {
			t.withdraw(p.Errand)
			p.Errand = adventure.Errand{}
		}
		if p != *o.person && t.People[p.ID] != nil {
			t.People[p.ID] = &p
		}
	}
}

// Unweave takes out all that the dice had told of a level, which is about to go. Its locked chambers keep their people.
func (t *Teller) Unweave(depth int) {
	if level := t.Levels[depth]; level == nil || level.Place == "" {
		return
	}
	for _, secret := range t.SecretsOn(depth) {
		if secret.Rolled {
			t.forget(secret)
		}
	}
	everyone := t.occupants(t.ChambersOn(depth)...)
	t.hush(everyone, func(n adventure.Notes) bool { return n != "" }, "")
	for _, o := range sift.Where(everyone, func(o occupant) bool { return o.rolled() && !o.chamber.Locked }) {
		t.unmake(t.People[o.person.ID])
	}
	for _, f := range t.Factions.Where(func(f *adventure.Faction) bool { return t.People[f.Leader] == nil }) {
		amend(t.Factions, f.ID, func(f *adventure.Faction) { f.Leader = "" })
	}
	if goal := t.Story.Goal; t.Story.Plot != "" && goal.Aim == adventure.Learn {
		maps.DeleteFunc(t.Clues, func(_ string, clue *adventure.Clue) bool {
			return clue.Secret == goal.Of && t.Chambers[clue.Chamber].Depth == depth
		})
	}
	t.pen.Redraw(depth, func(l *dungeon.Level) { l.Idea = "" })
}

// Replant gives the plot a new last level, after the old one has been removed or replaced by one from elsewhere.
func (t *Teller) Replant() {
	t.plant()
	if f, told := t.floorAt(t.Story.Site.Last); told {
		f.mend("")
	} else {
		t.enrol()
	}
}
