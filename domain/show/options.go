package show

import (
	"fmt"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

func rowOptions[T content.Row](table content.Table[T], first ...scene.Option) []scene.Option {
	for _, row := range table {
		first = append(first, scene.Option{Value: (*row).Head().ID, Label: (*row).Head().Name})
	}
	return first
}

func wordOptions[W ~string](words ...W) []scene.Option {
	var options []scene.Option
	for _, word := range words {
		options = append(options, scene.Option{Value: string(word), Label: event.Title(word)})
	}
	return options
}

func numberOptions(format string, least, most int) []scene.Option {
	var options []scene.Option
	for n := least; n <= most; n++ {
		options = append(options, scene.Option{Value: itoa(n), Label: fmt.Sprintf(format, n)})
	}
	return options
}

func creatureOptions(creatures []*creature.Creature) []scene.Option {
	var options []scene.Option
	for _, c := range creatures {
		options = append(options, scene.Option{Value: c.ID.String(), Label: fmt.Sprintf("%s, %d/%d", c.Name, c.HP, c.MaxHP)})
	}
	return options
}

func yesNo(name, label string, yes bool) scene.Field {
	return scene.Select(name, label, answer(yes), wordOptions("no", "yes"))
}

func answer(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

func depthField(depth int) scene.Field {
	return scene.Select("depth", "Depth", itoa(depth), numberOptions("Depth %d", 1, content.MaxDepth))
}

// gearOptions lists the tiers of weapon or armour, with their prices if they are being bought.
func (v viewer) gearOptions(kind content.ItemKind, priced bool) []scene.Option {
	options := []scene.Option{{Value: "0", Label: "None"}}
	for tier := 1; tier <= content.MaxTier; tier++ {
		item := v.Content.Gear(kind, tier)
		options = append(options, scene.Option{Value: itoa(tier), Label: item.Name})
		if priced {
			options[tier].Label += ", " + gold(item.Price)
		}
	}
	return options
}

// enemyOptions lists every foe and vessel, with those that wander at a depth first.
func (v viewer) enemyOptions(depth int) []scene.Option {
	groups := []struct {
		name string
		foes content.Table[content.Foe]
	}{
		{fmt.Sprint("Found at depth ", depth), v.Content.Pool(depth)},
		{"Other foes", v.Content.Foes.Where(func(f *content.Foe) bool { return !f.Depths.Holds(depth) && f.Boss == nil })},
		{"Bosses", v.Content.Foes.Where(func(f *content.Foe) bool { return f.Boss != nil })},
	}
	var options []scene.Option
	for _, group := range groups {
		for _, foe := range group.foes.ByName() {
			options = append(options, scene.Option{Value: foe.ID, Label: foe.Name, Group: group.name})
		}
	}
	return append(options, v.vesselOptions(game.VesselPrefix)...)
}

func (v viewer) vesselOptions(prefix string) []scene.Option {
	var vessels, monsters []scene.Option
	for _, kind := range v.Content.Vessels.ByName() {
		option := scene.Option{Value: prefix + kind.ID, Label: kind.Name, Group: "Vessels"}
		if kind.Monster() {
			option.Group = "Monsters"
			monsters = append(monsters, option)
		} else {
			vessels = append(vessels, option)
		}
	}
	return append(vessels, monsters...)
}
