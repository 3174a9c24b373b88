package encounter

import (
	"fmt"
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
)

// A Band is the groups that would fight. Their vitality is rolled when a fight starts, unless they are resuming one.
type Band []Troop

// A Troop is one group of a band.
type Troop struct {
	Kind   string `json:"kind"`
	Vessel bool   `json:"vessel,omitempty"`
	Number int    `json:"number"`
	Level  int    `json:"level"`
	// Veterans are the troop's members as a fight left them, if they have been in one.
	Veterans []creature.Creature `json:"veterans,omitempty"`
	Rested   bool                `json:"rested,omitempty"`   // the veterans have got over that fight
	Stranger bool                `json:"stranger,omitempty"` // it was summoned or added, or has outlived its leaders
	Person   Person              `json:"person,omitzero"`    // who its first member is, if anyone in the story
	Reign    *Reign              `json:"reign,omitempty"`    // if that person is a boss

	// The rest is for vessels.
	Seed   uint64          `json:"seed,omitempty"` // so that a Monster is the same one at the next meeting
	Title  string          `json:"title,omitempty"`
	Spells []content.Spell `json:"spells,omitempty"`
}

// VesselTroop returns one vessel of a kind as a troop.
func VesselTroop(kind string, level int, s *dice.Stream) Troop {
	return Troop{Kind: kind, Vessel: true, Number: 1, Level: level, Seed: uint64(s.Die(1 << 30))}
}

func rollBand(pack *content.Pack, kind *content.Encounter, depth int, powerful bool, s *dice.Stream) Band {
	var band Band
	for _, member := range kind.Band {
		if member.Monster != "" {
			troop := VesselTroop(member.Monster, 3*depth+s.Between(-1, 1), s)
			troop.Title, troop.Spells = member.Name, member.Spells
			band = append(band, troop)
			continue
		}
		foe := pack.Foes.Get(dice.Pick(s, member.Foes))
		level := depth + member.Above
		if powerful {
			level++
		}
		// Hostiles would otherwise be far weaker than what wanders past their door. A lair has levels of its own.
		if kind.Disposition == content.Hostile && (!powerful || kind.Lair == nil) {
			level += min(1+depth, 4)
		}
		level = min(level, content.LevelsAt(depth).Most)
		if foe.Boss != nil {
			level = foe.Levels.Most
		}
		band = append(band, Troop{Kind: foe.ID, Number: max(1, member.Number.Roll(s)), Level: level})
	}
	if powerful && kind.Lair != nil {
		return band.inLair(pack, kind.Lair, depth)
	}
	return band
}

// RollWanderers rolls groups from a depth's pool, each in a number within its kind's range.
func RollWanderers(pack *content.Pack, depth, groups int, s *dice.Stream) Band {
	if pool := outlanders(pack, depth, s); len(pool) > 0 {
		return rollGroups(pool, depth, groups, s)
	}
	return rollGroups(pack.Pool(depth), depth, groups, s)
}

func rollGroups(pool content.Table[content.Foe], depth, groups int, s *dice.Stream) Band {
	allowed := content.LevelsAt(depth)
	least := func(f *content.Foe) int { return max(f.Levels.Least, allowed.Least) }
	var band Band
	// However many groups the d4 has made of them, they come to about the same. Rolled apart, they would be a stroll
	// or an army.
	for left := s.Between(5, 7); groups > 0; groups-- {
		// Each level above the depth halves a kind's weight.
		foe := dice.PickWeighted(s, pool, func(f *content.Foe) int { return 32 >> (least(f) - depth) })
		most := min(foe.Levels.Most, allowed.Most)
		level := min(s.Between(least(foe), most), s.Between(least(foe), most))
		number := min(max((left+groups-1)/groups, foe.Number.Least), foe.Number.Most)
		band, left = append(band, Troop{Kind: foe.ID, Number: number, Level: level}), left-number
	}
	return band
}

// RollFrom rolls groups from an author's own list of foes, each as likely as the next.
func RollFrom(foes content.Table[content.Foe], depth, groups int, s *dice.Stream) (band Band) {
	for range groups {
		foe := dice.Pick(s, foes)
		band = append(band, Troop{Kind: foe.ID, Number: foe.Number.Roll(s), Level: foe.LevelAt(depth)})
	}
	return band
}

// Raise makes the troop's creatures.
func (t Troop) Raise(pack *content.Pack, r dice.Roller) []creature.Creature {
	group := t.raise(pack, r)
	t.Person.become(&group[0])
	t.Reign.crown(&group[0])
	return group
}

func (t Troop) raise(pack *content.Pack, r dice.Roller) []creature.Creature {
	if len(t.Veterans) > 0 {
		return t.rally(pack, r)
	}
	group := make([]creature.Creature, t.Number)
	own := dice.NewStream(t.Seed, "vessel")
	for i := range group {
		if !t.Vessel {
			group[i] = creature.NewFoe(pack.Foes.Get(t.Kind), t.Level, r)
			continue
		}
		group[i] = creature.NewVessel(pack, pack.Vessels.Get(t.Kind), t.Level, &own)
		group[i].TeachEnemy(t.Spells)
		if t.Title != "" {
			group[i].Species = t.Title
		}
	}
	return group
}

// Muster raises the band as the enemies of a battle that has none yet.
func (b Band) Muster(battle *combat.Battle) {
	for _, troop := range b {
		battle.Crowd(troop.Raise(battle.Content, battle.Dice))
	}
}

// Describe names the band: "2 Orcs (level 4) and a Troll (level 5)".
func (b Band) Describe(pack *content.Pack) string {
	var groups []string
	for _, t := range b.merged() {
		groups = append(groups, fmt.Sprintf("%s (level %d)", t.name(pack), t.Level))
	}
	return event.List(groups)
}

// Name is [Band.Describe] as a story would tell it: "Grik and 2 Orcs".
func (b Band) Name(pack *content.Pack) string {
	var groups []string
	levelless := slices.Clone(b)
	for i := range levelless {
		levelless[i].Level, levelless[i].Veterans = 0, nil
	}
	for _, t := range levelless.merged() {
		if t.Person.ID != "" {
			groups = slices.Insert(groups, 0, t.name(pack))
		} else {
			groups = append(groups, t.name(pack))
		}
	}
	return event.List(groups)
}

// merged returns the band with one troop for each kind and level.
func (b Band) merged() (merged Band) {
	count := func(t Troop, level, number int) {
		at := slices.IndexFunc(merged, func(m Troop) bool { return m.alike(t) && m.Level == level })
		if at < 0 {
			at = len(merged)
			merged = append(merged, Troop{Kind: t.Kind, Vessel: t.Vessel, Level: level, Person: t.Person})
		}
		merged[at].Number += number
	}
	for _, t := range b {
		if len(t.Veterans) == 0 {
			count(t, t.Level, t.Number)
		}
		for _, c := range t.Veterans { // those who stand together need not share a level
			count(t, c.Level, 1)
		}
	}
	return merged
}

// Nature is that of the troop's members.
func (t Troop) Nature() creature.Nature {
	if t.Vessel {
		return creature.VesselNature
	}
	return creature.FoeNature
}

// Foes lists the kind of each troop that is not of vessels.
func (b Band) Foes() (kinds []string) {
	for _, t := range b {
		if !t.Vessel {
			kinds = append(kinds, t.Kind)
		}
	}
	return kinds
}

// Icon pictures the troop.
func (t Troop) Icon(pack *content.Pack) string {
	if t.Vessel {
		return pack.Vessels.Get(t.Kind).Icon
	}
	return pack.Foes.Get(t.Kind).Icon
}

func (t Troop) name(pack *content.Pack) string {
	if name := t.Person.Name; name != "" {
		if t.Person, t.Number = (Person{}), t.Number-1; t.Number > 0 {
			return name + " with " + t.name(pack)
		}
		return event.The(name, true)
	}
	if t.Vessel {
		if t.Number > 1 {
			return fmt.Sprintf("%s × %d", pack.Vessels.Get(t.Kind).Name, t.Number)
		}
		return event.A(pack.Vessels.Get(t.Kind).Name)
	}
	switch foe := pack.Foes.Get(t.Kind); {
	case t.Number > 1:
		return fmt.Sprintf("%d %s", t.Number, foe.Many())
	case foe.Proper, foe.Boss != nil:
		return event.The(foe.Name, foe.Proper)
	default:
		return event.A(foe.Name)
	}
}

// Survivors returns the enemies that a fight with the band has left standing, wounds and all, whether
// or not they were of the band. Each group is one troop. A kind that the tables have lost cannot stay.
func (b Band) Survivors(pack *content.Pack, enemies []creature.Creature) Band {
	left := Standing(pack, enemies)
	leaderless := len(b) > 0 && !slices.ContainsFunc(left, b[0].alike)
	for i, troop := range left {
		belongs := slices.ContainsFunc(b, func(t Troop) bool { return t.alike(troop) && !t.Stranger })
		left[i].Stranger = leaderless || !belongs
	}
	return left
}

// Standing returns the enemies that a fight has left standing, as a band of their own.
func Standing(pack *content.Pack, enemies []creature.Creature) Band {
	return veterans(pack, enemies, (*creature.Creature).Standing)
}

// Yielded returns those who have yielded in a fight, wounds and all. A summoner's go back to their master.
func Yielded(pack *content.Pack, enemies []creature.Creature) Band {
	return veterans(pack, enemies, func(c *creature.Creature) bool {
		return c.Stance.Fate == creature.Yielded && !c.Stance.Owned
	})
}

func veterans(pack *content.Pack, enemies []creature.Creature, such func(*creature.Creature) bool) (band Band) {
	for _, enemy := range enemies {
		troop := troopOf(&enemy)
		if !such(&enemy) || !troop.Listed(pack) {
			continue
		}
		at := slices.IndexFunc(band, func(t Troop) bool {
			return t.alike(troop) && t.Veterans[0].Stance.Group == enemy.Stance.Group
		})
		if at < 0 {
			at, band = len(band), append(band, troop)
		}
		enemy.Withdraw()
		band[at].Number, band[at].Veterans = band[at].Number+1, append(band[at].Veterans, enemy)
	}
	return band
}

// Spared reports whether all of the band have been beaten before.
func (b Band) Spared() bool {
	unbeaten := func(c creature.Creature) bool { return !c.Spared }
	return !slices.ContainsFunc(b, func(t Troop) bool {
		return len(t.Veterans) == 0 || slices.ContainsFunc(t.Veterans, unbeaten)
	})
}

// Drops lists what the band's bosses have yet to give up.
func (b Band) Drops(pack *content.Pack) (items []string) {
	for _, t := range b {
		if !t.Vessel && pack.Foes.Get(t.Kind).Boss != nil && !(Band{t}).Spared() {
			items = append(items, pack.Foes.Get(t.Kind).Boss.Drops...)
		}
	}
	return items
}

// Scathed returns the band's members who bear a wound or a status.
func (b Band) Scathed() (members []*creature.Creature) {
	for _, t := range b {
		for i := 0; !t.Rested && i < len(t.Veterans); i++ {
			if c := &t.Veterans[i]; c.HP < c.MaxHP || len(c.Statuses) > 0 {
				members = append(members, c)
			}
		}
	}
	return members
}

// Size counts the band's members.
func (b Band) Size() (n int) {
	for _, t := range b {
		n += t.Number
	}
	return n
}

// Fought returns those who were in a fight to its end or to theirs, and not those whom the GM took out of it.
func Fought(pack *content.Pack, enemies []creature.Creature) Band {
	var band Band
	for _, enemy := range enemies {
		if troop := troopOf(&enemy); enemy.Stance.Fate != creature.Removed && troop.Listed(pack) {
			troop.Number = 1
			band = append(band, troop)
		}
	}
	return band
}

func troopOf(enemy *creature.Creature) Troop {
	troop := Troop{Kind: enemy.Kind, Vessel: enemy.IsVessel(), Level: enemy.Level}
	if enemy.Person != "" {
		troop.Person, troop.Reign = Person{enemy.Person, enemy.Name}, reignOf(enemy)
	}
	return troop
}

// Rested returns the band as a party that has fled will find it again.
func (b Band) Rested() Band {
	rested := slices.Clone(b)
	for i := range rested {
		rested[i].Rested = true
	}
	return rested
}

// Strangers reports whether those whom a band was known by are gone, leaving only their followers or
// those who joined its fights.
func (b Band) Strangers() bool {
	return len(b) > 0 && !slices.ContainsFunc(b, func(t Troop) bool { return !t.Stranger })
}

func (t Troop) alike(other Troop) bool {
	return t.Kind == other.Kind && t.Vessel == other.Vessel && t.Person.ID == other.Person.ID
}

// Listed reports whether the tables have the troop's kind.
func (t Troop) Listed(pack *content.Pack) bool {
	if t.Vessel {
		return pack.Vessels.Get(t.Kind) != nil
	}
	return pack.Foes.Get(t.Kind) != nil
}

// rally brings the veterans back. Once they have rested, foes reroll their vitality and vessels are whole.
func (t Troop) rally(pack *content.Pack, r dice.Roller) []creature.Creature {
	group := slices.Clone(t.Veterans)
	for i := range group {
		c := &group[i]
		if !t.Rested {
			c.Remind(pack)
			continue
		}
		if spared := c.Spared; c.IsFoe() {
			*c = creature.NewFoe(pack.Foes.Get(t.Kind), c.Level, r)
			c.Spared = spared
			continue
		}
		c.HP, c.Stance = c.MaxHP, creature.Stance{}
		c.Relieve()
		c.Vessel.RestorePP()
		c.TeachEnemy(c.Caster.Spells)
	}
	return group
}
