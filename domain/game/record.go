package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/chronicle"
	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// record notes a fact for the evening's recap and the party's notebook. Unless it has a place, it has the party's.
// Players read all of it, so it must hold only what they have just been told.
func (p *play) record(f chronicle.Fact) {
	if here := p.Here(); here != nil && f.Chamber == "" {
		f.Chamber, f.Place = here.ID, event.The(here.Name, true)
	}
	f.Depth = cmp.Or(f.Depth, p.BelievedDepth())
	p.Evening, p.Notebook = p.Evening.With(f), p.Notebook.With(f)
}

func descent(level *dungeon.Level) chronicle.Fact {
	return chronicle.Fact{Kind: chronicle.Descent, Name: event.The(level.Name, true), Depth: level.Depth}
}

func (p *play) recordLead(c *encounter.Chamber) {
	p.record(chronicle.Fact{
		Kind: chronicle.Lead, Of: c.ID, Depth: c.Depth, Chamber: c.ID, Place: event.The(c.Name, true),
	})
}

// recordMeeting notes anyone who has a name, and anything else that means no harm.
func (p *play) recordMeeting(m *encounter.Meeting) {
	if person := m.Band.Person().ID; person != "" || !m.Hostile() {
		fact := chronicle.Fact{Kind: chronicle.Met, Of: person, Name: p.Kind(m).The()}
		if sort := p.Content.Encounters.Get(m.Encounter); m.Sort(p.Content) != "" {
			fact.Text = sort.Name
		}
		p.record(fact)
	}
}

func taskOf(giver *adventure.Person) chronicle.Task {
	return chronicle.Task{Giver: giver.ID, On: giver.Errand.On, Object: giver.Errand.Of}
}

// recordErrand notes one as it was asked. A recap names its object only if the asking did, or the dice made it.
func (p *play) recordErrand(giver *adventure.Person) {
	errand, object := giver.Errand, adventure.Thing{Kind: giver.Errand.On.Kind(), ID: giver.Errand.Of}
	fact := chronicle.Fact{
		Kind: chronicle.Errand, Of: errandID(giver), Name: event.The(giver.Name, true), Figure: errand.Reward,
		Text: p.Book().Aloud(errand.Ask), Task: taskOf(giver),
	}
	p.record(fact)
	switch named := giver.Rolled || errand.Ask.LinksTo(object.Link()); {
	case !named:
		fact.Kind = chronicle.Promise
	case errand.On == adventure.Taking:
		fact.Kind, fact.Text = chronicle.Fetch, p.Book().Spoken(object, "of")
	default:
		fact.Kind, fact.Text = chronicle.Hunt, p.Book().Spoken(object, "of")
	}
	p.record(fact)
}

// recordFaction notes how one regards the party, and what it wants if it has just said. It is no news for a recap.
func (p *play) recordFaction(f *adventure.Faction, wants string) {
	old, _ := p.Notebook.Find(chronicle.Faction, f.ID)
	p.Notebook = p.Notebook.With(chronicle.Fact{
		Kind: chronicle.Faction, Of: f.ID, Name: f.Name, Text: cmp.Or(wants, old.Text), Figure: p.Standing(f),
	})
}

// recordOmen notes as much of a full clock as the party has seen or heard, which may be nothing.
func (p *play) recordOmen(c *adventure.Clock, said []string) {
	fact := chronicle.Fact{Kind: chronicle.Omen, Text: cmp.Or(said...)}
	if c.Open {
		fact.Of, fact.Name = c.ID, c.Name
	}
	if fact.Name+fact.Text != "" {
		p.record(fact)
	}
}

// vigour adds up the heroes' HP, and their maximum.
func (s *State) vigour() (hp, most int) {
	for i := range s.Party.Heroes {
		hp, most = hp+s.Party.Heroes[i].HP, most+s.Party.Heroes[i].MaxHP
	}
	return hp, most
}

// recordFight notes one that was hard, was fled or was with someone in the story, and any captives.
func (p *play) recordFight(fight *Fight) {
	hp, most := p.vigour()
	enemies := cmp.Or(fight.Against, encounter.Fought(p.Content, fight.Enemies).Name(p.Content))
	fact := chronicle.Fact{Kind: chronicle.Won, Name: enemies, Figure: 100 * (fight.Vigour - hp) / most}
	boss := false
	for _, enemy := range fight.Enemies {
		boss = boss || enemy.Foe.Boss
		if fact.Of == "" && enemy.Person != "" {
			fact.Of, fact.Text = enemy.Person, enemy.The()
		}
		if enemy.Stance.Fate == creature.Bound {
			p.record(chronicle.Fact{
				Kind: chronicle.Capture, Name: fmt.Sprintf("%s (level %d)", event.A(enemy.Species), enemy.Level),
				Figure: enemy.Level,
			})
		}
	}
	if fight.Outcome == combat.Fled {
		fact.Kind = chronicle.Fled
	}
	decided := fight.Outcome == combat.Won || fight.Outcome == combat.Fled
	if decided && fact.Name != "" && (fact.Of != "" || boss || fact.Figure >= chronicle.Hard) {
		fact.Of = cmp.Or(fact.Of, fmt.Sprint("fight ", p.Fights))
		p.record(fact)
	}
	p.recordDeaths(enemies)
}

// recordDeaths notes the heroes who have died in this step and have yet to be noted, and whom they were fighting.
func (p *play) recordDeaths(enemies string) {
	for i := range p.Party.Heroes {
		hero := &p.Party.Heroes[i]
		if hero.HP > 0 || slices.Contains(p.mourned, hero.ID) {
			continue
		}
		if old := creature.Find(p.before.Party.Heroes, hero.ID); old != nil && old.HP > 0 {
			p.mourned = append(p.mourned, hero.ID)
			p.record(chronicle.Fact{Kind: chronicle.Death, Of: hero.ID.String(), Name: hero.Name, Text: enemies})
		}
	}
}

// prizePrice is the price from which an ordinary item is worth a recap's mention.
const prizePrice = 100

// recordFortunes notes what a step has done to the heroes and added to their pack, by whatever rule.
func (p *play) recordFortunes(verb command.Verb) {
	was := &p.before.Party
	if p.Fight != nil {
		p.recordDeaths(p.Fight.Against)
	}
	p.recordDeaths("")
	for i := range p.Party.Heroes {
		hero := &p.Party.Heroes[i]
		fact := chronicle.Fact{Of: hero.ID.String(), Name: hero.Name, Figure: hero.Level}
		switch old := creature.Find(was.Heroes, hero.ID); {
		case old == nil:
		case old.HP == 0 && hero.HP > 0:
			fact.Kind = chronicle.Raising
		case hero.Level > old.Level:
			fact.Kind = chronicle.Growth
		}
		if fact.Kind != "" {
			p.record(fact)
		}
	}
	shuffled := verb == command.Buy || verb == command.Equip || verb == command.Unequip || verb == command.OutfitParty
	if shuffled || maps.Equal(was.Inventory, p.Party.Inventory) {
		return
	}
	for _, id := range slices.Sorted(maps.Keys(p.Party.Inventory)) {
		item := p.Content.Items.Get(id)
		if item == nil || p.Party.Inventory[id] <= was.Inventory[id] || !item.Storied() && item.Price < prizePrice {
			continue
		}
		worth := cmp.Or(item.Price, content.MaxPrice) // what has no price matters most
		p.record(chronicle.Fact{Kind: chronicle.Prize, Of: id, Name: item.One(), Figure: worth})
	}
}
