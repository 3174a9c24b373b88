package content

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
	c.effects(e.OnLoot)
	c.effects(e.OnCross)
	seen := map[string]bool{}
	for _, choice := range e.Choices {
		c.need(idPattern.MatchString(choice.ID) && !seen[choice.ID], "choice %q needs an ID of its own", choice.ID)
		seen[choice.ID] = true
		c.choice(choice)
	}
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

func (c *checker) choice(choice Choice) {
	c.need(choice.Label != "" && len(choice.Then) > 0, "choice %q needs a label and a then", choice.ID)
	c.need((choice.Check == "") == (len(choice.Else) == 0), "in choice %q, check and else go together", choice.ID)
	c.need(choice.Gold >= 0, "in choice %q, gold is a price and cannot be negative", choice.ID)
	among(c, "check", choice.Check, "", ST, DX, IQ)
	for _, when := range choice.When {
		among(c, "when", when, Dispositions...)
	}
	if choice.Item != "" {
		refer(c, "item", c.pack.Items, choice.Item)
	}
	c.effects(choice.Then)
	c.effects(choice.Else)
}

func (c *checker) effects(effects []Effect) {
	for i, e := range effects {
		refer(c, "item", c.pack.Items, e.Items...)
		c.effect(e)
		ends := e.Do == Attack || e.Do == Settle || e.Do == Depart
		c.need(!ends || i == len(effects)-1, "%s must be the last effect in its list", e.Do)
	}
}

func (c *checker) effect(e Effect) {
	switch e.Do {
	case "":
		c.need(e.Say != "", "an effect needs a say or a do")
	case GiveGold:
		c.need(e.Amount != 0, "gold needs an amount")
	case GiveItem:
		c.need(len(e.Items) > 0, "give needs items")
	case Mend, Harm:
		c.need(e.Dice.Count > 0, "%s needs dice", e.Do)
	case Inflict:
		among(c, "inflict's what", Condition(e.What), Poisoned, Asleep, Paralysed)
	case Teach:
		c.spells(Spell(e.What))
		c.need(e.Amount > 0, "teach needs an amount")
	case Enchant:
		among(c, "enchant's what", ItemKind(e.What), Weapon, Armour)
	case Reveal:
		among(c, "reveal's what", e.What, "secret-doors", "layout", "danger", "stairs")
	case Trade:
		c.need(len(e.Items) > 0 && e.Amount > 50, "trade needs items, and an amount above the 50 that buyers pay")
	case Join:
		among(c, "join's what", e.What, "follower", "ally")
		c.need(e.Amount > 0, "join needs an amount")
	case Yield:
		among(c, "treasure's what", e.What, "", "lost")
	case Turn:
		among(c, "turn's what", Disposition(e.What), Dispositions...)
	case Attack:
		among(c, "fight's what", e.What, "", "ambush", "surprise")
	case Mark:
		c.need(e.What != "", "mark needs a what")
	case TakeItem, Settle, Depart:
	default:
		c.need(false, "there is no effect %q", e.Do)
	}
}
