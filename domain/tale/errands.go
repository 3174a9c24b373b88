package tale

import (
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/lore"
	"chamberlain/domain/sift"
)

// errandsALevel is the most that a level's people ask for between them.
const errandsALevel = 2

// errand has an occupant ask to be rid of someone, or to be brought something.
func (f floor) errand(giver occupant) adventure.Errand {
	var errand adventure.Errand
	if f.s.Chance(50) {
		errand = f.grudge(giver)
	}
	if errand.Of == "" {
		errand = f.fetch(giver)
	}
	if errand.Of != "" {
		errand.Reward = 5 * f.s.Between(4, 8) * f.depth
	}
	return errand
}

func (f floor) grudge(giver occupant) adventure.Errand {
	within := f.level().Within()
	for _, o := range dice.Shuffled(f.s, f.everyone()) {
		hunted := func(p *adventure.Person) bool { return p.Errand.Of == o.Band.Person().ID }
		if !o.rolled() || !o.Hostile() || o.reigns() || o.chamber.ID == giver.chamber.ID || f.wavers(o.person) ||
			!within[f.level().RoomOf(o.chamber.ID)] || slices.ContainsFunc(f.ErrandsOn(f.depth), hunted) ||
			o.folk.Side != "" && o.folk.Side == giver.folk.Side {
			continue
		}
		if fresh := sift.Where(o.folk.Grudges, func(g lore.Grudge) bool { return f.fresh(g.Ask) }); len(fresh) > 0 {
			grudge := dice.Pick(f.s, fresh)
			return adventure.Errand{
				On: adventure.Falling, Of: o.person.ID, Thanks: f.fill(grudge.Thanks, nil),
				Ask: f.fill(grudge.Ask, blanks{"who": o.link(), "there": chamberLink(o.chamber)}),
			}
		}
	}
	return adventure.Errand{}
}

func (f floor) fetch(giver occupant) adventure.Errand {
	keepsake := unmade(f, f.place.Keepsakes, func(k lore.Keepsake) lore.Thing { return k.Thing })[0]
	rooms := sift.Where(f.bestFor(f.depth, func(c *encounter.Chamber) bool { return c.Treasure == nil }),
		func(c *encounter.Chamber) bool { return c.ID != giver.chamber.ID && !c.Keeps(encounter.TreasureRow) })
	if len(rooms) == 0 || f.Tables.Items.Get(thingID(f.place.ID, keepsake.Thing)) != nil {
		return adventure.Errand{}
	}
	item, there := f.make(f.place.ID, keepsake.Thing, content.Valuable), rooms[0]
	if f.leave(item, there.ID); there.Treasure == nil {
		f.stow(there.ID)
	}
	return adventure.Errand{
		On: adventure.Taking, Of: item, Thanks: f.fill(keepsake.Thanks, nil),
		Ask: f.fill(keepsake.Ask, blanks{"there": chamberLink(there)}),
	}
}
