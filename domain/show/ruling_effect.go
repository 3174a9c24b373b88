package show

import (
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
)

// effect offers one of an encounter's effects as a ruling. Its amounts owe nothing to the depth, and it can pick
// its hero.
func (v viewer) effect(deed content.Deed) scene.Offer {
	inputs := v.effectInputs(deed)
	switch deed {
	case content.GiveGold:
		inputs = []scene.Input{scene.Number(field.Sum, 10*v.Depth())}
	case content.TakeItem:
		inputs = []scene.Input{anyOf(field.Item, v.Party.Carried(v.Content))}
	case content.Harm, content.Inflict, content.Teach, content.Enchant:
		inputs = slices.Insert(inputs, 0, whom(v.Party.Living()))
	case content.Join:
		inputs = slices.Insert(inputs, 1, scene.Text(field.Name, ""))
	case content.Mark:
		inputs = []scene.Input{scene.Select(field.What.Is(""), v.marks())}
	}
	return v.offer(command.ApplyEffect.Of(field.Deed.Is(deed)), append(inputs, story)...)
}

// effectInputs are what a deed takes, as a script has it.
func (v viewer) effectInputs(deed content.Deed) []scene.Input {
	sum := func(least, most, start int) scene.Input { return scene.Number(field.Sum.Within(least, most), start) }
	switch deed {
	case content.GiveGold:
		return []scene.Input{scene.Number(field.Sum, 10)}
	case content.GiveItem:
		return []scene.Input{scene.Select(field.Item.Is(content.HealingPotion), v.items())}
	case content.Mend, content.Harm:
		return []scene.Input{scene.Text(field.Pool, "1d6")}
	case content.Inflict:
		return []scene.Input{what(content.Poisoned, content.Asleep, content.Paralysed)}
	case content.Teach:
		return []scene.Input{what(field.Spell.Words...), sum(1, field.Count.Most, 1)}
	case content.Enchant:
		return []scene.Input{what(content.Weapon, content.Armour)}
	case content.Reveal:
		return []scene.Input{what(content.Revelations...)}
	case content.Trade:
		return []scene.Input{sum(51, 1000, 100), anyOf(field.Item, v.Content.Items.Where(priced))}
	case content.Join:
		return []scene.Input{what(content.AsAlly, content.AsFollower), sum(1, 9999, 3)}
	case content.Enlist:
		return []scene.Input{sum(0, 99, 0)}
	case content.Yield:
		return []scene.Input{what("", content.CarriedOff)}
	case content.Turn:
		return []scene.Input{what(content.Neutral, content.Friendly, content.Hostile)}
	case content.Attack:
		return []scene.Input{what(combat.Fair, combat.Ambush, combat.Surprise)}
	case content.Mark, content.Remember:
		return []scene.Input{v.markInput(field.Text{Key: field.What, Most: field.Mark.Most}, "")}
	case content.ShowHandout:
		return []scene.Input{scene.Select(field.What.Is(""), v.named(adventure.HandoutKind, v.Written.Handouts.IDs()))}
	case content.Sway:
		const most = 2 * adventure.MaxStanding
		factions := v.named(adventure.FactionKind, v.Written.Factions.IDs())
		return []scene.Input{scene.Select(field.What.Is(""), factions), sum(-most, most, 1)}
	}
	return nil
}

func (v viewer) markInput(f field.Text, mark string) scene.Input {
	return scene.Text(f, mark).Suggesting(scene.Plain(v.allMarks()...))
}

func priced(item *content.Item) bool { return item.Price > 0 }

func what[W ~string](words ...W) scene.Input {
	return scene.Words(field.Word[W]{Key: field.What, Words: words}, words[0])
}

// marks lists those that would open or close one of the foremost meeting's choices, by that choice's
// label. The figure is 1 for one that opens it.
func (v viewer) marks() (options []scene.Option) {
	m := v.Foremost()
	for _, choice := range v.Kind(m).Choices {
		for opens, mark := range []string{choice.Until, choice.After} {
			listed := slices.ContainsFunc(options, func(o scene.Option) bool { return o.Value == mark })
			if mark != "" && !listed && !slices.Contains(m.Marks, mark) {
				options = append(options, scene.Option{Value: mark, Name: choice.Label, Figure: opens})
			}
		}
	}
	return options
}
