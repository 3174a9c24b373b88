package content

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
	if f.Depths.Most > 0 {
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
	}
}

func (c *checker) enemySpells(spells []Spell) {
	for _, spell := range spells {
		among(c, "an enemy's spell", spell, Fireball, Lightning, Weaken, Heal)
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

func (c *checker) item(item *Item) {
	c.named(item.Entry)
	among(c, "kind", item.Kind, Weapon, Armour, Scroll, Potion, Charm, Tool)
	among(c, "raises", item.Raises, "", "st", "dx", "iq", "hp")
	gear := item.Kind == Weapon || item.Kind == Armour
	c.need(gear == (item.Tier > 0) && item.Tier <= MaxTier, "weapons and armour have a tier from 1 to %d", MaxTier)
	c.need(item.Price > 0 || !item.Shop, "the shop needs a price")
	for _, condition := range item.Power.Immune {
		among(c, "immune", condition, Conditions...)
	}
}
