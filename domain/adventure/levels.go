package adventure

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/refuse"
)

// The size of a level that starts blank, and the least that one can have.
const (
	blankWidth, blankHeight = 24, 22
	MinSide                 = 5
)

// SiteOf returns the site of so many levels from a depth, if they fit above the deepest that there is.
func SiteOf(first, levels int) (dungeon.Site, error) {
	site := dungeon.Site{First: first, Last: first + levels - 1}
	if site.Last > content.MaxDepth {
		return site, refuse.Because("No level lies below depth %d, so from depth %d there is room for %s.",
			content.MaxDepth, first, event.Count(content.MaxDepth-first+1, "level"))
	}
	return site, nil
}

// BlankLevel returns a level in which nothing has been drawn.
func BlankLevel(depth int) *dungeon.Level {
	level := dungeon.Bedrock(depth, blankWidth, blankHeight)
	level.Name = "A new level"
	return level
}

// Blank returns an adventure whose levels are solid rock.
func Blank(site dungeon.Site) *Adventure {
	a := New(Story{Title: "A new adventure", Site: site})
	for _, depth := range site.Depths() {
		a.Levels[depth] = BlankLevel(depth)
	}
	return a
}

// Surveyed returns an adventure of one level that was drawn elsewhere.
func Surveyed(survey dungeon.Survey, depth int, s *dice.Stream) (*Adventure, error) {
	a := New(Story{Title: survey.Level.Name, Premise: survey.Story, Site: dungeon.Site{First: depth, Last: depth}})
	if err := survey.Level.Adopt(a.Story.Site, depth); err != nil {
		return nil, err
	}
	survey.Story = ""
	a.Install(survey.Level, Chambers(survey, s))
	return a, nil
}

// Chambers returns bare ones for the rooms of a survey that has been adopted, each with its notes.
func Chambers(survey dungeon.Survey, s *dice.Stream) (chambers []*encounter.Chamber) {
	noted := survey.NotesByRoom()
	for i, room := range survey.Level.Rooms {
		c := encounter.Unstocked(room.Chamber, survey.Level.Depth, encounter.Bare(room.Width, room.Height, s))
		if c.Name = fmt.Sprint("Chamber ", i+1); i == 0 && survey.Story != "" { // where the level's key starts
			noted[i] = append([]string{"The story of this level: " + survey.Story}, noted[i]...)
		}
		if c.Notes = string(Literal(strings.Join(noted[i], " "))); c.Notes != "" {
			c.Keep(encounter.NotesRow, true)
		}
		chambers = append(chambers, c)
	}
	return chambers
}

// Reorder stacks the levels anew from a first depth. Each is named by the depth that it had, and 0 is a new blank one.
// Those left out go, with their chambers. Teleporters follow their levels, and all elevators come to serve them all.
func (a *Adventure) Reorder(first int, order []int) {
	old, site := a.Levels, dungeon.Site{First: first, Last: first + len(order) - 1}
	a.Levels, a.Story.Site = map[int]*dungeon.Level{}, site
	for depth, level := range old {
		for i := 0; !slices.Contains(order, depth) && i < len(level.Rooms); i++ {
			delete(a.Chambers, level.Rooms[i].Chamber)
		}
	}
	for i, was := range order {
		if was == 0 {
			a.Levels[first+i] = BlankLevel(first + i)
			continue
		}
		a.Levels[first+i] = Reseated(old[was], first, order)
		for _, room := range old[was].Rooms {
			if was != first+i {
				moved := a.Chambers[room.Chamber].Clone()
				moved.Depth, a.Chambers[room.Chamber] = first+i, moved
			}
		}
	}
}

// Reseated returns one of the levels as [Adventure.Reorder] leaves it.
func Reseated(level *dungeon.Level, first int, order []int) *dungeon.Level {
	next := level.Clone()
	next.Depth = first + slices.Index(order, level.Depth)
	for _, spot := range slices.Clone(next.Spots) {
		switch {
		case spot.Shaft != nil && len(order) > 1:
			*spot.Shaft = dungeon.Shaft{Top: first, Bottom: first + len(order) - 1}
		case spot.Jump != nil && slices.Contains(order, spot.Jump.Depth):
			spot.Jump.Depth = first + slices.Index(order, spot.Jump.Depth)
		case spot.Shaft != nil, spot.Jump != nil:
			next.SetSpot(next.Build(spot.At, dungeon.Floor))
		}
	}
	return next
}
