package dungeon

import "chamberlain/domain/content"

// A Site is the run of depths that an adventure's levels lie at. Town is above the first.
type Site struct {
	First int `json:"first"`
	Last  int `json:"last"`
	// Themed says that each level is the one that its depth's theme tells of, named boss and all.
	Themed bool `json:"themed,omitempty"`
}

// Holds reports whether the site has a level at a depth.
func (s Site) Holds(depth int) bool { return s.First <= depth && depth <= s.Last }

// Nearest returns the depth of the level that lies nearest to another.
func (s Site) Nearest(depth int) int { return min(max(depth, s.First), s.Last) }

// Depths lists the depths, the highest first.
func (s Site) Depths() (depths []int) {
	for depth := s.First; depth <= s.Last; depth++ {
		depths = append(depths, depth)
	}
	return depths
}

// Boss returns the named boss who holds the Boss Chamber at a depth, or nil.
func (s Site) Boss(pack *content.Pack, depth int) *content.Encounter {
	if !s.Themed {
		return nil
	}
	return pack.Encounters.Get(pack.ThemeAt(depth).Boss)
}

// shafts returns the site's elevators: two in a themed one, and else one that a GM may build.
func (s Site) shafts() []Shaft {
	if s.Themed {
		return []Shaft{{Top: 1, Bottom: 4}, {Top: 4, Bottom: 9, NeedsPass: true}}
	}
	return []Shaft{{Top: s.First, Bottom: s.Last}}
}

// ShaftAt returns the elevator that a new cage at a depth belongs to, if any serves it.
func (s Site) ShaftAt(depth int) (Shaft, bool) {
	for _, shaft := range s.shafts() {
		if shaft.Top <= depth && depth <= shaft.Bottom {
			return shaft, shaft.Top < shaft.Bottom
		}
	}
	return Shaft{}, false
}
