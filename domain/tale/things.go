package tale

import (
	"cmp"
	"slices"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/lore"
)

// thingID is the same for one of a place's things in every adventure, which is how the teller knows its own.
func thingID(owner string, thing lore.Thing) string { return owner + "-" + content.IDOf(thing.Name) }

var icons = map[content.ItemKind]string{
	content.DoorKey: "skeleton-key", content.Lever: "lever", content.Valuable: "locked-chest",
}

// make writes a thing of the story into the homebrew, unless it is there, and returns its ID.
func (t *Teller) make(owner string, thing lore.Thing, kind content.ItemKind) string {
	name := "The " + strings.ToLower(thing.Name[:1]) + thing.Name[1:]
	return t.brew(&content.Item{Kind: kind, Entry: content.Entry{
		ID: thingID(owner, thing), Name: name, Icon: icons[kind], Text: t.plain(thing.Text, nil),
	}})
}

func (t *Teller) brew(item *content.Item) string {
	if t.Tables.Items.Get(item.ID) == nil {
		own, all := *t.Homebrew, *t.Tables
		own.Items, all.Items = append(slices.Clip(own.Items), item), append(slices.Clip(all.Items), item)
		t.Homebrew, t.Tables = &own, &all
	}
	return item.ID
}

// unmade shuffles some of the place's things, and puts last those that the adventure has.
func unmade[T any](f floor, all []T, thing func(T) lore.Thing) []T {
	return shuffledBy(f.s, all, func(one T) bool { return f.Tables.Items.Get(thingID(f.place.ID, thing(one))) == nil })
}

func (f floor) makeOne(things []lore.Thing, kind content.ItemKind) string {
	return f.make(f.place.ID, unmade(f, things, func(thing lore.Thing) lore.Thing { return thing })[0], kind)
}

// ware makes one of the place's own kinds of an ordinary item.
func (f floor) ware() string {
	ware := unmade(f, f.place.Wares, func(ware lore.Ware) lore.Thing { return ware.Thing })[0]
	like := f.Tables.Items.Get(ware.Like)
	item := *like
	item.ID, item.Name, item.Shop = thingID(f.place.ID, ware.Thing), ware.Name, false
	item.Text = f.plain(ware.Text, nil) + " " + like.Text
	return f.brew(&item)
}

// leave puts an item with a chamber's treasure, or by itself if there is none.
func (t *Teller) leave(item, chamber string) {
	t.pen.Revise(chamber, func(c *encounter.Chamber) {
		if c.Treasure = cmp.Or(c.Treasure, &encounter.Treasure{}); c.Treasure.Taken {
			c.Treasure = &encounter.Treasure{Cache: c.Treasure.Cache}
		}
		c.Treasure.Items = append(slices.Clip(c.Treasure.Items), item)
	})
}

// mount fixes a lever to a chamber's wall.
func (t *Teller) mount(lever, chamber string) {
	draft, item := t.Chambers[chamber].Clone(), t.Tables.Items.Get(lever)
	t.stand(draft, encounter.Feature{Name: event.Title(event.Bare(item.Name)), Icon: item.Icon, Works: lever}, true)
	t.pen.Revise(chamber, func(c *encounter.Chamber) {
		c.Features = append(slices.Clip(c.Features), draft.Features[len(draft.Features)-1])
	})
}

// fitLocks makes the keys and levers of a level's cycle, and says how it works.
func (f floor) fitLocks(d dungeon.Digging) {
	chambers := f.chambers()
	b, keys := blanks{"prize": chamberLink(chambers[d.Prize])}, map[dungeon.Point]string{}
	for i, lock := range d.Locks {
		var item string
		if holder := chambers[lock.Room].ID; lock.Lever {
			item = f.makeOne(f.place.Levers, content.Lever)
			f.mount(item, holder)
			b["lever"] = link(adventure.ItemKind, item)
		} else {
			item = f.makeOne(f.place.Keys, content.DoorKey)
			f.leave(item, holder)
			b["key"] = link(adventure.ItemKind, item)
		}
		b[[...]string{"there", "between"}[i]] = chamberLink(chambers[lock.Room])
		for _, door := range lock.Doors {
			keys[door] = item
		}
	}
	idea := f.freshest(f.lore.Ideas[string(d.Cycle)], b)
	f.pen.Redraw(f.depth, func(l *dungeon.Level) {
		l.Layout, l.Idea = d.Cycle, idea
		for door, key := range keys {
			l.Spot(door).Door.Key = key
		}
	})
}

// Tidy takes out of the homebrew the keys, levers and keepsakes of the lore that nothing speaks of any more, but for
// those that a party carries.
func (t *Teller) Tidy(carried func(item string) bool) {
	loose := map[string]bool{}
	for _, place := range t.lore.Places {
		for _, thing := range place.Things() {
			loose[thingID(place.ID, thing)] = true
		}
	}
	for _, ref := range t.Refs(func(ref adventure.Ref) bool { return ref.To.Kind == adventure.ItemKind }) {
		loose[ref.To.ID] = false
	}
	// The tables of the book go on knowing them, which does no harm.
	for _, item := range t.Homebrew.Items {
		if loose[item.ID] && !carried(item.ID) {
			t.Homebrew, _ = t.Homebrew.Without(content.ItemTable, item.ID)
		}
	}
}
