package game

import (
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// stripBosses hands the winners of a fight what its bosses dropped. After any other ending that lies in
// the chamber, until the party stands there with nobody in its way.
func (p *play) stripBosses(fight *Fight) {
	var drops []string
	for _, enemy := range fight.Enemies {
		kind := p.Content.Foes.Get(enemy.Kind)
		if enemy.Stance.Fate == creature.Slain && enemy.Foe.Boss && kind != nil && kind.Boss != nil {
			p.log.Tell(event.Story, kind.Boss.Falls)
			drops = append(drops, kind.Boss.Drops...)
			if here := p.Here(); here != nil && fight.Outcome != combat.Won { // a win is remembered whole
				p.edit(here).Remember("The party slew " + enemy.The() + " here.")
			}
		}
	}
	switch here := p.Here(); {
	case len(drops) == 0:
	case fight.Outcome == combat.Won, fight.Outcome == combat.Stopped && !p.Threatened():
		p.takeDrops(drops)
	case here == nil:
		p.log.Tellf(event.Bad, "The enemy makes off with %s.", encounter.ItemList(p.Content, drops))
	default:
		p.setSpoils(here.ID, with(p.Spoils[here.ID], drops...))
		p.log.Tellf(event.Bad, "The party has yet to win %s.", encounter.ItemList(p.Content, drops))
	}
}

// gatherSpoils takes what a boss left in the party's chamber, if the party is free to.
func (p *play) gatherSpoils() {
	if here := p.Here(); here != nil && len(p.Spoils[here.ID]) > 0 && atLiberty(p.State) == nil {
		p.takeDrops(p.Spoils[here.ID])
		p.setSpoils(here.ID, nil)
	}
}

func (p *play) takeDrops(drops []string) {
	p.log.Tellf(event.Good, "The party takes %s.", encounter.ItemList(p.Content, drops))
	p.Party.Receive(p.Content, &p.log, drops...)
	if slices.Contains(drops, content.Amulet) {
		p.Won = true
		p.log.Tell(event.Heading, "The Amulet is taken, and the game is won")
	}
}

func (p *play) setSpoils(chamber string, items []string) {
	p.Spoils = withEntry(p.Spoils, chamber, items, len(items) > 0)
}
