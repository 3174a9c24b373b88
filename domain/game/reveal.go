package game

import (
	"slices"

	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// reveal tells the party something true. What it learns in a lone chamber is of that chamber and
// those prepared after it, or else of the dungeon's level at the same depth.
func (p *play) reveal(what string, c *encounter.Chamber) {
	switch what {
	case "secret-doors":
		p.revealSecretDoors(c)
	case "layout":
		p.revealLayout(c.Depth)
	case "stairs":
		p.revealStairs(c.Depth)
	case "danger":
		p.revealDanger(c.Depth)
	}
}

func (p *play) revealSecretDoors(c *encounter.Chamber) {
	for i, exit := range c.Plan.Exits {
		if exit.Kind == encounter.SecretDoor {
			c.Plan.FindExit(i)
			p.log.Tellf(event.Good, "There is a secret door in the %s wall.", exit.Side)
		}
	}
	level, known, doors := p.editLevel(c.Depth), p.editKnown(c.Depth), 0
	for _, spot := range level.Spots {
		if spot.Door != nil && spot.Door.Secret {
			spot.Door.Secret = false
			known.See(spot.At)
			doors++
		}
	}
	if doors == 0 {
		p.log.Tellf(event.Good, "Level %d hides no more secret doors.", c.Depth)
		return
	}
	p.log.Tellf(event.Good, "The party marks %s on its map of level %d.", event.Count(doors, "secret door"), c.Depth)
}

func (p *play) revealLayout(depth int) {
	known := p.editKnown(depth)
	for _, room := range p.Levels[depth].Rooms {
		p.Levels[depth].Show(known, room.Rect)
	}
	p.log.Tellf(event.Good, "The party marks the outline of every chamber on its map of level %d.", depth)
}

func (p *play) revealStairs(depth int) {
	at, found := p.chart(depth).Find(dungeon.StairsDown)
	if !found {
		p.log.Tellf(event.Good, "No stairs lead down from level %d.", depth)
		return
	}
	p.editKnown(depth).See(at)
	p.log.Tellf(event.Good, "The party marks the stairs down on its map of level %d.", depth)
}

// revealDanger names a hostile in a chamber that the party has yet to enter, and marks a hidden trap.
func (p *play) revealDanger(depth int) {
	level := p.editLevel(depth)
	var ahead []string
	if p.Place.Lone != "" {
		ahead = slices.Clone(p.Prep.Chambers)
	}
	for _, room := range level.Rooms {
		ahead = append(ahead, room.Chamber)
	}
	warned := slices.ContainsFunc(ahead, func(id string) bool { return p.warnOf(p.Chambers[id], level) })
	for _, spot := range level.Spots {
		if spot.Trap.Hidden() && (spot.Door == nil || !spot.Door.Secret) {
			spot.Trap.State = encounter.Found
			p.editKnown(depth).See(spot.At)
			p.log.Tellf(event.Good, "The party marks %s on its map of level %d.",
				event.A(spot.Trap.Name(p.Content)), depth)
			return
		}
	}
	if !warned {
		p.log.Tellf(event.Good, "It is all old news: the party learns of no fresh danger on level %d.", depth)
	}
}

// warnOf names a chamber's hostile occupant, if it has one that the party has not heard of.
func (p *play) warnOf(c *encounter.Chamber, level *dungeon.Level) bool {
	at := slices.IndexFunc(c.Meetings, func(m encounter.Meeting) bool { return m.Present() && m.Hostile() && !m.Foretold })
	if c.Entered || at < 0 {
		return false
	}
	m := &p.edit(c).Meetings[at]
	m.Hidden, m.Foretold = false, true
	p.log.Tellf(event.Good, "The party is warned of %s, in a place called %s.", p.Kind(m).The(), c.Name)
	for _, room := range level.Rooms {
		if room.Chamber == c.ID {
			level.Show(p.editKnown(level.Depth), room.Rect)
		}
	}
	return true
}
