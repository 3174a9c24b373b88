package show

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/scene"
)

func (v viewer) partyPanel() *scene.Panel {
	heroes, captives := scene.Section{Heading: "Heroes"}, scene.Section{Heading: "Captives"}
	for c := range v.Party.Members() {
		row := CreatureRow(c)
		if c.IsHero() {
			heroes.Rows = append(heroes.Rows, row)
			continue
		}
		if c.ID == v.Party.Active {
			row.Title += " · active"
		}
		row.Actions = append(allowed(v.do("Field", command.Field, "who", c.ID.String())), row.Actions...)
		captives.Rows = append(captives.Rows, row)
	}
	if len(captives.Rows) == 0 {
		captives.Text = "None. Wound a vessel or a beast, then throw a scroll."
	}
	for _, follower := range v.Followers {
		heroes.Rows = append(heroes.Rows, scene.Row{Icon: follower.Icon, Title: follower.Name, Text: "Follows the party until it reaches town."})
	}
	if v.Fight == nil {
		heroes.Actions = slices.Concat(v.peaceSpell(content.Heal), v.peaceSpell(content.Cure), v.peaceSpell(content.Milwa))
	}
	return &scene.Panel{Title: "The party", Icon: scene.IconParty, Sections: []scene.Section{v.packSection(), heroes, captives}}
}

// CreatureRow sums a creature up, with the way to its sheet.
func CreatureRow(c *creature.Creature) scene.Row {
	facts := []string{fmt.Sprintf("%s %d", c.Species, c.Level), fmt.Sprintf("%d/%d HP", c.HP, c.MaxHP)}
	for slot, move := range c.Moves() {
		facts = append(facts, fmt.Sprintf("%s %d PP", move.Name, c.Vessel.PP[slot]))
	}
	return scene.Row{
		Icon: c.Icon, Title: c.Name, Text: strings.Join(append(facts, conditions(c)...), " · "),
		Actions: []scene.Action{sheetOf("Sheet", c)},
	}
}

func (v viewer) packSection() scene.Section {
	section := scene.Section{Heading: "Pack · " + gold(v.Party.Gold)}
	for _, item := range v.Party.Carried(v.Content) {
		row := v.itemRow(item)
		if v.Fight == nil {
			row.Actions = v.itemUses(item)
		}
		section.Rows = append(section.Rows, row)
	}
	if len(section.Rows) == 0 {
		section.Text = "The pack is empty."
	}
	return section
}

func (v viewer) itemRow(item *content.Item) scene.Row {
	row := scene.Row{Icon: item.Icon, Title: item.Name, Text: item.Text}
	if n := v.Party.Inventory[item.ID]; n > 0 {
		row.Title += fmt.Sprint(" × ", n)
	}
	return row
}

// itemUses offers a potion to those whom it would help, and gear to those who would gain by it.
func (v viewer) itemUses(item *content.Item) []scene.Action {
	verb, label, takers := command.Use, "Drink", v.drinkers(item)
	if item.Kind != content.Potion {
		verb, label = command.Equip, "Equip"
		takers = slices.DeleteFunc(v.Party.Living(), func(c *creature.Creature) bool { return !improves(item, c) })
	}
	if takers = slices.DeleteFunc(takers, func(c *creature.Creature) bool { return !v.seat.Plays(c) }); len(takers) == 0 {
		return nil
	}
	c := command.New(verb, "item", item.ID)
	if inBulk(item) && v.Party.Inventory[item.ID] >= batch {
		c, label = c.With("count", itoa(batch)), fmt.Sprint(label, " ", batch)
	}
	who := whoField(takers)
	if which := content.Attribute(item.Raises); slices.Contains(content.Attributes, which) {
		for i, hero := range takers {
			who.Options[i].Label = fmt.Sprintf("%s, %s %d", hero.Name, which.Name(), hero.Hero.Attribute(which))
		}
	}
	return []scene.Action{v.offer(label, c, who)}
}

func improves(item *content.Item, hero *creature.Creature) bool {
	switch gear := hero.Hero.Gear(item.Kind); {
	case hero.IsAlly():
		return false
	case item.Kind == content.Charm:
		return hero.Hero.Charm.Item == ""
	default:
		return item.Tier > max(0, gear.Tier+gear.Enchantment-gear.Wear)
	}
}
