package show

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

func (v viewer) overrule() secret.Overrule {
	depth := scene.Range(field.Depth, v.Depth())
	items := scene.Rows(v.Content.Items)
	for i := range items {
		items[i].Figure = v.Party.Inventory[items[i].Value]
	}
	troop := []scene.Input{
		v.enemies(v.Depth()), scene.Number(field.HowMany, 1),
		scene.Number(field.LevelOf(creature.FoeNature), 0).Blank(), scene.Number(field.VesselLevel, 0).Blank(),
	}
	o := secret.Overrule{Offers: scene.Offers{
		v.offer(command.AddEnemy.Of(), troop...), v.offer(command.AddAlly.Of(), troop...),
		v.do(command.RestParty), v.offer(command.SetPartyLevel.Of(), depth), v.offer(command.OutfitParty.Of(), depth),
		v.offer(command.AddHero.Of(), scene.Select(field.Race.Is(""), scene.Rows(v.Content.Races)),
			scene.Select(field.Class.Is(""), scene.Rows(v.Content.Classes)), scene.Text(field.Name, "")),
		v.offer(command.AddCaptive.Of(),
			scene.Select(field.Vessel.Is(""), v.vessels()), scene.Number(field.Level, 3*v.Depth())),
		v.offer(command.SetGold.Of(), scene.Number(field.Gold, min(v.Party.Gold, field.Gold.Most))),
		v.offer(command.SetItem.Of(), scene.Select(field.Item.Is(content.ScrollOfCommand), items),
			scene.Number(field.Stock, 5)),
		v.do(command.TakeRoad),
	}}
	everyone := v.Party.Everyone()
	if v.Fight != nil {
		everyone = append(everyone, v.Fight.Enemies...)
		for _, outcome := range field.Outcome.Words {
			o.Offers = append(o.Offers, v.do(command.EndFight, field.Outcome.Is(outcome)))
		}
	}
	for i := range everyone {
		if c := &everyone[i]; c.Stance.Fate == "" {
			o.Everyone = append(o.Everyone, v.creature(c))
		}
	}
	return o
}

// enemies is the choice of any foe or vessel.
func (v viewer) enemies(depth int) scene.Input {
	vessels := v.vessels()
	for i := range vessels {
		vessels[i].Value = field.VesselPrefix + vessels[i].Value
	}
	return scene.Select(field.Enemy.Is(""), append(v.foes(depth), vessels...))
}

// foes lists the adventure's own first, and then those that wander at a depth.
func (v viewer) foes(depth int) []scene.Option {
	own := v.Written.Homebrew.Foes
	foes := v.Content.Foes.Where(func(f *content.Foe) bool { return !slices.Contains(own, f) }).ByName()
	local := grouped(scene.LocalFoes, foes, func(f *content.Foe) bool { return f.Depths.Holds(depth) })
	for i := range local {
		local[i].Figure = depth
	}
	return slices.Concat(grouped(scene.OwnRows, own.ByName(), func(*content.Foe) bool { return true }), local,
		grouped(scene.OtherFoes, foes, func(f *content.Foe) bool { return !f.Depths.Holds(depth) && f.Boss == nil }),
		grouped(scene.Bosses, foes, func(f *content.Foe) bool { return f.Boss != nil }))
}

func (v viewer) vessels() []scene.Option {
	kinds := v.Content.Vessels.ByName()
	return append(grouped(scene.Vessels, kinds, func(k *content.Vessel) bool { return !k.Monster() }),
		grouped(scene.Monsters, kinds, (*content.Vessel).Monster)...)
}
