package game

import (
	"maps"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/event"
)

// Lever returns one in the party's chamber that it has yet to work, or that has something left to open.
func (s *State) Lever() *content.Item {
	here := s.Here()
	for i := 0; here != nil && i < len(here.Features); i++ {
		id := here.Features[i].Works
		if id != "" && (!slices.Contains(s.Progress.Pulled, id) || len(s.lockedFor(id)) > 0) {
			return s.Content.Items.Get(id)
		}
	}
	return nil
}

// lockedFor lists the doors that are waiting for an item, from the top.
func (s *State) lockedFor(item string) (doors []stop) {
	for _, depth := range slices.Sorted(maps.Keys(s.Levels)) {
		for _, spot := range s.Levels[depth].Spots {
			if door := spot.Door; door != nil && door.Lock > 0 && door.Key == item {
				doors = append(doors, stop{depth, spot.At})
			}
		}
	}
	return doors
}

func pullLever(p *play, f *form) func() {
	lever := p.Lever()
	f.Need(lever != nil, "There is nothing here to work.")
	return func() {
		p.Progress.Pulled = noted(p.Progress.Pulled, lever.ID)
		p.edit(p.Here()).Remember("The party worked " + lever.The() + ".")
		doors := p.lockedFor(lever.ID)
		for _, door := range doors {
			p.editLevel(door.depth).Spot(door.at).Door.Lock = 0
			p.editKnown(door.depth).See(door.at)
		}
		if len(doors) == 0 {
			p.log.Tellf(event.Plain, "The party works %s.", lever.The())
			return
		}
		p.log.Tellf(event.Good, "The party works %s, hears a bar let go, and marks %s on its map.",
			lever.The(), event.Count(len(doors), "door"))
	}
}
