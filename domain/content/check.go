package content

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"chamberlain/domain/dice"
	"chamberlain/domain/dice/formula"
)

// Check reports every row that the rules could not play, by table and ID.
func (p *Pack) Check() error {
	c := &checker{pack: p, ids: map[string]map[string]bool{}}
	checkTable(c, "race", p.Races, c.race)
	checkTable(c, "class", p.Classes, c.class)
	checkTable(c, "foe", p.Foes, c.foe)
	checkTable(c, "vessel", p.Vessels, c.vessel)
	checkTable(c, "item", p.Items, c.item)
	checkTable(c, "grade", p.Grades, c.grade)
	checkTable(c, "trap", p.Traps, c.trap)
	checkTable(c, "chamber", p.Chambers, c.chamber)
	checkTable(c, "encounter", p.Encounters, c.encounter)
	checkTable(c, "parley", p.Parleys, func(parley *Parley) { c.choices(parley.Choices) })
	checkTable(c, "furniture", p.Furniture, func(e *Entry) {
		c.need(e.Name != "" && e.Icon != "", "needs a name and an icon")
	})
	checkTable(c, "theme", p.Themes, c.theme)
	checkTable(c, "riddle", p.Riddles, func(r *Riddle) {
		c.need(r.Text != "" && len(r.Answers) > 0 && r.Hint != "", "needs a text, an answer and a hint")
	})
	checkTable(c, "table", p.Tables, c.rollTable)
	checkTable(c, "phrase", p.Phrases, func(ph *Phrase) { c.need(len(ph.Lines) > 0, "needs a line") })
	return errors.Join(c.faults...)
}

// A Fault is why the rules could not play one row.
type Fault struct {
	Noun  string // of its table
	Row   Entry
	Cause string
}

func (f Fault) Error() string { return fmt.Sprintf("%s %q: %s", f.Noun, f.Row.ID, f.Cause) }

type checker struct {
	pack   *Pack
	noun   string
	row    Entry // the row being checked
	faults []error
	ids    map[string]map[string]bool // of each table that has been referred to, by its noun

	storied bool // what is checked is part of an adventure, and so may refer to its story
}

var idPattern = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

// IsID reports whether a text has the form of an ID: lower-case words or numbers, joined by hyphens.
func IsID(text string) bool { return idPattern.MatchString(text) }

func checkTable[T Row](c *checker, noun string, table Table[T], check func(*T)) {
	seen := map[string]bool{}
	for i, row := range table {
		if row == nil {
			c.faults = append(c.faults, fmt.Errorf("%s %d is empty", noun, i+1))
			return
		}
		id := (*row).Head().ID
		c.noun, c.row = noun, (*row).Head()
		c.need(IsID(id), "an ID is lower-case words joined by hyphens")
		c.need(!seen[id], "the ID is used twice")
		seen[id] = true
		check(row)
	}
}

func (c *checker) need(ok bool, fault string, args ...any) {
	if !ok {
		c.faults = append(c.faults, Fault{c.noun, c.row, fmt.Sprintf(fault, args...)})
	}
}

func (c *checker) named(e Entry) {
	c.need(e.Name != "" && e.Icon != "" && e.Text != "", "needs a name, an icon and a text")
}

// among checks that a value is one of those allowed.
func among[T ~string](c *checker, field string, value T, allowed ...T) {
	c.need(slices.Contains(allowed, value), "%s is %q, but must be one of %q", field, value, allowed)
}

// refer checks that each ID names a row of a table.
func refer[T Row](c *checker, noun string, table Table[T], ids ...string) {
	if c.ids[noun] == nil {
		c.ids[noun] = map[string]bool{}
		for _, row := range table {
			if row != nil {
				c.ids[noun][(*row).Head().ID] = true
			}
		}
	}
	for _, id := range ids {
		c.need(c.ids[noun][id], "there is no %s %q", noun, id)
	}
}

func (c *checker) spells(spells ...Spell) {
	for _, spell := range spells {
		c.need(spell.Known(), "there is no spell %q", spell)
	}
}

func (c *checker) race(r *Race) {
	c.named(r.Entry)
	c.need(min(r.ST, r.DX, r.IQ, r.HP) >= 1 && len(r.Names) > 0, "needs ST, DX, IQ, HP and names")
}

func (c *checker) class(cl *Class) {
	c.named(cl.Entry)
	c.need(cl.HitDie > 1, "needs a hit die")
	among(c, "favours", cl.Favours, Attributes...)
	among(c, "row", cl.Row, Front, Back)
	c.spells(cl.Spells...)
}

func (c *checker) foe(f *Foe) {
	c.named(f.Entry)
	c.need(f.Levels.Within(1, MaxDepth), "levels must lie from 1 to %d", MaxDepth)
	c.need(f.Number.Within(1, 9), "number must lie from 1 to 9")
	among(c, "row", f.Row, Front, Back)
	among(c, "mind", f.Mind, Minds...)
	if f.Depths != (dice.Span{}) {
		c.need(f.Depths.Within(1, MaxDepth), "depths must lie from 1 to %d", MaxDepth)
		for depth := f.Depths.Least; depth <= min(f.Depths.Most, MaxDepth); depth++ {
			allowed := LevelsAt(depth)
			c.need(f.Levels.Most >= allowed.Least && f.Levels.Least <= allowed.Most,
				"at depth %d a foe's level is %s, which its levels miss", depth, allowed)
		}
	}
	for _, trait := range f.Traits {
		c.need(Traits[trait] != "", "there is no trait %q", trait)
	}
	c.need(f.Has(Spellcasting) == (len(f.Spells) > 0), "spells and the spellcasting trait go together")
	c.need(f.Has(Summoning) == (len(f.Calls) > 0), "summons and the summoning trait go together")
	c.enemySpells(f.Spells)
	refer(c, "foe", c.pack.Foes, f.Calls...)
	if f.Boss != nil {
		c.need(f.Boss.HP > 0 && f.Boss.Falls != "", "a boss needs hp and falls")
		c.need(!f.Has(Capturable) && !f.Has(Timid), "a boss is neither capturable nor timid")
		refer(c, "item", c.pack.Items, f.Boss.Drops...)
		err := CheckMight(f.Boss.Force, f.Boss.Pattern)
		c.need(err == nil, "%v", err)
	}
}

// CheckMight says what is wrong with a boss's force or pattern, if anything is.
func CheckMight(force int, pattern []Beat) error {
	if force < 0 || force > MaxForce {
		return fmt.Errorf("a boss's force is %d, but must be from 0 to %d", force, MaxForce)
	}
	for _, beat := range pattern {
		if !slices.Contains(Beats, beat) {
			return fmt.Errorf("a boss's pattern has no beat %.40q; the beats are %s", beat, Beats)
		}
	}
	return nil
}

// EnemySpells are those that an enemy can cast.
var EnemySpells = []Spell{Fireball, Lightning, Weaken, Heal}

func (c *checker) enemySpells(spells []Spell) {
	for _, spell := range spells {
		among(c, "an enemy's spell", spell, EnemySpells...)
	}
}

func (c *checker) vessel(v *Vessel) {
	c.named(v.Entry)
	among(c, "primary", v.Primary, Abilities[:]...)
	c.need(v.HitDie >= 4 && v.HitDie <= 20, "hit-die must lie from 4 to 20")
	c.need(v.Tenths == 0 || v.Tenths > 10 && v.Tenths <= 50, "tenths must lie from 11 to 50")
	c.need(len(v.Moves) == len(MoveSlots), "needs %d moves", len(MoveSlots))
	for _, move := range v.Moves {
		c.need(move.Name != "" && move.Dice.Count > 0, "each move needs a name and dice")
		among(c, "a move's ability", move.Ability, Abilities[:]...)
		c.need(move.Rider == "" || Riders[move.Rider] != "", "there is no rider %q", move.Rider)
	}
}

// MaxPrice is the most that an item can be worth.
const MaxPrice = 1_000_000

func (c *checker) item(item *Item) {
	c.named(item.Entry)
	among(c, "kind", item.Kind, Weapon, Armour, Scroll, Potion, Charm, Tool, Valuable, DoorKey, Lever)
	among(c, "raises", item.Raises, "", "st", "dx", "iq", "hp")
	gear := item.Kind == Weapon || item.Kind == Armour
	c.need(gear == (item.Tier > 0) && item.Tier <= MaxTier, "weapons and armour have a tier from 1 to %d", MaxTier)
	c.need(item.Price > 0 || !item.Shop, "the shop needs a price")
	c.need(item.Price >= 0 && item.Price <= MaxPrice, "price must lie from 0 to %d", MaxPrice)
	c.need(gear || item.Plus == 0 && !item.Sturdy, "only weapons and armour have plus or sturdy")
	c.need(item.Worn() || item.Power.None(), "only weapons, armour and charms have a power")
	works := item.Heals > 0 || item.Cures || item.Raises != ""
	c.need(works == (item.Kind == Potion), "a potion, and nothing else, heals, cures or raises")
	c.need(item.Heals >= 0, "heals cannot be negative")
	c.need(item.Kind == Scroll || item.DC == 0 && !item.Sure, "only a scroll has dc or sure")
	bonuses := []int{item.Plus, item.Power.Damage, item.Power.Armour, item.Power.Regeneration}
	c.need(slices.Min(bonuses) >= 0 && slices.Max(bonuses) <= MaxBonus,
		"plus, damage, armour and regeneration must lie from 0 to %d", MaxBonus)
	for _, condition := range item.Power.Immune {
		among(c, "immune", condition, Conditions...)
	}
}

func (c *checker) grade(g *Grade) {
	c.need(g.Name != "" && len(g.Curios) > 0 && len(g.Items) > 0, "needs a name, curios and items")
	refer(c, "item", c.pack.Items, g.Items...)
}

func (c *checker) trap(t *Trap) {
	c.named(t.Entry)
	among(c, "strikes", t.Strikes, OneHero, FrontRow, WholeParty)
	among(c, "inflicts", t.Inflicts, "", Poisoned, Asleep, Paralysed)
	among(c, "mischief", t.Mischief, "", Teleports, Rusts, Corrodes)
	c.need(t.Damage.Count > 0 || t.Inflicts != "" || t.Mischief != "", "does nothing")
	c.need(len(t.Triggers) > 0 && len(t.Springs) > 0, "needs triggers and springs")
}

func (c *checker) chamber(t *ChamberType) {
	c.named(t.Entry)
	c.need(t.Faces.Friendly+t.Faces.Neutral+t.Faces.Hostile == 10, "faces must add up to 10")
	c.need(t.Size.Within(3, 9), "size must lie from 3 to 9")
	c.need(len(t.Varieties) >= 4, "needs four varieties")
	c.need(len(t.Senses) > 0 && len(t.Caches) > 0, "needs senses and caches")
	for _, v := range t.Varieties {
		c.need(v.Name != "" && len(v.Titles) > 0 && len(v.Openings) > 0 && len(v.Notes) > 0 && len(v.Features) >= 3,
			"variety %q needs a name, titles, openings, notes and three features", v.Name)
		for _, f := range v.Features {
			c.need(f.Name != "" && f.Icon != "" && f.Text != "" && f.Note != "",
				"feature %q needs a name, an icon, a text and a note", f.Name)
		}
	}
	for i, faces := range []int{t.Faces.Friendly, t.Faces.Neutral, t.Faces.Hostile} {
		if faces > 0 {
			c.peopled(t, Dispositions[i])
		}
	}
}

// peopled checks that a disposition's faces find someone in a type of chamber, at every depth.
func (c *checker) peopled(t *ChamberType, d Disposition) {
	for depth := 1; depth <= MaxDepth; depth++ {
		leads := func(e *Encounter) bool { return e != nil && e.Leads(t.ID, depth, d) }
		if !slices.ContainsFunc(c.pack.Encounters, leads) {
			c.need(false, "no %s encounter may appear in it at depth %d", d, depth)
			return
		}
	}
}

func (c *checker) theme(t *Theme) {
	c.need(t.Name != "" && t.Arrival != "" && len(t.Senses) > 0 && len(t.Halls) > 0,
		"needs a name, an arrival, senses and halls")
	c.need(t.Depth >= 1 && t.Depth <= MaxDepth, "depth must lie from 1 to %d", MaxDepth)
	refer(c, "chamber type", c.pack.Chambers, t.Favours...)
	if t.Boss != "" {
		refer(c, "encounter", c.pack.Encounters, t.Boss)
	}
}

func (c *checker) rollTable(t *RollTable) {
	c.need(t.Name != "" && len(t.Rows) > 0, "needs a name and rows")
	_, err := formula.Parse(t.Formula)
	c.need(err == nil, "its formula: %v", err)
}

// MaxGroups is how many groups of enemies a fight can hold.
const MaxGroups = 4

func (c *checker) encounter(e *Encounter) {
	c.named(e.Entry)
	among(c, "disposition", e.Disposition, Dispositions...)
	among(c, "hides", e.Hides, "", Disguised, Lurking)
	refer(c, "chamber type", c.pack.Chambers, e.Where...)
	c.need(e.MaxDepth == 0 || e.MaxDepth >= e.Depths().Least && e.MaxDepth <= MaxDepth,
		"max-depth must lie from %d to %d", e.Depths().Least, MaxDepth)
	c.need(len(e.Sights) > 0, "needs sights")
	c.need(len(e.Band) >= 1 && len(e.Band) <= MaxGroups, "its band needs 1 to %d members", MaxGroups)
	c.need(e.Hides != Disguised || e.Guards && len(e.OnLoot) > 0, "a disguised one needs guards and on-loot")
	for _, member := range e.Band {
		c.member(member)
	}
	if e.Lair != nil && e.Lair.Guards != "" {
		refer(c, "foe", c.pack.Foes, e.Lair.Guards)
	}
	c.effects(e.OnLoot)
	c.effects(e.OnCross)
	c.choices(e.Choices)
}

func (c *checker) member(m Member) {
	c.need((m.Monster == "") != (len(m.Foes) == 0), "a band's member is either foes or a monster")
	c.need(m.Number.Most == 0 || m.Number.Within(1, 9), "number must lie from 1 to 9")
	c.need(m.Above >= 0 && m.Above <= 5, "above must lie from 0 to 5")
	refer(c, "foe", c.pack.Foes, m.Foes...)
	c.enemySpells(m.Spells)
	if m.Monster != "" {
		refer(c, "vessel", c.pack.Vessels, m.Monster)
	}
}
