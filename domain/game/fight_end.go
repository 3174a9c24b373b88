package game

import (
	"chamberlain/domain/combat"
	"chamberlain/domain/creature"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// closeFight plays out all that follows from a fight's outcome.
func (p *play) closeFight() {
	fight := p.Fight
	p.Fight = nil
	p.cue(FightEnded)
	switch fight.Outcome {
	case combat.Lost:
		p.log.Tell(event.Heading, "The party has fallen")
	case combat.Won:
		p.log.Tell(event.Heading, "The fight is won")
		if fight.Gold > 0 {
			p.log.Tellf(event.Good, "The fallen yield %d gold.", fight.Gold)
		}
	}
	switch source := fight.Source; {
	case source.Chamber != "":
		p.closeMeeting(fight)
	case source.Guard:
		p.closeGuard(fight)
	case source.Road:
		p.closeDuel(fight)
	}
	p.countFallen(fight)
	p.stripBosses(fight)
	if fight.Outcome != combat.Lost {
		p.takeStock(fight)
		p.moveOn(fight.Outcome)
	}
}

// survivors returns those who stay after a fight with a band. Only the party's flight gives them time to recover.
func (p *play) survivors(band encounter.Band, fight *Fight) encounter.Band {
	left := band.Survivors(p.Content, fight.Enemies)
	if fight.Outcome == combat.Fled {
		return left.Rested()
	}
	return left
}

func (p *play) closeMeeting(fight *Fight) {
	c := p.edit(p.Chambers[fight.Source.Chamber])
	m := &c.Meetings[fight.Source.Meeting]
	switch survivors := p.survivors(m.Band, fight); {
	case len(survivors) > 0:
		m.Band = survivors
	case fight.Outcome == combat.Won || fight.Outcome == combat.Lost: // the last of them died as it killed
		m.Ending = encounter.Beaten
		if beaten := encounter.Fought(p.Content, fight.Enemies); len(beaten) > 0 {
			c.Remember("The party fought and beat " + beaten.Describe(p.Content) + " here.")
		}
		p.claim(c.Treasure, fight)
	default:
		m.Ending = encounter.Gone
		c.Remember("The party saw the last of " + p.Kind(m).The() + " here.")
	}
}

func (p *play) closeGuard(fight *Fight) {
	level := p.editLevel(p.Place.Depth)
	spot := level.Spot(p.Place.At)
	p.claim(spot.Cache, fight)
	if spot.Guard == nil {
		return
	}
	switch left := p.survivors(spot.Guard.Next(), fight); {
	case spot.Guard.Repeats && fight.Outcome == combat.Fled:
		spot.Guard.Left = nil
	case spot.Guard.Repeats:
		spot.Guard.Left = left
	case len(left) > 0:
		spot.Guard.Band = left
	default:
		spot.Guard = nil
	}
	level.SetSpot(spot)
}

// claim awards the treasure that a fight was over, if it was won.
func (p *play) claim(treasure *encounter.Treasure, fight *Fight) {
	if fight.Outcome == combat.Won && fight.Treasure && treasure.Waiting() {
		treasure.Award(&p.Party, p.Content, &p.log)
	}
}

func (p *play) closeDuel(fight *Fight) {
	leg := p.editLeg()
	leg.Team = nil
	if fight.Outcome == combat.Won && leg.Purse > 0 {
		p.Party.Gold += leg.Purse
		p.log.Tellf(event.Good, "The summoner bows, and pays %d gold.", leg.Purse)
	}
}

func (p *play) countFallen(fight *Fight) {
	for _, enemy := range fight.Enemies {
		switch enemy.Stance.Fate {
		case creature.Slain:
			p.Tally.Slain++
		case creature.Bound:
			p.Tally.Bound++
		}
	}
}

// takeStock gives the survivors what the fight has earned them, and readies them for the next.
func (p *play) takeStock(fight *Fight) {
	if xp := fight.Experience(); xp > 0 {
		p.earn(xp)
	}
	p.Party.Rearm(p.Content, &p.log)
	p.Party.FieldSomeone()
	p.partWithAllies()
}

func (p *play) earn(xp int) {
	p.log.Tellf(event.Good, "Each standing hero earns %d experience.", xp)
	p.Party.Earn(xp, p.Content, p.roller(), &p.log)
}

// moveOn takes a party that fled away from the fight, and shows any other what is left in its chamber.
func (p *play) moveOn(outcome combat.Outcome) {
	switch {
	case outcome != combat.Fled:
		p.meetNext()
	case p.InDungeon():
		p.flee()
	case p.Place.Lone != "":
		p.fallBack()
	}
}
