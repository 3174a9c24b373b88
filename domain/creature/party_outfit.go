package creature

import "chamberlain/domain/content"

// Outfit gives the heroes what a party has bought by the time that it reaches a depth, which the
// bosses expect. It takes nothing away. The figures follow the means of autoplay's parties.
func (p *Party) Outfit(pack *content.Pack, depth int) {
	score, maxHP, tier := 10+2*depth, 20+3*depth*depth, min(1+depth, content.MaxTier)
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
