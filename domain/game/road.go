package game

import (
	"fmt"

	"chamberlain/domain/combat"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/town"
)

// takeRoad walks one leg, going round whatever the last one held. A GM can roll on the road anywhere.
func takeRoad(p *play, f *form) func() {
	f.Need(p.seat.GM || p.InTown() || p.Place.Road != nil, "The road starts in town.")
	return func() {
		s := &p.Streams.Play
		leg := town.RollLeg(p.Content, town.StandingOf(&p.Party, p.Tally.Deepest), p.roller(), s)
		if leg.Sighting == town.Tavern {
			leg.Recruit = new(p.peer(dice.Pick(s, p.Content.Races), dice.Pick(s, p.Content.Classes), s))
		}
		p.Place.Road, p.Place.Lone, p.Newcomers, p.Passers = &leg, "", nil, nil
		p.cue(Moved, Interrupted)
		p.wait(legTime)
		team := leg.Team.Describe(p.Content)
		if leg.Sighting == town.Summoner {
			team = event.Count(len(leg.Team), "vessel")
		}
		p.log.Tell(event.Story, p.Content.Say(&p.Streams.Words, "road-"+string(leg.Sighting), "{what}", team),
			event.Face(town.RoadDie, leg.Face,
				"Merchant 1–100, tavern 101–150, Monster 151–155, wild vessel 156–700, summoner 701–1000"))
	}
}

func leaveRoad(p *play, f *form) func() {
	f.Need(p.Place.Road != nil, "The party is not on the road.")
	f.Need(p.seat.GM || !p.Threatened(), "Not with an enemy in the way.")
	return func() {
		p.Place.Road = nil
		p.comeBack()
	}
}

func (p *play) duel() {
	b := p.openFight(p.Place.Road.Team[:1].Describe(p.Content), Source{Road: true})
	p.Place.Road.Muster(b)
	b.Begin(combat.Fair)
}

// editLeg returns the party's leg of the road, for this step to change.
func (p *play) editLeg() *town.Leg {
	p.Place.Road = new(*p.Place.Road)
	return p.Place.Road
}

func (s *State) atTavern() bool { return s.Place.Road != nil && s.Place.Road.Sighting == town.Tavern }

func hearRumour(p *play, f *form) func() {
	if p.InTown() {
		f.Need(!p.Progress.Gossiped, "No more gossip.")
		return p.gossip
	}
	f.Need(p.atTavern() && !p.Place.Road.Rumoured, "There is no more gossip to be had.")
	return func() {
		p.editLeg().Rumoured = true
		p.hearTalk()
		p.log.Tell(event.Story, p.Content.Say(&p.Streams.Words, "rumour"))
		depth := p.Site().Nearest(p.Tally.Deepest)
		if p.Streams.Play.Chance(50) {
			p.revealDanger(depth)
		} else {
			p.revealStairs(depth)
		}
	}
}

// gamble is 2d6 against the house's 2d6, and the house takes ties.
func gamble(p *play, f *form) func() {
	f.Need(p.atTavern(), "There is no dice game here.")
	stake := read(f, field.Stake)
	f.afford(stake)
	return func() {
		pair := dice.Pool{Count: 2, Sides: 6}
		ours := pair.Roll(p.roller(), dice.Purpose{Who: "The party", What: "throws the dice", Hand: dice.Party})
		theirs := pair.Roll(p.roller(), dice.Purpose{Who: "The house", What: "throws the dice", Hand: dice.Enemy})
		roll := event.Roll{Dice: fmt.Sprintf("2d6 %d against %d", ours, theirs),
			Sum: "The higher throw wins, and the house takes ties."}
		if ours > theirs {
			p.Party.Gold += stake
			p.log.Tell(event.Good, fmt.Sprintf("The party wins %d gold at dice.", stake), roll)
			return
		}
		p.Party.Gold -= stake
		p.log.Tell(event.Bad, fmt.Sprintf("The party loses %d gold at dice.", stake), roll)
	}
}

func recruit(p *play, f *form) func() {
	if !f.Need(p.atTavern() && p.Place.Road.Recruit != nil, "Nobody here is looking for work.") {
		return nil
	}
	hero := p.Place.Road.Recruit
	f.roomOnTheRoll()
	f.afford(town.RecruitPrice(hero))
	return func() {
		p.editLeg().Recruit = nil
		p.Party.Gold -= town.RecruitPrice(hero)
		p.enrol(*hero)
	}
}
