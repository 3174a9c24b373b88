package adventure

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/refuse"
)

// Check says what is wrong with an adventure that came from outside, if anything is. The rules trust one that passes.
func (b Book) Check() error {
	c := &checker{Book: b, ids: map[string]bool{}}
	c.story()
	for _, depth := range slices.Sorted(maps.Keys(b.Levels)) {
		c.level(depth, b.Levels[depth])
	}
	for _, id := range Shelf[encounter.Chamber](b.Chambers).IDs() {
		c.chamber(b.Chambers[id])
	}
	c.entries()
	if c.err != nil {
		return c.err
	}
	if refs := b.Refs(func(ref Ref) bool { return !b.Has(ref.To) }); len(refs) > 0 {
		to := refs[0].To
		return fmt.Errorf("%s refers to %s %q, and there is none",
			b.Where(refs[0]), event.A(cmp.Or(string(to.Kind), "thing")), refuse.Clip(to.ID))
	}
	return nil
}

// A checker keeps the first fault, and says where it was.
type checker struct {
	Book
	where string
	ids   map[string]bool
	err   error
}

func (c *checker) need(ok bool, fault string, args ...any) bool {
	if !ok && c.err == nil {
		c.err = fmt.Errorf("%s: %s", c.where, fmt.Sprintf(fault, args...))
	}
	return c.err == nil
}

func (c *checker) check(err error) { c.need(err == nil, "%v", err) }

func (c *checker) within(what string, n, least, most int) bool {
	return c.need(least <= n && n <= most, "%s is %d, but must be from %d to %d", what, n, least, most)
}

// enter starts on something that has an ID.
func (c *checker) enter(kind Kind, id string) {
	c.where = fmt.Sprintf("%s %q", kind, refuse.Clip(id))
	c.need(content.IsID(id) && len(id) <= 60, "an ID is a few lower-case words or numbers, joined by hyphens")
	c.need(!c.ids[id], "the ID is used twice")
	c.ids[id] = true
}

func (c *checker) named(name string) { c.need(strings.TrimSpace(name) != "", "it needs a name") }

func (c *checker) story() {
	s := c.Story
	c.where = "the story"
	c.named(s.Title)
	c.within("the count of IDs made", s.Made, 0, math.MaxInt32)
	if c.within("the first depth", s.Site.First, 1, content.MaxDepth) &&
		c.within("the last depth", s.Site.Last, s.Site.First, content.MaxDepth) {
		for _, depth := range s.Site.Depths() {
			c.need(c.Levels[depth] != nil, "there is no level at depth %d", depth)
		}
	}
	c.need(!s.Site.Themed || len(s.Site.Depths()) == content.MaxDepth, "a themed site has every depth")
	c.need(slices.Contains(Aims, s.Goal.Aim), "there is no kind of goal %q", refuse.Clip(string(s.Goal.Aim)))
	c.need((s.Goal.Aim == WhenTheGMSays) == (s.Goal.Of == ""), "a goal's aim and what it is of go together")
}

func (c *checker) level(depth int, l *dungeon.Level) {
	c.where = fmt.Sprint("level ", depth)
	c.named(l.Name)
	c.need(c.Story.Site.Holds(depth), "it lies outside the story's site")
	c.need(l.Layout == "" || slices.Contains(dungeon.Cycles, l.Layout), "there is no layout %q", l.Layout)
	c.within("the number of rooms", len(l.Rooms), 0, MaxRooms)
	for i, room := range l.Rooms {
		sound := room.Width > 0 && room.Height > 0 && max(room.Width, room.Height) <= dungeon.MaxSide
		c.need(sound && l.Bounds().Contains(room.Rect), "the room of %q lies off the map", room.Chamber)
		c.need(slices.Contains(dungeon.Outlines, room.Outline), "there is no outline %q", room.Outline)
		if chamber := c.Chambers[room.Chamber]; c.need(chamber != nil, "a room has no chamber") {
			c.need(l.RoomOf(room.Chamber) == i, "two rooms have the chamber %q", chamber.ID)
			c.need(chamber.Depth == depth, "its chamber %q is of depth %d", chamber.ID, chamber.Depth)
			c.furniture(chamber, room)
		}
	}
	spots := map[dungeon.Point]dungeon.Spot{}
	for _, spot := range l.Spots {
		c.where = fmt.Sprint("level ", depth, ", at ", spot.At)
		_, twice := spots[spot.At]
		c.need(!twice && !l.Tile(spot.At).Solid(), "a spot needs an open tile to itself")
		c.spot(spot)
		spots[spot.At] = spot
	}
	for _, at := range l.Bounds().Points() {
		tile, spot := l.Tile(at), spots[at]
		if (tile == dungeon.Doorway) != (spot.Door != nil) || (tile == dungeon.Teleporter) != (spot.Jump != nil) ||
			(tile == dungeon.Elevator) != (spot.Shaft != nil) {
			c.where = fmt.Sprint("level ", depth, ", at ", at)
			c.need(false, "a door, a teleporter or an elevator must be both in the grid and among the spots")
		}
	}
}

func (c *checker) furniture(chamber *encounter.Chamber, room dungeon.Room) {
	for _, f := range chamber.Furniture() {
		c.need(room.Rect.Holds(room.Place(f)), "%q stands outside its chamber", f.Name)
	}
}

func (c *checker) spot(spot dungeon.Spot) {
	site := c.Story.Site
	if c.fittings(spot.Trap, spot.Cache); spot.Door != nil {
		c.within("the lock", spot.Door.Lock, 0, encounter.MaxDifficulty)
	}
	if spot.Guard != nil {
		c.band(spot.Guard.Band)
		c.need(len(spot.Guard.Left) == 0, "it has been played")
	}
	if spot.Jump != nil {
		c.within("the teleporter's depth", spot.Jump.Depth, site.First, site.Last)
	}
	if spot.Shaft != nil {
		c.within("the elevator's top", spot.Shaft.Top, site.First, site.Last-1)
		c.within("the elevator's bottom", spot.Shaft.Bottom, spot.Shaft.Top+1, site.Last)
	}
}

func (c *checker) chamber(chamber *encounter.Chamber) {
	c.enter(ChamberKind, chamber.ID)
	c.named(chamber.Name)
	c.need(chamber.Type != "", "it needs a type")
	c.within("the depth", chamber.Depth, 1, content.MaxDepth)
	c.plan(chamber.Plan)
	c.fittings(chamber.Trap, chamber.Treasure)
	if p := chamber.Puzzle; p != nil {
		c.need(len(p.Answers) > 0, "its puzzle needs an answer")
		c.fittings(nil, &p.Reward)
	}
	c.need(!chamber.Entered && len(chamber.Memory) == 0, "it has been played")
	c.within("the number of its encounters", len(chamber.Meetings), 0, MaxMeetings)
	for _, m := range chamber.Meetings {
		c.need(slices.Contains(content.Dispositions, m.Disposition), "there is no disposition %q", m.Disposition)
		c.need(m.Stall == nil && !m.Yielded, "it has been played")
		c.band(m.Band)
		c.check(c.Tables.CheckChoices(m.Script))
	}
	for _, row := range chamber.Kept {
		c.need(slices.Contains(encounter.Rows, row), "there is no row %q to keep", row)
	}
}

func (c *checker) plan(p encounter.Plan) {
	if c.within("the width", p.Width, 1, dungeon.MaxSide) && c.within("the height", p.Height, 1, dungeon.MaxSide) {
		c.need(len(p.Tiles()) > 0, "its plan has no floor")
	}
	for _, exit := range p.Exits {
		c.within("an exit's x", exit.X, -1, p.Width)
		c.within("an exit's y", exit.Y, -1, p.Height)
	}
}

func (c *checker) fittings(trap *encounter.Trap, treasure *encounter.Treasure) {
	if trap != nil {
		c.need(trap.Kind != "", "a trap needs a kind")
		c.within("a trap's difficulty", trap.Difficulty, 1, encounter.MaxDifficulty)
	}
	if treasure != nil {
		c.within("a treasure's gold", treasure.Gold, 0, content.MaxPrice)
		c.need(!slices.Contains(treasure.Items, ""), "a treasure's item needs an ID")
	}
}

func (c *checker) band(band encounter.Band) {
	c.within("the number of groups in a band", len(band), 1, content.MaxGroups)
	for _, t := range band {
		c.need(t.Kind != "" && len(t.Veterans) == 0, "a group needs a kind, and cannot have been played")
		c.within("the number in a group", t.Number, 1, combat.MaxGroupSize)
		c.within("a group's level", t.Level, 1, either(t.Vessel, creature.MaxVesselLevel, content.MaxDepth))
		c.need(!slices.ContainsFunc(t.Spells, func(s content.Spell) bool { return !s.Known() }),
			"there is no such spell")
		if reign := t.Reign; reign != nil {
			c.within("a boss's HP", reign.HP, 1, encounter.MaxReignHP)
			c.need(len(reign.Pattern) > 0, "a boss needs a pattern")
			err := content.CheckMight(reign.Force, reign.Pattern)
			c.need(err == nil, "%v", err)
		}
		if person := c.People[t.Person.ID]; person != nil {
			c.need(t.Person.Name == person.Name, "it calls %q by the name %q", person.Name, t.Person.Name)
		}
	}
}

func (c *checker) entries() {
	checkShelf(c, PersonKind, c.People, func(p *Person) {
		c.named(p.Name)
		c.need(p.Errand == Errand{} || slices.Contains(Chores, p.Errand.On) && p.Errand.Of != "",
			"an errand is to take something, or for someone to fall")
		c.within("an errand's reward", p.Errand.Reward, 0, content.MaxPrice)
	})
	checkShelf(c, SecretKind, c.Secrets, func(s *Secret) { c.named(s.Name) })
	checkShelf(c, HandoutKind, c.Handouts, func(h *Handout) { c.named(h.Name) })
	checkShelf(c, FactionKind, c.Factions, func(f *Faction) {
		c.named(f.Name)
		c.within("the standing", f.Standing, -MaxStanding, MaxStanding)
	})
	checkShelf(c, ClueKind, c.Clues, func(clue *Clue) {
		c.need(clue.Secret != "" && clue.Chamber != "", "it needs a secret and a chamber")
	})
	checkShelf(c, TriggerKind, c.Triggers, func(t *Trigger) {
		c.need(slices.Contains(Occasions, t.On) && t.Of != "", "it needs an occasion, and what that is of")
		c.check(c.Tables.CheckEffects(t.Effects...))
	})
	checkShelf(c, ClockKind, c.Clocks, func(clock *Clock) {
		c.named(clock.Name)
		c.need(slices.Contains(Paces, clock.By), "a clock goes by hand, turns or days")
		c.within("the number of steps", clock.Steps, 1, MaxSteps)
		c.within("the length of a step", clock.Every, 1, MaxEvery)
		c.check(c.Tables.CheckEffects(clock.Effects...))
	})
	c.where = "the handouts"
	_, bytes := c.Pictures()
	c.need(bytes <= MaxPictures, "their pictures come to more than %d MB", MaxPictures>>20)
}

func checkShelf[T any](c *checker, kind Kind, shelf Shelf[T], check func(*T)) {
	c.where = "the story"
	c.need(len(shelf) <= MaxEntries, "it has more than %d of one kind, %s", MaxEntries, kind)
	for _, id := range shelf.IDs() {
		c.enter(kind, id)
		check(shelf[id])
	}
}
