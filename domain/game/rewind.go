package game

import (
	"fmt"
	"maps"
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// A rewinding lays the play of a past state over the preparation of the present one.
type rewinding struct {
	*play
	past, now *State
	losses    []string
}

// Rewind returns the step that takes a past state to all that has been prepared since. Where its play and that
// preparation cannot both stand, it is the play that gives way, and a sentence says what is lost.
func Rewind(past, now *State) (result Result, losses []string) {
	r := &rewinding{past: past, now: now, play: &play{
		State: past.clone(), before: past, seat: Seat{GM: !past.Rules.AutoGM}, cup: &dice.Cup{},
		label: "keep what was prepared", prepared: true,
	}}
	if past.upgraded {
		r.lose("That step was saved by a Chamberlain that kept no adventure apart from its play, " +
			"so doors that were found or unlocked since, and guards that were beaten, may stay so.")
	}
	r.callOffFight()
	r.keepSettings()
	r.keepLevels()
	r.keepChambers()
	r.keepHomebrew()
	r.reseat()
	r.settle()
	for _, loss := range r.losses {
		r.log.Note(loss)
	}
	if len(r.losses) > 0 { // or else the players must not be able to tell that anything was prepared
		r.Beats++
	}
	return r.result(), r.losses
}

func (r *rewinding) lose(format string, args ...any) {
	r.losses = append(r.losses, fmt.Sprintf(format, args...))
}

// redrawn reports whether a level of the past is gone, or has another in its place.
func (r *rewinding) redrawn(depth int) bool {
	was, now := r.past.Written.Levels[depth], r.now.Written.Levels[depth]
	return was != nil && (now == nil || now != was && now.Replaces(was))
}

// replaced is [rewinding.redrawn] for a chamber.
func (r *rewinding) replaced(id string) bool {
	was, now := r.past.Written.Chambers[id], r.now.Written.Chambers[id]
	return now == nil || now.Replaces(was) || !r.past.IsLone(was) && r.redrawn(was.Depth)
}

// callOffFight ends one whose ground or whose enemies have since been written over.
func (r *rewinding) callOffFight() {
	if r.Fight == nil {
		return
	}
	here, source := r.Here(), r.Fight.Source
	stands := (here == nil || !r.replaced(here.ID)) && !r.displaced()
	if stands && source.Chamber != "" {
		was, now := r.past.Written.Chambers[source.Chamber].Meetings, r.now.Written.Chambers[source.Chamber].Meetings
		stands = source.Meeting < min(len(was), len(now)) && now[source.Meeting].Revises(was[source.Meeting])
	}
	if !stands {
		r.lose("The fight that was going on is called off, since its place or its enemies have been written over.")
		r.battle().End(combat.Stopped)
		r.closeFight()
	}
}

// displaced reports whether the party's tile on its level is no more.
func (r *rewinding) displaced() bool {
	depth, at := r.Place.Depth, r.Place.At
	if depth == 0 || r.redrawn(depth) {
		return depth > 0
	}
	was, now := r.past.Written.Levels[depth], r.now.Written.Levels[depth]
	return now.Tile(at) != was.Tile(at) && !now.Bears(at)
}

func (r *rewinding) keepSettings() {
	r.countLights(r.now.Rules.Torches)
	r.Rules, r.Prep, r.Streams.Prep = r.now.Rules, r.now.Prep, r.now.Streams.Prep
	r.Recaps = maps.Clone(r.now.Recaps)
	for number := len(r.past.Recaps) + 1; number <= len(r.now.Recaps); number++ {
		delete(r.Recaps, number)
		if r.now.Recaps[number].Edited {
			r.lose("The recap of evening %d, which has been edited, is set aside with its evening.", number)
		}
	}
}

func (r *rewinding) keepLevels() {
	played, known := r.Levels, r.Known
	for _, depth := range slices.Sorted(maps.Keys(played)) {
		if r.redrawn(depth) && !known[depth].Blank() {
			r.lose("Level %d has been replaced since, so the party's map and its deeds there are lost.", depth)
		}
	}
	r.Levels, r.Known = maps.Clone(r.now.Written.Levels), map[int]*dungeon.Known{}
	for depth, level := range r.Levels {
		was := r.past.Written.Levels[depth]
		if was == nil || r.redrawn(depth) {
			r.Known[depth] = dungeon.NewKnown(level)
			continue
		}
		r.Levels[depth] = carried(was, played[depth], level, r.now.Levels[depth], dungeon.Replayed)
		r.Known[depth] = known[depth].Fitted(level)
	}
}

// carried returns a part as it is now written, with what play had made of it as it was.
func carried[T any](was, wasPlayed, is, isPlayed *T, replay func(encounter.History[*T]) *T) *T {
	switch was {
	case wasPlayed:
		return is
	case is:
		return wasPlayed
	}
	return replay(encounter.History[*T]{Was: was, WasPlayed: wasPlayed, Is: is, IsPlayed: isPlayed})
}

func (r *rewinding) keepChambers() {
	played := r.Chambers
	r.Chambers = maps.Clone(r.now.Written.Chambers)
	var lost []string
	for _, id := range adventure.Shelf[encounter.Chamber](r.past.Written.Chambers).IDs() {
		was := r.past.Written.Chambers[id]
		if !r.replaced(id) {
			r.Chambers[id] = carried(was, played[id], r.Chambers[id], r.now.Chambers[id], encounter.Replayed)
			continue
		}
		r.setSpoils(id, nil)
		if played[id].Entered && (r.past.IsLone(was) || !r.redrawn(was.Depth)) {
			lost = append(lost, event.The(was.Name, true))
		}
	}
	if len(lost) > 0 {
		r.lose("What the party did in %s is lost, since that has been replaced or removed.", event.List(lost))
	}
	r.Trail = slices.DeleteFunc(slices.Clone(r.Trail), func(id string) bool { return r.Chambers[id] == nil })
}

// keepHomebrew takes on the adventure and its tables. Only here does preparation give way: rows that have been removed
// come back, if the party's play cannot do without one.
func (r *rewinding) keepHomebrew() {
	r.Written, r.Content, r.binder = r.now.Written.Clone(), r.now.Content, r.now.binder
	var removed []content.Leaf
	var names []string
	for _, row := range r.past.Written.Homebrew.Leaves() {
		if !r.now.Book().Has(adventure.Thing{Kind: adventure.Kind(row.Table), ID: row.ID}) &&
			r.now.binder[row.Table+"/"+row.ID] == nil {
			removed, names = append(removed, row), append(names, content.Bind(row).Entries()[0].Name)
		}
	}
	if slices.ContainsFunc(removed, r.needs) {
		r.lose("Homebrew that has since been removed comes back, since it was in play then: %s.", event.List(names))
		r.adopt(r.Written, r.Written.Homebrew.Overlay(content.Bind(removed...)))
	}
	r.Party.Refit(r.Content)
	sieve := adventure.Sieve{Book: r.past.Book(), Keep: func(ref adventure.Ref) bool {
		if ref.To.Kind == "" { // a link to what has been made since
			ref.To = r.Written.Linked(ref.To.ID)
		}
		return r.Book().Has(ref.To)
	}}
	resift(r.Chambers, r.Written.Chambers, r.Written.Chambers, sieve.Chamber)
	resift(r.Levels, r.Written.Levels, r.Written.Levels, sieve.Level)
}

func (r *rewinding) needs(row content.Leaf) bool {
	thing := adventure.Thing{Kind: adventure.Kind(row.Table), ID: row.ID}
	wears := func(hero creature.Creature) bool { return hero.Hero.Wears(row.ID) != "" }
	return r.inUse(thing) != "" ||
		thing.Kind == adventure.ItemKind && slices.ContainsFunc(slices.Concat(r.Party.Heroes, r.Party.Guild), wears)
}

// reseat finds the party somewhere to stand, if where it stood is no more.
func (r *rewinding) reseat() {
	if r.Place.Lone != "" && r.Chambers[r.Place.Lone] == nil {
		r.Place.Lone = ""
	}
	if astray := r.Place.Astray; astray != nil && r.redrawn(astray.Depth) {
		r.Place.Astray = nil
	}
	switch level := r.Levels[r.Place.Depth]; {
	case !r.displaced():
	case level == nil || level.Solid():
		r.lose("The party is put in town, since nothing is left of where it stood.")
		r.Place, r.Passers = Place{Lone: r.Place.Lone, Road: r.Place.Road}, nil
	default:
		r.lose("The party is put down near by, since where it stood has been drawn over.")
		if stairs, found := level.Find(dungeon.StairsUp); found && r.redrawn(level.Depth) {
			r.Place.At = stairs
		} else {
			r.Place.At = level.NearestLanding(r.Place.At)
		}
		r.Place.Astray, r.Passers, r.Signs = nil, nil, nil
	}
	r.look()
	if r.Here() == nil || r.Fight != nil || r.Party.Lost() {
		return
	}
	if r.Here().Entered {
		r.meetNext()
	} else {
		r.enter(r.Here())
	}
}
