package game

import (
	"fmt"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

// Prowlers are a wandering or fixed encounter that has found the party, and waits on the GM's word.
type Prowlers struct {
	Band   encounter.Band `json:"band"`
	Guard  bool           `json:"guard,omitempty"` // the fixed encounter of the party's tile
	Ambush bool           `json:"ambush,omitempty"`
}

// Opening is how a fight with the prowlers is sure to start. Their own traits may yet make it an ambush.
func (p *Prowlers) Opening() combat.Opening {
	if p.Ambush {
		return combat.Ambush
	}
	return combat.Fair
}

func (p *play) checkForWanderers(ambush bool) {
	chance := encounter.WanderChance(p.Place.Depth, p.Rules.Pace)
	if chance == 0 || !p.InDungeon() {
		return
	}
	face := p.roller().Roll(100, gmRolls("checks for wanderers", chance))
	if face > chance {
		return
	}
	d4 := p.roller().Roll(content.MaxGroups, gmRolls("rolls how many groups", 0))
	groups := d4
	if p.Rules.SmallParty {
		groups = min(groups, p.Party.Size())
	}
	p.log.Note("A wandering encounter.",
		event.Under(face, chance, fmt.Sprintf("10 + 2 × depth %d, scaled by the pace", p.Place.Depth)),
		event.Face(content.MaxGroups, d4, "How many groups"))
	band := encounter.RollWanderers(p.Content, p.Place.Depth, groups, &p.Streams.Play)
	p.confront(Prowlers{Band: band, Ambush: ambush})
}

func (p *play) confront(prowlers Prowlers) {
	prowlers.Ambush = prowlers.Ambush || p.Party.Helpless()
	p.Prowlers = &prowlers
	phrase := "wanderers"
	if prowlers.Guard {
		phrase = "guards"
	}
	p.log.Tell(event.Bad, p.Content.Say(&p.Streams.Words, phrase))
}

func (p *play) fightProwlers() {
	prowlers := *p.Prowlers
	p.Prowlers = nil
	b := p.muster(prowlers.Band, Source{Guard: prowlers.Guard})
	b.Treasure = prowlers.Guard && p.Level().Spot(p.Place.At).Cache.Waiting()
	if prowlers.Ambush {
		b.Begin(combat.Ambush)
		return
	}
	b.Begin(b.RollOpening())
}

func waveAway(p *play, f *form) func() {
	f.Need(p.Prowlers != nil, "Nothing is coming.")
	return func() {
		p.Prowlers = nil
		p.tellRuling(true, "Whatever it was turns aside, and its sounds fade.")
	}
}

// ordealChecks is how many wandering checks a helpless party makes before it recovers.
const ordealChecks = 3

// endure moves a helpless party one check nearer to recovering, and reports whether there was anything to do.
func (p *play) endure() bool {
	if !p.InDungeon() || !p.Party.Helpless() || p.Party.Lost() {
		p.Ordeal = 0
		return false
	}
	if p.Threatened() {
		return false
	}
	if p.Ordeal++; p.Ordeal > ordealChecks {
		p.recover()
		return true
	}
	p.checkForWanderers(true)
	return true
}

func setRules(p *play, f *form) func() {
	pace, small := read(f, field.Pace), read(f, field.SmallParty)
	f.Need(!small || p.Rules.SmallParty || p.Party.Size() < 4, "The small party rule is for fewer than four heroes.")
	return func() {
		p.Rules.Pace, p.Rules.SmallParty = pace, small
		if small {
			p.tellRuling(true, "Wandering pace: %s, with no more groups than heroes.", pace)
		} else {
			p.tellRuling(true, "Wandering pace: %s.", pace)
		}
	}
}
