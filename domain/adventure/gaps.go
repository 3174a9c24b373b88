package adventure

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

// A Gap is something that a party could not reach or finish, as the adventure stands.
type Gap struct {
	Kind  GapKind
	Depth int
	Fault dungeon.Fault // of [LevelGap]
	About Thing         // where to mend it
	Name  string        // of what is missing
}

// A GapKind is what a gap is.
type GapKind int

// The kinds of gap.
const (
	LevelGap     GapKind = iota
	EmptyLevel           // nothing has been drawn
	KeyAstray            // no party could come by a door's key
	GoalAstray           // or by whom or what the goal is of
	NoClues              // to a secret
	MarkNeverSet         // that a choice or a trigger waits for
	DoorAdrift           // on open floor, where it bars nothing
)

// Gaps lists the levels' gaps from the top, and then the story's.
func (b Book) Gaps() (gaps []Gap) {
	found := b.Findable()
	for _, depth := range slices.Sorted(maps.Keys(b.Levels)) {
		level := b.Levels[depth]
		if level.Solid() {
			gaps = append(gaps, Gap{Kind: EmptyLevel, Depth: depth})
			continue
		}
		for _, spot := range level.Spots {
			if door := spot.Door; door != nil && door.Key != "" && !found(door.Key) {
				name := b.Name(Thing{ItemKind, door.Key})
				gaps = append(gaps, Gap{Kind: KeyAstray, Depth: depth, Fault: dungeon.Fault{At: spot.At}, Name: name})
			}
			if spot.Door != nil && level.InTheOpen(spot.At) {
				gaps = append(gaps, Gap{Kind: DoorAdrift, Depth: depth, Fault: dungeon.Fault{At: spot.At}})
			}
		}
		for _, fault := range level.Faults(b.Story.Site, found) {
			gap := Gap{Kind: LevelGap, Depth: depth, Fault: fault}
			if fault.Kind == dungeon.RoomSealed {
				gap.About = Thing{ChamberKind, level.Rooms[fault.Room].Chamber}
			}
			gaps = append(gaps, gap)
		}
	}
	// A site that has levels still to make may yet hold anything.
	if goal := b.Story.Goal; goal.Aim != WhenTheGMSays && len(b.Levels) == len(b.Story.Site.Depths()) {
		if of := (Thing{goal.Aim.Kind(), goal.Of}); !b.placed(of, found) {
			gaps = append(gaps, Gap{Kind: GoalAstray, About: of, Name: b.Name(of)})
		}
	}
	for _, secret := range b.Secrets.All() {
		if len(b.CluesTo(secret.ID)) == 0 {
			gaps = append(gaps, Gap{Kind: NoClues, About: Thing{SecretKind, secret.ID}, Name: secret.Name})
		}
	}
	return append(gaps, b.unsetMarks()...)
}

func (b Book) placed(t Thing, found func(item string) bool) bool {
	switch t.Kind {
	case ItemKind:
		return found(t.ID)
	case SecretKind:
		return len(b.CluesTo(t.ID)) > 0
	}
	return b.Whereabouts(t.ID) != nil
}

// Findable returns whether a party could come by an item.
func (b Book) Findable() func(item string) bool {
	reach := sync.OnceValue(b.reach)
	return func(item string) bool { return reach().items[item] }
}

// Holder returns the first chamber in which a party could come by an item, or nil.
func (b Book) Holder(item string) *encounter.Chamber {
	for _, c := range b.Housed {
		r := reach{b, map[string]bool{}}
		if r.chamber(c); r.items[item] {
			return c
		}
	}
	return nil
}

// ThingsIn lists a chamber's levers, and the things in its treasure that the story may hang on.
func (b Book) ThingsIn(c *encounter.Chamber) (things []*content.Item) {
	var ids []string
	for _, f := range c.Features {
		ids = append(ids, f.Works)
	}
	if c.Treasure != nil {
		ids = append(ids, c.Treasure.Items...)
	}
	for _, id := range ids {
		if item := b.Homebrew.Items.Get(id); item != nil && item.Storied() {
			things = append(things, item)
		}
	}
	return things
}

// Opened lists the chambers whose doors an item opens.
func (b Book) Opened(item string) (chambers []string) {
	for _, depth := range slices.Sorted(maps.Keys(b.Levels)) {
		level := b.Levels[depth]
		for _, spot := range level.Spots {
			if spot.Door == nil || spot.Door.Key != item {
				continue
			}
			for _, room := range level.Behind(spot.At) {
				if id := level.Rooms[room].Chamber; !slices.Contains(chambers, id) {
					chambers = append(chambers, id)
				}
			}
		}
	}
	return chambers
}

// A reach is all that a thorough party could come by.
type reach struct {
	Book
	items map[string]bool
}

// reach goes over the levels again for as long as what it has found opens more of them.
func (b Book) reach() reach {
	r := reach{b, map[string]bool{}}
	r.gain(b.Tables.Items.Where(func(item *content.Item) bool { return item.Shop }).IDs()...)
	for _, trigger := range b.Triggers {
		r.effects(trigger.Effects)
	}
	for _, clock := range b.Clocks {
		r.effects(clock.Effects)
	}
	for had := -1; had < len(r.items); {
		had = len(r.items)
		for _, level := range b.Levels {
			for i, reached := range level.Reaches(func(key string) bool { return r.items[key] }) {
				if reached {
					r.chamber(b.Chambers[level.Rooms[i].Chamber])
				}
			}
			for _, spot := range level.Spots {
				if r.treasure(spot.Cache); spot.Guard != nil {
					r.gain(spot.Guard.Band.Drops(b.Tables)...)
				}
			}
		}
	}
	return r
}

func (r reach) gain(items ...string) {
	for _, item := range items {
		r.items[item] = true
	}
}

func (r reach) treasure(t *encounter.Treasure) {
	if t != nil {
		r.gain(t.Items...)
	}
}

func (r reach) effects(effects []content.Effect) {
	for _, e := range effects {
		if e.Do == content.GiveItem || e.Do == content.Trade {
			r.gain(e.Items...)
		}
	}
}

func (r reach) chamber(c *encounter.Chamber) {
	if r.treasure(c.Treasure); c.Puzzle != nil {
		r.treasure(&c.Puzzle.Reward)
	}
	for _, f := range c.Features {
		r.gain(f.Works)
	}
	for _, m := range c.Meetings {
		r.gain(m.Band.Drops(r.Tables)...)
		for _, choice := range m.Kind(r.Tables).Choices {
			r.effects(choice.Then)
			r.effects(choice.Else)
		}
	}
}

// eachScript visits the author's own choices, and each secret, clock and trigger as a choice that nobody makes.
func (a *Adventure) eachScript(visit func(Thing, content.Choice)) {
	for id, c := range a.Chambers {
		for i := range c.Meetings {
			for _, choice := range c.Meetings[i].Script {
				visit(Thing{ChamberKind, id}, choice)
			}
		}
	}
	for _, e := range a.Homebrew.Encounters {
		for _, choice := range e.Choices {
			visit(Thing{EncounterKind, e.ID}, choice)
		}
	}
	for id, s := range a.Secrets {
		visit(Thing{SecretKind, id}, content.Choice{Then: []content.Effect{{Do: content.Remember, What: s.Mark}}})
	}
	for id, c := range a.Clocks {
		visit(Thing{ClockKind, id}, content.Choice{If: c.If, Then: c.Effects})
	}
	for id, t := range a.Triggers {
		if visit(Thing{TriggerKind, id}, content.Choice{If: t.If, Then: t.Effects}); t.On == Marking {
			visit(Thing{TriggerKind, id}, content.Choice{If: t.Of})
		}
	}
}

func marksSetBy(c content.Choice) (marks []string) {
	for _, e := range slices.Concat(c.Then, c.Else) {
		if e.Do == content.Remember {
			marks = append(marks, e.What)
		}
	}
	return marks
}

// Marks lists those that anything sets or waits for.
func (a *Adventure) Marks() (marks []string) {
	a.eachScript(func(_ Thing, c content.Choice) { marks = append(append(marks, c.If, c.Unless), marksSetBy(c)...) })
	slices.SortFunc(marks, func(a, b string) int {
		return cmp.Or(strings.Compare(strings.ToLower(a), strings.ToLower(b)), strings.Compare(a, b))
	})
	return slices.DeleteFunc(slices.CompactFunc(marks, content.SameMark), func(mark string) bool { return mark == "" })
}

func (a *Adventure) unsetMarks() (gaps []Gap) {
	var set []string
	a.eachScript(func(in Thing, c content.Choice) {
		if set = append(set, marksSetBy(c)...); c.If != "" {
			gaps = append(gaps, Gap{Kind: MarkNeverSet, About: in, Name: c.If})
		}
	})
	gaps = slices.DeleteFunc(gaps, func(g Gap) bool { return content.HasMark(set, g.Name) })
	slices.SortFunc(gaps, func(a, b Gap) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.About.ID, b.About.ID))
	})
	return slices.Compact(gaps)
}
