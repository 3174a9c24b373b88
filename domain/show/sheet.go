package show

import (
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

func (v viewer) sheet(c *creature.Creature) *scene.Sheet {
	sheet := &scene.Sheet{Creature: v.creature(c), Offers: v.keeping(c)}
	if !c.IsEnemy() {
		sheet.XP, sheet.NextLevel = c.XP, c.NextLevel()
		sheet.Spells, sheet.Charges = c.Caster.Spells, c.Caster.Charges
	}
	switch {
	case c.IsHero():
		sheet.Armour, sheet.Feats = v.Party.Armour(c), content.FeatsOf(c.Kind)
		for _, slot := range field.Slot.Words {
			sheet.Gear = append(sheet.Gear, v.worn(c, slot))
		}
	case c.IsFoe():
		// These three say how it chooses, which the party does for its own.
		moot := func(t content.Trait) bool {
			return !c.IsEnemy() && (t == content.Spellcasting || t == content.Summoning || t == content.Timid)
		}
		sheet.Foe = &scene.Foe{Traits: slices.DeleteFunc(slices.Clone(c.Foe.Traits), moot)}
		if kind := v.Content.Foes.Get(c.Kind); kind != nil {
			sheet.Foe.Text = kind.Text
		}
		if err := combat.CanBind(c); c.IsEnemy() && err != nil {
			sheet.Foe.Unbindable = err.Error()
		}
	case !c.IsEnemy():
		sheet.Vessel = v.vessel(c)
	}
	return sheet
}

func (v viewer) worn(c *creature.Creature, slot content.ItemKind) scene.Worn {
	who := field.Who.Is(c.ID)
	worn := scene.Worn{Slot: slot, TakeOff: v.do(command.Unequip, who, field.Slot.Is(slot)).IfAllowed()}
	if slot == content.Charm {
		worn.Item = v.Content.Items.Get(c.Hero.Charm.Item)
	} else if worn.Gear = *c.Hero.Gear(slot); worn.Tier > 0 {
		worn.Item = worn.Gear.Item(slot, v.Content)
	}
	spares := v.Party.Carried(v.Content).Where(func(item *content.Item) bool { return item.Kind == slot })
	if len(spares) > 0 {
		worn.Equip = v.offer(command.Equip.Of(who), scene.Select(field.Item.Is(""), scene.Rows(spares))).IfAllowed()
	}
	return worn
}

func (v viewer) vessel(c *creature.Creature) *scene.Vessel {
	vessel := &scene.Vessel{AC: v.Party.AC(c), Unlocked: len(c.Moves())}
	for i, ability := range content.Abilities {
		vessel.Scores[i] = c.Vessel.Score(ability)
	}
	for slot, move := range c.Vessel.Moves {
		if kind := v.Content.Vessels.Get(c.Kind); kind != nil { // a captive outlives a homebrew kind
			move.Text = kind.Describe(move)
		}
		vessel.Moves = append(vessel.Moves, scene.Move{Move: move, PP: c.Vessel.PP[slot]})
	}
	return vessel
}

// keeping offers what the party may decide about one of its own.
func (v viewer) keeping(c *creature.Creature) scene.Offers {
	who := field.Who.Is(c.ID)
	offers := allowed(v.renaming(c))
	if c.IsHero() && v.Party.Member(c.ID) != nil {
		offers = append(offers, v.offer(command.Favour.Of(who), scene.Words(field.Attribute, c.Hero.Favours)),
			v.shift(c))
	}
	return append(offers,
		allowed(v.fielding(c), v.do(command.Bench, who), v.do(command.Recall, who), v.do(command.Release, who))...)
}

// corrections is what the GM can do to a creature.
func (v viewer) corrections(c *creature.Creature) *secret.Sheet {
	who, amount := field.Who.Is(c.ID), scene.Number(field.Amount, 1)
	sheet := &secret.Sheet{Enemy: c.IsEnemy(), Offers: scene.Offers{
		v.offer(command.Heal.Of(who), amount), v.offer(command.Wound.Of(who), amount),
		v.offer(command.EditCreature.Of(who), v.figures(c)...), v.do(command.Remove, who),
	}}
	for _, condition := range field.Condition.Words {
		o := v.do(command.SetCondition, who, field.Condition.Is(condition),
			field.Holds.Is(!c.Conditions.Has(condition)))
		sheet.Offers = append(sheet.Offers, o.IfAllowed())
	}
	sheet.Offers = append(sheet.Offers, v.lifting(c)...)
	if kind := v.Content.Foes.Get(c.Kind); kind != nil && c.IsFoe() {
		sheet.Stats = kind.Stats
	}
	if c.IsHero() {
		var charges []scene.Input
		for i, f := range field.Charges {
			charges = append(charges, scene.Number(f, c.Hero.Charges[i]))
		}
		sheet.Offers = append(sheet.Offers, v.offer(command.SetCharges.Of(who), charges...))
	}
	if c.IsVessel() {
		sheet.Vessel = v.vessel(c)
	}
	return sheet
}

func (v viewer) figures(c *creature.Creature) []scene.Input {
	number := scene.Number
	inputs := []scene.Input{number(field.LevelOf(c.Nature), c.Level), number(field.HP, c.HP),
		number(field.MaxHP, c.MaxHP)}
	if h := &c.Hero; c.IsHero() {
		return append(inputs, number(field.ST, h.ST), number(field.DX, h.DX), number(field.IQ, h.IQ),
			v.tiers(field.Weapon.Is(h.Weapon.Tier), content.Weapon),
			number(field.Corrosion, h.Weapon.Wear), number(field.WeaponMagic, h.Weapon.Enchantment),
			v.tiers(field.Armour.Is(h.Armour.Tier), content.Armour),
			number(field.Rust, h.Armour.Wear), number(field.ArmourMagic, h.Armour.Enchantment))
	}
	if c.IsVessel() {
		for i, f := range field.Abilities {
			inputs = append(inputs, number(f, c.Vessel.Rolled[i]))
		}
		for slot := range c.Moves() {
			inputs = append(inputs, number(field.PP[slot], c.Vessel.PP[slot]))
		}
	}
	if c.IsEnemy() {
		inputs = append(inputs, scene.Words(field.Rank, c.Row))
	}
	return inputs
}
