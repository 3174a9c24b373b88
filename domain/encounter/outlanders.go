package encounter

import (
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// Outlanders are the monsters of another game, which are known by their stat lines. No encounter names them, so the
// generator makes room: each kind takes a share of what is met at its depths, and this many take it all.
const Outlanders = 5

// outlanders returns a depth's, if it falls to them. With none it rolls nothing, so no other dungeon changes.
func outlanders(pack *content.Pack, depth int, s *dice.Stream) content.Table[content.Foe] {
	pool := pack.Pool(depth).Where(func(foe *content.Foe) bool { return foe.Stats != "" && foe.Boss == nil })
	if len(pool) == 0 || s.Die(Outlanders) > len(pool) {
		return nil
	}
	return pool
}

// houseOutlanders puts some in a chamber in place of an encounter, and reports whether it has. Friendly folk and
// bosses stay, since the story needs them.
func (c *Chamber) houseOutlanders(pack *content.Pack, disposition content.Disposition, s *dice.Stream) bool {
	if disposition == content.Friendly || c.Type == content.BossChamber {
		return false
	}
	pool := outlanders(pack, c.Depth, s).Where(func(foe *content.Foe) bool {
		return disposition == content.Hostile || !foe.OnlyHostile()
	})
	if len(pool) > 0 {
		c.Meetings = append(c.Meetings, Meeting{Disposition: disposition, Band: rollGroups(pool, c.Depth, 1, s)})
	}
	return len(pool) > 0
}
