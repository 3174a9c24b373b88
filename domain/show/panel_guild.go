package show

import (
	"fmt"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/event"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

func (v viewer) guild() *scene.Panel {
	if !v.InTown() {
		return nil
	}
	sections := append(v.heroMaking(), v.rosters(v.Party.Heroes, v.Party.Guild, "guild")...)
	return &scene.Panel{Key: v.draftKey(), Title: "The guild", Icon: scene.IconGuild, Sections: sections}
}

// draftKey makes each step of making a hero a panel of its own, so that the keyboard starts at its top.
func (v viewer) draftKey() string {
	draft := v.DraftOf(v.seat.Seat)
	if draft == nil {
		return ""
	}
	return fmt.Sprint(draft.Points > 0, draft.Trained())
}

// heroMaking offers the next step in making a hero.
func (v viewer) heroMaking() []scene.Section {
	races := scene.Section{Heading: "Make a hero, step 1 of 4: roll a race"}
	for _, race := range v.Content.Races {
		races.Actions = append(races.Actions, v.do(race.Name, command.RollHero, "race", race.ID).
			Hinted(fmt.Sprintf("ST %d DX %d IQ %d HP %d", race.ST, race.DX, race.IQ, race.HP)))
	}
	if v.DraftOf(v.seat.Seat) != nil {
		races.Heading = "Or start again"
		return []scene.Section{v.draftSection(v.DraftOf(v.seat.Seat)), races}
	}
	ready := scene.Section{Heading: "Or take one ready-made"}
	for _, class := range v.Content.Classes {
		ready.Actions = append(ready.Actions, v.do(class.Name, command.HireHero, "class", class.ID).Pictured(class.Icon))
	}
	return []scene.Section{races, ready}
}

func (v viewer) draftSection(draft *game.Draft) scene.Section {
	hero := &draft.Hero
	section := scene.Section{Text: hero.Species, Facts: append(attributeFacts(hero),
		scene.Fact{Label: "HP", Value: itoa(hero.MaxHP)}, scene.Fact{Label: "Gold", Value: itoa(draft.Gold)})}
	switch {
	case draft.Points > 0:
		section.Heading = "Step 2 of 4: " + event.Count(draft.Points, "point") + " left to share"
		uses := map[content.Attribute]string{content.ST: "damage", content.DX: "hitting and dodging", content.IQ: "12 to cast spells"}
		for _, which := range content.Attributes {
			spend := v.do("+1 "+which.Name(), command.SpendPoint, "attribute", string(which))
			section.Actions = append(section.Actions, spend.Hinted(uses[which]).Repeating())
		}
	case !draft.Trained():
		section.Heading = "Step 3 of 4: choose a class"
		for _, class := range v.Content.Classes {
			section.Rows = append(section.Rows, scene.Row{Icon: class.Icon, Title: class.Name, Text: class.Text,
				Actions: []scene.Action{v.do("Choose", command.ChooseClass, "class", class.ID)}})
		}
	default:
		class := v.Content.Classes.Get(hero.Kind)
		section.Heading = "Step 4 of 4: gear and a name"
		if !v.BringsGold() {
			section.Text += ". The guild lends gear worth up to this gold, and keeps the rest."
		}
		section.Actions = []scene.Action{v.offer("Join the party", command.New(command.FinishHero),
			scene.Name("name", "Name", hero.Name),
			scene.Select("weapon", "Weapon", itoa(class.Weapon), v.gearOptions(content.Weapon, true)),
			scene.Select("armour", "Armour", itoa(class.Armour), v.gearOptions(content.Armour, true)),
		).Likeliest()}
	}
	return section
}
