package show

import (
	"cmp"
	"fmt"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/scene"
	"chamberlain/domain/town"
)

// batch is how many of a bulk item are bought, or drunk, at one press.
const batch = 10

// inBulk reports whether a rich party wants an item by the batch: max HP has no cap.
func inBulk(item *content.Item) bool { return item.Raises == "hp" }

func (v viewer) shop() *scene.Panel {
	if len(v.Stalls()) == 0 || v.Fight != nil {
		return nil
	}
	wares := scene.Section{Heading: "The purse holds " + gold(v.Party.Gold)}
	for _, item := range v.Content.Items {
		row := v.itemRow(item)
		row.Actions = allowed(v.do("Sell", command.Sell, "item", item.ID).Hinted(gold(town.Offer(item))))
		if price := v.PriceOf(item); price > 0 {
			if inBulk(item) {
				row.Actions = append(row.Actions,
					allowed(v.do(fmt.Sprint("Buy ", batch), command.Buy, "item", item.ID, "count", itoa(batch)).Hinted(gold(batch*price)))...)
			}
			row.Actions = append(row.Actions, v.do("Buy", command.Buy, "item", item.ID).Hinted(gold(price)))
		}
		if len(row.Actions) > 0 {
			if item.Kind != content.Potion {
				row.Actions = append(allowed(v.itemUses(item)...), row.Actions...)
			}
			wares.Rows = append(wares.Rows, row)
		}
	}
	panel := &scene.Panel{Title: "Trade", Icon: scene.IconShop, Sections: []scene.Section{wares}}
	if v.InTown() {
		panel.Title, panel.Sections = "The shop", append(panel.Sections, v.chargeSection())
	}
	return panel
}

func (v viewer) chargeSection() scene.Section {
	section := scene.Section{Heading: "Spell charges"}
	casters := slices.DeleteFunc(v.Party.Living(), func(c *creature.Creature) bool { return c.Hero.IQ < creature.CastingIQ || !v.seat.Plays(c) })
	if len(casters) == 0 {
		section.Text = fmt.Sprintf("None of your heroes has the IQ of %d that casting needs.", creature.CastingIQ)
		return section
	}
	for _, facts := range content.Spells {
		var options []scene.Option
		for _, c := range casters {
			options = append(options, scene.Option{Value: c.ID.String(), Label: fmt.Sprintf("%s, has %d", c.Name, c.Hero.Charges.Of(facts.Spell))})
		}
		buy := v.offer("Buy", command.New(command.BuyCharge, "spell", string(facts.Spell)), scene.Select("who", "For", "", options))
		section.Rows = append(section.Rows, scene.Row{
			Icon: scene.IconSpell, Title: facts.Name, Text: facts.Text, Actions: []scene.Action{buy.Hinted(gold(facts.Price))},
		})
	}
	return section
}

// prayers offers the temple's help to each member of the party who needs it.
func (v viewer) prayers() []scene.Action {
	var actions []scene.Action
	for c := range v.Party.Members() {
		label := "Cure "
		if c.IsHero() && c.HP == 0 {
			label = "Raise "
		} else if !c.Conditions.Curable() {
			continue
		}
		actions = append(actions, v.do(label+c.Name, command.Pray, "who", c.ID.String()).Hinted(gold(town.TemplePrice(c))))
	}
	return actions
}

func (v viewer) temple() *scene.Panel {
	if !v.InTown() {
		return nil
	}
	section := scene.Section{Text: "The priests cure poison and paralysis, and raise the dead.", Actions: leading(v.prayers())}
	if len(section.Actions) == 0 {
		section.Text += " Nobody in the party needs them."
	}
	return &scene.Panel{Title: "The temple", Icon: scene.IconTemple, Sections: []scene.Section{section}}
}

func (v viewer) stable() *scene.Panel {
	if !v.InTown() {
		return nil
	}
	sections := v.rosters(v.Party.Captives, v.Party.Stable, "stable")
	sections[0].Text = cmp.Or(sections[0].Text, "A captive left here rests while the party sleeps or is away.")
	return &scene.Panel{Title: "The stable", Icon: scene.IconStable, Sections: sections}
}

// rosters lists those who travel and those who wait, with the way from each list to the other.
func (v viewer) rosters(travelling, waiting []creature.Creature, home string) []scene.Section {
	list := func(heading, label string, verb command.Verb, creatures []creature.Creature) scene.Section {
		section := scene.Section{Heading: heading}
		for i := range creatures {
			row := CreatureRow(&creatures[i])
			row.Actions = append(row.Actions, v.do(label, verb, "who", creatures[i].ID.String()))
			if c := &creatures[i]; c.IsHero() {
				row.Actions = append(row.Actions, v.do("Dismiss", command.DismissHero, "who", c.ID.String()))
			}
			section.Rows = append(section.Rows, row)
		}
		if len(creatures) == 0 {
			section.Text = "None."
		}
		return section
	}
	return []scene.Section{
		list("With the party", "Leave", command.Bench, travelling),
		list("At the "+home, "Bring", command.Recall, waiting),
	}
}
