package show

import (
	"cmp"
	"slices"

	"chamberlain/domain/chronicle"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

// looseEnds are the party's, which come from its notebook and not from the adventure.
func (v viewer) looseEnds() *scene.LooseEnds {
	ends := &scene.LooseEnds{
		Secrets: v.threads(chronicle.Secret), Clues: v.threads(chronicle.Clue), News: v.threads(chronicle.Trace),
		Errands: v.errands(), Leads: v.leads(),
	}
	for _, f := range v.Notebook.All(chronicle.Met) {
		ends.People = append(ends.People, scene.Person{
			Thread: v.thread(f), Fallen: slices.Contains(v.Progress.Fallen, f.Of),
			Rescued: slices.Contains(v.Progress.Rescued, f.Of),
		})
	}
	for _, f := range v.Notebook.All(chronicle.Faction) {
		ends.Factions = append(ends.Factions, scene.Faction{Thread: v.thread(f), Standing: f.Figure})
	}
	if asked, _ := scene.SpotFrom(v.seat.Focus.Of); v.seat.Maps(v.State, asked) {
		ends.Map, ends.Asked = KnownMap(v.State, asked.Depth), asked
	}
	return ends
}

func (v viewer) errands() (errands []scene.Errand) {
	for _, f := range v.Notebook.All(chronicle.Errand) {
		stage := v.StageSeen(f)
		errands = append(errands, scene.Errand{
			Thread: v.thread(f), Reward: f.Figure,
			Done: stage == game.Done, Paid: stage == game.Paid, Lapsed: v.Lapsed(f),
		})
	}
	return errands
}

func (v viewer) leads() (leads []scene.Thread) {
	for _, f := range v.Notebook.All(chronicle.Lead) {
		if c := v.Chambers[f.Chamber]; c == nil || !c.Entered {
			leads = append(leads, v.thread(f))
		}
	}
	return leads
}

func (v viewer) thread(f chronicle.Fact) scene.Thread {
	return scene.Thread{Name: f.Name, Text: f.Text, Site: v.siteOf(f.Chamber, f.Place)}
}

func (v viewer) threads(kind chronicle.Kind) (threads []scene.Thread) {
	for _, f := range v.Notebook.All(kind) {
		threads = append(threads, v.thread(f))
	}
	return threads
}

// siteOf is a chamber by a name that the party has for it, and where it is if that is on the party's map.
func (v viewer) siteOf(chamber, name string) scene.Site {
	site := scene.Site{Name: event.Title(name)}
	if at, housed := v.middleOf(chamber); housed && v.Known[at.Depth].Seen(dungeon.Point{X: at.X, Y: at.Y}) {
		site.Spot, site.Open = at, scene.Look(field.Of.Is(at.String()))
	}
	return site
}

func (v viewer) middleOf(chamber string) (scene.Spot, bool) {
	for depth, level := range v.Levels {
		if at := level.RoomOf(chamber); at >= 0 {
			middle := level.Rooms[at].Centre()
			return scene.Spot{Depth: depth, X: middle.X, Y: middle.Y}, true
		}
	}
	return scene.Spot{}, false
}

// Maps reports whether a spot lies on the paper of one of the seat's maps, whatever is or is not drawn there.
func (seat Seat) Maps(s *game.State, at scene.Spot) bool {
	known, tile := s.Known[at.Depth], dungeon.Point{X: at.X, Y: at.Y}
	return known != nil && (seat.GM || !known.Blank()) && s.Levels[at.Depth].Bounds().Holds(tile)
}

// Site is a spot as the seat knows it, which is nowhere if it has no map of it. With look, it can be turned to.
func (seat Seat) Site(s *game.State, at scene.Spot, look bool) scene.Site {
	if !seat.Maps(s, at) {
		return scene.Site{}
	}
	site, tile := scene.Site{Spot: at}, dungeon.Point{X: at.X, Y: at.Y}
	if !look {
		return site
	}
	if site.Open = scene.Look(field.Of.Is(at.String())); seat.GM {
		site.Open = scene.NoMenu.Open(field.Map.Is(at.Depth), field.Chamber.Is(""))
	}
	room := s.Levels[at.Depth].RoomAt(tile)
	switch {
	case room == nil:
	case seat.GM:
		site.Name, site.Open = s.Chambers[room.Chamber].Name, scene.NoMenu.Open(field.Chamber.Is(room.Chamber))
	case s.Chambers[room.Chamber].Entered && s.Known[at.Depth].Seen(tile):
		site.Name = s.Chambers[room.Chamber].Name
	}
	return site
}

// Places is the choice of where a note belongs: nowhere, a spot that has been picked, where the party stands, or one
// of the seat's chambers. An option that is no chamber has no name.
func (seat Seat) Places(s *game.State, picked scene.Spot) scene.Input {
	v, options := viewer{s, seat}, []scene.Option{{}}
	if s.InDungeon() && s.Place.Astray == nil {
		here := scene.Spot{Depth: s.Place.Depth, X: s.Place.At.X, Y: s.Place.At.Y}
		options = append(options, scene.Option{Value: here.String(), Figure: here.Depth})
	}
	for _, c := range s.Written.Housed {
		at, _ := v.middleOf(c.ID)
		if c = s.Chambers[c.ID]; seat.GM || c.Entered && s.Known[at.Depth].Number(c.ID) > 0 {
			options = append(options,
				scene.Option{Value: at.String(), Name: c.Name, Group: scene.OnLevel, Figure: at.Depth})
		}
	}
	if !seat.GM { // the order of the GM's key is not theirs to know
		slices.SortStableFunc(options, func(a, b scene.Option) int {
			return cmp.Or(cmp.Compare(a.Group, b.Group), a.Figure-b.Figure, cmp.Compare(a.Name, b.Name))
		})
	}
	start := field.PinPlace.Is(picked.String())
	if !(scene.Input{Options: options}).Lists(start) {
		options = slices.Insert(options, 1, scene.Option{Value: start.Text})
	}
	return scene.Select(start, options)
}
