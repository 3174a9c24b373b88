package game

import (
	"fmt"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

func (p *play) checkForWanderers(ambush bool) {
	chance := encounter.WanderChance(p.Place.Depth, p.Rules.Pace)
	if chance == 0 || !p.InDungeon() || p.Level().Quiet {
		return
	}
	face := p.roller().Roll(100, gmRolls("checks for wanderers", chance))
	if face > chance {
		return
	}
	check := event.Under(face, chance, fmt.Sprintf("10 + 2 × depth %d, scaled by the pace", p.Place.Depth))
	var band encounter.Band
	var rolls []event.Roll
	if who := p.Book().WanderersOn(p.Level()); who.Table == nil {
		d4 := p.roller().Roll(content.MaxGroups, gmRolls("rolls how many groups", 0))
		band = p.wanderers(who, p.mostGroups(d4))
		rolls = []event.Roll{check, event.Face(content.MaxGroups, d4, "How many groups")}
	} else if band = p.wanderOn(who.Table, check); len(band) == 0 {
		return
	}
	mood := content.Hostile
	if !band.OnlyHostile(p.Content) {
		d10 := p.roller().Roll(10, gmRolls("rolls their disposition", 0))
		mood = encounter.DispositionOf(encounter.WanderersFaces, 0, d10)
		rolls = append(rolls, event.Face(10, d10, "1–2 friendly, 3–5 neutral, 6–10 hostile"))
	}
	p.log.Note(fmt.Sprintf("A wandering encounter: %s.", mood), rolls...)
	p.comeUpon(band, mood, ambush)
}

// mostGroups holds a number of wandering groups to the small party rule.
func (p *play) mostGroups(groups int) int {
	if p.Rules.SmallParty {
		return min(groups, p.Party.Size())
	}
	return groups
}

// wanderers rolls groups of those that have no table.
func (p *play) wanderers(who adventure.Wanderers, groups int) encounter.Band {
	if who.Usual() {
		return encounter.RollWanderers(p.Content, p.Place.Depth, groups, &p.Streams.Play)
	}
	var foes content.Table[content.Foe]
	for _, id := range who.List {
		foes = append(foes, p.Content.Foes.Get(id))
	}
	return encounter.RollFrom(foes, p.Place.Depth, groups, &p.Streams.Play)
}

// comeUpon has the party meet wanderers. Those who mean no harm leave a helpless one be.
func (p *play) comeUpon(band encounter.Band, mood content.Disposition, ambush bool) {
	if mood != content.Hostile && p.Party.Helpless() {
		p.log.Tellf(event.Plain, "The party is looked over by %s, and left where it lies.", band.Describe(p.Content))
		return
	}
	doing := band.Doing(p.Content, &p.Streams.Words)
	passers := Passers{Meeting: encounter.Meeting{Disposition: mood, Doing: doing, Band: band}}
	passers.Ambush = passers.Hostile() && (ambush || p.Party.Helpless() || p.InGloom())
	if p.sightBand(band); p.goBy(&passers) {
		return
	}
	if p.admit(passers); passers.Hostile() {
		p.log.Tell(event.Bad, p.Content.Say(&p.Streams.Words, "wanderers"))
	}
	p.log.Tellf(event.Story, "The party comes upon %s.", p.Passers.Describe(p.Content))
}

// confront has the party meet the fixed encounter of its tile.
func (p *play) confront(guard encounter.Band) {
	meeting := encounter.Meeting{Disposition: content.Hostile, Band: guard}
	p.admit(Passers{Meeting: meeting, Guard: true, Ambush: p.Party.Helpless()})
	p.log.Tell(event.Bad, p.Content.Say(&p.Streams.Words, "guards"))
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
