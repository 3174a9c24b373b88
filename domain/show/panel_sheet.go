package show

import (
	"fmt"
	"strings"

	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
	"chamberlain/domain/scene"
)

func (v viewer) sheet() *scene.Panel {
	c := v.Creature(v.seat.Focus.Of)
	if c == nil {
		return nil
	}
	top := scene.Section{Text: c.Species, Facts: []scene.Fact{
		{Label: "Level", Value: itoa(c.Level)}, {Label: "HP", Value: fmt.Sprintf("%d/%d", c.HP, c.MaxHP)},
	}}
	if c.IsEnemy() && v.seat.Vague {
		top.Facts[1].Value = healthWords[combat.QuarryOf(c).Band()]
	}
	if words := conditions(c); len(words) > 0 {
		top.Text += ", " + event.List(words)
	}
	if next := c.NextLevel(); next > 0 && !c.IsEnemy() {
		top.Facts = append(top.Facts, scene.Fact{Label: "Experience", Value: fmt.Sprintf("%d/%d", c.XP, next)})
	}
	var body []scene.Section
	switch {
	case c.IsHero():
		top.Facts = append(top.Facts, attributeFacts(c)...)
		top.Facts = append(top.Facts, scene.Fact{Label: "Armour", Value: itoa(v.Party.Armour(c))})
		body = []scene.Section{v.gearSection(c), spellSection(c)}
	case c.IsVessel() && (v.seat.GM || !c.IsEnemy()):
		top.Facts = append(top.Facts, v.abilityFacts(c)...)
		body = []scene.Section{v.moveSection(c)}
	case c.IsFoe():
		body = []scene.Section{v.traitSection(c)}
	}
	sections := []scene.Section{top}
	if v.seat.GM {
		sections = append(sections, v.firstAid(c))
	}
	sections = append(append(sections, body...), scene.Section{Actions: v.keeping(c)})
	if v.seat.GM {
		sections = append(sections, v.corrections(c)...)
	}
	return &scene.Panel{Title: c.Name, Icon: c.Icon, Sections: sections}
}

func attributeFacts(c *creature.Creature) []scene.Fact {
	var facts []scene.Fact
	for _, which := range content.Attributes {
		facts = append(facts, scene.Fact{Label: which.Name(), Value: itoa(c.Hero.Attribute(which))})
	}
	return facts
}

func (v viewer) abilityFacts(c *creature.Creature) []scene.Fact {
	facts := []scene.Fact{{Label: "AC", Value: itoa(v.Party.AC(c))}}
	for _, ability := range content.Abilities {
		facts = append(facts, scene.Fact{Label: string(ability), Value: itoa(c.Vessel.Score(ability))})
	}
	return facts
}

func (v viewer) gearSection(c *creature.Creature) scene.Section {
	section, who := scene.Section{Heading: "Gear"}, c.ID.String()
	for _, kind := range []content.ItemKind{content.Weapon, content.Armour, content.Charm} {
		row := scene.Row{Title: "No " + string(kind)}
		if item := v.Content.Items.Get(c.Hero.Charm.Item); kind == content.Charm && item != nil {
			row = scene.Row{Icon: item.Icon, Title: item.Name, Text: item.Text}
		} else if gear := c.Hero.Gear(kind); kind != content.Charm && gear.Tier > 0 {
			item := v.Content.Gear(kind, gear.Tier)
			row = scene.Row{Icon: item.Icon, Title: item.Name,
				Text: fmt.Sprintf("Tier %d%s%s", gear.Tier, event.Term(gear.Enchantment, "enchanted"), event.Term(-gear.Wear, "decayed"))}
		}
		if gear := c.Hero.Gear(kind); kind != content.Charm && gear.Enchantment+gear.Wear > 0 {
			row.Text += ". Taken off, it loses any enchantment, and is thrown away if it has decayed."
		}
		if gear := c.Hero.Gear(kind); kind != content.Charm && gear.Lent && gear.Tier > 0 {
			row.Details = []string{"Lent by the guild, until it is replaced."}
		}
		spares := v.Party.Carried(v.Content).Where(func(item *content.Item) bool { return item.Kind == kind })
		if len(spares) > 0 {
			row.Actions = allowed(v.offer("Equip", command.New(command.Equip, "who", who), scene.Select("item", "From the pack", "", rowOptions(spares))))
		}
		row.Actions = append(row.Actions, allowed(v.do("Take off", command.Unequip, "who", who, "slot", string(kind)))...)
		section.Rows = append(section.Rows, row)
	}
	return section
}

func spellSection(c *creature.Creature) scene.Section {
	section := scene.Section{Heading: "Spells"}
	for _, facts := range content.Spells {
		if n := c.Hero.Charges.Of(facts.Spell); n > 0 {
			section.Rows = append(section.Rows, scene.Row{Icon: scene.IconSpell, Title: fmt.Sprint(facts.Name, " × ", n), Text: facts.Text})
		}
	}
	if c.Hero.IQ < creature.CastingIQ {
		section.Text = fmt.Sprintf("Casting needs IQ %d.", creature.CastingIQ)
	} else if len(section.Rows) == 0 {
		section.Text = "No charges. The shop in town sells them."
	}
	return section
}

func (v viewer) moveSection(c *creature.Creature) scene.Section {
	section, kind := scene.Section{Heading: "Moves"}, v.Content.Vessels.Get(c.Kind)
	for slot, move := range c.Vessel.Moves {
		state := fmt.Sprintf("%d/%d PP", c.Vessel.PP[slot], content.MoveSlots[slot].PP)
		if slot >= len(c.Moves()) {
			state = fmt.Sprint("unlocks at level ", content.MoveSlots[slot].Level)
		}
		row := scene.Row{Title: move.Name, Text: moveText(move) + " · " + state}
		if kind != nil && kind.Describe(move) != "" { // a captive outlives a homebrew kind
			row.Details = []string{kind.Describe(move)}
		}
		section.Rows = append(section.Rows, row)
	}
	return section
}

func moveText(move content.Move) string {
	return strings.TrimSuffix(fmt.Sprintf("%s + %s · %s", move.Dice, move.Ability, content.Riders[move.Rider]), " · ")
}

func (v viewer) traitSection(c *creature.Creature) scene.Section {
	section := scene.Section{}
	if kind := v.Content.Foes.Get(c.Kind); kind != nil {
		section.Text = kind.Text
	}
	for _, trait := range c.Foe.Traits {
		section.Rows = append(section.Rows, scene.Row{Title: event.Title(trait), Text: event.Title(content.Traits[trait]) + "."})
	}
	if err := combat.CanBind(c); c.IsEnemy() && err != nil {
		section.Rows = append(section.Rows, scene.Row{Title: "Not for capture", Text: err.Error()})
	}
	return section
}

// keeping offers what the party may decide about one of its own.
func (v viewer) keeping(c *creature.Creature) []scene.Action {
	who, other := c.ID.String(), content.Front
	if c.Row == content.Front {
		other = content.Back
	}
	actions := allowed(v.offer("Rename", command.New(command.Rename, "who", who), scene.Name("name", "Name", c.Name)))
	if c.IsHero() && v.Party.Member(c.ID) != nil {
		var options []scene.Option
		for _, which := range content.Attributes {
			options = append(options, scene.Option{Value: string(which), Label: which.Name()})
		}
		actions = append(actions,
			v.offer("Train", command.New(command.Favour, "who", who), scene.Select("attribute", "+1 every second level", string(c.Hero.Favours), options)),
			v.do("To the "+string(other)+" row", command.ChangeRow, "who", who, "row", string(other)))
	}
	return append(actions, allowed(
		v.do("Field", command.Field, "who", who).Hinted("make it active"),
		v.do("Leave in town", command.Bench, "who", who), v.do("Bring along", command.Recall, "who", who),
		v.do("Set free", command.Release, "who", who),
	)...)
}
