package content

import "errors"

func (c *checker) choices(choices []Choice) {
	seen := map[string]bool{}
	for _, choice := range choices {
		c.need(IsID(choice.ID) && !seen[choice.ID], "choice %q needs an ID of its own", choice.ID)
		seen[choice.ID] = true
		c.choice(choice)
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

// CheckEffects says what is wrong with a list of an adventure's own effects, if anything is.
func (p *Pack) CheckEffects(effects ...Effect) error {
	return p.checkOwn(func(c *checker) { c.effects(effects) })
}

// CheckChoices does the same for choices.
func (p *Pack) CheckChoices(choices []Choice) error {
	return p.checkOwn(func(c *checker) { c.choices(choices) })
}

func (p *Pack) checkOwn(check func(*checker)) error {
	c := &checker{pack: p, ids: map[string]map[string]bool{}, storied: true}
	check(c)
	if fault, faulty := errors.AsType[Fault](errors.Join(c.faults...)); faulty {
		return errors.New(fault.Cause)
	}
	return nil
}

func (c *checker) effects(effects []Effect) {
	for i, e := range effects {
		refer(c, "item", c.pack.Items, e.Items...)
		c.effect(e)
		c.need(c.storied || !e.Do.OfStory(), "%s belongs to an adventure, and a pack must stand alone", e.Do)
		c.need(!e.Do.Ends() || i == len(effects)-1, "%s must be the last effect in its list", e.Do)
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
		among(c, "reveal's what", e.What, Revelations...)
	case Trade:
		c.need(len(e.Items) > 0 && e.Amount > 50, "trade needs items, and an amount above the 50 that buyers pay")
	case Join:
		among(c, "join's what", e.What, AsFollower, AsAlly)
		c.need(e.Amount > 0, "join needs an amount")
	case Enlist:
		c.need(e.Amount >= 0, "enlist's amount cannot be negative")
	case Yield:
		among(c, "treasure's what", e.What, "", CarriedOff)
	case Turn:
		among(c, "turn's what", Disposition(e.What), Dispositions...)
	case Attack:
		among(c, "fight's what", e.What, "", "ambush", "surprise")
	case Mark, Remember, ShowHandout:
		c.need(e.What != "", "%s needs a what", e.Do)
	case Sway:
		c.need(e.What != "" && e.Amount != 0, "standing needs a what and an amount")
	case TakeItem, Expose, Confide, Entrust, Reward, Settle, Depart, Win:
	default:
		c.need(false, "there is no effect %q", e.Do)
	}
}
