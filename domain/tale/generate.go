package tale

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/lore"
	"chamberlain/domain/sift"
)

// Generate makes the adventure that a seed gives on a site.
func Generate(pack *content.Pack, seed uint64, site dungeon.Site) *adventure.Adventure {
	// A story needs two sides. Once in a great while the dice leave a short one with nobody but its adversary.
	for try := 0; ; try++ {
		a := adventure.New(adventure.Story{Site: site, Seed: seed})
		t := New(adventure.Book{Adventure: a, Tables: pack}, a, new(dice.NewStream(seed, "adventure")))
		places := dice.Shuffled(t.s, t.lore.Sites())[:len(site.Depths())]
		slices.SortStableFunc(places, func(a, b *lore.Place) int { return a.Stratum - b.Stratum })
		plot := t.hatch()
		for i, depth := range site.Depths() {
			d := t.draft(seed, depth, dungeon.Telling{Place: places[i].ID}, try)
			a.Install(d.Level, d.Chambers)
			t.weave(d)
		}
		t.enrol()
		if t.announce(plot); len(a.Factions) > 1 {
			return a
		}
	}
}

// Charted returns a copy of a book in which the levels at some depths have been made, if they had yet to be.
func Charted(book adventure.Book, seed uint64, depths ...int) adventure.Book {
	book.Adventure = book.Clone()
	for _, depth := range depths {
		if book.Levels[depth] == nil {
			t := New(book, book.Adventure, nil)
			d := t.Draft(seed, depth, dungeon.Telling{})
			book.Install(d.Level, d.Chambers)
			t.Weave(d)
			book = t.Book
		}
	}
	return book
}

// A Draft is a level as the dice have made it. Once it is in the adventure, [Teller.Weave] tells its story.
type Draft struct {
	dungeon.Digging
	Chambers []*encounter.Chamber // in the order of the rooms
}

// Needs reports whether the level's cycle hangs on what is in a room. Any Boss Chamber will do.
func (d Draft) Needs(room int) bool {
	return room == d.Prize && !d.Rooms[room].Boss ||
		slices.ContainsFunc(d.Locks, func(lock dungeon.Lock) bool { return lock.Room == room })
}

// Draft makes the level that a seed gives at a depth. It is of the same place and past as an old one, if that had
// any. From here on the teller rolls that level's own dice.
func (t *Teller) Draft(seed uint64, depth int, old dungeon.Telling) Draft {
	return t.draft(seed, depth, old, 0)
}

func (t *Teller) draft(seed uint64, depth int, old dungeon.Telling, try int) Draft {
	// The stock has a stream to itself, so that rewording the lore changes nobody's fights.
	stock := new(dice.NewStream(seed, fmt.Sprint("stock ", depth, " ", try)))
	t.s = new(dice.NewStream(seed, fmt.Sprint("tale ", depth)))
	f := floor{Teller: t, depth: depth, place: t.placeFor(depth, old.Place)}
	f.past = cmp.Or(f.place.Past(old.Past), &f.place.Pasts[t.s.Die(len(f.place.Pasts))-1])

	site := t.Story.Site
	d := Draft{Digging: site.Dig(t.Tables, seed, depth, f.place.Favours)}
	f.introduce(d.Level)
	for i, kind := range d.Kinds {
		room := f.pickRoom(kind.ID, d.Chambers)
		f.carve(d.Level, i, room)
		c := site.StockRoom(t.Tables, kind, depth, d.Rooms[i], stock, d.Chambers...)
		for tries := schemerTries; tries > 0 && f.miscast(c); tries-- {
			c = site.StockRoom(t.Tables, kind, depth, d.Rooms[i], stock)
		}
		if c.Variety = room.ID; i == d.Prize && d.Cycle.Hoards() {
			c.Treasure = dungeon.Prize(t.Tables, depth, stock)
		}
		d.Chambers = append(d.Chambers, c)
	}
	d.HideKeys(d.Chambers, stock)
	return d
}

// schemerTries is how often the last Boss Chamber is rolled for someone who could be the adversary. It is always
// held, and by a hostile, so Core's shares are the same.
const schemerTries = 20

// miscast reports whether a chamber will be the adversary's, and holds something that could not lay a plot.
func (f floor) miscast(c *encounter.Chamber) bool {
	return f.Story.Plot != "" && f.depth == f.Story.Site.Last &&
		slices.ContainsFunc(f.occupants(c), func(o occupant) bool { return o.reigns() && !o.folk.Schemes })
}

// placeFor returns the place that has an ID, or the depth's theme, or a site that the adventure does not have yet.
func (t *Teller) placeFor(depth int, id string) *lore.Place {
	if t.Story.Site.Themed {
		id = t.Tables.ThemeAt(depth).ID
	}
	if place := t.lore.Place(id); place != nil {
		return place
	}
	levels := slices.Collect(maps.Values(t.Levels))
	return dice.Pick(t.s, sift.Where(t.lore.Sites(), func(place *lore.Place) bool {
		return !slices.ContainsFunc(levels, func(l *dungeon.Level) bool { return l.Place == place.ID })
	}))
}

func (f floor) introduce(level *dungeon.Level) {
	level.Place, level.Past, level.History = f.place.ID, f.past.ID, f.plain(f.past.History, nil)
	if f.place.Theme > 0 {
		theme := f.Tables.ThemeAt(f.place.Theme)
		level.Name, level.Arrival = theme.Name, theme.Arrival
		return
	}
	level.Name, level.Arrival = f.freshest(f.past.Names, nil), f.freshest(f.past.Arrivals, nil)
	level.Halls = f.place.Halls
}

// Weave tells the story of a draft that has been put in the adventure. It leaves alone any locked chamber that has
// taken the place of one of the draft's.
func (t *Teller) Weave(d Draft) {
	t.weave(d)
	t.enrol()
}

// rumoursALevel is how many of a level's chambers are talked of in town.
const rumoursALevel = 2

func (t *Teller) weave(d Draft) {
	f, _ := t.floorAt(d.Depth)
	f.fitLocks(d.Digging)
	t.plant()
	rolled := sift.Where(f.chambers(), func(c *encounter.Chamber) bool { return !c.Locked })
	for i, c := range dice.Shuffled(t.s, rolled) {
		f.dress(c.ID, wording(i < rumoursALevel)...)
	}
	f.spill()
	// What follows depends on the other levels, so it comes last and a level looks the same with or without them.
	for _, c := range rolled {
		f.stow(c.ID)
		f.signTrap(c.ID)
		f.name(c.ID)
	}
	f.signPassages()
	f.hideSecret()
	f.gossip()
}
