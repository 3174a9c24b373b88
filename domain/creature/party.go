package creature

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// Bounds on a party.
const (
	MaxHeroes   = 6
	MaxFront    = 3
	MaxCaptives = 6
	MaxCount    = 99 // of an item in the pack, or of a hero's charges of a spell
)

// A Party is the heroes, their allies and captives, one purse and one pack.
type Party struct {
	Heroes    []Creature `json:"heroes"`
	Allies    []Creature `json:"allies,omitempty"` // those that are no heroes
	Captives  []Creature `json:"captives,omitempty"`
	Active    ID         `json:"active,omitempty"` // the captive that fights
	Stable    []Creature `json:"stable,omitempty"` // captives left in town
	Guild     []Creature `json:"guild,omitempty"`  // heroes left in town
	Gold      int        `json:"gold"`
	Inventory Inventory  `json:"pack,omitempty"`
	// Scarred is those of the weapons and armour with a make, in the pack or sold, that play has worn or enchanted.
	Scarred []Gear `json:"scarred,omitempty"`
	// AntiMagic is set while the party stands where spells and magic items do nothing.
	AntiMagic bool `json:"anti_magic,omitempty"`
	LastID    ID   `json:"last_id"`
}

// Clone returns a party that shares nothing changeable with p.
func (p *Party) Clone() Party {
	clone := *p
	clone.Heroes, clone.Captives = slices.Clone(p.Heroes), slices.Clone(p.Captives)
	clone.Stable, clone.Guild = slices.Clone(p.Stable), slices.Clone(p.Guild)
	clone.Allies, clone.Inventory = slices.Clone(p.Allies), maps.Clone(p.Inventory)
	return clone
}

// NewID returns an ID that no creature in the game has had.
func (p *Party) NewID() ID {
	p.LastID++
	return p.LastID
}

// Members yields the heroes, then their allies, then the captives that they carry.
func (p *Party) Members() iter.Seq[*Creature] {
	return func(yield func(*Creature) bool) {
		for _, list := range [...][]Creature{p.Heroes, p.Allies, p.Captives} {
			for i := range list {
				if !yield(&list[i]) {
					return
				}
			}
		}
	}
}

// Find returns the creature in a list that has an ID, or nil.
func Find(list []Creature, id ID) *Creature {
	for i := range list {
		if list[i].ID == id {
			return &list[i]
		}
	}
	return nil
}

// Take removes a creature from a list and returns it.
func Take(list *[]Creature, id ID) Creature {
	taken := *Find(*list, id)
	*list = slices.DeleteFunc(*list, func(c Creature) bool { return c.ID == id })
	return taken
}

// Member returns a hero, an ally or a carried captive, or nil.
func (p *Party) Member(id ID) *Creature {
	if hero := Find(p.Heroes, id); hero != nil {
		return hero
	}
	return cmp.Or(Find(p.Captives, id), Find(p.Allies, id))
}

// Everyone returns a copy of the members, and of those who wait in town.
func (p *Party) Everyone() []Creature {
	return slices.Concat(p.Heroes, p.Allies, p.Captives, p.Guild, p.Stable)
}

// ActiveCaptive returns the active captive, or nil.
func (p *Party) ActiveCaptive() *Creature { return Find(p.Captives, p.Active) }

// Helper returns a captive with the party that has a knack and is on its feet, or nil.
func (p *Party) Helper(knack content.Knack) *Creature {
	for i := range p.Captives {
		if c := &p.Captives[i]; c.HP > 0 && c.Knack() == knack {
			return c
		}
	}
	return nil
}

// Help is a bonus if the party has a [Party.Helper] with a knack, and otherwise 0.
func (p *Party) Help(knack content.Knack, bonus int) int {
	if p.Helper(knack) == nil {
		return 0
	}
	return bonus
}

// Size counts the heroes, living or dead, leaving out allies who are only passing through.
func (p *Party) Size() int {
	size := 0
	for i := range p.Heroes {
		if !p.Heroes[i].IsAlly() {
			size++
		}
	}
	return size
}

// Lost reports whether every hero is dead.
func (p *Party) Lost() bool {
	heroes := p.Heroes
	for i := range heroes {
		if heroes[i].HP > 0 && !heroes[i].IsAlly() {
			return false
		}
	}
	return true
}

// Living returns the heroes who are alive.
func (p *Party) Living() []*Creature {
	var living []*Creature
	for i := range p.Heroes {
		if p.Heroes[i].HP > 0 {
			living = append(living, &p.Heroes[i])
		}
	}
	return living
}

// AppendFront appends the living heroes of the front row. When it is empty the back row steps up.
func (p *Party) AppendFront(to []*Creature) []*Creature {
	if front := appendRow(to, p.Heroes, content.Front); len(front) > len(to) {
		return front
	}
	return appendRow(to, p.Heroes, content.Back)
}

func appendRow(to []*Creature, heroes []Creature, row content.Rank) []*Creature {
	full := len(to) + MaxFront
	for i := 0; i < len(heroes) && len(to) < full; i++ {
		if hero := &heroes[i]; hero.HP > 0 && hero.Row == row {
			to = append(to, hero)
		}
	}
	return to
}

// FrontFull reports whether three heroes hold places in the front row.
func (p *Party) FrontFull() bool {
	places := 0
	for i := range p.Heroes {
		if p.Heroes[i].Row == content.Front {
			places++
		}
	}
	return places >= MaxFront
}

// Best returns the able hero who scores highest, or nil if no able hero scores above zero.
func (p *Party) Best(score func(*Creature) int) *Creature {
	var best *Creature
	for i := range p.Heroes {
		if hero := &p.Heroes[i]; hero.Able() && score(hero) > 0 && (best == nil || score(hero) > score(best)) {
			best = hero
		}
	}
	return best
}

// BestAt returns the able hero with the highest of an attribute, or nil.
func (p *Party) BestAt(which content.Attribute) *Creature {
	return p.Best(func(c *Creature) int { return c.Hero.Attribute(which) })
}

// Helpless reports whether no hero is able to act.
func (p *Party) Helpless() bool { return p.BestAt(content.ST) == nil }

// Thief returns the party's best able thief, or nil.
func (p *Party) Thief() *Creature {
	return p.Best(func(c *Creature) int {
		if c.Kind != content.Thief {
			return 0
		}
		return 3*c.Hero.DX + 5*c.Level
	})
}

// ReadyParty returns four heroes who can play at once, with five Scrolls of Command.
func ReadyParty(pack *content.Pack, s *dice.Stream) Party {
	party := Party{Inventory: Inventory{content.ScrollOfCommand: 5, content.HealingPotion: 1, "short-sword": 2}}
	pairs := [][2]string{{"dwarf", "fighter"}, {"halfling", content.Thief}, {"human", "priest"}, {"elf", "mage"}}
	for _, pair := range pairs {
		race := pack.Races.Get(pair[0])
		hero := ReadyHero(race, pack.Classes.Get(pair[1]), s)
		hero.Name = party.FreshName(race, s)
		party.Gold += StartingGold(s) - hero.GearCost(pack)
		party.Enlist(hero)
	}
	return party
}

// FreshName picks a name for a new hero that no other has.
func (p *Party) FreshName(race *content.Race, s *dice.Stream) string {
	others := slices.Concat(p.Heroes, p.Guild)
	for _, name := range dice.Shuffled(s, race.Names) {
		if !slices.ContainsFunc(others, func(c Creature) bool { return c.Name == name }) {
			return name
		}
	}
	return fmt.Sprintf("%s %d", race.Names[0], p.LastID+1)
}

// Enlist adds a hero, who stands at the back if the front row is full.
func (p *Party) Enlist(hero Creature) *Creature {
	if hero.ID == 0 {
		hero.ID = p.NewID()
	}
	if p.FrontFull() {
		hero.Row = content.Back
	}
	p.Heroes = append(p.Heroes, hero)
	return &p.Heroes[len(p.Heroes)-1]
}

// Keep adds a captive, and reports whether it had to go to the stable for want of room.
func (p *Party) Keep(captive Creature) (stabled bool) {
	if captive.ID == 0 {
		captive.ID = p.NewID()
	}
	if len(p.Captives) >= MaxCaptives {
		p.Stable = append(p.Stable, captive)
		return true
	}
	p.Captives = append(p.Captives, captive)
	return false
}

// FieldSomeone makes the first standing captive active, unless the active one can fight.
func (p *Party) FieldSomeone() {
	if active := p.ActiveCaptive(); active != nil && active.HP > 0 {
		return
	}
	if i := slices.IndexFunc(p.Captives, func(c Creature) bool { return c.HP > 0 }); i >= 0 {
		p.Active = p.Captives[i].ID
	} else if p.ActiveCaptive() == nil {
		p.Active = 0
	}
}

// Rest refills spells and PP, wakes sleepers, and restores a percentage of the HP that is missing,
// rounded down. Captives that were knocked out come round. The dead stay dead.
func (p *Party) Rest(pack *content.Pack, percent int) {
	for c := range p.Members() {
		c.rest(pack, percent)
	}
	p.RestThoseInTown(pack)
}

// RestThoseInTown gives a full rest to whoever waits at the stable or the guild.
func (p *Party) RestThoseInTown(pack *content.Pack) {
	for _, waiting := range [][]Creature{p.Stable, p.Guild} {
		for i := range waiting {
			waiting[i].rest(pack, 100)
		}
	}
}

// Weary reports whether a full rest would restore anything to anyone.
func (p *Party) Weary(pack *content.Pack) bool {
	return slices.ContainsFunc(p.Everyone(), func(c Creature) bool {
		rested := c
		rested.rest(pack, 100)
		return rested.HP != c.HP || rested.Conditions != c.Conditions ||
			rested.Hero.Charges != c.Hero.Charges || rested.Caster.Charges != c.Caster.Charges ||
			rested.Vessel.PP != c.Vessel.PP || rested.Hero.Winded != c.Hero.Winded
	})
}

func (c *Creature) rest(pack *content.Pack, percent int) {
	if !c.IsCaptive() && c.HP == 0 {
		return
	}
	c.Heal((c.MaxHP - c.HP) * percent / 100)
	c.Conditions.Asleep = false
	if c.IsHero() {
		c.Refill(pack.Classes.Get(c.Kind))
		c.Hero.Winded = false
	} else if c.IsVessel() {
		c.Vessel.RestorePP()
	}
	if len(c.Caster.Spells) > 0 {
		c.Caster.Charges = max(c.Caster.Charges, casterCharges)
	}
}

// Outfit gives the heroes what a party has bought by the time that it reaches a depth, which the
// bosses expect. It takes nothing away. The figures follow the means of autoplay's parties.
func (p *Party) Outfit(pack *content.Pack, depth int) {
	score, maxHP, tier := 10+2*depth, 24+2*depth+depth*depth, min(1+depth, content.MaxTier)
	for _, c := range p.Living() {
		for _, which := range []content.Attribute{content.ST, content.DX} {
			c.Hero.SetAttribute(which, max(c.Hero.Attribute(which), score))
		}
		gain := max(0, maxHP-c.MaxHP)
		c.HP, c.MaxHP = c.HP+gain, c.MaxHP+gain
		c.Hero.Weapon.Tier, c.Hero.Armour.Tier = max(c.Hero.Weapon.Tier, tier), max(c.Hero.Armour.Tier, tier)
	}
	if caster := p.BestAt(content.IQ); caster != nil && caster.Hero.Charges.Of(content.Weaken) == 0 {
		caster.Hero.Charges.Add(content.Weaken, 1)
	}
	spare := pack.Gear(content.Weapon, tier).ID
	p.Stow(spare, max(0, depth-p.Inventory[spare]))
}
