package game

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/chronicle"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// mostReminders is how many lines each half of the GM's own copy has at most.
const mostReminders = 6

// SecretsSoFar is what the GM's own copy adds: what the party walked past this evening, and what is about to happen.
func (s *State) SecretsSoFar() string {
	var lines []string
	add := func(lead string, items []string) {
		if rest := len(items) - mostReminders; rest > 0 {
			items = append(items[:mostReminders-1], fmt.Sprint(rest+1, " more things"))
		}
		for _, item := range items {
			lines = append(lines, lead+item+".")
		}
	}
	add("Missed: ", s.missed())
	add("Coming: ", s.coming())
	return strings.Join(lines, "\n")
}

func (s *State) cited(chamber string) string {
	return s.Book().Cited(adventure.Thing{Kind: adventure.ChamberKind, ID: chamber}, "in")
}

// missed lists what is still in the chambers that the party found this evening, the story's things first.
func (s *State) missed() []string {
	var story, other []string
	for _, found := range s.Evening.All(chronicle.Found) {
		c := s.Chambers[found.Chamber]
		if c == nil {
			continue
		}
		in := " in " + s.cited(c.ID)
		for _, clue := range s.unfound(c) {
			story = append(story, fmt.Sprintf("a clue to “%s”%s", s.Written.Secrets[clue.Secret].Name, in))
		}
		for i := range c.Meetings {
			p := s.Written.People[c.Meetings[i].Band.Person().ID]
			if p != nil && p.Errand.Of != "" && s.StageOf(p) == Unasked {
				story = append(story, "the errand of "+p.Name+in)
			}
		}
		if c.Treasure.Waiting() {
			other = append(other, "the treasure"+in+" ("+c.Treasure.Contents(s.Content)+")")
		}
		if c.Puzzle.Open() {
			other = append(other, "the puzzle"+in)
		}
		if s.hidesADoor(c) {
			other = append(other, "a secret door"+in)
		}
	}
	return append(story, other...)
}

func (s *State) hidesADoor(c *encounter.Chamber) bool {
	if s.IsLone(c) {
		return slices.ContainsFunc(c.Plan.Exits, func(e encounter.Exit) bool { return e.Kind == encounter.SecretDoor })
	}
	level := s.Levels[c.Depth]
	room := level.Rooms[level.RoomOf(c.ID)]
	return slices.ContainsFunc(level.Spots, func(spot dungeon.Spot) bool {
		beside := func(f dungeon.Facing) bool { return room.Holds(spot.At.Step(f)) }
		return spot.Door != nil && spot.Door.Secret && slices.ContainsFunc(dungeon.Facings[:], beside)
	})
}

// coming lists the clocks that are running, the changes that the party has yet to find, and who holds its level.
func (s *State) coming() (things []string) {
	clocks := s.Written.Clocks.Where(func(c *adventure.Clock) bool { return s.Running(c) && s.ToGo(c) > 0 })
	slices.SortStableFunc(clocks, func(a, b *adventure.Clock) int { return s.Filled(b)*a.Steps - s.Filled(a)*b.Steps })
	for _, c := range clocks {
		things = append(things, fmt.Sprintf("“%s”, in %s", c.Name, event.Count(s.ToGo(c), c.By.Unit())))
	}
	if waiting := len(s.Stirring()); waiting > 0 {
		things = append(things, event.Count(waiting, "change")+" in the dungeon, for you to accept or refuse")
	}
	for _, st := range slices.Backward(s.Unrest.Stirs) {
		if c := s.Chambers[st.Chamber]; st.Made && c != nil {
			things = append(things, fmt.Sprintf("%s in %s on level %d", st.Gist(s.Book()), s.cited(c.ID), c.Depth))
		}
	}
	if lair := s.Written.Lair(s.Site().Nearest(s.Tally.Deepest)); lair != nil {
		if c := s.Chambers[lair.ID]; len(c.Meetings) > 0 && c.Meetings[0].Present() {
			master := s.Kind(&c.Meetings[0]).The()
			things = append(things, fmt.Sprintf("%s, who holds %s on level %d", master, s.cited(c.ID), c.Depth))
		}
	}
	return things
}
