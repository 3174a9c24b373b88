package show

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

func (v viewer) overrule() *scene.Panel {
	fight := scene.Section{Heading: "Start a fight", Actions: []scene.Action{v.offer("Add", command.New(command.AddEnemy),
		scene.Select("kind", "Foe or vessel", "", v.enemyOptions(v.Depth())),
		scene.Number("number", "How many", 1, 1, combat.MaxGroupSize),
		scene.Number("level", "Level", 0, 1, content.MaxDepth).Blank("by depth"),
		scene.Number("vessel-level", "Or a vessel's", 0, 1, creature.MaxVesselLevel).Blank("up to 50"),
	)}}
	if v.Fight != nil {
		fight.Heading = "The fight"
		fight.Actions = append(fight.Actions,
			v.do("Call it off", command.EndFight, "outcome", string(combat.Stopped)).Hinted("no loot"),
			v.do("Declare it won", command.EndFight, "outcome", string(combat.Won)).Hinted("loot and experience"))
	}
	return &scene.Panel{Title: "Overrule", Icon: scene.IconOverrule, Sections: []scene.Section{
		fight,
		{Heading: "Correct a sheet", Actions: v.everyone()},
		{Heading: "The party", Actions: []scene.Action{
			v.do("Rest the party", command.RestParty).Hinted("HP, spells, PP, conditions"),
			v.offer("Set its level", command.New(command.SetPartyLevel), depthField(v.Depth())).Hinted("to suit the depth"),
			v.offer("Outfit it", command.New(command.OutfitParty), depthField(v.Depth())).Hinted("gear and potions, as bosses expect"),
			v.offer("Add a hero", command.New(command.AddHero), scene.Select("race", "Race", "", rowOptions(v.Content.Races)),
				scene.Select("class", "Class", "", rowOptions(v.Content.Classes)), scene.Name("name", "Name", "").Blank("rolled")),
			v.offer("Add a captive", command.New(command.AddCaptive), scene.Select("vessel", "Vessel", "", v.vesselOptions("")),
				scene.Number("level", "Level", 3*v.Depth(), 1, creature.MaxVesselLevel)),
		}},
		{Heading: "Purse and pack", Actions: []scene.Action{
			v.offer("Set the gold", command.New(command.SetGold), scene.Number("gold", "Gold", min(v.Party.Gold, game.MaxGold), 0, game.MaxGold)),
			v.offer("Set the count", command.New(command.SetItem), scene.Select("item", "Item", content.ScrollOfCommand, v.itemOptions()),
				scene.Number("count", "Count", 5, 0, creature.MaxCount)),
		}},
		{Heading: "The road", Actions: []scene.Action{v.do("Roll on the road", command.TakeRoad)}},
	}}
}

func (v viewer) itemOptions() []scene.Option {
	options := rowOptions(v.Content.Items)
	for i := range options {
		if n := v.Party.Inventory[options[i].Value]; n > 0 {
			options[i].Label += fmt.Sprintf(" (has %d)", n)
		}
	}
	return options
}

// everyone offers the sheet of each creature in the game.
func (v viewer) everyone() []scene.Action {
	creatures := slices.Concat(v.Party.Heroes, v.Party.Captives, v.Party.Guild, v.Party.Stable)
	if v.Fight != nil {
		creatures = append(creatures, v.Fight.Enemies...)
	}
	var sheets []scene.Action
	for i := range creatures {
		if c := &creatures[i]; c.Stance.Fate == "" {
			sheets = append(sheets, sheetOf(c.Name, c).Hinted(fmt.Sprintf("%d/%d HP", c.HP, c.MaxHP)))
		}
	}
	return sheets
}

// firstAid is the corrections that a GM makes most.
func (v viewer) firstAid(c *creature.Creature) scene.Section {
	who := c.ID.String()
	section := scene.Section{ForGM: true, Actions: []scene.Action{
		v.offer("Heal", command.New(command.Heal, "who", who), scene.Number("amount", "HP", 1, 1, game.MaxHP)),
		v.offer("Deal", command.New(command.Wound, "who", who), scene.Number("amount", "Damage", 1, 1, game.MaxHP)),
	}}
	for _, condition := range content.Conditions {
		holds := c.Conditions.Has(condition)
		section.Actions = append(section.Actions, allowed(v.do(event.Title(condition), command.SetCondition,
			"who", who, "condition", string(condition), "holds", answer(!holds)).Hinted(answer(holds)))...)
	}
	return section
}

func (v viewer) corrections(c *creature.Creature) []scene.Section {
	who := c.ID.String()
	actions := []scene.Action{v.offer("Save", command.New(command.EditCreature, "who", who), v.sheetFields(c)...)}
	if c.IsHero() {
		var fields []scene.Field
		for _, facts := range content.Spells {
			held := c.Hero.Charges.Of(facts.Spell)
			fields = append(fields, standing(string(facts.Spell), facts.Name, held, 0, creature.MaxCount))
		}
		actions = append(actions, v.offer("Set charges", command.New(command.SetCharges, "who", who), fields...))
	}
	label := "Remove from the game"
	if c.IsEnemy() {
		label = "Remove from the fight"
	}
	return []scene.Section{{Heading: "Overrule", ForGM: true, Actions: append(actions, v.do(label, command.Remove, "who", who))}}
}

func (v viewer) sheetFields(c *creature.Creature) []scene.Field {
	fields := []scene.Field{
		scene.Number("level", "Level", c.Level, 1, game.MaxLevel(c)),
		standing("hp", "HP", c.HP, 0, game.MaxHP), standing("max-hp", "Max HP", c.MaxHP, 1, game.MaxHP),
	}
	if h := &c.Hero; c.IsHero() {
		for _, which := range content.Attributes {
			fields = append(fields, scene.Number(string(which), which.Name(), h.Attribute(which), 1, creature.MaxAttribute))
		}
		return append(fields,
			scene.Select("weapon", "Weapon", itoa(h.Weapon.Tier), v.gearOptions(content.Weapon, false)),
			standing("corrosion", "Corrosion", h.Weapon.Wear, 0, game.MaxEdge),
			standing("weapon-magic", "Magic", h.Weapon.Enchantment, 0, game.MaxEdge),
			scene.Select("armour", "Armour", itoa(h.Armour.Tier), v.gearOptions(content.Armour, false)),
			standing("rust", "Rust", h.Armour.Wear, 0, game.MaxEdge),
			standing("armour-magic", "Magic", h.Armour.Enchantment, 0, game.MaxEdge))
	}
	if c.IsVessel() {
		for i, ability := range content.Abilities {
			fields = append(fields, scene.Number(strings.ToLower(string(ability)), string(ability)+" rolled", c.Vessel.Rolled[i], 1, creature.MaxAttribute))
		}
		for slot, move := range c.Moves() {
			fields = append(fields, scene.Number(fmt.Sprint("pp-", slot+1), move.Name+" PP", c.Vessel.PP[slot], 0, content.MoveSlots[slot].PP))
		}
	}
	if c.IsEnemy() {
		fields = append(fields, scene.Select("row", "Row", string(c.Row), wordOptions(content.Front, content.Back)))
	}
	return fields
}

// standing is the field of a number that play may have taken past what a GM can enter.
func standing(name, label string, value, least, most int) scene.Field {
	return scene.Number(name, label, value, least, max(most, value))
}
