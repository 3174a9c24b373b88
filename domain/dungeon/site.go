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
func (site Site) Holds(depth int) bool { return site.First <= depth && depth <= site.Last }

// Nearest returns the depth of the level that lies nearest to another.
func (site Site) Nearest(depth int) int { return min(max(depth, site.First), site.Last) }

// Depths lists the depths, the highest first.
func (site Site) Depths() (depths []int) {
	for depth := site.First; depth <= site.Last; depth++ {
		depths = append(depths, depth)
	}
	return depths
}

// Boss returns the named boss who holds the Boss Chamber at a depth, or nil.
func (site Site) Boss(pack *content.Pack, depth int) *content.Encounter {
	if !site.Themed {
		return nil
	}
	return pack.Encounters.Get(pack.ThemeAt(depth).Boss)
}

// shafts returns the site's elevators: two in a themed one, and else one that a GM may build.
func (site Site) shafts() []Shaft {
	if site.Themed {
		return []Shaft{{Top: 1, Bottom: 4}, {Top: 4, Bottom: 9, NeedsPass: true}}
	}
	return []Shaft{{Top: site.First, Bottom: site.Last}}
}

// ShaftAt returns the elevator that a new cage at a depth belongs to, if any serves it.
func (site Site) ShaftAt(depth int) (Shaft, bool) {
	for _, shaft := range site.shafts() {
		if shaft.Top <= depth && depth <= shaft.Bottom {
			return shaft, shaft.Top < shaft.Bottom
		}
	}
	return Shaft{}, false
}
