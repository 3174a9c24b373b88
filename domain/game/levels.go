package game

import (
	"cmp"
	"maps"
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/field"
	"chamberlain/domain/tale"
)

// reorder checks that the levels can be stacked anew, as [adventure.Adventure.Reorder] does it, and returns the deed.
// One that the party has been on stays at its depth, for its journal and its map know it by that.
func (p *play) reorder(f *form, first int, order []int) func() {
	_, err := adventure.SiteOf(first, len(order))
	f.Check(err)
	for _, depth := range p.Site().Depths() {
		stays := slices.Contains(order, depth) && first+slices.Index(order, depth) == depth
		f.Need(stays || p.Known[depth] == nil || p.Known[depth].Blank() && p.Place.Depth != depth,
			"The party has mapped level %d, so that stays where it is.", depth)
	}
	return func() {
		for _, depth := range p.Site().Depths() {
			if p.chart(depth); !slices.Contains(order, depth) {
				p.unweave(depth)
			}
		}
		was, levels, known := p.write().Clone(), p.Levels, p.Known
		p.Written.Reorder(first, order)
		p.Levels, p.Known = maps.Clone(p.Written.Levels), map[int]*dungeon.Known{}
		for depth, level := range p.Levels {
			from := order[depth-first]
			if p.Known[depth] = cmp.Or(known[from], dungeon.NewKnown(level)); levels[from] != was.Levels[from] {
				p.Levels[depth] = adventure.Reseated(levels[from], first, order)
			}
		}
		for id, c := range was.Chambers {
			switch next := p.Written.Chambers[id]; {
			case next == nil:
				p.evict(id)
			case next != c: // at another depth, where the party has not been
				p.Chambers[id] = next
			}
		}
		p.mend()
		p.retell((*tale.Teller).Replant)
	}
}

// opened turns the author to a level once a deed is done.
func (p *play) opened(depth int, deed func()) func() {
	return func() {
		deed()
		p.cues = append(p.cues, Cue{Kind: LevelOpened, Depth: depth})
	}
}

func addLevel(p *play, f *form) func() {
	depth, generated := p.Site().Last+1, readOr(f, field.Generated, false)
	stack := p.reorder(f, p.Site().First, append(p.Site().Depths(), 0))
	return p.opened(depth, func() {
		if stack(); generated {
			p.generate(p.anySeed(), depth)
		}
	})
}

func removeLevel(p *play, f *form) func() {
	site, depth := p.Site(), f.depth(field.Depth)
	f.Need(site.First < site.Last, "An adventure needs one level.")
	return p.opened(max(site.First, depth-1), p.reorder(f, site.First, without(site.Depths(), depth)))
}

func moveLevel(p *play, f *form) func() {
	site, depth, to := p.Site(), f.depth(field.Depth), f.depth(field.ToLevel)
	f.Need(to != depth, "It is there already.")
	return p.opened(to, p.reorder(f, site.First, slices.Insert(without(site.Depths(), depth), to-site.First, depth)))
}

// setDepth has the adventure start at another depth. What is in its chambers stays as strong as it was written.
func setDepth(p *play, f *form) func() {
	first := read(f, field.Depth)
	f.Need(first != p.Site().First, "It starts there already.")
	return p.opened(first, p.reorder(f, first, p.Site().Depths()))
}

func sizeLevel(p *play, f *form) func() {
	level, width, height := f.level(), read(f, field.Width), read(f, field.Height)
	if width < level.Width || height < level.Height {
		least := level.Extent()
		f.Need(width >= least.X && height >= least.Y, "What is drawn needs %d × %d.", least.X, least.Y)
	}
	return func() { p.redraw(level.Depth, func(l *dungeon.Level) { l.Resize(width, height) }) }
}

func writeLevel(p *play, f *form) func() {
	level, name, arrival := f.level(), read(f, field.LevelName), read(f, field.Arrival)
	quiet, history := readOr(f, field.Quiet, level.Quiet), f.sent(field.History, level.History)
	idea := string(f.notesOr(field.Idea, adventure.Notes(level.Idea)))
	wanderers := f.tableOr(field.WanderTable, level.WanderTable)
	rumours := f.tableOr(field.RumourTable, level.RumourTable)
	return func() {
		p.redraw(level.Depth, func(l *dungeon.Level) {
			l.Named = l.Named || name != l.Name || arrival != l.Arrival || history != l.History
			l.Name, l.Arrival, l.Quiet, l.History, l.Idea = name, arrival, quiet, history, idea
			l.WanderTable, l.RumourTable = wanderers, rumours
		})
	}
}

// setWanderer adds a foe to a level's own table, or takes one of it off.
func setWanderer(p *play, f *form) func() {
	level := f.level()
	foes := f.listed(level.Wanderers, row(f, field.Enemy).ID, "wanderers")
	return func() { p.redraw(level.Depth, func(l *dungeon.Level) { l.Wanderers = foes }) }
}

// listed returns a list with one more of an ID, or with one fewer if the form says so.
func (f *form) listed(list []string, id, noun string) []string {
	if readOr(f, field.Listed, true) {
		f.roomIn(len(list), noun)
		return with(list, id)
	}
	at := slices.Index(list, id)
	if !f.Need(at >= 0, "That is not there any more.") {
		return nil
	}
	return slices.Delete(slices.Clone(list), at, at+1)
}

func (f *form) roomIn(held int, noun string) {
	f.Need(held < adventure.MaxList, "There can be %d %s at most.", adventure.MaxList, noun)
}
