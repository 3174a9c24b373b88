package game

import (
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/creature"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/stir"
)

// closeFight plays out all that follows from a fight's outcome.
func (p *play) closeFight() {
	fight := p.Fight
	p.Fight, p.closed = nil, fight
	p.cue(FightEnded)
	p.takeBackTurncoats(fight)
	p.recordFight(fight)
	p.tallyFight(fight)
	p.sightFighters(fight)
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
	p.takePrisoners(fight)
	p.countFallen(fight)
	p.countBeaten(fight)
	p.stripBosses(fight)
	if fight.Outcome != combat.Lost {
		p.takeStock(fight)
		p.spend(Turn)
		p.moveOn(fight.Outcome)
	}
}

func (p *play) tallyFight(fight *Fight) {
	if !fight.Joined {
		return
	}
	p.Tally.Fought++
	if hp, most := p.vigour(); fight.Outcome == combat.Won && 10*(fight.Vigour-hp) < most {
		p.Tally.Easy++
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
	c, m := p.editMeeting(fight.Source.MeetingID)
	switch survivors := p.survivors(m.Band, fight); {
	case len(survivors) > 0:
		m.Band = survivors
	case fight.Outcome == combat.Won || fight.Outcome == combat.Lost: // the last of them died as it killed
		m.Ending = encounter.Beaten
		p.provoke(stir.Emptied, m.Band.Person().ID)
		if beaten := encounter.Fought(p.Content, fight.Enemies); len(beaten) > 0 {
			c.Remember("The party fought and beat " + beaten.Describe(p.Content) + " here.")
		}
		p.claim(c.Treasure, fight)
	default:
		m.Ending = encounter.Gone
		c.Remember("The party saw the last of " + p.Kind(m).The() + " here.")
	}
}

// takePrisoners makes a meeting of those who have yielded, if the party holds the field.
func (p *play) takePrisoners(fight *Fight) {
	band, id := encounter.Yielded(p.Content, fight.Enemies), fight.Source.MeetingID
	if len(band) == 0 || fight.Outcome == combat.Fled || fight.Outcome == combat.Lost {
		return
	}
	if id.Chamber == "" || p.meeting(id).Present() {
		var prisoners Passers
		prisoners.Surrender(p.Content, band)
		p.admit(prisoners)
		id = passing
	} else {
		_, m := p.editMeeting(id)
		m.Surrender(p.Content, band)
	}
	p.log.Tell(event.Story, p.meeting(id).Sight)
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
		if fate := enemy.Stance.Fate; fate != "" && fate != creature.Removed &&
			!slices.Contains(p.Progress.Fallen, enemy.Person) {
			p.Progress.Fallen = noted(p.Progress.Fallen, enemy.Person)
			p.provoke(stir.Felled, enemy.Person)
			c := p.Chambers[fight.Source.Chamber]
			p.mourn(enemy.Person, c != nil && c.HeldBy(fight.Source.Meeting))
		}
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
	if fight.Outcome == combat.Won {
		p.earnFor(fight, fight.Source.MeetingID)
	} else {
		p.earnFor(fight, MeetingID{})
	}
	p.Party.Rearm(p.Content, &p.log)
	p.Party.FieldSomeone()
	p.partWithAllies()
}

// earnFor gives the experience for the enemies that were beaten, and for any encounter in a chamber that it has ended.
func (p *play) earnFor(fight *Fight, ended MeetingID) {
	xp := fight.Roamers.share(fight.Experience())
	if xp == 0 {
		return
	}
	if c := p.Chambers[ended.Chamber]; c != nil {
		xp += creature.ForEncounter.At(p.seemingDepth(c))
	}
	p.earn(xp)
}

// seemingDepth is the depth that a chamber pays by, so that the sum tells nothing to a party that is astray.
func (p *play) seemingDepth(c *encounter.Chamber) int {
	if p.InDungeon() {
		return p.BelievedDepth()
	}
	return c.Depth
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

// stripBosses hands the winners of a fight what its bosses dropped. After any other ending that lies in
// the chamber, until the party stands there with nobody in its way.
func (p *play) stripBosses(fight *Fight) {
	var drops []string
	for _, enemy := range fight.Enemies {
		kind := p.Content.Foes.Get(enemy.Kind)
		if !enemy.Foe.Boss || kind == nil || kind.Boss == nil {
			continue
		}
		if enemy.Stance.Fate.Beaten() && !enemy.Spared { // alive or dead, it gives them up once
			drops = append(drops, kind.Boss.Drops...)
		}
		if enemy.Stance.Fate == creature.Slain {
			p.log.Tell(event.Story, kind.Boss.Falls)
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
}

func (p *play) setSpoils(chamber string, items []string) {
	p.Spoils = withEntry(p.Spoils, chamber, items, len(items) > 0)
}
